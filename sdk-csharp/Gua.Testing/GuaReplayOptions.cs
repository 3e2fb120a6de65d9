using System;
using System.Collections.Generic;

namespace Gua.Testing
{
    /// <summary>How a recording is played.</summary>
    public sealed class GuaReplayOptions
    {
        /// <summary>The text of each secret, by its key. One that is not here comes from its <c>GUA_SECRET_</c> variable.</summary>
        public IDictionary<string, string> Secrets { get; } = new Dictionary<string, string>();

        /// <summary>What to do about the time between steps.</summary>
        public GuaReplayTiming Timing { get; set; }

        /// <summary>How long each step may take; by default, the context's <see cref="GuaWebSocketContext.DefaultTimeout"/>.</summary>
        public TimeSpan? Timeout { get; set; }
    }
}
