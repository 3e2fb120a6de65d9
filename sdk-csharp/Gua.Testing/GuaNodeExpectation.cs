using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>One node, to act on or to expect something of. The game looks for it anew at each call, and two matches are an error.</summary>
    public partial class GuaNodeExpectation
    {
        internal GuaNodeExpectation(GuaWebSocketContext context, GuaLocator locator)
        {
            Context = context;
            Locator = locator;
        }

        /// <summary>The node's id.</summary>
        public string Id => Locator.Id ?? Snapshot.Id;

        /// <summary>The node as it is now.</summary>
        public GuaUiNode Snapshot => GetSnapshotAsync().Block();

        private protected GuaWebSocketContext Context { get; }

        private protected GuaLocator Locator { get; }

        private protected NodeFilter? Filter { get; set; }

        private protected bool AllowsMoving { get; set; }

        /// <summary>For the uses in which the game must see all the criteria.</summary>
        internal GuaLocator Unfiltered => Filter == null
            ? Locator
            : throw new NotSupportedException("Where…, ByValue and ByAction cannot be used here. Call Get() on that locator first.");

        /// <summary>Waits until one node matches, and reads it.</summary>
        public async Task<GuaUiNode> GetSnapshotAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default)
        {
            var until = new GuaCondition { Locator = Locator, Present = true };
            List<GuaUiNode> nodes = (await Context.WaitAsync(until, timeout, cancellationToken).ConfigureAwait(false)).Nodes;
            if (Filter != null && nodes.Count == 1 && !Filter.Passes(nodes[0]))
            {
                nodes = (await Context.WaitAsync(Filter.ConditionOf(Locator), timeout, cancellationToken).ConfigureAwait(false)).Nodes;
            }

            List<GuaUiNode> passing = nodes.FindAll(Passes);
            if (passing.Count == 1)
            {
                return passing[0];
            }

            string error = passing.Count == 0
                ? $"{GuaActionError.NodeNotFound.Name()}: {Locator.ToJson()} matched {IdsOf(nodes)}, but none passed the filters"
                : $"{GuaRefusal.Ambiguous.Name()}: {Locator.ToJson()} matched {IdsOf(passing)}";
            return await Context.FailAsync<GuaUiNode>(error, cancellationToken).ConfigureAwait(false);
        }

        /// <summary>Nothing is cached, so this only returns it.</summary>
        public GuaNodeExpectation Refresh() => this;

        /// <summary>Waits for a match, visible or not, and tells where the visible ones are.</summary>
        internal async Task<IEnumerable<GuaNodeBounds>> VisibleBoundsAsync(CancellationToken cancellation)
        {
            GuaWaitResult found = await Context.WaitAsync(new GuaCondition { Locator = Locator, Present = true }, null, cancellation).ConfigureAwait(false);
            return found.Nodes.Where(node => node.Visible && Passes(node)).Select(node => node.Bounds);
        }

        private protected static string IdsOf(IEnumerable<GuaUiNode> nodes) => string.Join(", ", nodes.Take(10).Select(node => $"\"{node.Id}\""));

        private protected bool Passes(GuaUiNode node) => Filter?.Passes(node) ?? true;

        private async Task<GuaLocator> LocateAsync(TimeSpan? timeout, CancellationToken cancellation) =>
            Filter == null ? Locator : new GuaLocator { Id = (await GetSnapshotAsync(timeout, cancellation).ConfigureAwait(false)).Id };
    }
}
