using System;

namespace Gua.Runtime
{
    /// <summary>The native library <c>gua_runtime</c> is missing, or is not the one that this assembly needs.</summary>
    public sealed class GuaLibraryException : Exception
    {
        internal GuaLibraryException(string message, Exception? cause = null)
            : base(message, cause)
        {
        }
    }
}
