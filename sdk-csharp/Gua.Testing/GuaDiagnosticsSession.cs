using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>Writes what a game shows into a folder.</summary>
    public sealed class GuaDiagnosticsSession
    {
        internal const string TraceFile = "trace.html";

        private const string ScreenshotSeconds = "3";
        private readonly GuaWebSocketContext _context;

        /// <summary>The folders are named after the test, and by default go in <c>gua-artifacts</c> of the current one.</summary>
        public GuaDiagnosticsSession(GuaWebSocketContext context, string? testName = null, string? outputDirectory = null)
        {
            _context = context;
            TestName = testName ?? "failure";
            OutputDirectory = Path.GetFullPath(outputDirectory ?? "gua-artifacts");
        }

        /// <summary>How each folder's name starts.</summary>
        public string TestName { get; }

        /// <summary>Where the folders go.</summary>
        public string OutputDirectory { get; }

        /// <summary>Writes a new folder, and returns its path. <c>reason.txt</c> also says what the game could not give.</summary>
        public Task<string> CaptureAsync(string reason, CancellationToken cancellationToken = default) =>
            CaptureAsync(reason, isFailure: true, cancellationToken);

        /// <inheritdoc cref="CaptureAsync(string, CancellationToken)"/>
        public string Capture(string reason) => CaptureAsync(reason).Block();

        internal static string TraceNote(string path) => $"\nThe trace is {path}";

        internal string NewFolderPath()
        {
            string name = string.Concat(TestName.Take(80).Select(letter => char.IsLetterOrDigit(letter) ? letter : '_'));
            string unique = FormattableString.Invariant($"{DateTime.UtcNow:yyyyMMdd-HHmmss}-{Guid.NewGuid().ToString()[..8]}");
            return Path.Combine(OutputDirectory, $"{name}-{unique}");
        }

        internal async Task<string> CaptureAsync(string reason, bool isFailure, CancellationToken cancellationToken)
        {
            string folder = Directory.CreateDirectory(NewFolderPath()).FullName;
            string reasonPath = Path.Combine(folder, "reason.txt");
            File.WriteAllText(reasonPath, reason + "\n");

            // First, so that the requests below are not among its steps.
            if (_context.Trace is GuaTraceSession trace)
            {
                await SaveAsync(TraceFile, path => trace.SaveAsync(path, isFailure ? reason : null)).ConfigureAwait(false);
            }

            await SaveAsync("tree.json", async path =>
                File.WriteAllText(path, (await _context.GetRemoteTreeAsync(cancellationToken).ConfigureAwait(false)).ToJson())).ConfigureAwait(false);
            await SaveAsync("logs.txt", async path =>
                File.WriteAllLines(path, (await _context.GetLogsAsync(cancellationToken).ConfigureAwait(false)).Select(LineOf))).ConfigureAwait(false);
            await SaveAsync("screenshot.png", path => SaveScreenshotAsync(path, cancellationToken)).ConfigureAwait(false);
            if (_context.GameOutput != null)
            {
                File.WriteAllText(Path.Combine(folder, "output.txt"), _context.GameOutput());
            }

            return folder;

            async Task SaveAsync(string file, Func<string, Task> save)
            {
                try
                {
                    await save(Path.Combine(folder, file)).ConfigureAwait(false);
                }
                catch (Exception error) when (error is GuaException or IOException)
                {
                    File.AppendAllText(reasonPath, $"\nThere is no {file}: {error.Message}\n");
                }
            }
        }

        private static string LineOf(GuaLogEntry entry) => $"{entry.Level.Name()}: {entry.Message}";

        /// <summary>Its secrets are blacked out, as in a trace.</summary>
        private async Task SaveScreenshotAsync(string path, CancellationToken cancellationToken)
        {
            string[] arguments = { "screenshot", "--hide-secrets", "--timeout", ScreenshotSeconds, "--", path };
            var environment = new Dictionary<string, string?> { [GuaEnvironment.BridgeUrl] = _context.Url.OriginalString };
            (int status, _, string errors) =
                await GuaCommand.RunAsync(_context.GuaExecutable, arguments, Array.Empty<byte>(), environment, cancellationToken).ConfigureAwait(false);
            if (status != 0)
            {
                throw new GuaException(GuaCommand.MessageOf(errors));
            }
        }
    }
}
