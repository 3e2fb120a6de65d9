using Gua.Core;
using UnityEngine;
#if GUA_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using System;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.LowLevel;
#endif

namespace Gua.Unity
{
#if GUA_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
    /// <summary>A keyboard, a mouse and four gamepads in the Input System, which sees each change at its next update.</summary>
    internal sealed class VirtualDevices
    {
        private const float PixelsPerNotch = 40;

        private readonly Gamepad[] _gamepads = new Gamepad[4];
        private readonly GamepadState[] _pads = new GamepadState[4];
        private Keyboard? _keyboard;
        private Mouse? _mouse;
        private KeyboardState _keys;
        private MouseState _pointer;
        private Action? _restoreSettings;

        public bool TryAdd()
        {
            if (_keyboard != null)
            {
                return true;
            }

            // The Input System would otherwise mute the devices of a game that lacks the focus.
            InputSettings settings = InputSystem.settings;
            var before = (settings.backgroundBehavior, settings.editorInputBehaviorInPlayMode);
            _restoreSettings = () => (settings.backgroundBehavior, settings.editorInputBehaviorInPlayMode) = before;
            settings.backgroundBehavior = InputSettings.BackgroundBehavior.IgnoreFocus;
            settings.editorInputBehaviorInPlayMode = InputSettings.EditorInputBehaviorInPlayMode.AllDeviceInputAlwaysGoesToGameView;
            _keyboard = InputSystem.AddDevice<Keyboard>("GuaKeyboard");
            _mouse = InputSystem.AddDevice<Mouse>("GuaMouse");
            _pointer.position = new Vector2(0, Screen.height);
            for (int index = 0; index < _gamepads.Length; index++)
            {
                _gamepads[index] = InputSystem.AddDevice<Gamepad>($"GuaGamepad{index}");
            }

            return true;
        }

        public void Remove()
        {
            if (_keyboard != null)
            {
                InputSystem.RemoveDevice(_keyboard);
                InputSystem.RemoveDevice(_mouse);
                Array.ForEach(_gamepads, InputSystem.RemoveDevice);
                _restoreSettings?.Invoke();
                _keyboard = null;
            }
        }

        /// <summary>False for a key that this version of the Input System lacks.</summary>
        public bool TryInject(GuaInputChange change)
        {
            switch (change)
            {
                case GuaKeyInputChange key when Enum.TryParse(Keystroke.NameOf(key.Code).Replace("Control", "Ctrl"), out Key code):
                    _keys.Set(code, key.Down);
                    InputSystem.QueueStateEvent(_keyboard, _keys);
                    break;
                case GuaTextInputChange text:
                    foreach (char character in text.Text)
                    {
                        InputSystem.QueueTextEvent(_keyboard, character);
                    }

                    break;
                case GuaPointerButtonInputChange button:
                    _pointer = _pointer.WithButton(ButtonOf(button.Button), button.Down);
                    SendPointer(_pointer.position);
                    break;
                case GuaPointerToInputChange to:
                    Vector2 unit = to.Space == GuaCoordinateSpace.ViewportNormalized ? new Vector2(Screen.width, Screen.height) : Vector2.one;
                    SendPointer(UguiGeometry.Flip(new Vector2((float)to.X, (float)to.Y) * unit));
                    break;
                case GuaPointerByInputChange by:
                    SendPointer(_pointer.position + new Vector2((float)by.X, (float)-by.Y));
                    break;
                case GuaWheelInputChange wheel:
                    var turn = new Vector2((float)wheel.DeltaX, (float)-wheel.DeltaY);
                    SendPointer(_pointer.position, wheel.Unit == GuaWheelUnit.Pixels ? turn / PixelsPerNotch : turn);
                    break;
                case GuaGamepadButtonInputChange button:
                    Press(ref _pads[button.GamepadIndex], button.Button, button.Down);
                    InputSystem.QueueStateEvent(_gamepads[button.GamepadIndex], _pads[button.GamepadIndex]);
                    break;
                case GuaGamepadAxisInputChange axis:
                    Tilt(ref _pads[axis.GamepadIndex], axis.Axis, (float)axis.Value);
                    InputSystem.QueueStateEvent(_gamepads[axis.GamepadIndex], _pads[axis.GamepadIndex]);
                    break;
                default:
                    return false;
            }

            return true;
        }

        private static MouseButton ButtonOf(GuaPointerButton button) => button switch
        {
            GuaPointerButton.Primary => MouseButton.Left,
            GuaPointerButton.Secondary => MouseButton.Right,
            GuaPointerButton.Auxiliary => MouseButton.Middle,
            GuaPointerButton.Back => MouseButton.Back,
            _ => MouseButton.Forward,
        };

        private static void Press(ref GamepadState pad, GuaGamepadButton button, bool isDown)
        {
            if (button is GuaGamepadButton.LeftTrigger or GuaGamepadButton.RightTrigger)
            {
                (button == GuaGamepadButton.LeftTrigger ? ref pad.leftTrigger : ref pad.rightTrigger) = isDown ? 1 : 0;
            }
            else
            {
                pad = pad.WithButton(button == GuaGamepadButton.Back ? GamepadButton.Select : Enum.Parse<GamepadButton>(button.ToString()), isDown);
            }
        }

        /// <summary>Gua's sticks, like the web's, are positive downwards.</summary>
        private static void Tilt(ref GamepadState pad, GuaGamepadAxis axis, float value)
        {
            ref Vector2 stick = ref axis is GuaGamepadAxis.LeftStickX or GuaGamepadAxis.LeftStickY ? ref pad.leftStick : ref pad.rightStick;
            stick = axis is GuaGamepadAxis.LeftStickX or GuaGamepadAxis.RightStickX ? new Vector2(value, stick.y) : new Vector2(stick.x, -value);
        }

        private void SendPointer(Vector2 position, Vector2 scroll = default)
        {
            (_pointer.delta, _pointer.position, _pointer.scroll) = (position - _pointer.position, position, scroll);
            InputSystem.QueueStateEvent(_mouse, _pointer);
        }
    }
#else
    /// <summary>Unity's old Input Manager takes no injected input, so raw input is never offered.</summary>
    [System.Diagnostics.CodeAnalysis.SuppressMessage("Performance", "CA1822", Justification = "It stands in for the class above.")]
    internal sealed class VirtualDevices
    {
        public bool TryAdd()
        {
            Debug.LogWarning("Gua offers no raw input: it needs the Input System, installed and active in the Player settings.");
            return false;
        }

        public void Remove()
        {
        }

        public bool TryInject(GuaInputChange change) => false;
    }
#endif
}
