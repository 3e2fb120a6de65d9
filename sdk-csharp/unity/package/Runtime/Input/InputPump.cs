using System;
using System.Collections.Generic;
using Gua.Core;
using Gua.Runtime;
using UnityEngine;

namespace Gua.Unity
{
    /// <summary>Offers what the game's map says, and hands the game each change. The runtime has merged the holds.</summary>
    internal sealed class InputPump : IDisposable
    {
        private static readonly GuaInputGrant[] Raw = { GuaInputGrant.Keyboard, GuaInputGrant.Pointer, GuaInputGrant.Gamepad, GuaInputGrant.Text };

        private readonly GuaRuntime _runtime;
        private readonly ControlTree _tree;
        private readonly LogRelay _log;
        private readonly VirtualDevices _devices = new();
        private readonly HashSet<GuaKey> _keys = new();

        /// <summary>Injected, but not yet seen by a frame and a physics tick.</summary>
        private readonly List<(GuaAdapterInput Input, GuaInputError? Error, long Tick)> _unseen = new();
        private GuaGameInputMap? _map;
        private int _fingerprint;
        private long _ticks;
        private bool _isDisposed;

        public InputPump(GuaRuntime runtime, ControlTree tree, LogRelay log)
        {
            (_runtime, _tree, _log) = (runtime, tree, log);
            log.TryBlameInput = TryBlameRawInput;
        }

        private uint Modifiers =>
            Held(GuaKey.ShiftLeft, GuaKey.ShiftRight, GuaModifier.Shift) | Held(GuaKey.AltLeft, GuaKey.AltRight, GuaModifier.Alt)
            | Held(GuaKey.ControlLeft, GuaKey.ControlRight, GuaModifier.Control) | Held(GuaKey.MetaLeft, GuaKey.MetaRight, GuaModifier.Meta);

        public void NotePhysicsTick() => _ticks++;

        public void FollowMap()
        {
            GuaGameInputMap? map = GuaGameInputMap.Current;
            if (!ReferenceEquals(map, _map))
            {
                _map = map;
                _runtime.ReleaseAllGameInput();
            }

            int fingerprint = map == null ? 0 : map.Fingerprint;
            if (fingerprint != _fingerprint)
            {
                _fingerprint = fingerprint;
                Offer(map);
            }
        }

        public void EndFrame(TimeSpan elapsed)
        {
            _runtime.TickGameInputLeases(elapsed);

            // With no time passing, no physics tick is coming.
            while (_unseen.Count > 0 && (_unseen[0].Tick < _ticks || Time.timeScale == 0))
            {
                _runtime.CompleteGameInput(_unseen[0].Input, _unseen[0].Error);
                _unseen.RemoveAt(0);
            }
        }

        public void Serve()
        {
            while (!_isDisposed && _runtime.TryConsumeGameInput(out GuaAdapterInput? input))
            {
                GuaInputError? error = null;
                Exception? thrown = null;
                _log.Watch();
                try
                {
                    error = TryInject(input.Change) ? null : GuaInputError.Unsupported;
                }
                catch (Exception bug)
                {
                    thrown = bug;
                }

                // The handler may have shut Gua down.
                if (_log.TakeBug(thrown) is Exception failure && !_isDisposed)
                {
                    _runtime.ReportGameInputHandlerFailure(input, failure);
                }

                _unseen.Add((input, error, _ticks));
            }
        }

        /// <summary>Hands the game its releases at once, as no further frame will.</summary>
        public void Dispose()
        {
            _runtime.ReleaseAllGameInput();
            do
            {
                _unseen.ForEach(unseen => _runtime.CompleteGameInput(unseen.Input, unseen.Error));
                _unseen.Clear();
                Serve();
            }
            while (_unseen.Count > 0);
            _isDisposed = true;
            _devices.Remove();
        }

        private static GuaInputGrant[] Grants(bool semantic, bool raw)
        {
            var grants = new List<GuaInputGrant>(raw ? Raw : Array.Empty<GuaInputGrant>());
            if (semantic)
            {
                grants.Add(GuaInputGrant.Semantic);
            }

            return grants.ToArray();
        }

        private static object? Unwrap(GuaJsonValue value) => value.Kind switch
        {
            GuaJsonKind.Null => null,
            GuaJsonKind.Boolean => value.AsBoolean(),
            GuaJsonKind.Number => value.AsDouble(),
            GuaJsonKind.Text => value.AsString(),
            _ => new Vector2((float)value.Members["x"].AsDouble(), (float)value.Members["y"].AsDouble()),
        };

        private uint Held(GuaKey left, GuaKey right, GuaModifier modifier) => _keys.Contains(left) || _keys.Contains(right) ? (uint)modifier : 0;

        /// <summary>Unity delivers raw input in its next update, all together. If several requests sent some, none can be blamed.</summary>
        private bool TryBlameRawInput(Exception bug)
        {
            var raw = _unseen.FindAll(static unseen => unseen.Input.Change is not GuaActionInputChange);
            if (raw.Count == 0 || raw.Exists(unseen => unseen.Input.RequestId != raw[0].Input.RequestId))
            {
                return false;
            }

            _runtime.ReportGameInputHandlerFailure(raw[0].Input, bug);
            return true;
        }

        private void Offer(GuaGameInputMap? map)
        {
            try
            {
                _runtime.PublishGameInputActions(
                    map == null ? "none" : map.Context, map == null ? new() : map.Actions.ConvertAll(static action => action.ToAction()));
            }
            catch (Exception fault) when (fault is ArgumentException or GuaJsonException)
            {
                Debug.LogError($"Gua offers no game input, as the GuaGameInputMap is not valid. {fault.Message}");
                map = null;
            }

            bool isRaw = map != null && map.EnableRawInput && _devices.TryAdd();
            _runtime.EnableGameInput(Grants(map != null && map.Actions.Count > 0, isRaw));
            _runtime.EnablePlayerGameInput(Grants(map != null && map.AllowPlayerAgentSemanticInput, map != null && map.AllowPlayerAgentRawInput));
        }

        /// <summary>Unity's textboxes read the operating system's keys and not the Input System's, so they are told as well.</summary>
        private bool TryInject(GuaInputChange change)
        {
            if (change is GuaActionInputChange action)
            {
                GuaUnityRuntime.AnnounceInput(action.ActionId, Unwrap(action.Value));
                return true;
            }

            if (!_devices.TryInject(change))
            {
                return false;
            }

            if (change is GuaKeyInputChange key)
            {
                _ = key.Down ? _keys.Add(key.Code) : _keys.Remove(key.Code);
                _tree.Focused?.Send(new Keystroke(key.Code, key.Down, Modifiers));
            }

            foreach (char character in (change as GuaTextInputChange)?.Text ?? "")
            {
                _tree.Focused?.Send(new Keystroke(character));
            }

            return true;
        }
    }
}
