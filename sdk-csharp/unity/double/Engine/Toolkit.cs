// TEST DOUBLE, not Unity: only what the package calls, with the least behaviour that runs it. See ../README.md.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.UIElements
{
    public enum DisplayStyle { Flex, None }
    public enum Position { Absolute }
    public enum PickingMode { Position, Ignore }
    public enum TrickleDown { NoTrickleDown, TrickleDown }
    public enum PanelScaleMode { ConstantPixelSize }
    public class ThemeStyleSheet : Object { }
    public class PanelSettings : ScriptableObject { public PanelScaleMode scaleMode; public float scale = 1, sortingOrder; public ThemeStyleSheet themeStyleSheet; }
    public class FocusController { public VisualElement focusedElement { get; internal set; } }
    public static class PointerId { public const int mousePointerId = 0; }
    public static class RuntimePanelUtils { public static Vector2 ScreenToPanel(IPanel panel, Vector2 screenPosition) => screenPosition / ((Panel)panel).Scale; }
    public interface IPanel { VisualElement visualTree { get; } FocusController focusController { get; } VisualElement Pick(Vector2 point); }

    public sealed class IStyle
    {
        public float left, top, width, height, opacity = 1, marginLeft, marginTop, borderLeftWidth, borderTopWidth, borderRightWidth, borderBottomWidth;
        public Position position;
        public DisplayStyle display;
        public Color backgroundColor;
    }

    public sealed class UIDocument : Behaviour
    {
        public PanelSettings panelSettings;
        public UIDocument() { rootVisualElement.Own = new Panel { Document = this }; }
        public UIDocument parentUI => null;
        public VisualElement rootVisualElement { get; } = new() { pickingMode = PickingMode.Ignore };
    }

    internal sealed class Panel : IPanel
    {
        public UIDocument Document;
        private VisualElement _hovered, _pressed;
        public VisualElement visualTree => Document.rootVisualElement;
        public FocusController focusController { get; } = new();
        public float Scale => Document.panelSettings.scale;
        public VisualElement Pick(Vector2 point) => visualTree.Flatten().LastOrDefault(element => element.pickingMode == PickingMode.Position && element.Covers(point));
        public void Point(EventBase happened)
        {
            VisualElement hit = Pick(happened.At);
            if (hit != _hovered) { (_hovered = hit)?.Deliver(new PointerEnterEvent()); }
            hit?.Deliver(happened);
            if (happened is PointerDownEvent) { (_pressed = hit)?.Upwards().FirstOrDefault(element => element.focusable)?.Focus(); }
            if (happened is PointerUpEvent { button: 0 } && hit == _pressed && hit?.enabledInHierarchy == true) { hit.Upwards().FirstOrDefault(element => element.Click != null)?.Click(); }
        }
    }

    public static class EventDispatcher { internal static void Dispatch(EventBase happened, Panel panel) => panel?.Point(happened); }
    public abstract class EventBase : IDisposable { internal Vector2 At; public VisualElement target; public void Dispose() { } }
    public abstract class EventBase<T> : EventBase where T : EventBase<T>, new() { }
    public class FocusInEvent : EventBase<FocusInEvent> { }
    public class ChangeEvent<T> : EventBase<ChangeEvent<T>> { public T newValue; }

    public abstract class PointerEventBase<T> : EventBase<T> where T : PointerEventBase<T>, new()
    {
        public int button, clickCount, pointerId;
        public static T GetPooled(Event mouse) => new() { At = mouse.mousePosition, button = mouse.button, clickCount = mouse.clickCount };
        public static T GetPooled(Touch touch) => new() { At = touch.position, pointerId = 1 };
    }
    public class PointerEnterEvent : PointerEventBase<PointerEnterEvent> { }
    public class PointerMoveEvent : PointerEventBase<PointerMoveEvent> { }
    public class PointerDownEvent : PointerEventBase<PointerDownEvent> { }
    public class PointerUpEvent : PointerEventBase<PointerUpEvent> { }

    public abstract class KeyboardEventBase<T> : EventBase<T> where T : KeyboardEventBase<T>, new()
    {
        public char character;
        public KeyCode keyCode;
        public EventModifiers modifiers;
        public static T GetPooled(char c, KeyCode keyCode, EventModifiers modifiers) => new() { character = c, keyCode = keyCode, modifiers = modifiers };
    }
    public class KeyDownEvent : KeyboardEventBase<KeyDownEvent> { }
    public class KeyUpEvent : KeyboardEventBase<KeyUpEvent> { }

    /// <summary>Every element is placed absolutely.</summary>
    public class VisualElement
    {
        public string name = "", tooltip = "", viewDataKey;
        public bool focusable, visible = true;
        public PickingMode pickingMode;
        internal readonly List<VisualElement> Kids = new();
        internal VisualElement Parent;
        internal Panel Own;
        internal Action Click;
        private Action<EventBase> _callbacks;
        private bool _isEnabled = true;
        public IStyle style { get; } = new();
        public IStyle resolvedStyle => style;
        public IPanel panel => Own ?? Parent?.panel;
        public Hierarchy hierarchy => new() { Of = this };
        public virtual VisualElement contentContainer => this;
        public int childCount => contentContainer.Kids.Count;
        public bool enabledInHierarchy => _isEnabled && Parent?.enabledInHierarchy != false;
        public Rect worldBound => new((Parent?.worldBound.min ?? default) + new Vector2(style.left, style.top), new Vector2(style.width, style.height));
        public IEnumerable<VisualElement> Children() => contentContainer.Kids;
        public virtual void Add(VisualElement child) => contentContainer.Attach(child);
        public void RemoveFromHierarchy() { Parent?.Kids.Remove(this); Parent = null; }
        public void SetEnabled(bool value) => _isEnabled = value;
        public bool Contains(VisualElement child) => child.Upwards().Skip(1).Contains(this);
        public T Q<T>() where T : VisualElement => Flatten().OfType<T>().FirstOrDefault();
        public T GetFirstAncestorOfType<T>() where T : class => Upwards().Skip(1).OfType<T>().FirstOrDefault();
        public void RegisterCallback<T>(Action<T> callback, TrickleDown phase = default) where T : EventBase<T>, new() => _callbacks += happened => { if (happened is T wanted) { callback(wanted); } };
        public void Focus()
        {
            if (focusable && panel.focusController.focusedElement != this) { (panel.focusController.focusedElement = this).Deliver(new FocusInEvent()); }
        }
        public void SendEvent(EventBase e)
        {
            if (e is KeyDownEvent or KeyUpEvent) { panel?.focusController.focusedElement?.Deliver(e); }
            else { EventDispatcher.Dispatch(e, (Panel)panel); }
        }
        internal T Attach<T>(T child) where T : VisualElement { Kids.Add(child); child.Parent = this; return child; }
        internal IEnumerable<VisualElement> Upwards() { for (VisualElement step = this; step != null; step = step.Parent) { yield return step; } }
        internal IEnumerable<VisualElement> Flatten() => Kids.SelectMany(kid => kid.Flatten()).Prepend(this);
        internal bool Covers(Vector2 point) => worldBound.Contains(point)
            && Upwards().All(step => step.style.display == DisplayStyle.Flex && (step is not ScrollView || step.worldBound.Contains(point)));
        internal virtual void Deliver(EventBase happened)
        {
            happened.target = this;
            Upwards().Reverse().ToList().ForEach(step => step._callbacks?.Invoke(happened));
        }
        internal void Paint(Texture2D screen)
        {
            foreach (VisualElement element in Flatten().Where(element => element.style.backgroundColor.a > 0))
            {
                Rect box = element.worldBound;
                var flipped = new Rect(new Vector2(box.xMin * Own.Scale, Screen.height - box.yMax * Own.Scale), box.size * Own.Scale);
                screen.Fill(flipped, element.style.backgroundColor, pixel => element.Covers(new Vector2(pixel.x, Screen.height - pixel.y) / Own.Scale));
            }
        }
        public struct Hierarchy
        {
            internal VisualElement Of;
            public VisualElement parent => Of.Parent;
            public int childCount => Of.Kids.Count;
            public VisualElement this[int key] => Of.Kids[key];
        }
    }
}
