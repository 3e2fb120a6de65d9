using Gua.Core;

namespace Gua.Testing
{
    /// <summary>Whether a runtime is reset, and how.</summary>
    public sealed class GuaResetPolicy
    {
        private GuaResetPolicy(GuaResetOptions? options)
        {
            Options = options;
        }

        /// <summary>It is not reset.</summary>
        public static GuaResetPolicy Disabled { get; } = new(null);

        /// <summary>Open requests and unread events are discarded.</summary>
        public static GuaResetPolicy NonStrict { get; } = new(new GuaResetOptions());

        /// <summary>An open request or an unread event fails the test.</summary>
        public static GuaResetPolicy Strict { get; } = new(new GuaResetOptions { Strict = true });

        internal GuaResetOptions? Options { get; }

        internal GuaResetPolicy Unless(GuaResetOptions? given) => given == null ? this : new(given);
    }

    /// <summary>What a <see cref="GuaTestSession"/> does at its two ends.</summary>
    public sealed class GuaTestSessionOptions
    {
        /// <summary>A new set with strict resets at both ends, which cleans up after a leak.</summary>
        public static GuaTestSessionOptions Strict =>
            new() { StartupReset = GuaResetPolicy.Strict, TeardownReset = GuaResetPolicy.Strict, CleanupAfterLeakReport = true };

        /// <summary>The reset when it is made.</summary>
        public GuaResetPolicy StartupReset { get; set; } = GuaResetPolicy.Disabled;

        /// <summary>The reset when it is disposed.</summary>
        public GuaResetPolicy TeardownReset { get; set; } = GuaResetPolicy.Disabled;

        /// <summary>Discards what failed a strict teardown, so that the next test does not fail too.</summary>
        public bool CleanupAfterLeakReport { get; set; }

        /// <summary>Has <see cref="DiagnosticsSession"/> write a folder before that reset.</summary>
        public bool CaptureDiagnosticsBeforeTeardown { get; set; }

        /// <summary>Where that folder goes. Without one, none is written.</summary>
        public GuaDiagnosticsSession? DiagnosticsSession { get; set; }
    }
}
