using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Gua.Testing.Unity
{
    /// <summary>A Unity player or editor that was started for a test. Its project has Gua's Unity package.</summary>
    public sealed class UnitySceneTestHost : GuaSceneTestHost
    {
        /// <summary>Has Unity log to its standard output, where <see cref="GuaSceneTestHost.Output"/> and failures find it.</summary>
        private const string StandardOutput = "-";

        private UnitySceneTestHost(Launch launch, string? logPath)
            : base(launch)
        {
            LogPath = logPath;
        }

        /// <summary>The file of Unity's log, if the options named one.</summary>
        public string? LogPath { get; }

        /// <summary>Starts a player, and returns once it has run a frame. Only a rendered one gives screenshots.</summary>
        public static Task<UnitySceneTestHost> LoadPlayerAsync(
            string playerPath, UnitySceneTestHostOptions? options = null, bool rendered = false, CancellationToken cancellationToken = default)
        {
            // On macOS a player is a bundle with one program in it.
            string bundled = Path.Combine(playerPath, "Contents", "MacOS");
            string program = Path.GetFullPath(Directory.Exists(bundled) ? Directory.GetFiles(bundled).Single() : playerPath);
            var arguments = new List<string> { "--", program, "-logFile", LogFile(options) ?? StandardOutput };
            if (!rendered)
            {
                arguments.Add("-batchmode");
                arguments.Add("-nographics");
            }

            return LoadAsync(arguments, options, cancellationToken);
        }

        /// <summary>Starts a player with no window.</summary>
        public static UnitySceneTestHost LoadPlayer(string playerPath, UnitySceneTestHostOptions? options = null) =>
            LoadPlayerAsync(playerPath, options).GetAwaiter().GetResult();

        /// <summary>Starts a player with a window, which screenshots need.</summary>
        public static UnitySceneTestHost LoadRenderedPlayer(string playerPath, UnitySceneTestHostOptions? options = null) =>
            LoadPlayerAsync(playerPath, options, rendered: true).GetAwaiter().GetResult();

        /// <summary>Builds a player of one scene, and starts it. For several tests, build once with <see cref="UnityPlayerBuilder"/>.</summary>
        public static UnitySceneTestHost BuildAndLoadPlayer(string scenePath, UnitySceneTestHostOptions? options = null, bool rendered = false)
        {
            var build = new UnityPlayerBuildOptions { ProjectPath = options?.ProjectPath, UnityExecutablePath = options?.UnityExecutablePath };
            return LoadPlayerAsync(UnityPlayerBuilder.Build(scenePath, build), options, rendered).GetAwaiter().GetResult();
        }

        /// <summary>Plays a scene in the editor. That needs its licence, so it keeps the user's real folders, saves included.</summary>
        public static Task<UnitySceneTestHost> LoadEditorAsync(
            string scenePath, UnitySceneTestHostOptions? options = null, CancellationToken cancellationToken = default)
        {
            var command = new EditorCommand(scenePath, options?.ProjectPath, options?.UnityExecutablePath);
            string[] run = { "--real-user-dir", "--", command.Executable };
            return LoadAsync(run.Concat(command.Arguments("StartPlayMode", LogFile(options) ?? StandardOutput)), options, cancellationToken);
        }

        /// <inheritdoc cref="LoadEditorAsync"/>
        public static UnitySceneTestHost LoadEditor(string scenePath, UnitySceneTestHostOptions? options = null) =>
            LoadEditorAsync(scenePath, options).GetAwaiter().GetResult();

        private static string? LogFile(UnitySceneTestHostOptions? options) => options?.LogPath is string path ? Path.GetFullPath(path) : null;

        private static async Task<UnitySceneTestHost> LoadAsync(
            IEnumerable<string> arguments, UnitySceneTestHostOptions? options, CancellationToken cancellation) =>
            new(await LaunchAsync(arguments, options ?? new(), null, cancellation).ConfigureAwait(false), LogFile(options));
    }
}
