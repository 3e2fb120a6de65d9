using System;
using Gua.Core;

namespace Gua.Runtime
{
    /// <summary>The runtime refused to change the virtual clock.</summary>
    public sealed class GuaClockException : InvalidOperationException
    {
        internal GuaClockException(GuaClockError error)
            : base($"Gua's clock refused: {GuaWire.Name(error)}.")
        {
            Error = error;
        }

        /// <summary>Why.</summary>
        public GuaClockError Error { get; }
    }
}
