using System;
using Gua.Core;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    /// <summary>One observed value. Disposing it ends the registration.</summary>
    public sealed unsafe class GuaObservation : IDisposable
    {
        private readonly GuaRuntime _runtime;

        internal GuaObservation(GuaRuntime runtime, ulong id, Func<GuaValue> getter, bool isStanding)
        {
            _runtime = runtime;
            Id = id;
            Getter = getter;
            IsStanding = isStanding;
        }

        /// <summary>False once it is disposed, or its owner has ended.</summary>
        public bool IsAlive => _runtime.IsAlive(this);

        internal ulong Id { get; }

        internal Func<GuaValue> Getter { get; }

        /// <summary>It has no owner of the game's making, and so does not end by itself.</summary>
        internal bool IsStanding { get; }

        internal bool IsDisposed { get; set; }

        /// <summary>Runs the getter and publishes its value at once, for a change that may be undone within the frame.</summary>
        /// <returns>False if the registration has ended.</returns>
        public bool Notify() => _runtime.Sample(this, isStaged: false);

        /// <summary>Ends the registration, if it has not ended.</summary>
        public void Dispose()
        {
            IsDisposed = true;
            _runtime.CallIfAlive(Id, static (runtime, id) => gua_runtime_observe_unregister(runtime, id));
        }
    }
}
