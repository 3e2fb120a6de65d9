using System;
using System.Diagnostics;
using Gua.Core;
using Gua.Runtime;
using UnityEngine;
using UnityEngine.SceneManagement;
using Debug = UnityEngine.Debug;

namespace Gua.Unity
{
    /// <summary>Owns the runtime, and the order of a frame. It reads and injects; every check is the runtime's.</summary>
    internal sealed class Adapter : IDisposable
    {
        private static readonly TimeSpan FrozenPatience = TimeSpan.FromMilliseconds(20);

        private readonly Stopwatch _frameTime = Stopwatch.StartNew();
        private readonly LogRelay _log;
        private readonly ControlTree _tree;
        private readonly WorldWalk _world = new();
        private readonly Dispatcher _dispatcher;
        private readonly TimeSpan? _fixedStep;
        private Scene _scene = SceneManager.GetActiveScene();
        private TimeSpan _elapsed;
        private bool _isFrameOpen;
        private bool _isDisposed;

        public Adapter()
        {
#if GUA_PLAYER_ONLY
            Runtime.ObservationProfile = GuaObservationProfile.Player;
#endif
            _log = new LogRelay(Runtime);
            _tree = new ControlTree(Scenes);
            _dispatcher = new Dispatcher(Runtime, _tree, _log);
            Input = new InputPump(Runtime, _tree, _log);
            Runtime.SetAdapterVersion("unity", Application.unityVersion);
            Runtime.EnableWorldObjectTree();
            Runtime.SetAdapterHooks(
                GuaAdapterHook.HitTest, GuaAdapterHook.ScrollIntoView, GuaAdapterHook.Gestures, GuaAdapterHook.EngineStep);
            if (Runtime.ObservationProfile == GuaObservationProfile.Debug)
            {
                // A game under test seldom has the focus, and would stop without it.
                Application.runInBackground = true;
                _fixedStep = MakeRepeatable();
            }

            if (!Runtime.StartInspectorBridge())
            {
                Debug.LogError($"Gua is not listening: {Runtime.InspectorBridgeError}");
            }
        }

        public GuaRuntime Runtime { get; } = new();

        public Scenes Scenes { get; } = new();

        public InputPump Input { get; }

        /// <summary>Follows the game's update: begin, collect, end, dispatch.</summary>
        public void RunFrame()
        {
            _isFrameOpen = true;
            FollowScene();
            Publish();
            Input.EndFrame(_elapsed);
            _dispatcher.Resume();
            _dispatcher.Serve();
        }

        /// <summary>Follows the drawing, if there is any. While the engine is frozen it serves clients, and does not return.</summary>
        public void EndFrame(Picture picture)
        {
            if (!_isFrameOpen)
            {
                return;
            }

            _isFrameOpen = false;
            TimeSpan worked = _frameTime.Elapsed;
            do
            {
                ServeClients(picture);
            }
            while (!_isDisposed && !Runtime.MayRunFrame(FrozenPatience));

            if (_isDisposed)
            {
                return;
            }

            if (_fixedStep is TimeSpan step && step > worked)
            {
                Runtime.Rest(step - worked);
            }

            // The time spent frozen is no part of any frame.
            _elapsed = _fixedStep ?? worked;
            _frameTime.Restart();
            try
            {
                Runtime.Clock.Advance(_elapsed);
            }
            catch (Exception bug)
            {
                // It would otherwise end the driver's coroutine.
                Debug.LogException(bug);
            }
        }

        public void Dispose()
        {
            _isDisposed = true;
            _isFrameOpen = false;
            _dispatcher.Stop();
            _log.Dispose();
            Runtime.Dispose();
        }

        private static TimeSpan? MakeRepeatable()
        {
            if (long.TryParse(Environment.GetEnvironmentVariable(GuaEnvironment.Seed), out long seed))
            {
                UnityEngine.Random.InitState(unchecked((int)seed));
            }

            if (!int.TryParse(Environment.GetEnvironmentVariable(GuaEnvironment.FixedFps), out int fps) || fps <= 0)
            {
                return null;
            }

            Time.captureDeltaTime = 1f / fps;
            QualitySettings.vSyncCount = 0;
            Application.targetFrameRate = -1;
            return TimeSpan.FromTicks(TimeSpan.TicksPerSecond / fps);
        }

        /// <summary>Any of the game's handlers may shut Gua down.</summary>
        private void ServeClients(Picture picture)
        {
            _dispatcher.Serve();
            if (!_isDisposed)
            {
                Input.FollowMap();
                Input.Serve();
            }

            if (!_isDisposed)
            {
                GuaUnitySpatial.Serve(Runtime);
                Screenshots.Serve(Runtime, picture);
            }
        }

        private void FollowScene()
        {
            if (_scene != SceneManager.GetActiveScene())
            {
                _scene = SceneManager.GetActiveScene();
                Runtime.ReleaseAllGameInput();
                Runtime.RenewSpace();
            }

            Input.FollowMap();
        }

        private void Publish()
        {
            if (!Runtime.WantsTree)
            {
                Runtime.SkipFrame();
                return;
            }

            string screen = GuaScreen.Current;
            Places.Forget();
            Runtime.BeginWorldFrame(screen);
            _world.Collect(Scenes.Find<GuaWorldObject>(), Runtime);
            Runtime.EndWorldFrame();
            Runtime.BeginFrame(screen);
            _tree.Collect(Runtime);
            Runtime.EndFrame();
        }
    }
}
