using System;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Testing;
using Gua.Testing.Godot;
using NUnit.Framework;

namespace Recordings
{
    public static class ReplayDemo
    {
        [Test]
        public static async Task PlaysAsRecorded()
        {
            var options = new GodotSceneTestHostOptions { FixedFps = 60, Actions = new[] { "jump", "move_right" }, RawInput = true };
            await using var host = await GodotSceneTestHost.LoadAsync(".", options);
            var game = host.Context;

            await game.GetByRole("button", "Settings").ClickAsync();
            await game.GetByRole("textbox", "Name").SetValueAsync(Secret("GUA_SECRET_NAME"), sensitive: true);
            await game.GetByRole("textbox", "Name").SetValueAsync("\"Åd\\a\" {x}");
            await game.GetByRole("textbox", "Name").PressKeyAsync("End", modifiers: 1);
            await game.Input.SendAsync(new GuaTextInputGameInput { Text = "!" });
            await game.GetByRole("checkbox", "Fireflies").SetCheckedAsync(true);
            await game.GetById("Settings/Card/Rows/Form/Fireflies").ToBeCheckedAsync();
            await game.GetByRole("button", "Back").ClickAsync();
            await game.GetByRole("button", "Play").ClickAsync();
            await game.GetById("Level/Hud/Bar/Player").ToBeVisibleAsync();
            await game.GetById("Level/Hud/Bar/Player").ToHaveTextAsync("\"Åd\\a\" {x}!");
            await game.Input.PlayAsync(new GuaTimeline()
                .Press("jump", at: 20)
                .Hold("move_right", frames: 10, at: 70));
            await game.GetById("Level/Hud/Bar/Score").ToBeVisibleAsync();
            await game.GetById("Level/Hud/Bar/Score").ToHaveTextAsync("Gems: 1 of 5");
            await game.GetByRole("button", "Bag").ClickAsync();
            await game.GetByRole("listitem", "Spring boots").SelectAsync();
            await game.GetByRole("button", "Use").ClickAsync();
            await game.Input.PlayAsync(new GuaTimeline()
                .Add(new GuaPointerMoveGameInput { Mode = GuaPointerMode.Absolute, CoordinateSpace = GuaCoordinateSpace.ViewportPixels, X = 5.0, Y = 5.0 })
                .Add(new GuaKeyDownGameInput { Code = GuaKey.F7 }, frames: 1)
                .Add(new GuaSetGamepadAxisGameInput { Axis = GuaGamepadAxis.RightStickX, Value = 0.1 }, at: 1, frames: 1)
                .Add(new GuaGamepadButtonDownGameInput { Button = GuaGamepadButton.LeftStick, GamepadIndex = 1 }, at: 1, frames: 1)
                .Add(new GuaPointerButtonDownGameInput { Button = GuaPointerButton.Back }, at: 1, frames: 1)
                .Add(new GuaPointerWheelGameInput { DeltaX = 0.0, DeltaY = 1.0, WheelUnit = GuaWheelUnit.Lines }, at: 2));
            await Task.Delay(22);
            await game.Input.SendAsync(new GuaSetGameInputActionGameInput { ActionId = "move_right", Value = GuaJsonValue.Parse("true") });
            await Task.Delay(68);
            await game.Input.SendAsync(new GuaReleaseAllGameInputsGameInput());
            await game.GetByRole("button", "Leave").ClickAsync();
            await game.GetById("Level/Hud/Leaving/HBoxContainer@0/Button@1").ClickAsync();
            await game.GetById("Title/Menu/Play").ToBeEnabledAsync();
        }

        private static string Secret(string variable) =>
            Environment.GetEnvironmentVariable(variable) ?? throw new InvalidOperationException($"{variable} is not set.");
    }
}
