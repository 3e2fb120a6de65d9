using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Gua.Unity
{
    /// <summary>Names the screen while it is enabled. The last to be enabled wins.</summary>
    public sealed class GuaScreen : MonoBehaviour
    {
        /// <summary>The name, in place of the active scene's path.</summary>
        public string Value = "";

        private static readonly List<GuaScreen> Enabled = new();

        internal static string Current =>
            Labels.First(Enabled.Count > 0 ? Enabled[^1].Value : null) ?? Ids.NameOf(SceneManager.GetActiveScene());

        private void OnEnable() => Enabled.Add(this);

        private void OnDisable() => Enabled.Remove(this);
    }
}
