using System;
using System.IO;
using System.Threading.Tasks;

namespace Gua.Testing
{
    // The trace, and keeping it for a failure that is no refusal of the game's.
    public sealed partial class GuaWebSocketContext
    {
        /// <summary>What follows this connection, and adds its page to <see cref="Diagnostics"/>. A test host starts one.</summary>
        public GuaTraceSession? Trace { get; internal set; }

        /// <summary>Saves the trace alone, and gives a line that says where, to follow a failure's message.</summary>
        internal async Task<string> KeepTraceAsync(string? failure)
        {
            if (Trace is not GuaTraceSession trace || Diagnostics is not GuaDiagnosticsSession diagnostics)
            {
                return "";
            }

            try
            {
                string path = Path.Combine(diagnostics.NewFolderPath(), GuaDiagnosticsSession.TraceFile);
                return GuaDiagnosticsSession.TraceNote(await trace.SaveAsync(path, failure).ConfigureAwait(false));
            }
            catch (Exception error) when (error is IOException or ObjectDisposedException)
            {
                return $"\nNo trace was saved: {error.Message}";
            }
        }
    }
}
