using System;
using Gua.Core;
using Gua.Runtime;
using UnityEngine;

namespace Gua.Unity
{
    /// <summary>Copies Unity's log to Gua's. It also notices a handler's exception, which uGUI logs instead of throwing.</summary>
    internal sealed class LogRelay : IDisposable
    {
        private readonly GuaRuntime _runtime;
        private readonly int _gameThread = Environment.CurrentManagedThreadId;
        private bool _isWatching;
        private string? _bug;

        public LogRelay(GuaRuntime runtime)
        {
            _runtime = runtime;
            Application.logMessageReceivedThreaded += Relay;
        }

        /// <summary>Keeps back the first exception that the game's thread logs from now on.</summary>
        public void Watch() => _isWatching = true;

        /// <summary>Ends the watch. The caller is to report what it returns.</summary>
        public string? TakeBug()
        {
            string? bug = _bug;
            (_isWatching, _bug) = (false, null);
            return bug;
        }

        public void Dispose() => Application.logMessageReceivedThreaded -= Relay;

        private void Relay(string message, string stackTrace, LogType type)
        {
            string text = type == LogType.Exception ? $"{message}\n{stackTrace}" : message;
            if (type == LogType.Exception && Environment.CurrentManagedThreadId == _gameThread && _isWatching && _bug == null)
            {
                _bug = text;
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
    }
}
