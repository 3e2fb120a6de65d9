using System.Collections.Generic;
using Gua.Core;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.UI;
#if GUA_TMP
using TMPro;
#endif

namespace Gua.Unity
{
    /// <summary>An object under a canvas: a uGUI or TextMeshPro widget, or the game's own.</summary>
    internal sealed class UguiControl : Control
    {
        private static readonly List<Graphic> Graphics = new();

        private readonly RectTransform _rect;
        private readonly Canvas _canvas;

        public UguiControl(RectTransform rect, Canvas canvas)
        {
            (_rect, _canvas) = (rect, canvas);
        }

        public override bool IsAlive => _rect != null && _canvas != null;

        /// <summary>Set only while a walk reads it.</summary>
        public UguiVeil? KnownVeil { get; set; }

        private Selectable? Widget => IsAlive && _rect.TryGetComponent(out Selectable widget) ? widget : null;

        public override GuaNodeDescriptor Describe()
        {
            (Vector2 min, Vector2 max) = UguiGeometry.Box(_rect, UguiGeometry.CameraOf(_canvas));
            bool isShown = !(KnownVeil ?? UguiVeil.Of(_rect)).Hides && _rect.gameObject.activeInHierarchy;
            GuaNodeDescriptor node = NewNode(_rect.gameObject, BoundsOf(min, max), isShown);
            ReadComponents(_rect.gameObject, ref node);
            Selectable? widget = Widget;
            if (widget != null)
            {
                (node.Enabled, node.Focused) = (widget.enabled && widget.IsInteractable(), UguiWalk.Selected == _rect);
            }

            if (!CustomControl.TryDescribe(_rect, ref node) && !TryDescribeWidget(widget, ref node))
            {
                DescribeDisplay(ref node);
            }

            node.Label = Labels.First(node.Label) ?? (node.Role == GuaRole.Text.Name() ? "" : _rect.name);
            return node;
        }

        public override bool Reveal() => UguiGeometry.Reveal(_rect);

        public override bool IsAt(Vector2 point, ControlTree tree, out Control? cover)
        {
            if (EventSystem.current == null)
            {
                throw new Refusal(GuaActionError.Unsupported, "the scene has no EventSystem, without which uGUI takes no input");
            }

            List<RaycastResult> hits = UguiPointer.Raycast(point);
            Transform? top = hits.Count > 0 ? hits[0].gameObject.transform : null;
            bool isWithin = top != null && top.IsChildOf(_rect);
            bool takesClicks = _rect.TryGetComponent(out IPointerClickHandler _);
            if (isWithin && (!takesClicks || ExecuteEvents.GetEventHandler<IPointerClickHandler>(top!.gameObject) == _rect.gameObject))
            {
                cover = null;
                return true;
            }

            // What lets the pointer through is never hit. Only something drawn after it can be in its way.
            cover = tree.Nearest(top);
            cover = cover != null && cover is UguiControl other && other._canvas == _canvas && cover.Order <= Order
                && !hits.Exists(hit => hit.gameObject.transform.IsChildOf(_rect)) ? null : cover;
            return cover == null && Widget == null && !takesClicks && (top == null || top is RectTransform)
                && RectTransformUtility.RectangleContainsScreenPoint(_rect, UguiGeometry.Flip(point), UguiGeometry.CameraOf(_canvas));
        }

        public override Pointer CreatePointer() => new UguiPointer();

        public override bool Focus()
        {
            if (Widget == null && CustomControl.TryApply(_rect, Id, new GuaFocusOperation()))
            {
                return false;
            }

            if (EventSystem.current == null)
            {
                throw new Refusal(GuaActionError.Unsupported, "the scene has no EventSystem, without which uGUI has no focus");
            }

            EventSystem.current.SetSelectedGameObject(_rect.gameObject);
            switch (Widget)
            {
                case InputField { isFocused: false } field:
                    field.ActivateInputField();
                    return true;
#if GUA_TMP
                case TMP_InputField { isFocused: false } field:
                    field.ActivateInputField();
                    return true;
#endif
                default:
                    return false;
            }
        }

        public override void MoveCaretToEnd()
        {
            (Widget as InputField)?.MoveTextEnd(false);
#if GUA_TMP
            (Widget as TMP_InputField)?.MoveTextEnd(false);
#endif
        }

        /// <summary><c>ProcessEvent</c> only edits: the submit and the redraw around it are left to its caller.</summary>
        public override void Send(Keystroke key)
        {
            var down = new Event { type = EventType.KeyDown, keyCode = key.Code, character = key.Character, modifiers = key.Modifiers };
            switch (key.IsDown ? Widget : null)
            {
                case InputField field when key.IsEnter && field.lineType != InputField.LineType.MultiLineNewline:
                    field.onSubmit.Invoke(field.text);
                    field.DeactivateInputField();
                    break;
                case InputField { isFocused: true } field:
                    down.character = key.IsEnter ? '\n' : key.Character;
                    field.ProcessEvent(down);
                    field.ForceLabelUpdate();
                    break;
#if GUA_TMP
                case TMP_InputField field when key.IsEnter && field.lineType != TMP_InputField.LineType.MultiLineNewline:
                    field.onSubmit.Invoke(field.text);
                    field.DeactivateInputField();
                    break;
                case TMP_InputField { isFocused: true } field:
                    down.character = key.IsEnter ? '\n' : key.Character;
                    field.ProcessEvent(down);
                    field.ForceLabelUpdate();
                    break;
#endif
            }
        }

        public override bool TryApply(GuaOperation operation)
        {
            switch (operation, Widget)
            {
                case (GuaClickOperation, _) when _rect.TryGetComponent(out IPointerClickHandler _):
                    return false;
                case (GuaSetCheckedOperation { Checked: false }, Toggle { isOn: true } toggle) when toggle.group != null && !toggle.group.allowSwitchOff:
                    throw RadioStaysOn();
                case (GuaSetCheckedOperation set, Toggle toggle):
                    toggle.isOn = set.Checked;
                    return true;
                case (GuaSetNumberOperation set, Slider slider):
                    slider.value = (float)set.Number;
                    return true;
                case (GuaSetTextOperation set, InputField field):
                    field.text = set.Text;
                    return true;
                case (GuaSelectOperation select, Dropdown dropdown):
                    dropdown.value = Choose(dropdown.options.ConvertAll(static option => Labels.PlainLegacy(option.text, true)), select.Choice, false);
                    return true;
#if GUA_TMP
                case (GuaSetTextOperation set, TMP_InputField field):
                    field.text = set.Text;
                    return true;
                case (GuaSelectOperation select, TMP_Dropdown dropdown):
                    dropdown.value = Choose(dropdown.options.ConvertAll(static option => Labels.Plain(option.text, true)), select.Choice, false);
                    return true;
#endif
                case (GuaScrollOperation scroll, _) when _rect.TryGetComponent(out ScrollRect view):
                    UguiGeometry.ScrollBy(view, Distance(scroll));
                    return true;
                default:
                    return CustomControl.TryApply(_rect, Id, operation);
            }
        }

        protected override string MakePath() => $"{Ids.PathOf(_rect)}/{Places.Of(_rect)}";

        private static string? TextOf(Graphic? graphic) => graphic == null ? null : graphic switch
        {
            Text text => Labels.PlainLegacy(text.text, text.supportRichText),
#if GUA_TMP
            TMP_Text text => Labels.Plain(text.text, text.richText),
#endif
            _ => null,
        };

        private static void SetChoice(ref GuaNodeDescriptor node, int index, string? text)
        {
            Name(ref node, GuaRole.Combobox, node.Sensitive ? null : text);
            (node.Value, node.SelectedIndex) = (text ?? "", text == null ? -1 : index);
        }

        private bool TryDescribeWidget(Selectable? widget, ref GuaNodeDescriptor node)
        {
            switch (widget)
            {
                case Button:
                    Name(ref node, GuaRole.Button, node.Text = Caption());
                    return true;
                case Toggle toggle:
                    SetToggle(ref node, toggle.group != null, Caption(), toggle.isOn);
                    return true;
                case Slider slider:
                    SetSlider(ref node, null, slider.value, slider.minValue, slider.maxValue);
                    return true;
                case InputField field:
                    Name(ref node, GuaRole.Textbox, TextOf(field.placeholder));
                    SetTextBox(
                        ref node, field.text, field.inputType == InputField.InputType.Password, field.readOnly, field.selectionAnchorPosition, field.selectionFocusPosition);
                    return true;
                case Dropdown { value: var index, options: var options }:
                    SetChoice(ref node, index, index >= 0 && index < options.Count ? Labels.PlainLegacy(options[index].text, true) : null);
                    return true;
#if GUA_TMP
                case TMP_InputField field:
                    Name(ref node, GuaRole.Textbox, TextOf(field.placeholder));
                    SetTextBox(
                        ref node, field.text, field.inputType == TMP_InputField.InputType.Password, field.readOnly, field.selectionStringAnchorPosition, field.selectionStringFocusPosition);
                    return true;
                case TMP_Dropdown { value: var index, options: var options }:
                    SetChoice(ref node, index, index >= 0 && index < options.Count ? Labels.Plain(options[index].text, true) : null);
                    return true;
#endif
                default:
                    return false;
            }
        }

        private void DescribeDisplay(ref GuaNodeDescriptor node)
        {
            _rect.TryGetComponent(out Graphic graphic);
            if (_rect.TryGetComponent(out ScrollRect view))
            {
                Name(ref node, GuaRole.Scrollarea);
                SetScroll(ref node, UguiGeometry.ScrollOffset(view), UguiGeometry.ScrollMax(view));
            }
            else if (TextOf(graphic) is string text)
            {
                // A secret goes by the name of its object.
                Name(ref node, GuaRole.Text, node.Sensitive ? _rect.name : text);
                (node.Text, node.Visible) = (text, node.Visible && graphic.enabled && graphic.color.a > 0);
            }
            else if (_rect.childCount == 0 && (graphic is RawImage || (graphic is Image { type: Image.Type.Simple } image && image.sprite != null)))
            {
                Name(ref node, GuaRole.Image);
                node.Visible &= graphic.enabled && graphic.color.a > 0;
            }
        }

        /// <summary>Its own text or its first child's, passing over those that are switched off or withheld.</summary>
        private string? Caption()
        {
            _rect.GetComponentsInChildren(true, Graphics);
            foreach (Graphic graphic in Graphics)
            {
                if ((graphic.gameObject.activeSelf || graphic.transform == _rect) && Labels.First(TextOf(graphic)) is string text && !IsWithheld(graphic.transform))
                {
                    return text;
                }
            }

            return null;
        }

        private bool IsWithheld(Transform part) =>
            part != _rect && (GuaUnityAdapterRegistry.IsWithheld(part.gameObject) || IsWithheld(part.parent));
    }
}
