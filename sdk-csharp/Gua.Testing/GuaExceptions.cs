using System;
using System.IO;

namespace Gua.Testing
{
    /// <summary>The base of what this package throws.</summary>
    public class GuaException : Exception
    {
        /// <summary>Makes one.</summary>
        public GuaException(string message, Exception? cause = null)
            : base(message, cause)
        {
        }
    }

    /// <summary>The game did not start, went away or stopped answering.</summary>
    public sealed class GuaConnectionException : GuaException
    {
        /// <summary>Makes one.</summary>
        public GuaConnectionException(string message, Exception? cause = null)
            : base(message, cause)
        {
        }
    }

    /// <summary>The game refused a command. The message is the game's own.</summary>
    public class GuaCommandException : GuaException
    {
        internal GuaCommandException(string error, string? diagnosticsDirectory = null)
            : base(error + NoteOn(diagnosticsDirectory))
        {
            Code = error.Split(':')[0];
            DiagnosticsDirectory = diagnosticsDirectory;
            TracePath = TraceIn(diagnosticsDirectory);
        }

        /// <summary>How the message starts, such as <c>timeout</c>, <c>ambiguous</c> or <c>invalid_value</c>.</summary>
        public string Code { get; }

        /// <summary>The folder with the tree, the logs and a screenshot, if one was written.</summary>
        public string? DiagnosticsDirectory { get; }

        /// <summary>The HTML page in that folder that shows each step of the test, if one was written.</summary>
        public string? TracePath { get; }

        private static string? TraceIn(string? folder) =>
            folder != null && Path.Combine(folder, GuaDiagnosticsSession.TraceFile) is var path && File.Exists(path) ? path : null;

        private static string NoteOn(string? folder) =>
            (folder == null ? "" : $"\nWhat the game showed is in {folder}") + (TraceIn(folder) is string trace ? GuaDiagnosticsSession.TraceNote(trace) : "");
    }

    /// <summary>An action or game input could not be done.</summary>
    public sealed class GuaActionException : GuaCommandException
    {
        internal GuaActionException(string error, string? diagnosticsDirectory)
            : base(error, diagnosticsDirectory)
        {
        }
    }

    /// <summary>What was expected of the game did not come to hold.</summary>
    public sealed class GuaAssertionException : GuaCommandException
    {
        internal GuaAssertionException(string error, string? diagnosticsDirectory)
            : base(error, diagnosticsDirectory)
        {
        }
    }
}
