// What a socket cannot see. The first argument says how the package beside this program was built.
using System;
using System.Reflection;
using Gua.Core;
using Gua.Runtime;
using Gua.Unity;
using Gua.Unity.Editor;
using UnityEditor;
using UnityEngine;
using static Promises;

Engine.Start(typeof(GuaUnityRuntime).Assembly);
Engine.RunFrame();
GuaRuntime? first = GuaUnityRuntime.Runtime;
if (args[0] == "release")
{
    Check("a release build has no runtime and no driver", first == null && Engine.Active<MonoBehaviour>().Count == 0);
    Check("a game's calls do nothing in a release build", GuaUnityRuntime.Observe("lives", () => 3) == null);
}
else if (args[0] == "player-only")
{
    Check("a build for players' agents listens as a Player", first is { InspectorBridgeRunning: true, ObservationProfile: GuaObservationProfile.Player });
}
else
{
    // A domain reload disables every script, forgets every static field, and enables the scripts again.
    MonoBehaviour driver = Engine.Active<MonoBehaviour>()[0];
    driver.enabled = false;
    Check("a domain reload frees the runtime", IsFreed(first!) && GuaUnityRuntime.Runtime == null);
    typeof(GuaUnityRuntime).GetField("_hasEnded", BindingFlags.Static | BindingFlags.NonPublic)!.SetValue(null, false);
    driver.enabled = true;
    GuaRuntime second = GuaUnityRuntime.Runtime!;
    Check("after it, the one driver listens again", second.InspectorBridgeRunning && Engine.Active<MonoBehaviour>().Count == 1);
    Engine.Stop();
    Check("the end of play frees the runtime for good", IsFreed(second) && GuaUnityRuntime.Runtime == null);
    Engine.Start(typeof(GuaUnityRuntime).Assembly);
    Check("the next play listens, with no reload between", GuaUnityRuntime.Runtime?.InspectorBridgeRunning == true);

    GuaUnityEditorCommands.BuildPlayer();
    Check(
        "BuildPlayer makes a development build of the scene, and exits",
        BuildPipeline.Built is { options: BuildOptions.Development, locationPathName: "my game" } built && built.scenes[0] == "Main.unity" && EditorApplication.ExitStatus == 0);
    GuaUnityEditorCommands.StartPlayMode();
    Check("StartPlayMode plays", EditorApplication.isPlaying);
}

Engine.Stop();
return Broken;

static bool IsFreed(GuaRuntime runtime)
{
    try
    {
        runtime.GetVersionJson();
        return false;
    }
    catch (ObjectDisposedException)
    {
        return true;
    }
}
