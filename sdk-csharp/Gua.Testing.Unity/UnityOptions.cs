using System;
using System.Collections.Generic;

namespace Gua.Testing.Unity
{
    /// <summary>How a Unity player or editor is started.</summary>
    public sealed class UnitySceneTestHostOptions : GuaSceneTestHostOptions
    {
        /// <summary>A new set of the defaults.</summary>
        public static UnitySceneTestHostOptions Default => new();

        /// <summary>A new set with strict resets at both ends.</summary>
        public static UnitySceneTestHostOptions StrictIsolation =>
            new() { StartupResetPolicy = GuaResetPolicy.Strict, TeardownResetPolicy = GuaResetPolicy.Strict };

        /// <summary>The editor. By default <c>UNITY_EXECUTABLE</c>.</summary>
        public string? UnityExecutablePath { get; set; }

        /// <summary>A file for all of Unity's log, secrets included. By default there is none, and a failed start quotes the log.</summary>
        public string? LogPath { get; set; }
    }

    /// <summary>How a player is built.</summary>
    public sealed class UnityPlayerBuildOptions
    {
        /// <summary>The editor. By default <c>UNITY_EXECUTABLE</c>.</summary>
        public string? UnityExecutablePath { get; set; }

        /// <summary>The project's folder. By default, the one that the scene's file is in.</summary>
        public string? ProjectPath { get; set; }

        /// <summary>The player to write. By default it goes in <c>Build/Gua</c> of the project.</summary>
        public string? OutputPath { get; set; }

        /// <summary>How long the build may take.</summary>
        public TimeSpan Timeout { get; set; } = TimeSpan.FromMinutes(10);

        /// <summary>More arguments for the editor.</summary>
        public IReadOnlyList<string> AdditionalArguments { get; set; } = Array.Empty<string>();
    }
}
