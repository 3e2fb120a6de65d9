using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Gua.Unity
{
    /// <summary>The ids of controls that the game has not named, in Gua's form.</summary>
    internal static class Ids
    {
        public static string NameOf(Scene scene) => Labels.First(scene.path, scene.name) ?? "untitled";

        public static string Escape(string name) => name.Replace("/", "~1");

        public static string PathOf(Transform transform)
        {
            var steps = new Stack<string>();
            for (Transform step = transform; step != null; step = step.parent)
            {
                steps.Push($"/{Escape(step.name)}[{Places.Of(step)}]");
            }

            return Escape(NameOf(transform.gameObject.scene)) + string.Concat(steps);
        }
    }
}
