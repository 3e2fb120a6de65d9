using System;
using Gua.Core;
using UnityEngine;

namespace Gua.Unity.Conformance
{
    /// <summary>A checkbox of the game's own making.</summary>
    internal sealed class Lamp : MonoBehaviour
    {
        public bool IsOn { get; set; }

        public Action<bool>? Changed { get; set; }

        internal sealed class Adapter : IGuaUnityControlAdapter
        {
            public bool TryDescribe(Transform transform, out object target, out string role, out string label, out string? value)
            {
                bool isLamp = transform.TryGetComponent(out Lamp lamp);
                (target, role, label, value) = (lamp, "checkbox", "Lamp", isLamp ? lamp.IsOn.ToString() : null);
                return isLamp;
            }

            public bool TryApply(object target, GuaActionRequest request, out string? value)
            {
                var lamp = (Lamp)target;
                value = null;
                if (request.Action == GuaActionType.Click || (request.Action == GuaActionType.SetChecked && request.BoolValue != lamp.IsOn))
                {
                    lamp.IsOn = !lamp.IsOn;
                    lamp.Changed?.Invoke(lamp.IsOn);
                }

                return request.Action is GuaActionType.Click or GuaActionType.SetChecked;
            }
        }
    }
}
