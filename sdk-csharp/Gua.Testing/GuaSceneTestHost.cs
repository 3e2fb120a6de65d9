using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>A game that was started for a test. It ends when this is disposed, or when the test's process does.</summary>
    public class GuaSceneTestHost : IDisposable, IAsyncDisposable
    {
        private readonly GameProcess _process;
        private readonly GuaRunningGame _game;
        private readonly GuaSceneTestHostOptions _options;
        private readonly GuaTestSession _session;
        private readonly GuaTraceMode _traceMode;
        private int _isDisposed;

        /// <summary>Takes over what <see cref="LaunchAsync"/> started.</summary>
        protected GuaSceneTestHost(Launch launch)
        {
            (_process, _game, _options) = (launch.Process, launch.Game, launch.Options);
            Context = new GuaWebSocketContext(_game.Url, _options.RequestTimeout)
            {
                DefaultTimeout = _options.SceneTimeout,
                GameOutput = _process.Output,
                GuaExecutable = _options.GuaExecutablePath,
            };
            Context.Diagnostics = CreateDiagnosticsSession(_options.DiagnosticsTestName);
            try
            {
                _session = new GuaTestSession(Context, new GuaTestSessionOptions
                {
                    StartupReset = _options.StartupResetPolicy.Unless(_options.StartupReset),
                    TeardownReset = _options.TeardownResetPolicy.Unless(_options.TeardownReset),
                    CleanupAfterLeakReport = _options.CleanupAfterLeakReport,
                    CaptureDiagnosticsBeforeTeardown = _options.CaptureDiagnosticsBeforeTeardown,
                    DiagnosticsSession = CreateDiagnosticsSession(_options.DiagnosticsTestName ?? "teardown"),
                });
                _traceMode = _options.TraceMode ?? TraceModeOfEnvironment();
                Context.Trace = _traceMode == GuaTraceMode.Off ? null : new GuaTraceSession(Context, _options.DiagnosticsTestName);
            }
            catch
            {
                Context.Dispose();
                _process.Dispose();
                throw;
            }
        }

        /// <summary>The connection to the game.</summary>
        public GuaWebSocketContext Context { get; }

        /// <summary>The same as <see cref="Context"/>.</summary>
        public GuaWebSocketContext RemoteContext => Context;

        /// <summary>The id of the game's process.</summary>
        public int ProcessId => (int)_game.Pid;

        /// <summary>The URL for more connections. It holds the token, so keep it out of logs.</summary>
        public string BridgeUrl => _game.Url;

        /// <summary>What the game printed until its first frame; all of it, secrets included, with the run argument <c>--show-output</c>.</summary>
        public string Output => _process.Output();

        /// <summary>Starts any program that has Gua in it. The options' additional arguments are its own.</summary>
        public static async Task<GuaSceneTestHost> StartAsync(
            string program, GuaSceneTestHostOptions? options = null, CancellationToken cancellationToken = default) =>
            new(await LaunchAsync(new[] { "--", program }, options ?? new(), null, cancellationToken).ConfigureAwait(false));

        /// <summary>Clicks the node with this id, and then waits for the next screen if one is named.</summary>
        public void Click(string nodeId, string? nextScene = null, TimeSpan? timeout = null)
        {
            Context.GetById(nodeId).Click(timeout);
            if (nextScene != null)
            {
                Context.WaitForScreenAsync(nextScene, timeout).Block();
            }
        }

        /// <inheritdoc cref="GuaWebSocketContext.GetVersion"/>
        public GuaVersion GetVersion() => Context.GetVersion();

        /// <inheritdoc cref="GuaWebSocketContext.Reset"/>
        public GuaResetReport ResetContext(GuaResetOptions? options = null) => Context.Reset(options);

        /// <inheritdoc cref="GuaWebSocketContext.CaptureScreenshot"/>
        public GuaCapturedScreenshot CaptureScreenshot(TimeSpan? timeout = null) => Context.CaptureScreenshot(timeout);

        /// <inheritdoc cref="GuaWebSocketContext.CaptureScreenshotAsync"/>
        public Task<GuaCapturedScreenshot> CaptureScreenshotAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            Context.CaptureScreenshotAsync(timeout, cancellationToken);

        /// <inheritdoc cref="GuaWebSocketContext.SaveScreenshotAsync"/>
        public GuaCapturedScreenshot SaveScreenshot(string path) => Context.SaveScreenshotAsync(path).Block();

        /// <summary>For saving what the game shows when an assertion of the test framework's own has failed.</summary>
        public GuaDiagnosticsSession CreateDiagnosticsSession(string? testName, string? outputDirectory = null) =>
            new(Context, testName, outputDirectory ?? _options.DiagnosticsOutputDirectory);

        /// <summary>Does any teardown reset, ends the game and the processes that it started, and returns when they are gone.</summary>
        public void Dispose()
        {
            GC.SuppressFinalize(this);
            if (Interlocked.Exchange(ref _isDisposed, 1) == 1)
            {
                return;
            }

            if (!_options.KillProcessOnDispose)
            {
                _process.LeaveRunning();
            }

            using (_options.KillProcessOnDispose ? _process : null)
            using (Context)
            using (Context.Trace)
            {
                if (_traceMode == GuaTraceMode.Always)
                {
                    Console.WriteLine(Context.KeepTraceAsync(null).Block().TrimStart());
                }

                _session.Dispose();
            }
        }

        /// <inheritdoc cref="Dispose"/>
        public ValueTask DisposeAsync()
        {
            GC.SuppressFinalize(this);
            return new ValueTask(Task.Run(Dispose));
        }

        /// <inheritdoc cref="GuaTestSession.Run(Action)"/>
        protected void RunAndDispose(Action body) => GuaTestSession.Run(() => RunTraced(body), this);

        /// <summary>Calls <c>gua run</c>, and returns once the game has run a frame.</summary>
        /// <param name="arguments">What to run. They include the <c>--</c> that the options' additional arguments are to follow.</param>
        /// <param name="options">The host's options.</param>
        /// <param name="environment">The engine's own variables.</param>
        /// <param name="cancellationToken">Gives up the start.</param>
        protected static async Task<Launch> LaunchAsync(
            IEnumerable<string> arguments,
            GuaSceneTestHostOptions options,
            IReadOnlyDictionary<string, string>? environment,
            CancellationToken cancellationToken)
        {
            // A port or token that this process inherited would be shared by all its games.
            var variables = new Dictionary<string, string?>
            {
                [GuaEnvironment.BridgePort] =
                    options.UseAvailableBridgePort ? null : new Uri(options.BridgeUrl).Port.ToString(CultureInfo.InvariantCulture),
                [GuaEnvironment.BridgeToken] = null,
            };
            foreach ((string name, string value) in options.EnvironmentVariables.Concat(environment ?? new Dictionary<string, string>()))
            {
                variables[name] = value;
            }

            var shared = new List<string>(options.RunArguments);
            if (options.ConnectTimeout is TimeSpan timeout)
            {
                shared.Add($"--timeout={timeout.ToMilliseconds()}ms");
            }

            if (options.UserDirectory != null)
            {
                shared.Add($"--user-dir={options.UserDirectory}");
            }

            var process = new GameProcess(shared.Concat(arguments).Concat(options.AdditionalArguments), variables, options.GuaExecutablePath);
            return new Launch(process, await process.StartedAsync(cancellationToken).ConfigureAwait(false), options);
        }

        private static GuaTraceMode TraceModeOfEnvironment() => Environment.GetEnvironmentVariable(GuaEnvironment.Trace) switch
        {
            null or "" => GuaTraceMode.OnFailure,
            string name when GuaWire.TryParse(name, out GuaTraceMode mode) => mode,
            string other => throw new GuaException($"{GuaEnvironment.Trace} is one of {TraceModeNames()}, and not {other}."),
        };

        private static string TraceModeNames() =>
            string.Join(", ", Enum.GetValues(typeof(GuaTraceMode)).Cast<GuaTraceMode>().Select(mode => mode.Name()));

        /// <summary>Our own failures have saved their trace. The message of another cannot be changed, so the path goes to the output.</summary>
        private void RunTraced(Action body)
        {
            try
            {
                body();
            }
            catch (Exception error) when (error is not (GuaConnectionException or GuaCommandException { TracePath: not null }) && Context.Trace != null)
            {
                Console.WriteLine(Context.KeepTraceAsync($"{error.GetType().Name}: {error.Message}").Block().TrimStart());
                throw;
            }
        }

        /// <summary>A game that has started, on its way to a constructor.</summary>
        protected sealed class Launch
        {
            internal Launch(GameProcess process, GuaRunningGame game, GuaSceneTestHostOptions options)
            {
                (Process, Game, Options) = (process, game, options);
            }

            internal GameProcess Process { get; }

            internal GuaRunningGame Game { get; }

            internal GuaSceneTestHostOptions Options { get; }
        }
    }
}
