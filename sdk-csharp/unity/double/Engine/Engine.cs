// TEST DOUBLE, not Unity: only what the package calls, with the least behaviour that runs it. See ../README.md.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    /// <summary>The double's own: Unity's player loop, in Unity's order.</summary>
    public static class Engine
    {
        internal static readonly List<Transform> Roots = new();
        internal static readonly List<Object> Doomed = new();
        internal static Action UpdateInput = null;
        private static int _frames;
        public static bool IsQuitting { get; internal set; }
        public static void Start(params Assembly[] scripts) => scripts.SelectMany(script => script.GetTypes())
            .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
            .Select(method => (method, method.GetCustomAttribute<RuntimeInitializeOnLoadMethodAttribute>()?.When))
            .Where(start => start.When != null).OrderBy(start => start.When).ToList().ForEach(start => start.method.Invoke(null, null));
        /// <summary>Without a fixed timestep, only every other frame has a physics tick.</summary>
        public static void RunFrame()
        {
            UpdateInput?.Invoke();
            if (++_frames % 2 == 0 || Time.captureDeltaTime > 0) { Broadcast("FixedUpdate"); }
            Broadcast("Update");
            Broadcast("LateUpdate");
            Doomed.ForEach(Object.DestroyImmediate);
            Doomed.Clear();
            if (!Application.isBatchMode) { Active<MonoBehaviour>().ForEach(script => script.Routines.ToList().ForEach(routine => routine.MoveNext())); }
        }
        public static void Stop() => Roots.ToList().ForEach(root => root.Owner.End());
        public static List<T> Active<T>()
        {
            var found = new List<T>();
            Roots.ForEach(root => root.Owner.Gather(false, found));
            return found;
        }
        /// <summary>What is persistent runs last, which stands in for the execution order.</summary>
        private static void Broadcast(string message)
        {
            foreach (MonoBehaviour script in Active<MonoBehaviour>().OrderBy(script => script.Owner.IsPersistent))
            {
                if (script.IsAwake) { script.Call(message); }
            }
        }
    }

    public enum RuntimeInitializeLoadType { SubsystemRegistration, AfterAssembliesLoaded, BeforeSceneLoad, AfterSceneLoad }
    public sealed class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        internal readonly RuntimeInitializeLoadType When;
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { When = loadType; }
    }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class WaitForEndOfFrame { }
    public enum LogType { Error, Assert, Warning, Log, Exception }

    public static class Application
    {
        public delegate void LogCallback(string condition, string stackTrace, LogType type);
        public static event LogCallback logMessageReceivedThreaded;
        public static bool runInBackground;
        public static int targetFrameRate;
        public static string unityVersion => "0.0.0-test-double";
        public static bool isPlaying => true;
        public static bool isBatchMode { get; } = Environment.GetCommandLineArgs().Contains("-batchmode");
        public static void Quit() => Engine.IsQuitting = true;
        internal static void Log(object message, string stack, LogType type)
        {
            Console.Error.WriteLine($"{message}{stack}");
            logMessageReceivedThreaded?.Invoke($"{message}", stack, type);
        }
    }

    public static class Debug
    {
        public static void Log(object message) => Application.Log(message, "", LogType.Log);
        public static void LogWarning(object message) => Application.Log(message, "", LogType.Warning);
        public static void LogError(object message) => Application.Log(message, "", LogType.Error);
        public static void LogException(Exception exception) => Application.Log($"{exception.GetType().Name}: {exception.Message}", exception.StackTrace, LogType.Exception);
    }

    public static class Time { public static float captureDeltaTime, timeScale = 1, fixedDeltaTime = 0.02f; }
    public static class QualitySettings { public static int vSyncCount; }
    public static class Random { public static void InitState(int seed) { } }
    public static class Screen { public static int width => 640; public static int height => 480; }
    public static class SystemInfo { public static Rendering.GraphicsDeviceType graphicsDeviceType => Rendering.GraphicsDeviceType.Vulkan; }
    public sealed class Camera : Behaviour { public static Camera main => null; }
    public sealed class Font : Object { }
    public sealed class Sprite : Object { }
    public static class Resources
    {
        public static T GetBuiltinResource<T>(string path) where T : Object => null;
        public static T Load<T>(string path) where T : Object => null;
    }

    /// <summary>Its rows run from the bottom, as Unity's do.</summary>
    public sealed class Texture2D : Object
    {
        private readonly Color32[] _pixels = new Color32[Screen.width * Screen.height];
        public int width => Screen.width;
        public int height => Screen.height;
        public Color32[] GetPixels32() => _pixels;
        internal void Fill(Rect box, Color color, Predicate<Vector2> isShown)
        {
            for (int y = Math.Max(0, (int)box.yMin); y < Math.Min(height, box.yMax); y++)
            {
                for (int x = Math.Max(0, (int)box.xMin); x < Math.Min(width, box.xMax); x++)
                {
                    if (isShown(new Vector2(x + 0.5f, y + 0.5f))) { _pixels[y * width + x] = new() { r = (byte)(color.Rgb >> 16), g = (byte)(color.Rgb >> 8), b = (byte)color.Rgb }; }
                }
            }
        }
    }

    public static class ScreenCapture
    {
        public static Texture2D CaptureScreenshotAsTexture()
        {
            var screen = new Texture2D();
            Engine.Active<UI.Graphic>().FindAll(graphic => graphic is UI.Image or UI.RawImage)
                .ForEach(graphic => screen.Fill(((RectTransform)graphic.transform).OnScreen, graphic.color, graphic.Covers));
            Engine.Active<UIElements.UIDocument>().ForEach(document => document.rootVisualElement.Paint(screen));
            return screen;
        }
    }

    public enum EventType { MouseDown, MouseUp, MouseMove, MouseDrag, KeyDown }
    [Flags] public enum EventModifiers { None = 0, Shift = 1, Control = 2, Alt = 4, Command = 8, FunctionKey = 64 }
    public enum TouchPhase { Began, Ended }
    public struct Touch { public Vector2 position; public TouchPhase phase; public int tapCount; }
    public sealed class Event { public EventType type; public KeyCode keyCode; public char character; public EventModifiers modifiers; public Vector2 mousePosition, delta; public int button, clickCount; }

    public enum KeyCode
    {
        None, Backspace, Tab, Return, Escape, Space, Delete, Insert, Home, End, PageUp, PageDown, UpArrow, DownArrow, LeftArrow, RightArrow,
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
        Alpha0, Alpha1, Alpha2, Alpha3, Alpha4, Alpha5, Alpha6, Alpha7, Alpha8, Alpha9, KeypadEnter, Minus, Comma, Period, Slash, Print, Menu,
        RightShift, LeftShift, RightControl, LeftControl, RightAlt, LeftAlt, RightMeta, LeftMeta,
    }

    /// <summary>The editing that the double's three textboxes share.</summary>
    internal static class TextEditing
    {
        public static string Apply(string text, ref int anchor, ref int caret, KeyCode code, char character)
        {
            int from = Math.Min(Math.Min(anchor, caret), text.Length), to = Math.Min(Math.Max(anchor, caret), text.Length);
            if (code is KeyCode.LeftArrow or KeyCode.RightArrow or KeyCode.Home or KeyCode.End)
            {
                anchor = caret = Math.Clamp(code switch { KeyCode.LeftArrow => from - 1, KeyCode.RightArrow => to + 1, KeyCode.Home => 0, _ => text.Length }, 0, text.Length);
                return text;
            }
            if (code is not (KeyCode.Backspace or KeyCode.Delete) && character < ' ') { return text; }
            if (from == to) { (from, to) = (Math.Max(0, code == KeyCode.Backspace ? from - 1 : from), Math.Min(text.Length, code == KeyCode.Delete ? to + 1 : to)); }
            string typed = character < ' ' ? "" : character.ToString();
            anchor = caret = from + typed.Length;
            return text[..from] + typed + text[to..];
        }
    }
}

namespace UnityEngine.Rendering { public enum GraphicsDeviceType { Null, Vulkan } }

namespace UnityEngine.Scripting { public sealed class AlwaysLinkAssemblyAttribute : Attribute { } }

namespace UnityEngine.Events
{
    public delegate void UnityAction();
    public delegate void UnityAction<T>(T value);
    public class UnityEvent { private UnityAction _all; public void AddListener(UnityAction call) => _all += call; public void Invoke() => _all?.Invoke(); }
    public class UnityEvent<T> { private UnityAction<T> _all; public void AddListener(UnityAction<T> call) => _all += call; public void Invoke(T value) => _all?.Invoke(value); }
}
