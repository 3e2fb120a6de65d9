using System.Diagnostics;
using Gua.Core;
using Gua.Testing;
using Gua.Testing.Godot;

namespace Gua.Tests
{
    public static class SessionTests
    {
        [Test]
        public static void StrictIsolation_ResetsAtTheStart_AndFailsOnALeak_ButStillEndsTheGame()
        {
            GodotSceneTestHostOptions options = GodotSceneTestHostOptions.StrictIsolation;
            (options.SceneTimeout, options.DiagnosticsOutputDirectory) = (Games.Patiently, Games.Artifacts);
            var host = GodotSceneTestHost.Load(Games.Demo, options);

            GuaAssertionException leak = Check.Throws<GuaAssertionException>(() => host.Run(game =>
            {
                Check.Equal(2ul, GuaDiagnostics.FromJson(game.Context.GetDiagnosticsJson()).SessionEpoch);
                game.Context.GetByRole("button", "Settings").Click();
                game.Context.GetByRole("button", "Back").ToBeVisible();
                GuaAssertions.WaitForStableSnapshot(game.Context);
                new GuaTestSession(game.Context).AssertClean();
                var unread = new GuaActionFields { NodeId = game.Context.FindNodeByRole("button", "Back") };
                game.Context.CallAsync(GuaCommands.FocusNode, unread).Wait();
            }));
            Check.Equal("dirty", leak.Code);
            Check.True(!Games.IsRunning(host.ProcessId), "it is gone");
        }

        [Test]
        public static void AGameThatIsNotToBeKilled_OutlivesItsHost_AndIsResetAsAsked()
        {
            GodotSceneTestHostOptions options = Games.Options();
            (options.KillProcessOnDispose, options.TeardownReset) = (false, new GuaResetOptions());
            var host = GodotSceneTestHost.Load(Games.Demo, options);
            using Process game = Process.GetProcessById(host.ProcessId);
            host.Dispose();

            using var later = new GuaWebSocketContext(host.BridgeUrl);
            Check.Equal(2ul, later.GetContextStatus().SessionEpoch);
            game.Kill();
        }
    }
}
