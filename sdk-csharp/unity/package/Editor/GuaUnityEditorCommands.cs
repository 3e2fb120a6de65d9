using System;
using UnityEditor;
using UnityEditor.Build.Reporting;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace Gua.Unity.Editor
{
    /// <summary>What test hosts start with <c>-executeMethod</c>. A failure ends the editor with status 1.</summary>
    public static class GuaUnityEditorCommands
    {
        /// <summary>Builds a development player at <c>-guaOutput</c>, of <c>-guaScene</c> or else of the project's scene list.</summary>
        public static void BuildPlayer() => ExitOnFailure(() =>
        {
            var options = new BuildPlayerOptions
            {
                scenes = Argument("-guaScene") is string scene
                    ? new[] { scene }
                    : EditorBuildSettingsScene.GetActiveSceneList(EditorBuildSettings.scenes),
                locationPathName = Required("-guaOutput"),
                target = EditorUserBuildSettings.activeBuildTarget,
                options = BuildOptions.Development,
            };
            BuildResult result = BuildPipeline.BuildPlayer(options).summary.result;
            if (result != BuildResult.Succeeded)
            {
                throw new InvalidOperationException($"The build ended as {result}. The log above says why.");
            }

            EditorApplication.Exit(0);
        });

        /// <summary>Opens <c>-guaScene</c>, and plays it.</summary>
        public static void StartPlayMode() => ExitOnFailure(() =>
        {
            EditorSceneManager.OpenScene(Required("-guaScene"));
            EditorApplication.EnterPlaymode();
        });

        private static void ExitOnFailure(Action command)
        {
            try
            {
                command();
            }
            catch (Exception failure)
            {
                Debug.LogException(failure);
                EditorApplication.Exit(1);
            }
        }

        private static string Required(string flag) => Argument(flag) ?? throw new ArgumentException($"Gua needs {flag} PATH.");

        private static string? Argument(string flag)
        {
            string[] words = Environment.GetCommandLineArgs();
            int at = Array.IndexOf(words, flag);
            return at >= 0 && at + 1 < words.Length ? words[at + 1] : null;
        }
    }
}
