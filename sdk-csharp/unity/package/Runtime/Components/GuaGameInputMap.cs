using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace Gua.Unity
{
    /// <summary>The game input that clients may send. The active scene's first enabled map wins, or else the first of any scene.</summary>
    public sealed class GuaGameInputMap : MonoBehaviour
    {
        /// <summary>What the player is doing.</summary>
        public string Context = "gameplay";

        /// <summary>The game reads these with <see cref="GuaUnityRuntime.GetGameInputValue"/>.</summary>
        public List<GuaGameInputAction> Actions = new();

        /// <summary>Adds a keyboard, a mouse and four gamepads to the Input System, for clients to operate.</summary>
        public bool EnableRawInput;

        /// <summary>Lets a Player use the actions too.</summary>
        public bool AllowPlayerAgentSemanticInput;

        /// <summary>Lets a Player use raw input too.</summary>
        public bool AllowPlayerAgentRawInput;

        private static readonly List<GuaGameInputMap> Enabled = new();

        internal static GuaGameInputMap? Current =>
            Enabled.Find(static map => map.gameObject.scene == SceneManager.GetActiveScene()) ?? (Enabled.Count > 0 ? Enabled[0] : null);

        /// <summary>Changes when any field does.</summary>
        internal int Fingerprint
        {
            get
            {
                int hash = HashCode.Combine(Context, EnableRawInput, AllowPlayerAgentSemanticInput, AllowPlayerAgentRawInput);
                foreach (GuaGameInputAction action in Actions)
                {
                    hash = HashCode.Combine(hash, action.Fingerprint);
                }

                return hash;
            }
        }

        private void OnEnable() => Enabled.Add(this);

        private void OnDisable() => Enabled.Remove(this);
    }
}
