using System;
using Gua.Core;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    /// <summary>Ties values to the life of a node, an object or the epoch. Disposing it ends them all.</summary>
    public sealed unsafe class GuaObserveOwner : IDisposable
    {
        private readonly GuaRuntime _runtime;
        private readonly ulong _id;
        private readonly GuaObserveSource _source;

        internal GuaObserveOwner(GuaRuntime runtime, ulong id, GuaObserveSource source)
        {
            _runtime = runtime;
            _id = id;
            _source = source;
        }

        /// <summary>Registers a value. Its getter runs before each UI frame ends if this is a node's owner, and else before each World frame does.</summary>
        /// <exception cref="GuaObserveException">The owner has ended, or the name is not valid or is taken.</exception>
        public GuaObservation Observe(string name, Func<GuaValue> getter, bool allowPlayer = false, bool sensitive = false) =>
            _runtime.Register(_id, _source, name, getter, GuaRuntime.Flags(allowPlayer, sensitive));

        /// <summary>Gua's name for <see cref="Observe"/> on the world's owner.</summary>
        public GuaObservation Property(string name, Func<GuaValue> getter, bool allowPlayer = false, bool sensitive = false) =>
            Observe(name, getter, allowPlayer, sensitive);

        /// <summary>Ends the owner, if it has not ended.</summary>
        public void Dispose() => _runtime.CallIfAlive(_id, static (runtime, id) => gua_runtime_observe_destroy_owner(runtime, id));
    }
}
