using System;
using Gua.Core;

namespace Gua.Runtime
{
    /// <summary>The runtime refused game input.</summary>
    public sealed class GuaGameInputException : InvalidOperationException
    {
        internal GuaGameInputException(GuaInputError error, GuaGameInput input)
            : base($"Gua refused {input.Type}: {GuaWire.Name(error)}.")
        {
            Error = error;
        }

        /// <summary>Why.</summary>
        public GuaInputError Error { get; }
    }
}
