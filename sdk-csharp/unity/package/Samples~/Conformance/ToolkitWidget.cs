using System;
using System.Linq;
using Gua.Core;
using UnityEngine;
using UnityEngine.UIElements;

namespace Gua.Unity.Conformance
{
    /// <summary>A widget of UI Toolkit.</summary>
    internal sealed class ToolkitWidget : Widget
    {
        private static VisualElement? _pressed;

        private readonly Game _game;
        private readonly VisualElement _element;

        public ToolkitWidget(GuaSceneWidget plan, Game game, VisualElement parent)
            : base(plan, game)
        {
            _game = game;
            _element = Build();
            IStyle style = _element.style;
            (style.position, style.width, style.height) = (UnityEngine.UIElements.Position.Absolute, (float)plan.Rect.W, (float)plan.Rect.H);
            style.marginLeft = style.marginTop = 0f;
            if (Paint is Color paint)
            {
                style.backgroundColor = paint;
                style.borderLeftWidth = style.borderTopWidth = style.borderRightWidth = style.borderBottomWidth = 0f;
            }

            bool isPassive = plan.Role is GuaRole.Text or GuaRole.Panel && plan.Solid != true && plan.Listens.Count == 0;
            _element.pickingMode = isPassive ? PickingMode.Ignore : PickingMode.Position;
            Listen();
            parent.Add(_element);
        }

        protected override object Subject => _element;

        public static VisualElement NewDocument(GameObject root, float zoom)
        {
            PanelSettings settings = ScriptableObject.CreateInstance<PanelSettings>();
            (settings.scaleMode, settings.scale) = (PanelScaleMode.ConstantPixelSize, zoom);
            settings.themeStyleSheet = Resources.Load<ThemeStyleSheet>("GuaConformanceTheme");
            UIDocument document = root.AddComponent<UIDocument>();
            document.panelSettings = settings;
            return document.rootVisualElement;
        }

        public override Widget Add(GuaSceneWidget plan) => new ToolkitWidget(plan, _game, _element);

        public override void Show(bool isShown) => _element.style.display = isShown ? DisplayStyle.Flex : DisplayStyle.None;

        public override void Enable(bool isEnabled) => _element.SetEnabled(isEnabled);

        public override void Fade(float alpha) => _element.style.opacity = alpha;

        public override void MoveTo(Vector2 position) => (Position, _element.style.left, _element.style.top) = (position, position.x, position.y);

        public override void Remove() => _element.RemoveFromHierarchy();

        protected override bool TryCaption(string label)
        {
            if (_element is Toggle toggle)
            {
                toggle.text = label;
            }
            else
            {
                ((TextElement)_element).text = label;
            }

            return true;
        }

        private static string Describe(KeyCode code, EventModifiers held)
        {
            string name = code.ToString();
            name = name.Length == 1 ? $"Key{name}" : name.EndsWith("Arrow", StringComparison.Ordinal) ? $"Arrow{name[..^5]}" : name;
            EventModifiers[] bits = { EventModifiers.Shift, EventModifiers.Alt, EventModifiers.Control, EventModifiers.Command };
            int modifiers = bits.Select((bit, index) => held.HasFlag(bit) ? 1 << index : 0).Sum();
            return $"{name.Replace("Alpha", "Digit").Replace("Keypad", "Numpad").Replace("Return", "Enter")} {modifiers}";
        }

        private static bool IsPlain(KeyCode code) => code is not (KeyCode.None or (>= KeyCode.RightShift and <= KeyCode.LeftMeta));

        private VisualElement Build()
        {
            var labels = Plan.Items.ConvertAll(item => item.Label);
            switch (Plan.Role)
            {
                case GuaRole.Text:
                    return new Label { enableRichText = false };
                case GuaRole.Image:
                    return new Image();
                case GuaRole.Button:
                    return new Button(() => Handle("click")) { enableRichText = false };
                case GuaRole.Checkbox:
                    return Changing(new Toggle { value = Plan.Checked == true }, Checked);
                case GuaRole.Textbox:
                    return Changing(new TextField { value = Plan.Value ?? "", isPasswordField = Plan.Secret == true }, Typed);
                case GuaRole.Slider when Range.Step == 1:
                    return Changing(new SliderInt((int)Range.Min, (int)Range.Max) { value = (int)Range.Value }, value => Slid(value));
                case GuaRole.Slider:
                    var slider = new Slider((float)Range.Min, (float)Range.Max) { value = (float)Range.Value };
                    return Changing(slider, value => slider.SetValueWithoutNotify(Slid(value)));
                case GuaRole.Combobox:
                    return Changing(new DropdownField { choices = labels, index = (int)(Plan.Selected ?? 0) }, label => Handle("select", label));
                case GuaRole.List:
                    var list = new ListView(labels, 24, () => new Label(), (row, index) =>
                    {
                        ((Label)row).text = labels[index];
                        row.SetEnabled(Plan.Items[index].Disabled != true);
                    });
                    list.selectedIndex = (int?)Plan.Selected ?? -1;
                    list.selectedIndicesChanged += _ => Handle("select", labels[list.selectedIndex]);
                    return list;
                case GuaRole.Tablist:
                    var tabs = new TabView();
                    foreach (GuaSceneItem item in Plan.Items)
                    {
                        var tab = new Tab(item.Label);
                        tab.SetEnabled(item.Disabled != true);
                        tabs.Add(tab);
                    }

                    tabs.selectedTabIndex = (int)(Plan.Selected ?? 0);
                    tabs.activeTabChanged += (_, tab) => Handle("select", tab.label);
                    return tabs;
                case GuaRole.Scrollarea:
                    var view = new ScrollView(ScrollViewMode.VerticalAndHorizontal);
                    view.horizontalScrollerVisibility = view.verticalScrollerVisibility = ScrollerVisibility.Hidden;
                    (view.contentContainer.style.width, view.contentContainer.style.height) = ((float)(Plan.Content?.W ?? 0), (float)(Plan.Content?.H ?? 0));
                    return view;
                default:
                    return new VisualElement();
            }
        }

        /// <summary>A field's inner label sends changes of its own, which are not the field's.</summary>
        private static BaseField<T> Changing<T>(BaseField<T> field, Action<T> handler)
        {
            field.RegisterCallback<ChangeEvent<T>>(change =>
            {
                if (change.target == field)
                {
                    handler(change.newValue);
                }
            });
            return field;
        }

        private void Listen()
        {
            void On<T>(GuaSceneEvent? kind, string what, Func<T, bool> when, Func<T, string>? detail = null)
                where T : EventBase<T>, new() => _element.RegisterCallback<T>(
                    happened =>
                    {
                        if (when(happened))
                        {
                            Note(kind, what, detail?.Invoke(happened));
                        }
                    },
                    TrickleDown.TrickleDown);

            On<FocusInEvent>(GuaSceneEvent.Focus, "focus", _ => true);
            On<KeyDownEvent>(GuaSceneEvent.Keys, "keydown", key => IsPlain(key.keyCode), key => Describe(key.keyCode, key.modifiers));
            On<KeyUpEvent>(GuaSceneEvent.Keys, "keyup", key => IsPlain(key.keyCode), key => Describe(key.keyCode, key.modifiers));
            On<KeyDownEvent>(null, "submit", key => _element is TextField && key.keyCode is KeyCode.Return or KeyCode.KeypadEnter);
            On<PointerEnterEvent>(GuaSceneEvent.Pointer, "enter", enter => enter.target == _element);
            On<PointerDownEvent>(GuaSceneEvent.Pointer, "down", down => down.button == 0);
            On<PointerUpEvent>(GuaSceneEvent.Pointer, "up", up => up.button == 0);
            On<PointerDownEvent>(GuaSceneEvent.Gestures, "double_click", down => down.clickCount == 2);
            On<PointerDownEvent>(GuaSceneEvent.Gestures, "right_click", down => down.button == 1);
            On<PointerDownEvent>(GuaSceneEvent.Gestures, "tap", down => down.pointerId != PointerId.mousePointerId);
            On<PointerUpEvent>(GuaSceneEvent.Gestures, "drop", up => up.button == 0 && _pressed != _element);
            _element.RegisterCallback<PointerDownEvent>(_ => _pressed = _element, TrickleDown.TrickleDown);
        }
    }
}
