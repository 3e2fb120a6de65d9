using System;
using Gua.Core;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    /// <summary>A subscription to observed values from inside the game.</summary>
    public sealed unsafe class GuaObserveFeed : IDisposable
    {
        private readonly GuaRuntime _runtime;
        private readonly ulong _id;

        internal GuaObserveFeed(GuaRuntime runtime, ulong id)
        {
            _runtime = runtime;
            _id = id;
            SnapshotJson = PollJson();
        }

        /// <summary>The values when it began, as <see cref="GuaWrappedSnapshot"/> reads them.</summary>
        public string SnapshotJson { get; }

        /// <summary>What has changed since the last poll, as <see cref="GuaWrappedChanges"/> reads it.</summary>
        /// <exception cref="GuaObserveException">The subscription has ended.</exception>
        public string PollJson() => _runtime.Poll(_id) ?? throw new GuaObserveException(GuaObserveFault.Stale, "subscription");

        /// <summary>Ends the subscription.</summary>
        public void Dispose() => _runtime.CallIfAlive(_id, static (runtime, id) => gua_runtime_observe_unsubscribe(runtime, id));
    }
}
