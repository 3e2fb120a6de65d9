// TEST DOUBLE, not Unity: only what the package calls, with the least behaviour that runs it. See ../README.md.
using System;
using System.Collections.Generic;
using UnityEngine.Events;
using UnityEngine.EventSystems;

namespace UnityEngine
{
    public enum RenderMode { ScreenSpaceOverlay, WorldSpace }
    public sealed class Canvas : Behaviour { public RenderMode renderMode; public float scaleFactor = 1; public Camera worldCamera; }
    public sealed class CanvasGroup : Behaviour { public float alpha = 1; public bool ignoreParentGroups; }

    public static class RectTransformUtility
    {
        public static Vector2 WorldToScreenPoint(Camera camera, Vector3 point) => point;
        public static bool RectangleContainsScreenPoint(RectTransform rect, Vector2 point, Camera camera) => rect.OnScreen.Contains(point);
    }
}

namespace UnityEngine.UI
{
    public class Graphic : Behaviour
    {
        public Color color = Color.gray;
        public bool raycastTarget = true;
        internal bool Covers(Vector2 point) => ((RectTransform)transform).OnScreen.Contains(point)
            && (GetComponentInParent<RectMask2D>(false)?.transform as RectTransform)?.OnScreen.Contains(point) != false;
    }

    public class Image : Graphic { public Sprite sprite; public Type type; public enum Type { Simple } }
    public class RawImage : Graphic { }
    public class Text : Graphic { public string text; public bool supportRichText = true; public Font font; }
    public class RectMask2D : Behaviour { }
    public class GraphicRaycaster : Behaviour { }
    public class ToggleGroup : Behaviour { public bool allowSwitchOff; }

    public class Selectable : MonoBehaviour, ISelectHandler
    {
        public bool interactable = true;
        public Transition transition;
        public enum Transition { None }
        public bool IsInteractable() => interactable;
        void IEventSystemHandler.Handle(EventTriggerType type, BaseEventData data)
        {
            if (!interactable || data is PointerEventData { button: PointerEventData.InputButton.Right }) { return; }
            if (type == EventTriggerType.PointerDown) { EventSystem.current.SetSelectedGameObject(gameObject); }
            if (type == EventTriggerType.PointerClick) { Click(); }
        }
        internal virtual void Click() { }
        internal static void Change<T>(ref T field, T value, UnityEvent<T> changed) { if (!Equals(field, value)) { changed.Invoke(field = value); } }
    }

    public class Button : Selectable, IPointerClickHandler { public UnityEvent onClick = new(); internal override void Click() => onClick.Invoke(); }

    public class Toggle : Selectable, IPointerClickHandler
    {
        public UnityEvent<bool> onValueChanged = new();
        public ToggleGroup group;
        private bool _isOn;
        public bool isOn { get => _isOn; set => Change(ref _isOn, value, onValueChanged); }
        internal override void Click() => isOn = !isOn;
    }

    public class Slider : Selectable
    {
        public UnityEvent<float> onValueChanged = new();
        public float minValue, maxValue = 1;
        private float _value;
        public float value { get => _value; set => Change(ref _value, Math.Clamp(value, minValue, maxValue), onValueChanged); }
        public void SetValueWithoutNotify(float input) => _value = input;
    }

    /// <summary>The double's own, as is <see cref="FieldBase"/>: uGUI's and TextMeshPro's widgets share no such base.</summary>
    public abstract class DropdownBase : Selectable, IPointerClickHandler
    {
        public UnityEvent<int> onValueChanged = new();
        public List<OptionData> options = new();
        private int _value;
        public int value { get => _value; set => Change(ref _value, value, onValueChanged); }
        public void AddOptions(List<string> texts) => texts.ForEach(text => options.Add(new OptionData { text = text }));
        public class OptionData { public string text; }
    }

    /// <summary>As in Unity, it wakes in the LateUpdate after it is activated, and then selects all its text.</summary>
    public abstract class FieldBase : Selectable, IPointerClickHandler
    {
        public UnityEvent<string> onValueChanged = new(), onSubmit = new();
        public Graphic placeholder;
        public InputType inputType;
        public LineType lineType;
        public bool readOnly;
        internal int Anchor, Caret;
        private string _text = "";
        private bool _isWaking;
        public enum InputType { Standard, Password }
        public enum LineType { SingleLine, MultiLineNewline }
        public bool isFocused { get; private set; }
        public string text { get => _text; set => Change(ref _text, value, onValueChanged); }
        public void ActivateInputField() => _isWaking = true;
        public void DeactivateInputField() => isFocused = false;
        public void MoveTextEnd(bool shift) => Anchor = Caret = text.Length;
        public void ProcessEvent(Event e) => text = TextEditing.Apply(text, ref Anchor, ref Caret, e.keyCode, e.character);
        public void ForceLabelUpdate() { }
        internal override void Click() => _isWaking = !isFocused;
        protected void LateUpdate()
        {
            if (_isWaking) { (_isWaking, isFocused, Anchor, Caret) = (false, true, text.Length, 0); }
            isFocused &= EventSystem.current.currentSelectedGameObject == gameObject;
        }
    }

    public class Dropdown : DropdownBase { }
    public class InputField : FieldBase { public Text textComponent; public int selectionAnchorPosition => Anchor; public int selectionFocusPosition => Caret; }

    public class ScrollRect : Behaviour
    {
        public RectTransform content, viewport;
        public bool horizontal = true, vertical = true;
        public float horizontalNormalizedPosition { get => Slack.x > 0 ? -content.anchoredPosition.x / Slack.x : 0; set => content.anchoredPosition.x = -value * Slack.x; }
        public float verticalNormalizedPosition { get => Slack.y > 0 ? 1 - content.anchoredPosition.y / Slack.y : 0; set => content.anchoredPosition.y = (1 - value) * Slack.y; }
        private Vector2 Slack => content.sizeDelta - ((RectTransform)transform).sizeDelta;
        public void StopMovement() { }
    }
}
