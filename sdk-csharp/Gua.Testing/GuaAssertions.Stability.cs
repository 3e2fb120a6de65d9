using System;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    // Waiting for the whole tree to rest. The protocol has no such condition, so this polls the counters.
    public static partial class GuaAssertions
    {
        private static readonly TimeSpan DefaultPollInterval = TimeSpan.FromMilliseconds(10);

        /// <summary>Waits until the game has run this many frames in a row without a change to its tree.</summary>
        public static async Task WaitForStableSnapshotAsync(
            IGuaContext context,
            int stableFrames = 3,
            TimeSpan? timeout = null,
            TimeSpan? pollInterval = null,
            CancellationToken cancellationToken = default)
        {
            ulong wanted = stableFrames > 0 ? (ulong)stableFrames : throw new ArgumentOutOfRangeException(nameof(stableFrames));
            var remote = context as GuaWebSocketContext;
            TimeSpan allowed = timeout ?? remote?.DefaultTimeout ?? TimeSpan.FromMilliseconds(GuaLimits.DefaultWaitTimeoutMs);
            Task<GuaContextStatus> Read() => remote?.GetContextStatusAsync(cancellationToken) ?? Task.FromResult(context.GetContextStatus());

            var watch = Stopwatch.StartNew();
            GuaContextStatus since = await Read().ConfigureAwait(false), now = since;
            while (watch.Elapsed < allowed)
            {
                await Task.Delay(pollInterval ?? DefaultPollInterval, cancellationToken).ConfigureAwait(false);
                now = await Read().ConfigureAwait(false);
                if ((now.SessionEpoch, now.Revision) != (since.SessionEpoch, since.Revision))
                {
                    since = now;
                }
                else if (now.FrameSequence - since.FrameSequence >= wanted)
                {
                    return;
                }
            }

            string error = $"{GuaRefusal.Timeout.Name()}: within {allowed.TotalSeconds:0.###} s the tree did not stay the same for {wanted} frames. "
                + $"It is at frame {now.FrameSequence}, and has been the same since frame {since.FrameSequence}.";
            await FailAsync(context, error, cancellationToken).ConfigureAwait(false);
        }

        /// <inheritdoc cref="WaitForStableSnapshotAsync"/>
        public static void WaitForStableSnapshot(IGuaContext context, int stableFrames = 3, TimeSpan? timeout = null, TimeSpan? pollInterval = null) =>
            WaitForStableSnapshotAsync(context, stableFrames, timeout, pollInterval).Block();
    }
}
