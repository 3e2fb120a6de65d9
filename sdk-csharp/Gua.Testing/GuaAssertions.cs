using System;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    /// <summary>Locators and waits as static calls, the way that tests written for Gua have them.</summary>
    public static partial class GuaAssertions
    {
        /// <inheritdoc cref="GuaWebSocketContext.Query()"/>
        public static GuaLocatorQuery Query(GuaWebSocketContext context) => context.Query();

        /// <inheritdoc cref="GuaWebSocketContext.GetById"/>
        public static GuaLocatorQuery GetById(GuaWebSocketContext context, string id) => context.GetById(id);

        /// <inheritdoc cref="GuaWebSocketContext.GetByRole"/>
        public static GuaLocatorQuery GetByRole(GuaWebSocketContext context, string role, string? name = null) => context.GetByRole(role, name);

        /// <inheritdoc cref="GuaWebSocketContext.GetByText"/>
        public static GuaLocatorQuery GetByText(GuaWebSocketContext context, string text) => context.GetByText(text);

        /// <inheritdoc cref="GuaWebSocketContext.PressKeyAsync"/>
        public static GuaActResult PressKey(GuaWebSocketContext context, string key, uint modifiers = 0, TimeSpan? timeout = null) =>
            context.PressKeyAsync(key, modifiers, timeout).Block();

        /// <summary>Waits until the node is in the tree.</summary>
        public static Task<GuaNodeExpectation> WaitForIdAsync(
            GuaWebSocketContext context, string id, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            context.GetById(id).ToExistAsync(timeout, cancellationToken);

        /// <inheritdoc cref="WaitForIdAsync"/>
        public static GuaNodeExpectation WaitForId(GuaWebSocketContext context, string id, TimeSpan? timeout = null) =>
            WaitForIdAsync(context, id, timeout).Block();

        /// <summary>Waits until such a node is visible.</summary>
        public static Task<GuaNodeExpectation> WaitForRoleAsync(
            GuaWebSocketContext context, string role, string? name = null, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            context.GetByRole(role, name).ToBeVisibleAsync(timeout, cancellationToken);

        /// <inheritdoc cref="WaitForRoleAsync"/>
        public static GuaNodeExpectation WaitForRole(GuaWebSocketContext context, string role, string? name = null, TimeSpan? timeout = null) =>
            WaitForRoleAsync(context, role, name, timeout).Block();

        /// <summary>Waits until this text is visible.</summary>
        public static Task<GuaNodeExpectation> WaitForTextAsync(
            GuaWebSocketContext context, string text, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            context.GetByText(text).ToBeVisibleAsync(timeout, cancellationToken);

        /// <inheritdoc cref="WaitForTextAsync"/>
        public static GuaNodeExpectation WaitForText(GuaWebSocketContext context, string text, TimeSpan? timeout = null) =>
            WaitForTextAsync(context, text, timeout).Block();

        /// <summary>Waits until the node is visible.</summary>
        public static Task<GuaNodeExpectation> WaitForVisibleAsync(
            GuaWebSocketContext context, string id, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            context.GetById(id).ToBeVisibleAsync(timeout, cancellationToken);

        /// <inheritdoc cref="WaitForVisibleAsync"/>
        public static GuaNodeExpectation WaitForVisible(GuaWebSocketContext context, string id, TimeSpan? timeout = null) =>
            WaitForVisibleAsync(context, id, timeout).Block();

        /// <summary>Waits until the node is hidden or gone.</summary>
        public static Task<GuaNodeExpectation> WaitForHiddenAsync(
            GuaWebSocketContext context, string id, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            context.GetById(id).ToBeHiddenAsync(timeout, cancellationToken);

        /// <inheritdoc cref="WaitForHiddenAsync"/>
        public static GuaNodeExpectation WaitForHidden(GuaWebSocketContext context, string id, TimeSpan? timeout = null) =>
            WaitForHiddenAsync(context, id, timeout).Block();

        /// <summary>Waits until the node is enabled.</summary>
        public static Task<GuaNodeExpectation> WaitForEnabledAsync(
            GuaWebSocketContext context, string id, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            context.GetById(id).ToBeEnabledAsync(timeout, cancellationToken);

        /// <inheritdoc cref="WaitForEnabledAsync"/>
        public static GuaNodeExpectation WaitForEnabled(GuaWebSocketContext context, string id, TimeSpan? timeout = null) =>
            WaitForEnabledAsync(context, id, timeout).Block();

        /// <summary>Waits until the node has this value.</summary>
        public static Task<GuaNodeExpectation> WaitForValueAsync(
            GuaWebSocketContext context, string id, string value, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            context.GetById(id).ToHaveValueAsync(value, timeout, cancellationToken);

        /// <inheritdoc cref="WaitForValueAsync"/>
        public static GuaNodeExpectation WaitForValue(GuaWebSocketContext context, string id, string value, TimeSpan? timeout = null) =>
            WaitForValueAsync(context, id, value, timeout).Block();

        /// <summary>Fails an assertion on any context. Only a game's has diagnostics to leave.</summary>
        internal static Task FailAsync(IGuaContext context, string error, CancellationToken cancellation) =>
            context is GuaWebSocketContext remote
                ? remote.FailAsync<bool>(error, cancellation)
                : throw GuaAssertionScope.Report(new GuaAssertionException(error, null));
    }
}
