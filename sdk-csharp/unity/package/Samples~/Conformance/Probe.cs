using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;
using Gua.Core;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.Controls;

namespace Gua.Unity.Conformance
{
    /// <summary>The game's own polling, by the Input System's control paths.</summary>
    internal sealed class Probe : IDisposable
    {
        private static readonly Dictionary<string, string> Paths = new()
        {
            ["primary"] = "leftButton",
            ["secondary"] = "rightButton",
            ["auxiliary"] = "middleButton",
            ["forward"] = "forwardButton",
            ["south"] = "buttonSouth",
            ["east"] = "buttonEast",
            ["west"] = "buttonWest",
            ["north"] = "buttonNorth",
            ["back"] = "select",
            ["left_stick"] = "leftStickPress",
            ["right_stick"] = "rightStickPress",
            ["Equal"] = "equals",
            ["NumpadAdd"] = "numpadPlus",
            ["NumpadSubtract"] = "numpadMinus",
            ["NumpadDecimal"] = "numpadPeriod",
        };

        private readonly GuaSceneProbe _plan;
        private readonly List<string> _news = new();
        private readonly List<string> _seen = new();
        private Keyboard? _keyboard;
        private string? _last;

        public Probe(string id, GuaSceneProbe plan)
        {
            (Id, _plan) = (id, plan);
            GuaUnityRuntime.Clock!.Tick += OnStep;
        }

        public string Id { get; }

        public bool IsInTicks => _plan.InTicks == true;

        /// <summary>Returns its label.</summary>
        public string Poll(long now)
        {
            if (_plan.Reads == GuaSceneReading.Typed && _keyboard == null && InputSystem.GetDevice("GuaKeyboard") is Keyboard keyboard)
            {
                (_keyboard = keyboard).onTextInput += OnText;
            }

            string reading = Json(Read(_plan.Name ?? ""));
            bool isNeutral = reading is "null" or "false" or "0" or "\"\"" or "{\"x\":0,\"y\":0}";
            if (_plan.Reads == GuaSceneReading.Wheel ? !isNeutral : reading != _last && !(isNeutral && _last == null))
            {
                _news.Add(_last = reading);
            }

            if (_plan.Reads == GuaSceneReading.Typed && _news.Count > 0)
            {
                _seen.Add($"[{now},{Json(string.Concat(_news))}]");
            }
            else
            {
                _news.ForEach(news => _seen.Add($"[{now},{news}]"));
            }

            _news.Clear();
            return _plan.Reads == GuaSceneReading.Frames ? $"{now}" : $"[{string.Join(",", _seen)}]";
        }

        public void Dispose()
        {
            GuaUnityRuntime.Clock!.Tick -= OnStep;
            if (_keyboard != null)
            {
                _keyboard.onTextInput -= OnText;
            }
        }

        private static string Json(object? value) => value switch
        {
            bool flag => flag ? "true" : "false",
            double number => GuaJsonValue.From(number + 0.0).ToString(),
            float number => Json(Math.Round(number, 4)),
            string text => GuaJsonValue.From(text).ToString(),
            Vector2 vector => $"{{\"x\":{Json(vector.x)},\"y\":{Json(vector.y)}}}",
            _ => "null",
        };

        /// <summary>Unprocessed, as a stick's dead zone would change what was sent.</summary>
        private static float Axis(string device, string path) => (InputSystem.GetDevice(device)?[path] as AxisControl)?.ReadUnprocessedValue() ?? 0;

        private static string KeyPath(string name) =>
            Regex.Replace(Regex.Replace(Regex.Replace(name, "^(Key|Digit)", ""), "^Arrow(.*)", "$1Arrow"), "(.+)(Left|Right)$", "$2$1").Replace("Control", "Ctrl");

        private object? Read(string name)
        {
            string pad = $"GuaGamepad{_plan.GamepadIndex ?? 0}";
            string path = Paths.GetValueOrDefault(name) ?? Regex.Replace(name, "^dpad_(.*)|_([xy])$", "$1$2").Replace("_", "");
            return _plan.Reads switch
            {
                GuaSceneReading.Action => GuaUnityRuntime.GetGameInputValue(name),
                GuaSceneReading.Key => Axis("GuaKeyboard", Paths.GetValueOrDefault(name) ?? KeyPath(name)) > 0,
                GuaSceneReading.PointerButton => Axis("GuaMouse", name == "back" ? "backButton" : path) > 0,
                GuaSceneReading.GamepadButton => Axis(pad, name.StartsWith("dpad", StringComparison.Ordinal) ? $"dpad/{path}" : path) > 0,
                GuaSceneReading.GamepadAxis => Axis(pad, $"{path[..^1]}/{path[^1]}") * (path[^1] == 'y' ? -1 : 1),
                GuaSceneReading.Position => new Vector2(Axis("GuaMouse", "position/x"), Screen.height - Axis("GuaMouse", "position/y")),
                GuaSceneReading.Wheel => new Vector2(Axis("GuaMouse", "scroll/x"), -Axis("GuaMouse", "scroll/y")),
                _ => null,
            };
        }

        private void OnText(char character) => _news.Add(character.ToString());

        private void OnStep(double milliseconds)
        {
            if (_plan.Reads == GuaSceneReading.Steps)
            {
                _news.Add(Json(milliseconds));
            }
        }
    }
}
