// TEST DOUBLE, not Unity: only what the package calls, with the least behaviour that runs it. See ../README.md.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.UIElements
{
    public enum ScrollViewMode { VerticalAndHorizontal }
    public enum ScrollerVisibility { Hidden }
    public class TextElement : VisualElement { public string text = ""; public bool enableRichText = true; }
    public class Label : TextElement { }
    public class Image : VisualElement { }
    public class Button : TextElement { public Button(Action clickEvent) { (Click, focusable) = (clickEvent, true); } }
    public class ProgressBar : VisualElement { public string title; public float value, lowValue, highValue; }
    public class Scroller { public float highValue; }
    public class TextEdition { public string placeholder; }

    public abstract class BaseField<T> : VisualElement
    {
        public string label;
        private T _value;
        protected BaseField() { focusable = true; }
        public T value { get => _value; set { if (!Equals(_value, value)) { _value = value; if (panel != null) { Deliver(new ChangeEvent<T> { newValue = value }); } } } }
        public void SetValueWithoutNotify(T newValue) => _value = newValue;
    }

    public abstract class BaseBoolField : BaseField<bool> { public string text; protected BaseBoolField() { Click = () => value = !value; } }
    public class Toggle : BaseBoolField { }
    public class RadioButton : BaseBoolField { }
    public class Slider : BaseField<float> { public float lowValue, highValue; public Slider(float start, float end) { (lowValue, highValue) = (start, end); } }
    public class SliderInt : BaseField<int> { public int lowValue, highValue; public SliderInt(int start, int end) { (lowValue, highValue) = (start, end); } }
    public class DropdownField : BaseField<string> { public List<string> choices; public int index { get => choices.IndexOf(this.@value); set => this.@value = choices.ElementAtOrDefault(value); } }

    public class TextField : BaseField<string>
    {
        public bool isPasswordField, isReadOnly;
        public int selectIndex, cursorIndex;
        public string text => value;
        public TextEdition textEdition { get; } = new();
        public void SelectRange(int cursor, int selection) => (cursorIndex, selectIndex) = (cursor, selection);
        internal override void Deliver(EventBase happened)
        {
            base.Deliver(happened);
            if (happened is FocusInEvent) { SelectRange(text.Length, 0); }
            if (happened is KeyDownEvent key) { value = TextEditing.Apply(value, ref selectIndex, ref cursorIndex, key.keyCode, key.character); }
        }
    }

    public class ScrollView : VisualElement
    {
        public ScrollerVisibility horizontalScrollerVisibility, verticalScrollerVisibility;
        public ScrollView(ScrollViewMode mode) { Attach(new VisualElement { pickingMode = PickingMode.Ignore }); }
        public override VisualElement contentContainer => Kids[0];
        public Scroller horizontalScroller => new() { highValue = Kids[0].style.width - style.width };
        public Scroller verticalScroller => new() { highValue = Kids[0].style.height - style.height };
        public Vector2 scrollOffset
        {
            get => new(0 - Kids[0].style.left, 0 - Kids[0].style.top);
            set => (Kids[0].style.left, Kids[0].style.top) = (-value.x, -value.y);
        }
        public void ScrollTo(VisualElement child) =>
            scrollOffset += Vector2.Min(child.worldBound.min - worldBound.min, Vector2.Max(child.worldBound.max - worldBound.max, default));
    }

    /// <summary>Only the rows in view have an element.</summary>
    public class ListView : VisualElement
    {
        public int selectedIndex = -1;
        private readonly ScrollView _view = new(default);
        public ListView(IList itemsSource, float itemHeight, Func<VisualElement> makeItem, Action<VisualElement, int> bindItem)
        {
            (this.itemsSource, focusable) = (itemsSource, true);
            Attach(_view).contentContainer.style.height = itemHeight * itemsSource.Count;
            foreach (int index in Enumerable.Range(0, itemsSource.Count))
            {
                VisualElement row = _view.contentContainer.Attach(makeItem());
                (row.style.top, row.style.height, row.Click) = (index * itemHeight, itemHeight, () => SetSelection(index));
                bindItem(row, index);
            }
        }
        public event Action<IEnumerable<int>> selectedIndicesChanged;
        public IList itemsSource { get; }
        public IEnumerable<int> selectedIndices => selectedIndex < 0 ? new int[0] : new[] { selectedIndex };
        public void SetSelection(int index) { selectedIndex = index; selectedIndicesChanged?.Invoke(selectedIndices); }
        public void ScrollToItem(int index) => _view.ScrollTo(Row(index));
        public VisualElement GetRootElementForIndex(int index) => Row(index).worldBound is var box && box.yMax > worldBound.yMin && box.yMin < worldBound.yMax ? Row(index) : null;
        private VisualElement Row(int index)
        {
            VisualElement row = _view.contentContainer.Kids[index];
            (row.style.width, _view.style.width, _view.style.height) = (style.width, style.width, style.height);
            return row;
        }
    }

    public class Tab : VisualElement
    {
        public string label;
        public Tab(string label) { this.label = label; }
        public VisualElement tabHeader { get; } = new();
    }

    public class TabView : VisualElement
    {
        public int selectedTabIndex;
        public TabView() { Attach(new VisualElement()); }
        public event Action<Tab, Tab> activeTabChanged;
        public override VisualElement contentContainer => Kids[0];
        public Tab activeTab
        {
            get => (Tab)Kids[0].Kids.ElementAtOrDefault(selectedTabIndex);
            set { if (activeTab is var old && old != value) { selectedTabIndex = Kids[0].Kids.IndexOf(value); activeTabChanged?.Invoke(old, value); } }
        }
        public override void Add(VisualElement child)
        {
            VisualElement header = Attach(((Tab)child).tabHeader);
            (header.style.left, header.style.width, header.style.height, header.Click) = (childCount * 60, 60, 24, () => activeTab = (Tab)child);
            base.Add(child);
        }
    }
}
