using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Threading;
using System.Threading.Tasks;
using Gua.Testing;
using Gua.Testing.Godot;

namespace Gua.Tests
{
    public static class LifeTests
    {
        private const string ChildVariable = "GUA_TEST_HANGS";

        [Test]
        public static async Task AGameThatDies_FailsTheWaitAndEveryLaterCall()
        {
            await using var host = await Games.LoadDemo();
            Task waiting = host.Context.GetByText("Never").ToBeVisibleAsync();
            await host.Context.GetVersionAsync();
            Process.GetProcessById(host.ProcessId).Kill();

            string message = Check.Fails<GuaConnectionException>(waiting).Message;
            Check.Contains("has ended", message);
            Check.True(!message.Contains(new Uri(host.BridgeUrl).AbsolutePath), "the token is withheld");
            Check.Contains("has ended", Check.Throws<GuaConnectionException>(() => host.GetVersion()).Message);
        }

        [Test]
        public static async Task Dispose_EndsTheGame_AndEveryCall()
        {
            GodotSceneTestHost host = await Games.LoadDemo();
            Task waiting = host.Context.GetByText("Never").ToBeVisibleAsync();
            Check.True(Games.IsRunning(host.ProcessId), "it runs");
            host.Dispose();
            host.Dispose();

            Check.True(!Games.IsRunning(host.ProcessId), "it is gone");
            Check.Fails<ObjectDisposedException>(waiting);
            Check.Throws<ObjectDisposedException>(() => host.Context.GetRemoteTree());
            using var late = new GuaWebSocketContext(host.BridgeUrl);
            Check.Contains("could not be reached", Check.Throws<GuaConnectionException>(() => late.GetVersion()).Message);
        }

        [Test]
        public static async Task AKilledTestRun_TakesItsGameAlong()
        {
            if (Environment.GetEnvironmentVariable(ChildVariable) != null)
            {
                await using var host = await Games.LoadDemo();
                Console.WriteLine(host.ProcessId);
                await Task.Delay(Games.Patiently * 2);
                return;
            }

            using Process run = Process.Start(new ProcessStartInfo(Environment.ProcessPath!)
            {
                ArgumentList = { typeof(LifeTests).Assembly.Location, nameof(AKilledTestRun_TakesItsGameAlong) },
                Environment = { [ChildVariable] = "1" },
                RedirectStandardOutput = true,
            })!;
            int game = int.Parse(run.StandardOutput.ReadLine()!, CultureInfo.InvariantCulture);
            run.Kill();
            Check.True(SpinWait.SpinUntil(() => !Games.IsRunning(game), Games.Patiently), "the game ends");
        }

        [Test]
        public static void AGameThatCannotStart_IsExplained()
        {
            static string Failure(string scene, GodotSceneTestHostOptions options) =>
                Check.Throws<GuaConnectionException>(() => GodotSceneTestHost.Load(scene, options)).Message;

            Check.Contains("GUA_EXECUTABLE", Failure(Games.Demo, new() { GuaExecutablePath = Path.Combine(Games.Demo, "no gua") }));
            Check.Contains("no godot", Failure(Games.Demo, new() { GodotExecutablePath = Path.Combine(Games.Demo, "no godot") }));
            Check.Contains("nowhere.tscn", Failure("res://nowhere.tscn", new() { ProjectPath = Games.Demo }));
            Check.Fails<OperationCanceledException>(GodotSceneTestHost.LoadAsync(Games.Demo, null, new CancellationToken(canceled: true)));
        }

        [Test]
        public static void AListenerThatNeverAnswers_IsGivenUp()
        {
            using var listener = new TcpListener(IPAddress.Loopback, 0);
            listener.Start();
            using var context = new GuaWebSocketContext($"ws://{listener.LocalEndpoint}", Games.Briefly);
            Check.Contains("did not answer get_version", Check.Throws<GuaConnectionException>(() => context.GetVersion()).Message);
        }
    }
}
