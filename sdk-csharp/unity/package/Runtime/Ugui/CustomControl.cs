using Gua.Core;
using UnityEngine;

namespace Gua.Unity
{
    /// <summary>Speaks to the game's <see cref="IGuaUnityControlAdapter"/>s.</summary>
    internal static class CustomControl
    {
        public static bool TryDescribe(Transform transform, ref GuaNodeDescriptor node)
        {
            foreach (IGuaUnityControlAdapter adapter in GuaUnityAdapterRegistry.Adapters)
            {
                if (adapter.TryDescribe(transform, out _, out string role, out string label, out string? value))
                {
                    (node.Role, node.Label, node.Value) = (role, Labels.First(node.Label, label) ?? "", value);
                    bool toggles = role == GuaRole.Checkbox.Name() || role == GuaRole.Radio.Name();
                    node.Checked = toggles && bool.TryParse(value, out bool isOn) ? isOn : null;
                    return true;
                }
            }

            return false;
        }

        public static bool TryApply(Transform transform, string id, GuaOperation operation)
        {
            foreach (IGuaUnityControlAdapter adapter in GuaUnityAdapterRegistry.Adapters)
            {
                if (adapter.TryDescribe(transform, out object target, out _, out _, out _))
                {
                    return RequestOf(operation, id) is GuaActionRequest request && adapter.TryApply(target, request, out _);
                }
            }

            return false;
        }

        private static GuaActionRequest? RequestOf(GuaOperation operation, string id) => operation switch
        {
            GuaClickOperation => new(GuaActionType.Click, id),
            GuaFocusOperation => new(GuaActionType.Focus, id),
            GuaSetTextOperation set => new(GuaActionType.SetValue, id, set.Text),
            GuaSetNumberOperation set => new(GuaActionType.SetValue, id, Numbers.Text(set.Number)),
            GuaSetCheckedOperation set => new(GuaActionType.SetChecked, id, BoolValue: set.Checked),
            GuaSelectOperation select => new(GuaActionType.Select, id, select.Choice),
            GuaScrollOperation scroll =>
                new(GuaActionType.Scroll, id, DeltaX: (float)scroll.DeltaX, DeltaY: (float)scroll.DeltaY, ScrollUnit: (int)scroll.Unit),
            GuaPressKeyOperation press => new(GuaActionType.PressKey, id, Key: press.Key.Name(), Modifiers: press.Modifiers),
            _ => (GuaActionRequest?)null,
        };
    }
}
