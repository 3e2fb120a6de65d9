// Sends the secrets in the environment and prints each failure. Then it runs an exported test, which the search adds.

using System;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Testing;
using Gua.Testing.Godot;

static string Secret(string key) => Environment.GetEnvironmentVariable($"GUA_SECRET_{key}")!;
static GuaGameInput Say(string action) =>
    new GuaSetGameInputActionGameInput { ActionId = action, Value = GuaJsonValue.From(Secret("SAID")), Sensitive = true };

var options = new GodotSceneTestHostOptions { SceneTimeout = TimeSpan.FromMinutes(1), DiagnosticsOutputDirectory = "evidence" };
await using (GodotSceneTestHost host = await GodotSceneTestHost.LoadRenderedAsync("game", options))
{
    GuaWebSocketContext game = host.Context;
    using (GuaRecorder recorder = game.StartRecording())
    {
        await game.GetById("password").SetValueAsync(Secret("PASSWORD"));
        await game.GetById("note").SetValueAsync(Secret("VALUE"), sensitive: true);
        await game.GetById("chat").FocusAsync();
        await game.Input.SendAsync(new GuaTextInputGameInput { Text = Secret("TYPED"), Sensitive = true });
        await game.Input.SendAsync(Say("say"));
        await game.GetById("plain").SetValueAsync(Environment.GetEnvironmentVariable("CONTROL")!);
        await recorder.SaveAsync("csharp.json");
    }

    TimeSpan briefly = TimeSpan.FromMilliseconds(50);
    Func<Task>[] mistakes =
    {
        () => game.GetById("fail").ClickAsync(),
        () => game.GetByText("heard", GuaMatchMode.Contains).ClickAsync(),
        () => game.GetById("absent").SetValueAsync(Secret("PASSWORD"), timeout: briefly),
        () => game.GetById("note").ToHaveValueAsync(Secret("VALUE"), briefly),
        () => game.WaitForObservedAsync("own", new GuaComparison { EqualTo = GuaJsonValue.From(Secret("SAID")) }, briefly),
        () => game.Input.SendAsync(Say("absent")),
    };
    foreach (Func<Task> mistake in mistakes)
    {
        Exception? failure = await mistake().ContinueWith(done => done.Exception?.InnerException);
        Console.WriteLine(failure ?? throw new InvalidOperationException("A mistake went through."));
    }
}

await Recordings.ReplayPython.PlaysAsRecorded();
