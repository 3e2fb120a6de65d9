using System;
using Gua.Core;
using Gua.Runtime;
using UnityEngine;

namespace Gua.Unity
{
    /// <summary>Copies Unity's log to Gua's. It also notices a handler's exception, which uGUI logs instead of throwing.</summary>
    internal sealed class LogRelay : IDisposable
    {
        /// <summary>The classes from which uGUI, UI Toolkit and the Input System call a game's handlers of input.</summary>
        private static readonly string[] InputDispatchers =
        {
            "UnityEngine.EventSystems.ExecuteEvents",
            "UnityEngine.UIElements.EventDispatcher",
            "UnityEngine.InputSystem.InputManager",
            "UnityEngine.InputSystem.Utilities.DelegateHelpers",
        };

        private readonly GuaRuntime _runtime;
        private readonly int _gameThread = Environment.CurrentManagedThreadId;
        private bool _isWatching;
        private Exception? _bug;

        public LogRelay(GuaRuntime runtime)
        {
            _runtime = runtime;
            Application.logMessageReceivedThreaded += Relay;
        }

        /// <summary>Is offered an exception in a handler of input that Unity itself called. True if it has reported it.</summary>
        public Predicate<Exception>? TryBlameInput { get; set; }

        /// <summary>Keeps back the first exception that the game's thread logs from now on.</summary>
        public void Watch() => _isWatching = true;

        /// <summary>Ends the watch, and puts what the caller caught in Unity's log. The caller is to report what it returns.</summary>
        public Exception? TakeBug(Exception? caught)
        {
            if (caught != null)
            {
                Debug.LogException(caught);
            }

            Exception? bug = caught ?? _bug;
            (_isWatching, _bug) = (false, null);
            return bug;
        }

        public void Dispose() => Application.logMessageReceivedThreaded -= Relay;

        private void Relay(string message, string stackTrace, LogType type)
        {
            string text = type == LogType.Exception ? $"{message}\n{stackTrace}" : message;
            if (type == LogType.Exception && Environment.CurrentManagedThreadId == _gameThread && TryHandOver(text, stackTrace))
            {
                return;
            }

            try
            {
                _runtime.AddLog(type switch { LogType.Log => GuaLogLevel.Info, LogType.Warning => GuaLogLevel.Warn, _ => GuaLogLevel.Error }, text);
            }
            catch (ObjectDisposedException)
            {
                // Another thread was logging while Gua shut down.
            }
        }

        private bool TryHandOver(string text, string? stackTrace)
        {
            var bug = new InvalidOperationException(text);
            if (_isWatching)
            {
                _bug ??= bug;
                return _bug == bug;
            }

            return stackTrace != null && Array.Exists(InputDispatchers, stackTrace.Contains) && TryBlameInput?.Invoke(bug) == true;
        }
    }
}
