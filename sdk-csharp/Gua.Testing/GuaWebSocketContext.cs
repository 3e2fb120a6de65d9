using System;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>A connection to a running game, made at the first call. Any thread may use it, and calls may overlap.</summary>
    public sealed partial class GuaWebSocketContext : IGuaContext, IDisposable
    {
        private readonly Connection _connection;

        /// <summary>Takes the URL that <c>gua run</c> prints.</summary>
        /// <param name="bridgeUrl">Starts with <c>ws://</c>.</param>
        /// <param name="requestTimeout">How long a reply may take, beyond the timeout of its command.</param>
        public GuaWebSocketContext(string bridgeUrl, TimeSpan? requestTimeout = null)
        {
            if (!Uri.TryCreate(bridgeUrl, UriKind.Absolute, out Uri? url) || url.Scheme != "ws")
            {
                throw new ArgumentException("A game's URL starts with ws://, as `gua run` prints it.", nameof(bridgeUrl));
            }

            // By default longer than the runtime's own limits, whose errors say more.
            TimeSpan patience = TimeSpan.FromMilliseconds(GuaLimits.DefaultCaptureTimeoutMs + GuaLimits.ActGraceMs);
            Url = url;
            _connection = new Connection(url) { Patience = requestTimeout ?? patience };
            Diagnostics = new GuaDiagnosticsSession(this);
        }

        /// <summary>How long an action or assertion waits, unless it is given a timeout.</summary>
        public TimeSpan DefaultTimeout { get; set; } = TimeSpan.FromMilliseconds(GuaLimits.DefaultWaitTimeoutMs);

        /// <summary>Where a failure leaves the tree, the logs and a screenshot. With null it leaves nothing.</summary>
        public GuaDiagnosticsSession? Diagnostics { get; set; }

        /// <summary>Game input, and timelines of it.</summary>
        public GuaInputControls Input => new(this);

        /// <summary>Freezing and stepping.</summary>
        public GuaEngineControls Engine => new(this);

        /// <summary>The virtual clock.</summary>
        public GuaClockControls Clock => new(this);

        /// <summary>What the game has printed, if a test host started it.</summary>
        internal Func<string>? GameOutput { get; set; }

        /// <summary>Holds the token.</summary>
        internal Uri Url { get; }

        /// <summary>The <c>gua</c> that started the game, if a test host was told which.</summary>
        internal string? GuaExecutable { get; set; }

        internal TimeSpan RequestTimeout => _connection.Patience;

        /// <summary>Starts a locator with no criteria.</summary>
        public GuaLocatorQuery Query() => new(this, new GuaLocator());

        /// <summary>Locates the node with this id.</summary>
        public GuaLocatorQuery GetById(string id) => Query().ById(id);

        /// <summary>Locates a node by its role, and by what a person would call it.</summary>
        public GuaLocatorQuery GetByRole(string role, string? name = null, GuaMatchMode match = GuaMatchMode.Exact) =>
            Query().ByRole(role, name, match);

        /// <summary>Locates a node by the text that it displays.</summary>
        public GuaLocatorQuery GetByText(string text, GuaMatchMode match = GuaMatchMode.Exact) => Query().ByText(text, match);

        /// <summary>Sends any of <see cref="GuaCommands"/> that answers at once, and returns its result.</summary>
        public Task<GuaJsonValue> CallAsync(string command, IGuaRecord? fields = null, CancellationToken cancellationToken = default) =>
            CallAsync(command, fields, static result => result, TimeSpan.Zero, cancellationToken);

        /// <summary>Waits until the target is visible, enabled, still and uncovered, and acts on it once.</summary>
        public Task<GuaActResult> ActAsync(GuaActRequest request, CancellationToken cancellationToken = default) =>
            AsActionAsync(
                CallAsync(GuaCommands.Act, request, GuaActResult.FromJson, TimeOf(request.TimeoutMs), cancellationToken), cancellationToken);

        /// <summary>Presses a key, wherever the focus is.</summary>
        public Task<GuaActResult> PressKeyAsync(
            string key, uint modifiers = 0, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(
                new GuaActRequest { Action = new GuaPressKeyInteraction { Key = key, Modifiers = modifiers }, TimeoutMs = TimeoutMs(timeout) },
                cancellationToken);

        /// <summary>Returns in the first frame in which the condition holds. The game does the checking.</summary>
        public Task<GuaWaitResult> WaitAsync(GuaCondition until, TimeSpan? timeout = null, CancellationToken cancellationToken = default)
        {
            var request = new GuaWaitRequest { Until = until, TimeoutMs = TimeoutMs(timeout) };
            return AsAssertionAsync(
                CallAsync(GuaCommands.Wait, request, GuaWaitResult.FromJson, TimeOf(request.TimeoutMs), cancellationToken), cancellationToken);
        }

        /// <summary>Waits for the screen of this name; in Godot, that is the path of the scene.</summary>
        public Task<GuaWaitResult> WaitForScreenAsync(string screen, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            WaitAsync(new GuaCondition { Screen = screen ?? throw new ArgumentNullException(nameof(screen)) }, timeout, cancellationToken);

        /// <summary>Closes the connection, which ends its holds, waits and freeze. Calls then throw <see cref="ObjectDisposedException"/>.</summary>
        public void Dispose() => _connection.Dispose();

        internal uint TimeoutMs(TimeSpan? timeout) => (timeout ?? DefaultTimeout).ToMilliseconds();

        internal async Task<T> CallAsync<T>(
            string command, IGuaRecord? fields, Func<GuaJsonValue, T> read, TimeSpan? ownTime, CancellationToken cancellation)
        {
            try
            {
                return read(await ExchangeAsync(command, fields, ownTime, cancellation).ConfigureAwait(false));
            }
            catch (GuaConnectionException error) when (GameOutput != null)
            {
                // The game's own output may hold secrets, so it stays out of the trace.
                string trace = await KeepTraceAsync(error.Message).ConfigureAwait(false);
                throw new GuaConnectionException($"{error.Message}{GameProcess.Ending(GameOutput())}{trace}", error.InnerException);
            }
        }

        internal Task<T> CallAsync<T>(string command, IGuaRecord? fields, Func<GuaJsonValue, T> read, CancellationToken cancellation) =>
            CallAsync(command, fields, read, TimeSpan.Zero, cancellation);

        /// <summary>Makes a refusal the failure of an action, with a folder of diagnostics.</summary>
        internal Task<T> AsActionAsync<T>(Task<T> call, CancellationToken cancellation) =>
            ExplainAsync(call, static (error, folder) => new GuaActionException(error, folder), cancellation);

        /// <summary>Makes a refusal the failure of an assertion, with a folder of diagnostics.</summary>
        internal Task<T> AsAssertionAsync<T>(Task<T> call, CancellationToken cancellation) =>
            ExplainAsync(call, static (error, folder) => new GuaAssertionException(error, folder), cancellation);

        internal Task<T> FailAsync<T>(string error, CancellationToken cancellation) =>
            AsAssertionAsync(Task.FromException<T>(new GuaCommandException(error)), cancellation);

        private static TimeSpan TimeOf(uint? timeoutMs) =>
            TimeSpan.FromMilliseconds(Math.Min(timeoutMs ?? GuaLimits.DefaultWaitTimeoutMs, int.MaxValue / 2));

        private async Task<T> ExplainAsync<T>(Task<T> call, Func<string, string?, GuaException> make, CancellationToken cancellation)
        {
            try
            {
                return await call.ConfigureAwait(false);
            }
            catch (GuaCommandException refusal)
            {
                GuaException failure;
                try
                {
                    string? folder = Diagnostics == null ? null : await Diagnostics.CaptureAsync(refusal.Message, cancellation).ConfigureAwait(false);
                    failure = make(refusal.Message, folder);
                }
                catch (Exception error) when (error is IOException or UnauthorizedAccessException)
                {
                    failure = make($"{refusal.Message}\nNo diagnostics were saved: {error.Message}", null);
                }

                throw GuaAssertionScope.Report(failure);
            }
        }
    }
}
