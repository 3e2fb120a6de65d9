using System.Collections.Generic;
using Gua.Core;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace Gua.Unity
{
    /// <summary>Puts everything under a canvas in the tree, but for the insides of a textbox and a control's own caption.</summary>
    internal sealed class UguiWalk
    {
        private readonly Stack<(Transform Transform, Control? Parent, string? Caption, UguiVeil Above)> _pending = new();

        public static Transform? Selected =>
            EventSystem.current == null || EventSystem.current.currentSelectedGameObject == null
                ? null
                : EventSystem.current.currentSelectedGameObject.transform;

        public void Collect(List<Canvas> canvases, ControlTree tree)
        {
            foreach (Canvas canvas in canvases)
            {
                Transform above = canvas.transform.parent;
                if (above == null || above.GetComponentInParent<Canvas>(true) == null)
                {
                    _pending.Push((canvas.transform, null, null, UguiVeil.Of(above)));
                }

                while (_pending.TryPop(out var next))
                {
                    Visit(next.Transform, next.Parent, next.Caption, next.Above.Over(next.Transform), canvas, tree);
                }
            }
        }

        private void Visit(Transform transform, Control? parent, string? caption, UguiVeil veil, Canvas canvas, ControlTree tree)
        {
            if (transform is RectTransform rect)
            {
                var control = (UguiControl?)tree.Recall(rect, parent) ?? new UguiControl(rect, canvas) { Parent = parent };
                control.KnownVeil = veil;
                GuaNodeDescriptor node = ControlTree.Read(control);
                control.KnownVeil = null;
                if (node.Role != GuaRole.Text.Name() || node.Text != caption || node.Id.Length > 0)
                {
                    tree.Add(rect, control, node);
                    parent = control;
                }

                if (node.Role == GuaRole.Textbox.Name())
                {
                    return;
                }

                caption = rect.TryGetComponent(out Selectable _) ? node.Text ?? node.Value : caption;
            }

            for (int index = transform.childCount - 1; index >= 0; index--)
            {
                _pending.Push((transform.GetChild(index), parent, caption, veil));
            }
        }
    }
}
