using System;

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
            : base(diagnosticsDirectory == null ? error : $"{error}\nWhat the game showed is in {diagnosticsDirectory}")
        {
            Code = error.Split(':')[0];
            DiagnosticsDirectory = diagnosticsDirectory;
        }

        /// <summary>How the message starts, such as <c>timeout</c>, <c>ambiguous</c> or <c>invalid_value</c>.</summary>
        public string Code { get; }

        /// <summary>The folder with the tree, the logs and a screenshot, if one was written.</summary>
        public string? DiagnosticsDirectory { get; }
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
