using System;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>A subscription to a game's observed values.</summary>
    public sealed class GuaRemoteObservations : IDisposable
    {
        private readonly GuaWebSocketContext _context;
        private readonly GuaSubscriptionRequest _request;

        internal GuaRemoteObservations(GuaWebSocketContext context, GuaObserveSubscription subscription)
        {
            _context = context;
            _request = new GuaSubscriptionRequest { SubscriptionId = subscription.SubscriptionId };
            Snapshot = subscription.Snapshot;
        }

        /// <summary>The values when it began.</summary>
        public GuaWrappedSnapshot Snapshot { get; }

        /// <summary>Reads what has changed since the last call.</summary>
        public Task<GuaWrappedChanges> PollAsync(CancellationToken cancellationToken = default) =>
            _context.CallAsync(GuaCommands.PollObservations, _request, GuaWrappedChanges.FromJson, cancellationToken);

        /// <inheritdoc cref="PollAsync"/>
        public GuaWrappedChanges Poll() => PollAsync().Block();

        /// <summary>Ends it.</summary>
        public void Dispose()
        {
            try
            {
                _context.CallAsync(GuaCommands.UnsubscribeObservations, _request).Block();
            }
            catch (Exception error) when (error is GuaException or ObjectDisposedException)
            {
                // It has already ended, alone or with its connection.
            }
        }
    }
}
