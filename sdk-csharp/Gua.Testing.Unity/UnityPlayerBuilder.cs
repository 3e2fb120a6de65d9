using System;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Gua.Testing.Unity
{
    /// <summary>Has Unity's editor build a player of one scene. The project must not be open in another editor.</summary>
    public static class UnityPlayerBuilder
    {
        private const int QuotedLines = 20;

        /// <summary>Builds it, and returns its path.</summary>
        public static async Task<string> BuildAsync(
            string scenePath, UnityPlayerBuildOptions? options = null, CancellationToken cancellationToken = default)
        {
            options ??= new UnityPlayerBuildOptions();
            var command = new EditorCommand(scenePath, options.ProjectPath, options.UnityExecutablePath);
            string extension = OperatingSystem.IsWindows() ? ".exe" : OperatingSystem.IsMacOS() ? ".app" : ".x86_64";
            string name = Path.GetFileNameWithoutExtension(scenePath);
            string player = Path.GetFullPath(options.OutputPath ?? Path.Combine(command.Project, "Build", "Gua", name, name + extension));
            string log = player + ".build.log";
            Directory.CreateDirectory(Path.GetDirectoryName(player)!);
            File.WriteAllText(log, "");

            string[] ownArguments = { "-batchmode", "-quit", "-guaOutput", player };
            using Process editor = Start(
                new ProcessStartInfo(command.Executable, ownArguments.Concat(command.Arguments("BuildPlayer", log)).Concat(options.AdditionalArguments)));
            try
            {
                await editor.WaitForExitAsync(CancellationToken.None).WaitAsync(options.Timeout, cancellationToken).ConfigureAwait(false);
            }
            catch (TimeoutException)
            {
                throw new GuaException($"Unity did not build the player within {options.Timeout}. Its log is {log}");
            }
            finally
            {
                editor.Kill(entireProcessTree: true);
            }

            return editor.ExitCode == 0 && Path.Exists(player)
                ? player
                : throw new GuaException(
                    $"Unity ended with status {editor.ExitCode}, and built no player. The last of {log}:\n"
                    + string.Join('\n', File.ReadLines(log).TakeLast(QuotedLines)));
        }

        /// <inheritdoc cref="BuildAsync"/>
        public static string Build(string scenePath, UnityPlayerBuildOptions? options = null) => BuildAsync(scenePath, options).GetAwaiter().GetResult();

        private static Process Start(ProcessStartInfo editor)
        {
            try
            {
                return Process.Start(editor)!;
            }
            catch (Win32Exception cause)
            {
                throw new GuaException($"Unity's editor {editor.FileName} could not be started.", cause);
            }
        }
    }
}
