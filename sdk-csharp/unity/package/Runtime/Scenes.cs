using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Gua.Unity
{
    /// <summary>Finds components in every loaded scene, in the order of the hierarchy, active or not.</summary>
    internal sealed class Scenes
    {
        private readonly List<GameObject> _roots = new();

        /// <summary>The scene of what is never destroyed on load, which Unity does not list.</summary>
        public Scene Persistent { get; set; }

        /// <summary>The list is reused by the next search for the same type.</summary>
        public List<T> Find<T>()
            where T : Component
        {
            Found<T>.All.Clear();
            for (int index = 0; index < SceneManager.sceneCount; index++)
            {
                Search<T>(SceneManager.GetSceneAt(index));
            }

            Search<T>(Persistent);
            return Found<T>.All;
        }

        private void Search<T>(Scene scene)
            where T : Component
        {
            if (!scene.isLoaded)
            {
                return;
            }

            scene.GetRootGameObjects(_roots);
            foreach (GameObject root in _roots)
            {
                root.GetComponentsInChildren(true, Found<T>.UnderRoot);
                Found<T>.All.AddRange(Found<T>.UnderRoot);
            }
        }

        private static class Found<T>
        {
            public static readonly List<T> All = new();
            public static readonly List<T> UnderRoot = new();
        }
    }
}
