using System;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    // Each returns in the first frame in which it holds, or fails with what the game saw meanwhile.
    public partial class GuaNodeExpectation
    {
        /// <summary>Waits until it is in the tree, visible or not.</summary>
        public Task<GuaNodeExpectation> ToExistAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ExpectAsync(new GuaCondition { Present = true }, timeout, cancellationToken);

        /// <inheritdoc cref="ToExistAsync"/>
        public GuaNodeExpectation ToExist(TimeSpan? timeout = null) => ToExistAsync(timeout).Block();

        /// <summary>Waits until it is not in the tree.</summary>
        public Task<GuaNodeExpectation> NotToExistAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ExpectAsync(new GuaCondition { Present = false }, timeout, cancellationToken);

        /// <inheritdoc cref="NotToExistAsync"/>
        public GuaNodeExpectation NotToExist(TimeSpan? timeout = null) => NotToExistAsync(timeout).Block();

        /// <summary>Waits until it is visible.</summary>
        public Task<GuaNodeExpectation> ToBeVisibleAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ExpectAsync(new GuaCondition { Visible = true }, timeout, cancellationToken);

        /// <inheritdoc cref="ToBeVisibleAsync"/>
        public GuaNodeExpectation ToBeVisible(TimeSpan? timeout = null) => ToBeVisibleAsync(timeout).Block();

        /// <summary>Waits until it is hidden or gone.</summary>
        public Task<GuaNodeExpectation> ToBeHiddenAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ExpectAsync(new GuaCondition { Visible = false }, timeout, cancellationToken);

        /// <inheritdoc cref="ToBeHiddenAsync"/>
        public GuaNodeExpectation ToBeHidden(TimeSpan? timeout = null) => ToBeHiddenAsync(timeout).Block();

        /// <summary>Waits until it is enabled.</summary>
        public Task<GuaNodeExpectation> ToBeEnabledAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ExpectAsync(new GuaCondition { Enabled = true }, timeout, cancellationToken);

        /// <inheritdoc cref="ToBeEnabledAsync"/>
        public GuaNodeExpectation ToBeEnabled(TimeSpan? timeout = null) => ToBeEnabledAsync(timeout).Block();

        /// <summary>Waits until it is disabled.</summary>
        public Task<GuaNodeExpectation> ToBeDisabledAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ExpectAsync(new GuaCondition { Enabled = false }, timeout, cancellationToken);

        /// <inheritdoc cref="ToBeDisabledAsync"/>
        public GuaNodeExpectation ToBeDisabled(TimeSpan? timeout = null) => ToBeDisabledAsync(timeout).Block();

        /// <summary>Waits until it is checked, or is not.</summary>
        public Task<GuaNodeExpectation> ToBeCheckedAsync(
            bool expected = true, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ExpectAsync(new GuaCondition { Checked = expected }, timeout, cancellationToken);

        /// <inheritdoc cref="ToBeCheckedAsync"/>
        public GuaNodeExpectation ToBeChecked(bool expected = true, TimeSpan? timeout = null) =>
            ToBeCheckedAsync(expected, timeout).Block();

        /// <summary>Waits until it has the focus, or has not.</summary>
        public Task<GuaNodeExpectation> ToBeFocusedAsync(
            bool expected = true, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ExpectAsync(new GuaCondition { Focused = expected }, timeout, cancellationToken);

        /// <inheritdoc cref="ToBeFocusedAsync"/>
        public GuaNodeExpectation ToBeFocused(bool expected = true, TimeSpan? timeout = null) =>
            ToBeFocusedAsync(expected, timeout).Block();

        /// <summary>Waits until it is selected, or is not.</summary>
        public Task<GuaNodeExpectation> ToBeSelectedAsync(
            bool expected = true, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ExpectAsync(new GuaCondition { Selected = expected }, timeout, cancellationToken);

        /// <inheritdoc cref="ToBeSelectedAsync"/>
        public GuaNodeExpectation ToBeSelected(bool expected = true, TimeSpan? timeout = null) =>
            ToBeSelectedAsync(expected, timeout).Block();

        /// <summary>Waits until it displays this text.</summary>
        public Task<GuaNodeExpectation> ToHaveTextAsync(
            string expected, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ExpectAsync(new GuaCondition { Text = expected ?? throw new ArgumentNullException(nameof(expected)) }, timeout, cancellationToken);

        /// <inheritdoc cref="ToHaveTextAsync"/>
        public GuaNodeExpectation ToHaveText(string expected, TimeSpan? timeout = null) => ToHaveTextAsync(expected, timeout).Block();

        /// <summary>Waits until it has this value.</summary>
        public Task<GuaNodeExpectation> ToHaveValueAsync(
            string expected, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ExpectAsync(new GuaCondition { Value = expected ?? throw new ArgumentNullException(nameof(expected)) }, timeout, cancellationToken);

        /// <inheritdoc cref="ToHaveValueAsync"/>
        public GuaNodeExpectation ToHaveValue(string expected, TimeSpan? timeout = null) => ToHaveValueAsync(expected, timeout).Block();

        private async Task<GuaNodeExpectation> ExpectAsync(GuaCondition condition, TimeSpan? timeout, CancellationToken cancellation)
        {
            // A filter needs a node to look at, so it cannot take part in a wait for there to be none.
            bool expectsNone = condition.Present == false || condition.Visible == false;
            condition.Locator = expectsNone ? Unfiltered : await LocateAsync(timeout, cancellation).ConfigureAwait(false);
            await Context.WaitAsync(condition, timeout, cancellation).ConfigureAwait(false);
            return this;
        }
    }
}
