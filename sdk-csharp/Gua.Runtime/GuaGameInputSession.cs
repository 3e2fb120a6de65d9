using System;
using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    /// <summary>An owner of game input inside the game. Disposing it releases its holds, and nobody else's.</summary>
    public sealed unsafe class GuaGameInputSession : IDisposable
    {
        private readonly GuaRuntime _runtime;
        private readonly ulong _owner;
        private readonly GuaObservationProfile? _profile;
        private volatile bool _isDisposed;

        internal GuaGameInputSession(GuaRuntime runtime, ulong owner, GuaObservationProfile? profile)
        {
            _runtime = runtime;
            _owner = owner;
            _profile = profile;
        }

        /// <summary>Whether any hold of this session has ever outlasted its lease.</summary>
        public bool HasLeaseExpired
        {
            get
            {
                using var call = Call();
                ulong epoch;
                int hasExpired = 0;
                _ = gua_runtime_get_game_input_owner_health(call.Runtime, _owner, &epoch, &hasExpired);
                return hasExpired != 0;
            }
        }

        /// <summary>Queues input for the adapter to take.</summary>
        /// <returns>The id to <see cref="Poll"/>.</returns>
        /// <exception cref="GuaGameInputException">It was refused, and held input is as it was.</exception>
        public ulong Send(GuaGameInput input)
        {
            using var call = Call();
            ulong id = 0;
            int profile = (int)(_profile ?? _runtime.ObservationProfile);
            int status = gua_runtime_enqueue_game_input_json(call.Runtime, _owner, profile, call.CString(input.ToJson()), &id);
            return status == GUA_GAME_INPUT_OK ? id : throw new GuaGameInputException((GuaInputError)status, input);
        }

        /// <summary>What came of a request. A completed result is given once.</summary>
        public GuaInputResult Poll(ulong requestId) => GuaInputResult.FromJson(
            Read((runtime, owner, buffer, size) => gua_runtime_copy_game_input_result_json(runtime, owner, requestId, buffer, size)));

        /// <summary>What this session holds.</summary>
        public GuaInputState GetState() => GuaInputState.FromJson(
            Read(static (runtime, owner, buffer, size) => gua_runtime_copy_game_input_state_json(runtime, owner, buffer, size)));

        /// <summary>Drops its requests and holds. The adapter then consumes the releases.</summary>
        public void Dispose()
        {
            _isDisposed = true;
            _ = _runtime.CallIfAlive(_owner, static (runtime, owner) => gua_runtime_release_game_input_owner(runtime, owner));
        }

        private NativeCall Call() => _isDisposed ? throw new ObjectDisposedException(nameof(GuaGameInputSession)) : _runtime.Call();

        private string Read(NativeText.Copier copy)
        {
            using var call = Call();
            return NativeText.Document(call.Runtime, copy, _owner);
        }
    }
}
