using System;
using System.Collections.Generic;

namespace Gua.Testing
{
    /// <summary>What a replay does about the time between two steps.</summary>
    public enum GuaReplayTiming
    {
        /// <summary>Waits for a step's condition, or if it has none, for the recorded time.</summary>
        PreferConditions,

        /// <summary>Waits for the recorded time, and ignores conditions.</summary>
        PreserveDelays,

        /// <summary>Waits for conditions, and for the recorded time only during a hold or between game inputs.</summary>
        SkipDelays,
    }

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
