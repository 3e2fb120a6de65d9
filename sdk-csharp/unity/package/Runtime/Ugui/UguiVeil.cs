using UnityEngine;

namespace Gua.Unity
{
    /// <summary>What hides an object that is active: a canvas that is off, or a group that is faded out.</summary>
    internal readonly struct UguiVeil
    {
        private readonly bool _isCanvasOff;
        private readonly bool _isFaded;

        private UguiVeil(bool isCanvasOff, bool isFaded) => (_isCanvasOff, _isFaded) = (isCanvasOff, isFaded);

        public bool Hides => _isCanvasOff || _isFaded;

        /// <summary>Looks at every ancestor. A walk hands the veil down instead.</summary>
        public static UguiVeil Of(Transform? transform) => transform == null ? default : Of(transform.parent).Over(transform);

        /// <summary>The veil of a child, given this one of its parent.</summary>
        public UguiVeil Over(Transform child)
        {
            bool isOff = child.TryGetComponent(out Canvas canvas) && !canvas.enabled;
            bool hasGroup = child.TryGetComponent(out CanvasGroup group) && group.enabled;
            bool inheritsFade = _isFaded && !(hasGroup && group.ignoreParentGroups);
            return new UguiVeil(_isCanvasOff || isOff, inheritsFade || (hasGroup && group.alpha <= 0));
        }
    }
}
