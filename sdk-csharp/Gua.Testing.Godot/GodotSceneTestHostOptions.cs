using System;
using System.Collections.Generic;

namespace Gua.Testing.Godot
{
    /// <summary>How a Godot game is started. Each of the flags is one of <c>gua run</c>.</summary>
    public sealed class GodotSceneTestHostOptions : GuaSceneTestHostOptions
    {
        /// <summary>A new set of the defaults.</summary>
        public static GodotSceneTestHostOptions Default => new();

        /// <summary>A new set with strict resets at both ends.</summary>
        public static GodotSceneTestHostOptions StrictIsolation =>
            new() { StartupResetPolicy = GuaResetPolicy.Strict, TeardownResetPolicy = GuaResetPolicy.Strict };

        /// <summary>Godot 4.5 or later. By default <c>GODOT_EXECUTABLE</c>, else the one on the PATH.</summary>
        public string? GodotExecutablePath { get; set; }

        /// <summary>No window and no sound. There are then no screenshots.</summary>
        public bool Headless { get; set; } = true;

        /// <summary>Makes every frame 1/N s long. The game then runs flat out while a call waits.</summary>
        public int? FixedFps { get; set; }

        /// <summary>Seeds the engine's global random generator.</summary>
        public long? Seed { get; set; }

        /// <summary>Starts frozen after the first frame, with 60 fixed frames a second and the seed 0 unless others are given.</summary>
        public bool Frozen { get; set; }

        /// <summary>The actions of the InputMap to publish, such as <c>jump</c> or <c>move=left/right</c>.</summary>
        public IReadOnlyList<string> Actions { get; set; } = Array.Empty<string>();

        /// <summary>Grants raw keyboard, pointer, gamepad and text input.</summary>
        public bool RawInput { get; set; }

        /// <summary>Grants physics queries.</summary>
        public bool Physics { get; set; }
    }
}
