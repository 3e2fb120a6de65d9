using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Testing;
using Gua.Testing.Godot;

namespace Gua.Tests
{
    public static class RecordingTests
    {
        private static readonly string Recording = Path.Combine(Games.Artifacts, "my recordings", "-play.json");

        [Test]
        public static async Task ARecording_KeepsUnmarkedPasswordsAsKeys_AndReplaysWithThem()
        {
            await using GodotSceneTestHost host = await LoadForm();
            GuaWebSocketContext game = host.Context;
            using GuaRecorder recorder = game.StartRecording();
            await game.GetByRole("textbox").SetValueAsync("hunter2");
            await game.Input.SendAsync(new GuaTextInputGameInput { Text = "swordfish" });
            await game.GetByRole("checkbox", "Music").SetCheckedAsync(false);
            await game.GetByRole("checkbox", "Music").ToBeCheckedAsync(false);
            await game.GetByRole("checkbox", "Music").HoverAsync();
            IReadOnlyList<string> omitted = await recorder.SaveAsync(Recording);

            Check.Contains("`hover`", omitted.Single());
            string file = File.ReadAllText(Recording);
            Check.True(!file.Contains("hunter2") && !file.Contains("swordfish"), "the file has no secret");

            await using GodotSceneTestHost fresh = await LoadForm();
            var options = new GuaReplayOptions { Timing = GuaReplayTiming.SkipDelays, Secrets = { ["password"] = "hunter2" } };
            Check.Contains("GUA_SECRET_SECRET", Check.Fails<GuaException>(fresh.Context.ReplayAsync(Recording, options)).Message);
            await fresh.Context.GetById("said").ToHaveTextAsync("nothing");
            options.Secrets["secret"] = "swordfish";
            await fresh.Context.ReplayAsync(Recording, options);
            await fresh.Context.GetById("said").ToHaveTextAsync(game.GetById("said").Snapshot.Text!);
            await fresh.Context.GetByRole("checkbox", "Music").ToBeCheckedAsync(false);
        }

        [Test]
        public static async Task ARecording_KeepsKeys_UnlessAPasswordFieldIsOnScreen()
        {
            GodotSceneTestHostOptions options = Games.Options();
            options.RawInput = true;
            await using GodotSceneTestHost demo = await GodotSceneTestHost.LoadAsync(Games.Demo, options), form = await LoadForm();
            foreach (GodotSceneTestHost host in new[] { demo, form })
            {
                using GuaRecorder recorder = host.Context.StartRecording();
                await host.Context.Input.PressAsync(GuaKey.KeyQ);
                await host.Context.Input.SendAsync(new GuaPressPhysicalKeyGameInput { Code = GuaKey.KeyZ });
                await host.Context.CallAsync(GuaCommands.Act, new GuaActRequest { Action = new GuaPressKeyInteraction { Key = "KeyJ" } });
                Check.Equal(host == form ? 3 : 0, (await recorder.SaveAsync(Recording)).Count);
                string file = File.ReadAllText(Recording);
                bool isKept = host == demo;
                Check.Equal((isKept, isKept, isKept), (file.Contains("KeyQ"), file.Contains("KeyZ"), file.Contains("KeyJ")));
            }
        }

        [Test]
        public static async Task AReplay_FailsAsAnAction_AndCanBeCancelledInAWait()
        {
            await using GodotSceneTestHost host = await LoadForm();
            GuaWebSocketContext game = host.Context;
            GuaRecordedStep Click(GuaRecordedTarget target) => new() { Action = GuaRecordedAction.Click, Target = target };
            var steps = new List<GuaRecordedStep> { Click(new() { Role = GuaRole.Button, Scope = "Form/First" }), Click(new() { Id = "never" }) };
            Directory.CreateDirectory(Path.GetDirectoryName(Recording)!);
            File.WriteAllText(Recording, new GuaRecording { SchemaVersion = 1, Steps = steps }.ToJson());

            using var cancellation = new CancellationTokenSource();
            Task replay = game.ReplayAsync(Recording, new() { Timeout = TimeSpan.FromMinutes(5) }, cancellation.Token);
            await game.GetById("said").ToHaveTextAsync("first");
            cancellation.Cancel();
            Check.Fails<OperationCanceledException>(replay);

            GuaActionException failure = Check.Fails<GuaActionException>(game.ReplayAsync(Recording, new() { Timeout = TimeSpan.FromSeconds(2) }));
            Check.Equal("timeout", failure.Code);
            Check.Contains("step 2", failure.Message);
        }

        [Test]
        public static async Task AnExportedTest_PassesOnTheDemo()
        {
            string folder = Environment.CurrentDirectory;
            Environment.CurrentDirectory = Games.Demo;
            Environment.SetEnvironmentVariable("GUA_SECRET_NAME", "hunter2");
            try
            {
                await Recordings.ReplayDemo.PlaysAsRecorded();
            }
            finally
            {
                Environment.CurrentDirectory = folder;
                Environment.SetEnvironmentVariable("GUA_SECRET_NAME", null);
            }
        }

        private static Task<GodotSceneTestHost> LoadForm()
        {
            GodotSceneTestHostOptions options = Games.Options();
            options.RawInput = true;
            return GodotSceneTestHost.LoadAsync(Path.Combine(Repository.Root, "tools/cli/tests/form"), options);
        }
    }
}
