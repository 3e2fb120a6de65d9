using System;
using Gua.Core;
using Gua.Runtime.Interop;

namespace Gua.Runtime
{
    /// <summary>The runtime refused a call on observed values.</summary>
    public sealed class GuaObserveException : InvalidOperationException
    {
        internal GuaObserveException(GuaObserveFault fault, string subject)
            : base($"Gua cannot observe \"{subject}\": {Explain(fault)}.")
        {
            Fault = fault;
        }

        /// <summary>Why.</summary>
        public GuaObserveFault Fault { get; }

        internal static void Check(int status, string subject)
        {
            if (status != NativeMethods.GUA_OBSERVE_OK)
            {
                throw new GuaObserveException((GuaObserveFault)status, subject);
            }
        }

        private static string Explain(GuaObserveFault fault) => fault switch
        {
            GuaObserveFault.BadArgument => "a name, an id or a limit is empty, too long or holds NUL",
            GuaObserveFault.Stale => "it has ended, or the last frame lacks its node or object",
            GuaObserveFault.Duplicate => "that is registered already",
            _ => "the runtime failed",
        };
    }
}
