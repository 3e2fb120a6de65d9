using System;
using System.IO;

namespace Gua.Testing.Unity
{
    /// <summary>The command line that has the editor call the Unity package on a scene.</summary>
    internal sealed class EditorCommand
    {
        private const string ExecutableVariable = "UNITY_EXECUTABLE";
        private readonly string _scene;

        public EditorCommand(string scenePath, string? projectPath, string? executable)
        {
            string scene = Path.GetFullPath(Path.Combine(projectPath ?? "", scenePath));
            if (!File.Exists(scene))
            {
                throw new FileNotFoundException($"There is no scene {scene}.", scene);
            }

            Executable = executable ?? Environment.GetEnvironmentVariable(ExecutableVariable)
                ?? throw new GuaException($"Name Unity's editor in {ExecutableVariable}, or in the options' UnityExecutablePath.");
            Project = Path.GetFullPath(projectPath ?? ProjectAround(scene));
            _scene = Path.GetRelativePath(Project, scene).Replace('\\', '/');
        }

        public string Executable { get; }

        public string Project { get; }

        public string[] Arguments(string method, string logPath) => new[]
        {
            "-projectPath", Project, "-logFile", logPath, "-guaScene", _scene,
            "-executeMethod", $"Gua.Unity.Editor.GuaUnityEditorCommands.{method}",
        };

        private static string ProjectAround(string scene)
        {
            string? folder = scene;
            do
            {
                folder = Path.GetDirectoryName(folder) ?? throw new GuaException($"{scene} is in no Unity project. Set ProjectPath in the options.");
            }
            while (!Directory.Exists(Path.Combine(folder, "ProjectSettings")));
            return folder;
        }
    }
}
