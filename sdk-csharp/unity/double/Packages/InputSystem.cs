// TEST DOUBLE, not Unity: only what the package calls, with the least behaviour that runs it. See ../README.md.
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.EventSystems;
using UnityEngine.InputSystem.LowLevel;
using UnityEngine.UIElements;

namespace UnityEngine.InputSystem
{
    public enum Key
    {
        None, Space, Enter, Tab, Backquote, Quote, Semicolon, Comma, Period, Slash, Backslash, LeftBracket, RightBracket, Minus, Equals,
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
        LeftShift, RightShift, LeftAlt, RightAlt, LeftCtrl, RightCtrl, LeftMeta, RightMeta, ContextMenu, Escape, LeftArrow, RightArrow, UpArrow, DownArrow,
        Backspace, PageDown, PageUp, Home, End, Insert, Delete, CapsLock, NumLock, PrintScreen, ScrollLock, Pause, NumpadEnter, NumpadDivide, NumpadMultiply, NumpadPlus, NumpadMinus, NumpadPeriod,
    }

    public class InputControl { }
    public class InputDevice
    {
        internal string Name;
        internal Dictionary<string, float> Values = new(StringComparer.OrdinalIgnoreCase);
        public InputControl this[string path] => new Controls.AxisControl { Value = Values.GetValueOrDefault(path) };
    }
    public class Mouse : InputDevice { }
    public class Gamepad : InputDevice { }
    public class Keyboard : InputDevice { public event Action<char> onTextInput; internal void Type(char character) => onTextInput?.Invoke(character); }

    public class InputSettings
    {
        public BackgroundBehavior backgroundBehavior;
        public EditorInputBehaviorInPlayMode editorInputBehaviorInPlayMode;
        public enum BackgroundBehavior { ResetAndDisableNonBackgroundDevices, IgnoreFocus }
        public enum EditorInputBehaviorInPlayMode { PointersAndKeyboardsRespectGameViewFocus, AllDeviceInputAlwaysGoesToGameView }
    }

    /// <summary>As in Unity, queued events take effect at the next update, and the wheel lasts for one.</summary>
    public static class InputSystem
    {
        private static readonly List<InputDevice> Devices = new();
        private static Action _queued;
        static InputSystem() { Engine.UpdateInput = Update; }
        public static InputSettings settings { get; } = new();
        public static InputDevice GetDevice(string name) => Devices.Find(device => device.Name == name);
        public static T AddDevice<T>(string name) where T : InputDevice, new() { Devices.Add(new T { Name = name }); return (T)Devices[^1]; }
        public static void RemoveDevice(InputDevice device) => Devices.Remove(device);
        public static void QueueTextEvent(InputDevice device, char character) => _queued += () => ((Keyboard)device).Type(character);
        public static void QueueStateEvent<T>(InputDevice device, T state) where T : struct, IInputStateTypeInfo => _queued += () =>
        {
            device.Values.Clear();
            state.Write(device.Values);
        };
        public static void Update()
        {
            Devices.ForEach(device => device.Values["scroll/x"] = device.Values["scroll/y"] = 0);
            Action queued = _queued;
            _queued = null;
            queued?.Invoke();
        }
    }
}

namespace UnityEngine.InputSystem.Controls { public class AxisControl : InputControl { internal float Value; public float ReadUnprocessedValue() => Value; } }

namespace UnityEngine.InputSystem.LowLevel
{
    public interface IInputStateTypeInfo { void Write(Dictionary<string, float> values); }
    public enum MouseButton { Left, Right, Middle, Forward, Back }
    public enum GamepadButton { DpadUp, DpadDown, DpadLeft, DpadRight, North, East, South, West, LeftStick, RightStick, LeftShoulder, RightShoulder, Start, Select }

    public struct KeyboardState : IInputStateTypeInfo
    {
        private Key[] _down;
        public void Set(Key key, bool state) => _down = (_down ?? new Key[0]).Where(down => down != key).Concat(state ? new[] { key } : new Key[0]).ToArray();
        void IInputStateTypeInfo.Write(Dictionary<string, float> values) => Array.ForEach(_down, key => values[key.ToString().Replace("Digit", "")] = 1);
    }

    public struct MouseState : IInputStateTypeInfo
    {
        public Vector2 position, delta, scroll;
        private int _buttons;
        public MouseState WithButton(MouseButton button, bool state) { _buttons = _buttons & ~(1 << (int)button) | (state ? 1 : 0) << (int)button; return this; }
        void IInputStateTypeInfo.Write(Dictionary<string, float> values)
        {
            (values["position/x"], values["position/y"], values["scroll/x"], values["scroll/y"]) = (position.x, position.y, scroll.x, scroll.y);
            foreach (MouseButton button in Enum.GetValues(typeof(MouseButton))) { values[$"{button}Button"] = _buttons >> (int)button & 1; }
        }
    }

    public struct GamepadState : IInputStateTypeInfo
    {
        private static readonly string[] Paths = "dpad/up dpad/down dpad/left dpad/right buttonNorth buttonEast buttonSouth buttonWest leftStickPress rightStickPress leftShoulder rightShoulder start select".Split(' ');
        public Vector2 leftStick, rightStick;
        public float leftTrigger, rightTrigger;
        private int _buttons;
        public GamepadState WithButton(GamepadButton button, bool value) { _buttons = _buttons & ~(1 << (int)button) | (value ? 1 : 0) << (int)button; return this; }
        void IInputStateTypeInfo.Write(Dictionary<string, float> values)
        {
            (values["leftStick/x"], values["leftStick/y"], values["rightStick/x"], values["rightStick/y"]) = (leftStick.x, leftStick.y, rightStick.x, rightStick.y);
            (values["leftTrigger"], values["rightTrigger"]) = (leftTrigger, rightTrigger);
            for (int bit = 0; bit < Paths.Length; bit++) { values[Paths[bit]] = _buttons >> bit & 1; }
        }
    }
}

namespace UnityEngine.InputSystem.UI
{
    /// <summary>Hands the mouse's primary button to both UI systems.</summary>
    public class InputSystemUIInputModule : MonoBehaviour
    {
        private GameObject _pressed, _hovered;
        private bool _wasDown;
        private Vector2 _at;
        private void Update()
        {
            if (InputSystem.GetDevice("GuaMouse")?.Values is not { } mouse || !mouse.ContainsKey("position/x")) { return; }
            var data = new PointerEventData(null) { position = new Vector2(mouse["position/x"], mouse["position/y"]), pointerId = -1 };
            bool isDown = mouse["leftButton"] > 0, hasChanged = isDown != _wasDown;
            if (!hasChanged && data.position == _at) { return; }
            (_wasDown, _at) = (isDown, data.position);
            var hits = new List<RaycastResult>();
            EventSystem.current.RaycastAll(data, hits);
            GameObject hit = hits.FirstOrDefault().gameObject;
            if (hit != _hovered) { ExecuteEvents.ExecuteHierarchy(_hovered = hit, data, ExecuteEvents.pointerEnterHandler); }
            if (hasChanged) { ExecuteEvents.ExecuteHierarchy(isDown ? _pressed = hit : _pressed, data, isDown ? ExecuteEvents.pointerDownHandler : ExecuteEvents.pointerUpHandler); }
            if (hasChanged && !isDown && hit == _pressed) { ExecuteEvents.ExecuteHierarchy(hit, data, ExecuteEvents.pointerClickHandler); }
            foreach (VisualElement root in Engine.Active<UIDocument>().Select(document => document.rootVisualElement))
            {
                var pointer = new Event { mousePosition = RuntimePanelUtils.ScreenToPanel(root.panel, new Vector2(_at.x, Screen.height - _at.y)) };
                root.SendEvent(!hasChanged ? PointerMoveEvent.GetPooled(pointer) : isDown ? PointerDownEvent.GetPooled(pointer) : (EventBase)PointerUpEvent.GetPooled(pointer));
            }
        }
    }
}
