using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>
    /// Follows what a context does, and can write that as one HTML page. It passes the context's journal to <c>gua trace</c>,
    /// which watches the game on connections of its own and takes the secrets out.
    /// </summary>
    public sealed class GuaTraceSession : IDisposable
    {
        private readonly GuaWebSocketContext _context;
        private readonly Process _gua;
        private readonly Task<string> _errors;
        private readonly SemaphoreSlim _saving = new(1);
        private readonly object _writing = new();
        private bool _isDisposed;

        /// <summary>Starts now, and takes the place of the context's <see cref="GuaWebSocketContext.Trace"/>.</summary>
        /// <param name="context">The connection to follow.</param>
        /// <param name="testName">The page's title.</param>
        public GuaTraceSession(GuaWebSocketContext context, string? testName = null)
        {
            (_context, TestName) = (context, testName);
            string[] arguments = { "trace" };
            _gua = GuaCommand.Start(
                context.GuaExecutable, arguments, new Dictionary<string, string?> { [GuaEnvironment.BridgeUrl] = context.Url.OriginalString });
            _errors = _gua.StandardError.ReadToEndAsync();

            // It has then seen the game as it was before the first step. If it has failed instead, saving says why.
            _gua.StandardOutput.ReadLine();
            context.Trace?.Dispose();
            context.Trace = this;
            context.Journaled += Write;
        }

        /// <summary>The page's title.</summary>
        public string? TestName { get; }

        /// <summary>The comparison whose failure is being reported, so that the page shows its images.</summary>
        internal static AsyncLocal<GuaScreenshotComparison?> FailedComparison { get; } = new();

        /// <summary>Writes the trace so far, with the game as it is now, and returns the file's full path.</summary>
        /// <param name="path">The HTML file.</param>
        /// <param name="failure">Why the test failed, if it has.</param>
        /// <exception cref="IOException">It could not be written.</exception>
        public async Task<string> SaveAsync(string path, string? failure = null)
        {
            var request = new GuaTraceRequest
            {
                SaveAs = Path.GetFullPath(path),
                Title = TestName ?? "A test",
                Failure = failure,
                Comparison = FailedComparison.Value,
            };
            await _saving.WaitAsync().ConfigureAwait(false);
            try
            {
                if (_isDisposed)
                {
                    throw new ObjectDisposedException(nameof(GuaTraceSession));
                }

                Write(request.ToJson());
                string? reply = await _gua.StandardOutput.ReadLineAsync().ConfigureAwait(false);
                string? error = reply == null
                    ? GuaCommand.MessageOf(await _errors.ConfigureAwait(false))
                    : GuaJsonValue.Parse(reply).Optional("error", static value => value.AsString());
                return error == null ? request.SaveAs : throw new IOException(error);
            }
            finally
            {
                _saving.Release();
            }
        }

        /// <inheritdoc cref="SaveAsync"/>
        public string Save(string path, string? failure = null) => SaveAsync(path, failure).Block();

        /// <summary>Stops following, and forgets what was not saved.</summary>
        public void Dispose()
        {
            _context.Journaled -= Write;
            if (_context.Trace == this)
            {
                _context.Trace = null;
            }

            _saving.Wait();
            lock (_writing)
            {
                if (!_isDisposed)
                {
                    // It ends with its input.
                    _isDisposed = true;
                    IgnoringItsEnd(_gua.StandardInput.Close);
                    _gua.WaitForExit();
                    _gua.Dispose();
                }
            }

            _saving.Release();
        }

        /// <summary>A trace that has broken must not fail a test that would pass.</summary>
        private static void IgnoringItsEnd(Action write)
        {
            try
            {
                write();
            }
            catch (IOException)
            {
                // Saving says why it ended.
            }
        }

        private void Write(string line)
        {
            lock (_writing)
            {
                if (!_isDisposed)
                {
                    IgnoringItsEnd(() => _gua.StandardInput.WriteLine(line));
                }
            }
        }
    }
}
