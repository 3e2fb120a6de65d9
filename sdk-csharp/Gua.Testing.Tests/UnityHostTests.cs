using System;
using System.IO;
using Gua.Testing;
using Gua.Testing.Unity;

namespace Gua.Tests
{
    /// <summary>Not Unity: <c>unity-stand-in.sh</c> takes the editor's and the player's command lines, and runs the C# fixture.</summary>
    public static class UnityHostTests
    {
        private static readonly string StandIn = Path.Combine(Repository.Root, "sdk-csharp/Gua.Testing.Tests/unity-stand-in.sh");

        [Test]
        public static void BuildAndLoadPlayer_BuildsTheScene_AndRunsItWithoutAWindow() => WithScene("Main.unity", scene =>
        {
            using var host = UnitySceneTestHost.BuildAndLoadPlayer(scene, Options());
            Check.Equal("start", host.Context.GetByRole("button", "Start").Click().NodeId);
            Check.Contains("-batchmode -nographics", host.Output);
            Check.Contains($"configuration in {Path.GetTempPath()}", host.Output);
        });

        [Test]
        public static void LoadEditor_PlaysTheScene_WithTheUsersOwnFolders() => WithScene("Main.unity", scene =>
        {
            UnitySceneTestHostOptions options = Options();
            options.LogPath = scene + ".log";
            using var host = UnitySceneTestHost.LoadEditor(scene, options);
            Check.Equal(options.LogPath, host.LogPath);
            Check.Contains($"-logFile {host.LogPath}", host.Output);
            host.Context.GetById("start").ToBeVisible();
            Check.Contains("-guaScene Assets/Main.unity -executeMethod Gua.Unity.Editor.GuaUnityEditorCommands.StartPlayMode", host.Output);
            Check.Contains("configuration in its own place", host.Output);
        });

        [Test]
        public static void Build_QuotesTheLogOfAFailure() => WithScene("Broken.unity", scene =>
            Check.Contains(
                "error CS1002", Check.Throws<GuaException>(() => UnityPlayerBuilder.Build(scene, new() { UnityExecutablePath = StandIn })).Message));

        private static UnitySceneTestHostOptions Options()
        {
            var variables = Games.Showing("buttons");
            variables["FIXTURE"] = Path.Combine(Repository.Root, "conformance/fixtures/csharp/bin/Debug/net8.0/Gua.Fixture.dll");
            variables["XDG_CONFIG_HOME"] = "its own place";
            return new() { UnityExecutablePath = StandIn, EnvironmentVariables = variables, SceneTimeout = Games.Patiently };
        }

        private static void WithScene(string name, Action<string> test)
        {
            DirectoryInfo project = Directory.CreateTempSubdirectory("a project ");
            try
            {
                project.CreateSubdirectory("ProjectSettings");
                string scene = Path.Combine(project.CreateSubdirectory("Assets").FullName, name);
                File.WriteAllText(scene, "");
                test(scene);
            }
            finally
            {
                project.Delete(recursive: true);
            }
        }
    }
}
