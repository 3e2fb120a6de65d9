using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Testing;
using Gua.Testing.Godot;

namespace Gua.Tests
{
    /// <summary>The games that the tests drive.</summary>
    internal static class Games
    {
        public static readonly string Demo = Path.Combine(Repository.Root, "sdk-gdscript/demo");
        public static readonly string Level = Path.Combine(Demo, "level/level.tscn");
        public static readonly TimeSpan Briefly = TimeSpan.FromMilliseconds(300);

        /// <summary>Long enough for a busy machine.</summary>
        public static readonly TimeSpan Patiently = TimeSpan.FromSeconds(30);

        /// <summary>Beside the tests, and so out of the sources.</summary>
        public static readonly string Artifacts = Path.Combine(AppContext.BaseDirectory, "gua-artifacts");

        public static GodotSceneTestHostOptions Options() =>
            new() { FixedFps = 60, SceneTimeout = Patiently, DiagnosticsOutputDirectory = Artifacts };

        public static Task<GodotSceneTestHost> LoadDemo() => GodotSceneTestHost.LoadAsync(Demo, Options());

        /// <summary>Godot's conformance fixture, showing one of the suite's scenes.</summary>
        public static Task<GodotSceneTestHost> LoadFixture(string scene)
        {
            GodotSceneTestHostOptions options = Options();
            options.EnvironmentVariables = Showing(scene);
            return GodotSceneTestHost.LoadAsync(Path.Combine(Repository.Root, "conformance/fixtures/godot"), options);
        }

        public static Dictionary<string, string> Showing(string scene) =>
            new() { [GuaEnvironment.FixtureScene] = Path.Combine(Repository.Root, $"conformance/scenes/{scene}.json") };

        public static bool IsRunning(int processId) => Process.GetProcesses().Any(process => process.Id == processId);

        public static string Ids(this IEnumerable<GuaNodeExpectation> nodes) => string.Join(' ', nodes.Select(node => node.Id));
    }
}
