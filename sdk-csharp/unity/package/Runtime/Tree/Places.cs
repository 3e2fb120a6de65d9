using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UIElements;

namespace Gua.Unity
{
    /// <summary>Where things are among their siblings in this frame. A search for each would make a new list cost quadratic time.</summary>
    internal static class Places
    {
        private static readonly Dictionary<object, int> Known = new();

        public static void Forget() => Known.Clear();

        public static int Of(Transform transform)
        {
            Transform parent = transform.parent;
            if (parent == null)
            {
                return transform.GetSiblingIndex();
            }

            if (!Known.ContainsKey(transform))
            {
                for (int index = 0; index < parent.childCount; index++)
                {
                    Known[parent.GetChild(index)] = index;
                }
            }

            return Known[transform];
        }

        public static int Of(VisualElement element)
        {
            if (!Known.ContainsKey(element))
            {
                VisualElement.Hierarchy siblings = element.hierarchy.parent.hierarchy;
                for (int index = 0; index < siblings.childCount; index++)
                {
                    Known[siblings[index]] = index;
                }
            }

            return Known[element];
        }
    }
}
