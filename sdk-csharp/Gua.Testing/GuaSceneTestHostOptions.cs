using System;
using System.Collections.Generic;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>The options that every engine's test host has.</summary>
    public class GuaSceneTestHostOptions
    {
        /// <summary>The <c>gua</c> command. By default <c>GUA_EXECUTABLE</c>, else the one in the package, else the one on the PATH.</summary>
        public string? GuaExecutablePath { get; set; }

        /// <summary>The folder of the game's project.</summary>
        public string? ProjectPath { get; set; }

        /// <summary>Whether the game gets a free port and a random token, so that tests can run in parallel.</summary>
        public bool UseAvailableBridgePort { get; set; } = true;

        /// <summary>Names the port to use when <see cref="UseAvailableBridgePort"/> is off.</summary>
        public string BridgeUrl { get; set; } = "ws://127.0.0.1:8765";

        /// <summary>How long the game has to run its first frame. By default a minute.</summary>
        public TimeSpan? ConnectTimeout { get; set; }

        /// <summary>How long a reply may take, beyond the timeout of its command.</summary>
        public TimeSpan? RequestTimeout { get; set; }

        /// <summary>How long an action or assertion waits, unless it is given a timeout.</summary>
        public TimeSpan SceneTimeout { get; set; } = TimeSpan.FromMilliseconds(GuaLimits.DefaultWaitTimeoutMs);

        /// <summary>More arguments for the engine.</summary>
        public IReadOnlyList<string> AdditionalArguments { get; set; } = Array.Empty<string>();

        /// <summary>More options of <c>gua run</c>, such as <c>--observe</c>.</summary>
        public IReadOnlyList<string> RunArguments { get; set; } = Array.Empty<string>();

        /// <summary>Added to the game's environment.</summary>
        public IReadOnlyDictionary<string, string> EnvironmentVariables { get; set; } = new Dictionary<string, string>();

        /// <summary>Where the game keeps its saves and settings. By default in a temporary folder, which is deleted.</summary>
        public string? UserDirectory { get; set; }

        /// <summary>Where a failure leaves its folder. By default in <c>gua-artifacts</c> of the current one.</summary>
        public string? DiagnosticsOutputDirectory { get; set; }

        /// <summary>How that folder's name starts.</summary>
        public string? DiagnosticsTestName { get; set; }

        /// <summary>When a trace is kept. By default as <c>GUA_TRACE</c> says, and without that on failure.</summary>
        public GuaTraceMode? TraceMode { get; set; }

        /// <summary>Also write such a folder when the host is disposed, failure or not.</summary>
        public bool CaptureDiagnosticsBeforeTeardown { get; set; }

        /// <summary>Whether the runtime is reset once the game has started.</summary>
        public GuaResetPolicy StartupResetPolicy { get; set; } = GuaResetPolicy.Disabled;

        /// <summary>A reset to do in place of <see cref="StartupResetPolicy"/>.</summary>
        public GuaResetOptions? StartupReset { get; set; }

        /// <summary>Whether the runtime is reset when the host is disposed.</summary>
        public GuaResetPolicy TeardownResetPolicy { get; set; } = GuaResetPolicy.Disabled;

        /// <summary>A reset to do in place of <see cref="TeardownResetPolicy"/>.</summary>
        public GuaResetOptions? TeardownReset { get; set; }

        /// <inheritdoc cref="GuaTestSessionOptions.CleanupAfterLeakReport"/>
        public bool CleanupAfterLeakReport { get; set; }

        /// <summary>Turned off, the game outlives its host, until the test's process ends.</summary>
        public bool KillProcessOnDispose { get; set; } = true;
    }
}
