using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    // The tree, screenshots, logs and the session.
    public sealed partial class GuaWebSocketContext
    {
        /// <summary>Reads what is on screen.</summary>
        public Task<GuaUiTree> GetRemoteTreeAsync(CancellationToken cancellationToken = default) =>
            CallAsync(GuaCommands.GetUiTree, null, GuaUiTree.FromJson, cancellationToken);

        /// <inheritdoc cref="GetRemoteTreeAsync"/>
        public GuaUiTree GetRemoteTree() => GetRemoteTreeAsync().Block();

        /// <summary>Reads what is on screen, as JSON.</summary>
        public string GetUiTreeJson() => CallAsync(GuaCommands.GetUiTree).Block().ToString();

        /// <inheritdoc/>
        public string GetDiagnosticsJson() => CallAsync(GuaCommands.GetDiagnostics).Block().ToString();

        /// <inheritdoc/>
        public GuaQueryResult Query(GuaSelector selector) => CallAsync(GuaCommands.QueryNodes, selector, GuaQueryResult.FromJson, default).Block();

        /// <summary>Reads the versions and capabilities.</summary>
        public Task<GuaVersion> GetVersionAsync(CancellationToken cancellationToken = default) =>
            CallAsync(GuaCommands.GetVersion, null, GuaVersion.FromJson, cancellationToken);

        /// <inheritdoc cref="GetVersionAsync"/>
        public GuaVersion GetVersion() => GetVersionAsync().Block();

        /// <summary>Reads the game's newest log entries, oldest first.</summary>
        public Task<List<GuaLogEntry>> GetLogsAsync(CancellationToken cancellationToken = default) =>
            CallAsync(GuaCommands.GetLogs, null, GuaWire.ReadLogs, cancellationToken);

        /// <summary>Takes a fresh screenshot. A headless game refuses.</summary>
        public Task<GuaCapturedScreenshot> CaptureScreenshotAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            CallAsync(
                GuaCommands.CaptureScreenshot,
                new GuaCaptureOptions { TimeoutMs = timeout?.ToMilliseconds() },
                GuaCapturedScreenshot.FromJson,
                timeout ?? TimeSpan.FromMilliseconds(GuaLimits.DefaultCaptureTimeoutMs),
                cancellationToken);

        /// <inheritdoc cref="CaptureScreenshotAsync"/>
        public GuaCapturedScreenshot CaptureScreenshot(TimeSpan? timeout = null) => CaptureScreenshotAsync(timeout).Block();

        /// <summary>Saves a fresh screenshot as a PNG file, which is never seen half written.</summary>
        public async Task<GuaCapturedScreenshot> SaveScreenshotAsync(
            string path, TimeSpan? timeout = null, CancellationToken cancellationToken = default)
        {
            GuaCapturedScreenshot screenshot = await CaptureScreenshotAsync(timeout, cancellationToken).ConfigureAwait(false);
            await AtomicFile.WriteAsync(path, Conversions.BytesOf(screenshot.DataUri), cancellationToken).ConfigureAwait(false);
            return screenshot;
        }

        /// <summary>Reads the session's epoch and counters.</summary>
        public Task<GuaContextStatus> GetContextStatusAsync(CancellationToken cancellationToken = default) =>
            CallAsync(GuaCommands.GetContextStatus, null, GuaContextStatus.FromJson, cancellationToken);

        /// <inheritdoc cref="GetContextStatusAsync"/>
        public GuaContextStatus GetContextStatus() => GetContextStatusAsync().Block();

        /// <summary>Starts a new session in the runtime; the game's own state stays. With no expected epoch, the current one is taken.</summary>
        public async Task<GuaResetReport> ResetAsync(GuaResetOptions? options = null, CancellationToken cancellationToken = default)
        {
            GuaResetOptions request = options == null ? new() : GuaResetOptions.FromJson(options.ToJson());
            if (request.ExpectedSessionEpoch == 0)
            {
                request.ExpectedSessionEpoch = (await GetContextStatusAsync(cancellationToken).ConfigureAwait(false)).SessionEpoch;
            }

            return await CallAsync(GuaCommands.ResetContext, request, GuaResetReport.FromJson, cancellationToken).ConfigureAwait(false);
        }

        /// <inheritdoc cref="ResetAsync"/>
        public GuaResetReport Reset(GuaResetOptions? options = null) => ResetAsync(options).Block();
    }
}
