using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>Describes nodes. Each narrowing returns a new locator. Hidden nodes count only while no visible one matches.</summary>
    public sealed class GuaLocatorQuery : GuaNodeExpectation
    {
        internal GuaLocatorQuery(GuaWebSocketContext context, GuaLocator locator)
            : base(context, locator)
        {
        }

        /// <summary>With this whole id.</summary>
        public GuaLocatorQuery ById(string id) => Narrow(locator => locator.Id = id);

        /// <summary>Of this role, such as <c>button</c>, and with this name.</summary>
        public GuaLocatorQuery ByRole(string role, string? name = null, GuaMatchMode match = GuaMatchMode.Exact)
        {
            if (!GuaWire.TryParse(role, out GuaRole known))
            {
                string roles = string.Join(", ", Array.ConvertAll((GuaRole[])Enum.GetValues(typeof(GuaRole)), GuaWire.Name));
                throw new ArgumentException($"There is no role \"{role}\". The roles are {roles}.", nameof(role));
            }

            GuaLocatorQuery query = Narrow(locator => locator.Role = known);
            return name == null ? query : query.ByName(name, match);
        }

        /// <summary>That a person would call this.</summary>
        public GuaLocatorQuery ByName(string name, GuaMatchMode match = GuaMatchMode.Exact) =>
            Narrow(locator => (locator.Name, locator.Match) = (name, Shared(match, locator.Text)));

        /// <summary>That displays this text.</summary>
        public GuaLocatorQuery ByText(string text, GuaMatchMode match = GuaMatchMode.Exact) =>
            Narrow(locator => (locator.Text, locator.Match) = (text, Shared(match, locator.Name)));

        /// <summary>Below the node with this id.</summary>
        public GuaLocatorQuery Within(string parentId) => Within(Context.GetById(parentId));

        /// <summary>Below the nodes that another locator matches. A scope that this one has already is kept, inside them.</summary>
        public GuaLocatorQuery Within(GuaNodeExpectation parent) => Narrow(locator => Outermost(locator).Within = parent.Unfiltered);

        /// <summary>One of several in tree order, from 0, or back from -1.</summary>
        public GuaLocatorQuery Nth(int index) => Locator.Nth == null
            ? Narrow(locator => locator.Nth = index)
            : throw new InvalidOperationException("This locator has picked one match already.");

        /// <summary>Acts without waiting for it to be still, as a control that pulses or bobs never is.</summary>
        public GuaLocatorQuery AllowMoving() => new(Context, Locator) { Filter = Filter, AllowsMoving = true };

        /// <summary>With this whole value.</summary>
        public GuaLocatorQuery ByValue(string value) => Where(filter => filter.Value = value);

        /// <summary>That takes this action, such as <c>set_value</c>.</summary>
        public GuaLocatorQuery ByAction(string action) => GuaWire.TryParse(action, out GuaActionName known)
            ? Where(filter => filter.Action = known)
            : throw new ArgumentException($"There is no action \"{action}\".", nameof(action));

        /// <summary>That is visible, or is not.</summary>
        public GuaLocatorQuery WhereVisible(bool visible = true) => Where(filter => filter.Visible = visible);

        /// <summary>That is enabled, or is not.</summary>
        public GuaLocatorQuery WhereEnabled(bool enabled = true) => Where(filter => filter.Enabled = enabled);

        /// <summary>That has the focus, or has not.</summary>
        public GuaLocatorQuery WhereFocused(bool focused = true) => Where(filter => filter.Focused = focused);

        /// <summary>That is selected, or is not.</summary>
        public GuaLocatorQuery WhereSelected(bool selected = true) => Where(filter => filter.Selected = selected);

        /// <summary>That is checked, or is not.</summary>
        public GuaLocatorQuery WhereChecked(bool isChecked = true) => Where(filter => filter.Checked = isChecked);

        /// <summary>Waits until one node matches, and from then on names it by its id.</summary>
        public async Task<GuaNodeExpectation> ResolveAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            Pin(await GetSnapshotAsync(timeout, cancellationToken).ConfigureAwait(false));

        /// <inheritdoc cref="ResolveAsync"/>
        public GuaNodeExpectation Get(TimeSpan? timeout = null) => ResolveAsync(timeout).Block();

        /// <summary>Lists the nodes that match now, without waiting for any.</summary>
        public async Task<IReadOnlyList<GuaNodeExpectation>> QueryAllAsync(CancellationToken cancellationToken = default) =>
            (await MatchesAsync(cancellationToken).ConfigureAwait(false)).ConvertAll(Pin);

        /// <inheritdoc cref="QueryAllAsync"/>
        public IReadOnlyList<GuaNodeExpectation> QueryAll() => QueryAllAsync().Block();

        /// <summary>Fails unless this many nodes match now.</summary>
        public GuaLocatorQuery AssertCount(int expected)
        {
            List<GuaUiNode> nodes = MatchesAsync(default).Block();
            return nodes.Count == expected
                ? this
                : Context.FailAsync<GuaLocatorQuery>(
                    $"count: expected {expected} of {Locator.ToJson()}, but found {nodes.Count}\n  {IdsOf(nodes)}", default).Block();
        }

        /// <summary>Waits until this many visible nodes match.</summary>
        public async Task<GuaLocatorQuery> WaitForCountAsync(int expected, TimeSpan? timeout = null, CancellationToken cancellationToken = default)
        {
            var until = new GuaCondition { Locator = Filter?.IsOnlyVisible == true ? Locator : Unfiltered, Count = checked((uint)expected) };
            await Context.WaitAsync(until, timeout, cancellationToken).ConfigureAwait(false);
            return this;
        }

        /// <inheritdoc cref="WaitForCountAsync"/>
        public GuaLocatorQuery WaitForCount(int expected, TimeSpan? timeout = null) => WaitForCountAsync(expected, timeout).Block();

        private static GuaLocator Outermost(GuaLocator locator) => locator.Within == null ? locator : Outermost(locator.Within);

        /// <summary>The next frame has a match or has none, so one of the two waits ends in it.</summary>
        private async Task<List<GuaUiNode>> MatchesAsync(CancellationToken cancellation)
        {
            using var loser = CancellationTokenSource.CreateLinkedTokenSource(cancellation);
            Task<GuaWaitResult> Wait(bool isPresent) => Context.CallAsync(
                GuaCommands.Wait,
                new GuaWaitRequest { Until = new GuaCondition { Locator = Locator, Present = isPresent } },
                GuaWaitResult.FromJson,
                loser.Token);

            Task<GuaWaitResult> winner = await Task.WhenAny(Wait(true), Wait(false)).ConfigureAwait(false);
            loser.Cancel();
            return (await Context.AsAssertionAsync(winner, cancellation).ConfigureAwait(false)).Nodes.FindAll(Passes);
        }

        private GuaLocatorQuery Pin(GuaUiNode node) => new(Context, new GuaLocator { Id = node.Id }) { AllowsMoving = AllowsMoving };

        /// <summary>A locator has one way of matching, for its name and its text alike.</summary>
        private GuaTextMatch Shared(GuaMatchMode match, string? otherCriterion)
        {
            GuaTextMatch wanted = match switch
            {
                GuaMatchMode.Contains => GuaTextMatch.Contains,
                GuaMatchMode.Regex => GuaTextMatch.Regex,
                _ => GuaTextMatch.Exact,
            };
            return otherCriterion == null || wanted == Locator.Match
                ? wanted
                : throw new ArgumentException("A locator's name and text must be matched in the same way.", nameof(match));
        }

        private GuaLocatorQuery Narrow(Action<GuaLocator> change)
        {
            var locator = GuaLocator.FromJson(Locator.ToJson());
            change(locator);
            return new GuaLocatorQuery(Context, locator) { Filter = Filter, AllowsMoving = AllowsMoving };
        }

        private GuaLocatorQuery Where(Action<NodeFilter> change)
        {
            NodeFilter filter = Filter?.Copy() ?? new NodeFilter();
            change(filter);
            return new GuaLocatorQuery(Context, Locator) { Filter = filter, AllowsMoving = AllowsMoving };
        }
    }
}
