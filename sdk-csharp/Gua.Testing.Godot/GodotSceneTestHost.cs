using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Gua.Testing.Godot
{
    /// <summary>A Godot game that was started for a test. Its project needs no addon, and is not changed.</summary>
    public sealed class GodotSceneTestHost : GuaSceneTestHost
    {
        private const string Resources = "res://";

        private GodotSceneTestHost(Launch launch)
            : base(launch)
        {
        }

        /// <summary>Starts a game, and returns once it has run a frame.</summary>
        /// <param name="scenePath">A project's folder, for its main scene; a scene's file; or a <c>res://</c> path in the options' project.</param>
        /// <param name="options">By default the game is headless.</param>
        /// <param name="cancellationToken">Gives up the start.</param>
        public static Task<GodotSceneTestHost> LoadAsync(
            string scenePath, GodotSceneTestHostOptions? options = null, CancellationToken cancellationToken = default) =>
            LoadAsync(scenePath, options ?? new(), options?.Headless ?? true, cancellationToken);

        /// <inheritdoc cref="LoadAsync(string, GodotSceneTestHostOptions?, CancellationToken)"/>
        public static GodotSceneTestHost Load(string scenePath, GodotSceneTestHostOptions? options = null) =>
            LoadAsync(scenePath, options).GetAwaiter().GetResult();

        /// <summary>Starts a game with a window, which screenshots need.</summary>
        public static Task<GodotSceneTestHost> LoadRenderedAsync(
            string scenePath, GodotSceneTestHostOptions? options = null, CancellationToken cancellationToken = default) =>
            LoadAsync(scenePath, options ?? new(), false, cancellationToken);

        /// <inheritdoc cref="LoadRenderedAsync"/>
        public static GodotSceneTestHost LoadRendered(string scenePath, GodotSceneTestHostOptions? options = null) =>
            LoadRenderedAsync(scenePath, options).GetAwaiter().GetResult();

        /// <summary>Runs a test, and disposes this. If both fail, the test's failure is the one thrown.</summary>
        public void Run(Action<GodotSceneTestHost> body) => RunAndDispose(() => body(this));

        private static async Task<GodotSceneTestHost> LoadAsync(
            string scenePath, GodotSceneTestHostOptions options, bool isHeadless, CancellationToken cancellation)
        {
            string?[] flags =
            {
                isHeadless ? "--headless" : null,
                options.FixedFps is int fps ? FormattableString.Invariant($"--fixed-fps={fps}") : null,
                options.Seed is long seed ? FormattableString.Invariant($"--seed={seed}") : null,
                options.Frozen ? "--frozen" : null,
                options.RawInput ? "--raw-input" : null,
                options.Physics ? "--physics" : null,
            };
            IEnumerable<string> arguments = flags.OfType<string>()
                .Concat(options.Actions.Select(action => $"--action={action}"))
                .Concat(ProjectAndScene(scenePath, options.ProjectPath))
                .Append("--");
            var environment = options.GodotExecutablePath is string godot ? new Dictionary<string, string> { ["GODOT_EXECUTABLE"] = godot } : null;
            return new GodotSceneTestHost(await LaunchAsync(arguments, options, environment, cancellation).ConfigureAwait(false));
        }

        private static string[] ProjectAndScene(string scenePath, string? projectPath)
        {
            if (scenePath.StartsWith(Resources, StringComparison.Ordinal))
            {
                return new[] { Path.GetFullPath(projectPath ?? ProjectAround(Environment.CurrentDirectory)), scenePath };
            }

            string path = Path.GetFullPath(Path.Combine(projectPath ?? "", scenePath));
            if (!File.Exists(path))
            {
                return new[] { path };
            }

            string project = ProjectAround(path);
            return new[] { project, Resources + Path.GetRelativePath(project, path).Replace('\\', '/') };
        }

        private static string ProjectAround(string path)
        {
            for (string? folder = path; folder != null; folder = Path.GetDirectoryName(folder))
            {
                if (File.Exists(Path.Combine(folder, "project.godot")))
                {
                    return folder;
                }
            }

            throw new GuaConnectionException($"No folder from {path} upwards has a project.godot. Set ProjectPath in the options.");
        }
    }
}
