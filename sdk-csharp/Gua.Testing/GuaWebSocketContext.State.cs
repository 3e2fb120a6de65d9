using System;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    // World objects, observed values and physics.
    public sealed partial class GuaWebSocketContext
    {
        /// <summary>Reads every World object.</summary>
        public Task<GuaWorldObjectTree> GetWorldObjectTreeAsync(CancellationToken cancellationToken = default) =>
            CallAsync(GuaCommands.GetWorldObjectTree, null, GuaWorldObjectTree.FromJson, cancellationToken);

        /// <summary>Finds the World objects that match now.</summary>
        public Task<GuaWorldQueryResult> QueryWorldObjectsAsync(GuaWorldSelector selector, CancellationToken cancellationToken = default) =>
            CallAsync(GuaCommands.QueryWorldObjects, selector, GuaWorldQueryResult.FromJson, cancellationToken);

        /// <inheritdoc cref="QueryWorldObjectsAsync"/>
        public GuaWorldQueryResult QueryWorldObjects(GuaWorldSelector selector) => QueryWorldObjectsAsync(selector).Block();

        /// <summary>Waits until World objects match. The result's <c>Objects</c> lists them.</summary>
        public Task<GuaWaitResult> WaitForWorldObjectAsync(
            GuaObjectCondition condition, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            WaitAsync(new GuaCondition { Object = condition }, timeout, cancellationToken);

        /// <summary>Waits until an observed value is available and passes the comparison. The result's <c>Observed</c> is that value.</summary>
        public Task<GuaWaitResult> WaitForObservedAsync(
            string name, GuaComparison? comparison = null, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            WaitAsync(new GuaCondition { Observed = new GuaObservedCondition { Name = name, Is = comparison } }, timeout, cancellationToken);

        /// <summary>Reads every observed value.</summary>
        public Task<GuaWrappedSnapshot> GetObserveSnapshotAsync(CancellationToken cancellationToken = default) =>
            CallAsync(GuaCommands.GetObserveSnapshot, null, GuaWrappedSnapshot.FromJson, cancellationToken);

        /// <summary>Reads every observed value, as JSON.</summary>
        public string GetObserveSnapshotJson() => CallAsync(GuaCommands.GetObserveSnapshot).Block().ToString();

        /// <summary>Reads every observed value, and has the game keep the changes that follow.</summary>
        public Task<GuaRemoteObservations> SubscribeObservationsAsync(CancellationToken cancellationToken = default) =>
            CallAsync(
                GuaCommands.SubscribeObservations,
                null,
                result => new GuaRemoteObservations(this, GuaObserveSubscription.FromJson(result)),
                cancellationToken);

        /// <inheritdoc cref="SubscribeObservationsAsync"/>
        public GuaRemoteObservations SubscribeObservations() => SubscribeObservationsAsync().Block();

        /// <summary>Reads which physics queries the game has granted.</summary>
        public Task<GuaSpatialAdvertisement> GetSpatialInfoAsync(CancellationToken cancellationToken = default) =>
            CallAsync(GuaCommands.GetSpatialInfo, null, GuaSpatialAdvertisement.FromJson, cancellationToken);

        /// <inheritdoc cref="GetSpatialInfoAsync"/>
        public GuaSpatialAdvertisement GetSpatialInfo() => GetSpatialInfoAsync().Block();

        /// <summary>Runs physics queries, and returns how each of them ended.</summary>
        public Task<GuaSpatialBatchResult> QuerySpatialBatchAsync(GuaSpatialBatch batch, CancellationToken cancellationToken = default) =>
            CallAsync(
                GuaCommands.RunSpatialBatch, new GuaSpatialSubmission { Batch = batch }, GuaSpatialBatchResult.FromJson, null, cancellationToken);

        /// <inheritdoc cref="QuerySpatialBatchAsync"/>
        public GuaSpatialBatchResult QuerySpatialBatch(GuaSpatialBatch batch) => QuerySpatialBatchAsync(batch).Block();
    }
}
