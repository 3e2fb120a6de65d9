// TEST DOUBLE, not Unity: only what the package calls, with the least behaviour that runs it. See ../README.md.
namespace UnityEditor
{
    public enum BuildTarget { StandaloneLinux64 }
    public enum BuildOptions { None, Development }
    public struct BuildPlayerOptions { public string[] scenes; public string locationPathName; public BuildTarget target; public BuildOptions options; }
    public static class EditorUserBuildSettings { public static BuildTarget activeBuildTarget => default; }
    public static class EditorBuildSettings { public static EditorBuildSettingsScene[] scenes => new EditorBuildSettingsScene[0]; }
    public class EditorBuildSettingsScene { public static string[] GetActiveSceneList(EditorBuildSettingsScene[] scenes) => new string[0]; }

    public static class BuildPipeline
    {
        public static BuildPlayerOptions Built { get; private set; }
        public static Build.Reporting.BuildReport BuildPlayer(BuildPlayerOptions options) { Built = options; return new(); }
    }

    public static class EditorApplication
    {
        public static int? ExitStatus { get; private set; }
        public static bool isPlaying { get; private set; }
        public static void Exit(int returnValue) => ExitStatus = returnValue;
        public static void EnterPlaymode() => isPlaying = true;
    }
}

namespace UnityEditor.Build.Reporting
{
    public enum BuildResult { Succeeded, Failed }
    public struct BuildSummary { public BuildResult result => BuildResult.Succeeded; }
    public sealed class BuildReport { public BuildSummary summary => default; }
}

namespace UnityEditor.SceneManagement { public static class EditorSceneManager { public static void OpenScene(string scenePath) { } } }
