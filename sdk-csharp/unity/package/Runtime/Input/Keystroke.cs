using System;
using Gua.Core;
using UnityEngine;

namespace Gua.Unity
{
    /// <summary>A key going down or up, or a character being typed. Unity's UI gets these as separate events.</summary>
    internal readonly struct Keystroke
    {
        public Keystroke(GuaKey key, bool isDown, uint modifiers)
        {
            (Code, IsDown, Character) = (CodeOf(key), isDown, '\0');
            Modifiers = Flag(GuaModifier.Shift, EventModifiers.Shift) | Flag(GuaModifier.Alt, EventModifiers.Alt)
                | Flag(GuaModifier.Control, EventModifiers.Control) | Flag(GuaModifier.Meta, EventModifiers.Command);

            // UI Toolkit's text editor knows these keys only with the flag that the operating system gives them.
            if (key is (>= GuaKey.ArrowUp and <= GuaKey.PageDown) or GuaKey.Backspace or GuaKey.Delete)
            {
                Modifiers |= EventModifiers.FunctionKey;
            }

            EventModifiers Flag(GuaModifier ours, EventModifiers theirs) => (modifiers & (uint)ours) != 0 ? theirs : EventModifiers.None;
        }

        public Keystroke(char character)
        {
            (Code, IsDown, Character, Modifiers) = (KeyCode.None, true, character, EventModifiers.None);
        }

        public KeyCode Code { get; }

        public bool IsDown { get; }

        public char Character { get; }

        public EventModifiers Modifiers { get; }

        public bool IsEnter => Code is KeyCode.Return or KeyCode.KeypadEnter;

        /// <summary>Unity's name for a key, where its two enums agree: side before kind, and direction before arrow.</summary>
        public static string NameOf(GuaKey key) => key switch
        {
            >= GuaKey.KeyA and <= GuaKey.KeyZ => key.ToString()["Key".Length..],
            >= GuaKey.ArrowUp and <= GuaKey.ArrowRight => key.ToString()["Arrow".Length..] + "Arrow",
            GuaKey.ShiftLeft or GuaKey.ControlLeft or GuaKey.AltLeft or GuaKey.MetaLeft or GuaKey.BracketLeft => "Left" + key.ToString()[..^"Left".Length],
            GuaKey.ShiftRight or GuaKey.ControlRight or GuaKey.AltRight or GuaKey.MetaRight or GuaKey.BracketRight => "Right" + key.ToString()[..^"Right".Length],
            GuaKey.Equal => "Equals",
            GuaKey.NumpadAdd => "NumpadPlus",
            GuaKey.NumpadSubtract => "NumpadMinus",
            GuaKey.NumpadDecimal => "NumpadPeriod",
            _ => key.ToString(),
        };

        private static KeyCode CodeOf(GuaKey key) => key switch
        {
            GuaKey.Enter => KeyCode.Return,
            GuaKey.PrintScreen => KeyCode.Print,
            GuaKey.ContextMenu => KeyCode.Menu,
            _ => Enum.TryParse(NameOf(key).Replace("Digit", "Alpha").Replace("Numpad", "Keypad"), true, out KeyCode code) ? code : KeyCode.None,
        };
    }
}
