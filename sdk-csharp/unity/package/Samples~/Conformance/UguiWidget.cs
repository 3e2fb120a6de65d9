using System;
using Gua.Core;
using TMPro;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.UI;
using Object = UnityEngine.Object;

namespace Gua.Unity.Conformance
{
    /// <summary>A widget of uGUI, with its own text or TextMeshPro's.</summary>
    internal sealed class UguiWidget : Widget
    {
        private readonly Game _game;
        private readonly bool _isPro;
        private readonly RectTransform _rect;
        private readonly RectTransform _content;
        private Graphic? _caption;

        public UguiWidget(GuaSceneWidget plan, Game game, Transform parent, bool isPro)
            : base(plan, game)
        {
            (_game, _isPro) = (game, isPro);
            _content = _rect = Child(parent, plan.Rect.W, plan.Rect.H);

            // Switched off while it is put together, so that no component wakes half made.
            Show(false);
            if (plan.Role == GuaRole.Image)
            {
                Own.AddComponent<RawImage>().color = Paint ?? Color.gray;
            }
            else if (Paint != null || plan.Solid == true || plan.Role is not (GuaRole.Text or GuaRole.Panel))
            {
                Image back = Own.AddComponent<Image>();
                (back.color, back.raycastTarget) = (Paint ?? Color.gray, plan.Role != GuaRole.Panel || plan.Solid == true);
            }

            if (plan.Role == GuaRole.Scrollarea)
            {
                Own.AddComponent<RectMask2D>();
                _content = Own.AddComponent<ScrollRect>().content = Child(_rect, plan.Content?.W ?? 0, plan.Content?.H ?? 0);
            }

            if (HasCaption && plan.Variant == null)
            {
                _caption = AddText(plan.Role == GuaRole.Text ? _rect : Child(_rect, plan.Rect.W, plan.Rect.H));
            }

            if (Build() is Selectable widget)
            {
                widget.transition = Selectable.Transition.None;
            }

            if (plan.Listens.Count > 0)
            {
                Listen(Own.AddComponent<EventTrigger>());
            }
        }

        protected override object Subject => Own;

        private GameObject Own => _rect.gameObject;

        public static Transform NewCanvas(GameObject root, float zoom)
        {
            Canvas canvas = new GameObject("Canvas", typeof(RectTransform), typeof(Canvas), typeof(GraphicRaycaster)).GetComponent<Canvas>();
            (canvas.renderMode, canvas.scaleFactor) = (RenderMode.ScreenSpaceOverlay, zoom);
            canvas.transform.SetParent(root.transform, false);
            return canvas.transform;
        }

        public override Widget Add(GuaSceneWidget plan) => new UguiWidget(plan, _game, _content, _isPro);

        public override void Show(bool isShown) => Own.SetActive(isShown);

        public override void Enable(bool isEnabled)
        {
            if (Own.TryGetComponent(out Selectable widget))
            {
                widget.interactable = isEnabled;
            }
        }

        public override void Fade(float alpha) => (Own.TryGetComponent(out CanvasGroup group) ? group : Own.AddComponent<CanvasGroup>()).alpha = alpha;

        public override void MoveTo(Vector2 position) => (Position, _rect.anchoredPosition) = (position, new Vector2(position.x, -position.y));

        public override void Remove() => Object.DestroyImmediate(Own);

        protected override bool TryCaption(string label)
        {
            if (_caption is Text text)
            {
                text.text = label;
            }
            else if (_caption is TMP_Text pro)
            {
                pro.text = label;
            }

            return _caption != null;
        }

        private static RectTransform Child(Transform parent, double width, double height)
        {
            var rect = (RectTransform)new GameObject("Part", typeof(RectTransform)).transform;
            rect.SetParent(parent, false);
            rect.anchorMin = rect.anchorMax = rect.pivot = new Vector2(0, 1);
            (rect.anchoredPosition, rect.sizeDelta) = (Vector2.zero, new Vector2((float)width, (float)height));
            return rect;
        }

        private Graphic AddText(RectTransform rect)
        {
            if (_isPro)
            {
                TextMeshProUGUI pro = rect.gameObject.AddComponent<TextMeshProUGUI>();
                (pro.richText, pro.raycastTarget) = (false, false);
                return pro;
            }

            Text text = rect.gameObject.AddComponent<Text>();
            (text.font, text.supportRichText, text.raycastTarget) = (Resources.GetBuiltinResource<Font>("LegacyRuntime.ttf"), false, false);
            return text;
        }

        private Selectable? Build()
        {
            switch (Plan.Role)
            {
                case GuaRole.Button:
                    Button button = Own.AddComponent<Button>();
                    button.onClick.AddListener(() => Handle("click"));
                    return button;
                case GuaRole.Checkbox when Plan.Variant == GuaSceneFeature.Custom:
                    Lamp lamp = Own.AddComponent<Lamp>();
                    (lamp.IsOn, lamp.Changed) = (Plan.Checked == true, Checked);
                    return Own.AddComponent<Selectable>();
                case GuaRole.Checkbox:
                    Toggle toggle = Own.AddComponent<Toggle>();
                    toggle.isOn = Plan.Checked == true;
                    toggle.onValueChanged.AddListener(Checked);
                    return toggle;
                case GuaRole.Slider:
                    Slider slider = Own.AddComponent<Slider>();
                    (slider.minValue, slider.maxValue, slider.value) = ((float)Range.Min, (float)Range.Max, (float)Range.Value);
                    slider.onValueChanged.AddListener(value => slider.SetValueWithoutNotify(Slid(value)));
                    return slider;
                case GuaRole.Textbox when _isPro:
                    TMP_InputField pro = Own.AddComponent<TMP_InputField>();
                    (pro.textViewport, pro.textComponent) = (_rect, (TMP_Text)AddText(Child(_rect, Plan.Rect.W, Plan.Rect.H)));
                    (pro.inputType, pro.text) = (Plan.Secret == true ? TMP_InputField.InputType.Password : default, Plan.Value ?? "");
                    pro.onValueChanged.AddListener(Typed);
                    pro.onSubmit.AddListener(_ => Note(null, "submit"));
                    return pro;
                case GuaRole.Textbox:
                    InputField field = Own.AddComponent<InputField>();
                    field.textComponent = (Text)AddText(Child(_rect, Plan.Rect.W, Plan.Rect.H));
                    (field.inputType, field.text) = (Plan.Secret == true ? InputField.InputType.Password : default, Plan.Value ?? "");
                    field.onValueChanged.AddListener(Typed);
                    field.onSubmit.AddListener(_ => Note(null, "submit"));
                    return field;
                case GuaRole.Combobox when _isPro:
                    TMP_Dropdown choices = Own.AddComponent<TMP_Dropdown>();
                    choices.AddOptions(Plan.Items.ConvertAll(item => item.Label));
                    choices.value = (int)(Plan.Selected ?? 0);
                    choices.onValueChanged.AddListener(index => Handle("select", Plan.Items[index].Label));
                    return choices;
                case GuaRole.Combobox:
                    Dropdown dropdown = Own.AddComponent<Dropdown>();
                    dropdown.AddOptions(Plan.Items.ConvertAll(item => item.Label));
                    dropdown.value = (int)(Plan.Selected ?? 0);
                    dropdown.onValueChanged.AddListener(index => Handle("select", Plan.Items[index].Label));
                    return dropdown;
                default:
                    return null;
            }
        }

        private void Listen(EventTrigger trigger)
        {
            void On(EventTriggerType type, GuaSceneEvent kind, string what, Func<PointerEventData, bool>? when = null)
            {
                var entry = new EventTrigger.Entry { eventID = type };
                entry.callback.AddListener(data =>
                {
                    if (when == null || when((PointerEventData)data))
                    {
                        Note(kind, what);
                    }
                });
                trigger.triggers.Add(entry);
            }

            static bool IsPrimary(PointerEventData data) => data.button == PointerEventData.InputButton.Left;
            On(EventTriggerType.Select, GuaSceneEvent.Focus, "focus");
            On(EventTriggerType.PointerEnter, GuaSceneEvent.Pointer, "enter");
            On(EventTriggerType.PointerDown, GuaSceneEvent.Pointer, "down", IsPrimary);
            On(EventTriggerType.PointerUp, GuaSceneEvent.Pointer, "up", IsPrimary);
            On(EventTriggerType.PointerDown, GuaSceneEvent.Gestures, "double_click", data => data.clickCount == 2);
            On(EventTriggerType.PointerDown, GuaSceneEvent.Gestures, "right_click", data => data.button == PointerEventData.InputButton.Right);
            On(EventTriggerType.PointerDown, GuaSceneEvent.Gestures, "tap", data => data.pointerId == 0);
            On(EventTriggerType.Drop, GuaSceneEvent.Gestures, "drop", data => data.pointerDrag != Own);
        }
    }
}
