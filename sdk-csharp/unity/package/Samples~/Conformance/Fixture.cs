using System;
using System.Diagnostics.CodeAnalysis;
using System.IO;
using System.Linq;
using Gua.Core;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.UI;
using UnityEngine.SceneManagement;
using static Gua.Core.GuaSceneFeature;

namespace Gua.Unity.Conformance
{
    /// <summary>Shows whatever scene <c>gua conformance</c> asks for. <c>-guaUi ugui|tmp|toolkit</c> says which widgets to prefer.</summary>
    [SuppressMessage("Design", "CA1001", Justification = "It lasts as long as the process.")]
    internal sealed class Fixture : MonoBehaviour
    {
        private string? _shown;
        private Game? _game;
        private int _reloads;

        private static string? ScenePath => Environment.GetEnvironmentVariable(GuaEnvironment.FixtureScene);

        private static string Ui => Environment.GetCommandLineArgs().SkipWhile(word => word != "-guaUi").ElementAtOrDefault(1) ?? "ugui";

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.AfterAssembliesLoaded)]
        private static void WriteManifest()
        {
            var manifest = new GuaFixtureManifest
            {
                SceneVersion = 1,
                Name = $"Unity {Application.unityVersion}, {Ui}",
                Roles =
                {
                    GuaRole.Text, GuaRole.Image, GuaRole.Panel, GuaRole.Button, GuaRole.Checkbox, GuaRole.Textbox,
                    GuaRole.Slider, GuaRole.Combobox, GuaRole.List, GuaRole.Tablist, GuaRole.Scrollarea,
                },
                Features =
                {
                    Solid, Secret, GuaSceneFeature.Pointer, Gestures, Reveal, Throw, Complain, Warn, GuaSceneFeature.Screen, Alpha, Fade, Zoom,
                    Custom, Policy, States, GuaSceneFeature.Physics, Spheres, Shapes, Owner, GuaSceneFeature.Input, Clock, Lockstep, Shutdown, Reload,
                    Anonymous,
                },
            };
            if (!Application.isBatchMode)
            {
                manifest.Features.Add(GuaSceneFeature.Color);
            }

            if (Environment.GetEnvironmentVariable(GuaEnvironment.FixtureManifest) is string path)
            {
                File.WriteAllText(path, manifest.ToJson());
            }
        }

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.AfterSceneLoad)]
        private static void Begin()
        {
            if (ScenePath != null)
            {
                (QualitySettings.vSyncCount, Application.targetFrameRate) = (0, 500);
                _ = new GameObject("Fixture", typeof(UnityEngine.Camera), typeof(EventSystem), typeof(InputSystemUIInputModule), typeof(Fixture));
                GuaUnityAdapterRegistry.Register(new Lamp.Adapter());
            }
        }

        private void FixedUpdate() => _game?.Tick();

        private void Update()
        {
            if (Read() is string text && text != _shown)
            {
                _shown = text;
                Show(GuaScene.FromJson(text), null);
            }
            else if (_game is { WantsReload: true })
            {
                SceneManager.SetActiveScene(SceneManager.CreateScene($"Reloaded {++_reloads}"));
                Show(GuaScene.FromJson(_shown!), _game.Journal);
            }

            _game?.Update();
            if (_game is { WantsShutdown: true })
            {
                // The devices go with the adapter, and read as released.
                GuaUnityRuntime.Shutdown();
                InputSystem.Update();
                _game.PrintProbes();
                Application.Quit();
            }
        }

        private void Show(GuaScene scene, string? journal)
        {
            _game?.Dispose();
            _game = new Game(scene, Ui, journal);
        }

        /// <summary>Null while the runner is replacing the file.</summary>
        private static string? Read()
        {
            try
            {
                using var file = new StreamReader(File.Open(ScenePath!, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));
                return file.ReadToEnd();
            }
            catch (IOException)
            {
                return null;
            }
        }
    }
}
