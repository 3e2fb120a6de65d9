using System;
using System.Collections.Generic;
using Gua.Core;
using Gua.Runtime;
using UnityEngine;
using Object = UnityEngine.Object;

// No scene need refer to this assembly, so the linker must not drop it.
[assembly: UnityEngine.Scripting.AlwaysLinkAssembly]

namespace Gua.Unity
{
    /// <summary>Gua in this game. It starts before the first scene. Where it is off, as in a release build, every call does nothing.</summary>
    public static class GuaUnityRuntime
    {
        private static readonly Dictionary<string, object?> InputValues = new();
        private static bool _hasEnded;

        /// <summary>An action of the <see cref="GuaGameInputMap"/> has a new value, as <see cref="GetGameInputValue"/> gives it.</summary>
        public static event Action<string, object?>? GameInputChanged;

        /// <summary>Whether this build has Gua: the editor, a development build, or one with the define <c>GUA_PLAYER_ONLY</c>.</summary>
#if UNITY_EDITOR || DEVELOPMENT_BUILD || GUA_PLAYER_ONLY
        public static bool IsBuiltIn => true;
#else
        public static bool IsBuiltIn => false;
#endif

        /// <summary>The runtime, or null while Gua is off.</summary>
        public static GuaRuntime? Runtime
        {
            get
            {
                EnsureStarted();
                return Adapter?.Runtime;
            }
        }

        /// <summary>The virtual clock. Clients see it once the game has enabled it.</summary>
        public static GuaRuntimeClock? Clock => Runtime?.Clock;

        internal static Adapter? Adapter { get; private set; }

        /// <summary>Starts Gua, unless it is running, has been shut down or is not built in.</summary>
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.BeforeSceneLoad)]
        public static void EnsureStarted()
        {
            if (Adapter != null || _hasEnded || !IsBuiltIn || !Application.isPlaying)
            {
                return;
            }

            try
            {
                Adapter = new Adapter();
            }
            catch (GuaLibraryException missing)
            {
                _hasEnded = true;
                Debug.LogError($"Gua is off, as its native library is not usable here. Run `gua install unity`. {missing.Message}");
                return;
            }

            // The driver outlives a domain reload, though no static field does.
            GuaDriver driver = Object.FindAnyObjectByType<GuaDriver>();
            if (driver == null)
            {
                driver = new GameObject("Gua").AddComponent<GuaDriver>();
                Object.DontDestroyOnLoad(driver.gameObject);
            }

            Adapter.Scenes.Persistent = driver.gameObject.scene;
        }

        /// <summary>Publishes the tree and serves clients at once. Every <c>LateUpdate</c> does so already.</summary>
        public static void RunFrame() => Adapter?.RunFrame();

        /// <summary>Hands the game its releases of held input, stops the bridge and frees the runtime.</summary>
        public static void Shutdown()
        {
            // A handler of one of those releases may call this again.
            if (_hasEnded)
            {
                return;
            }

            Adapter? adapter = Adapter;
            _hasEnded = true;
            adapter?.Input.Dispose();
            Adapter = null;
            adapter?.Dispose();
        }

        /// <summary>What an action is held at: a bool, a double, a <see cref="Vector2"/> or a string. Null if it was never set.</summary>
        public static object? GetGameInputValue(string actionId) => InputValues.GetValueOrDefault(actionId);

        /// <summary>Publishes a value of the game as a whole, until the result is disposed.</summary>
        public static GuaObservation? Observe(string name, Func<GuaValue> getter, bool allowPlayer = false, bool sensitive = false) =>
            Runtime?.Observe(name, getter, allowPlayer, sensitive);

        /// <summary>Creates the owner of a node's, an object's or the world's values.</summary>
        public static GuaObserveOwner? CreateObserveOwner(GuaObserveSource source, string runtimeId = "") =>
            Runtime?.CreateObserveOwner(source, runtimeId);

        internal static void Restart()
        {
            _hasEnded = false;
            EnsureStarted();
        }

        internal static void AnnounceInput(string actionId, object? value)
        {
            InputValues[actionId] = value;
            GameInputChanged?.Invoke(actionId, value);
        }

        /// <summary>With domain reloading off, static fields last from one play to the next.</summary>
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        private static void ForgetTheLastPlay()
        {
            _hasEnded = false;
            GameInputChanged = null;
            InputValues.Clear();
            GuaUnityAdapterRegistry.Clear();
        }
    }
}
