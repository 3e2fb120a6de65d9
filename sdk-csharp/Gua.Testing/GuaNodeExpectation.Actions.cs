using System;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;

namespace Gua.Testing
{
    // Each waits until its one target is visible, enabled, still and uncovered, and returns when the game has handled it.
    public partial class GuaNodeExpectation
    {
        /// <summary>Clicks a button, checkbox, radio, tab or menu item.</summary>
        public Task<GuaActResult> ClickAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaClickInteraction(), false, timeout, cancellationToken);

        /// <inheritdoc cref="ClickAsync"/>
        public GuaActResult Click(TimeSpan? timeout = null) => ClickAsync(timeout).Block();

        /// <summary>Gives it the keyboard focus.</summary>
        public Task<GuaActResult> FocusAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaFocusInteraction(), false, timeout, cancellationToken);

        /// <inheritdoc cref="FocusAsync"/>
        public GuaActResult Focus(TimeSpan? timeout = null) => FocusAsync(timeout).Block();

        /// <summary>Replaces a textbox's text or a slider's number. Only the game sees a sensitive one.</summary>
        public Task<GuaActResult> SetValueAsync(
            string value, bool sensitive = false, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaSetValueInteraction { Value = value }, sensitive, timeout, cancellationToken);

        /// <inheritdoc cref="SetValueAsync"/>
        public GuaActResult SetValue(string value, bool sensitive = false, TimeSpan? timeout = null) =>
            SetValueAsync(value, sensitive, timeout).Block();

        /// <summary>Leaves a checkbox or radio in this state.</summary>
        public Task<GuaActResult> SetCheckedAsync(bool value, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaSetCheckedInteraction { Checked = value }, false, timeout, cancellationToken);

        /// <inheritdoc cref="SetCheckedAsync"/>
        public GuaActResult SetChecked(bool value, TimeSpan? timeout = null) => SetCheckedAsync(value, timeout).Block();

        /// <summary>Chooses one of its options, or with no value the row or tab itself.</summary>
        public Task<GuaActResult> SelectAsync(
            string? value = null, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaSelectInteraction { Value = value }, false, timeout, cancellationToken);

        /// <inheritdoc cref="SelectAsync"/>
        public GuaActResult Select(string? value = null, TimeSpan? timeout = null) => SelectAsync(value, timeout).Block();

        /// <summary>Scrolls its content to the right and down.</summary>
        public Task<GuaActResult> ScrollAsync(
            double deltaX, double deltaY, GuaScrollUnit unit = default, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaScrollInteraction { DeltaX = deltaX, DeltaY = deltaY, Unit = unit }, false, timeout, cancellationToken);

        /// <inheritdoc cref="ScrollAsync"/>
        public GuaActResult Scroll(double deltaX, double deltaY, GuaScrollUnit unit = default, TimeSpan? timeout = null) =>
            ScrollAsync(deltaX, deltaY, unit, timeout).Block();

        /// <summary>Presses a key in a textbox. The modifiers are a sum of <see cref="GuaModifier"/>.</summary>
        public Task<GuaActResult> PressKeyAsync(
            string key, uint modifiers = 0, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaPressKeyInteraction { Key = key, Modifiers = modifiers }, false, timeout, cancellationToken);

        /// <inheritdoc cref="PressKeyAsync"/>
        public GuaActResult PressKey(string key, uint modifiers = 0, TimeSpan? timeout = null) =>
            PressKeyAsync(key, modifiers, timeout).Block();

        /// <summary>Moves the pointer onto any visible node.</summary>
        public Task<GuaActResult> HoverAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaHoverInteraction(), false, timeout, cancellationToken);

        /// <inheritdoc cref="HoverAsync"/>
        public GuaActResult Hover(TimeSpan? timeout = null) => HoverAsync(timeout).Block();

        /// <summary>Double-clicks any visible node.</summary>
        public Task<GuaActResult> DoubleClickAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaDoubleClickInteraction(), false, timeout, cancellationToken);

        /// <inheritdoc cref="DoubleClickAsync"/>
        public GuaActResult DoubleClick(TimeSpan? timeout = null) => DoubleClickAsync(timeout).Block();

        /// <summary>Right-clicks any visible node.</summary>
        public Task<GuaActResult> RightClickAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaRightClickInteraction(), false, timeout, cancellationToken);

        /// <inheritdoc cref="RightClickAsync"/>
        public GuaActResult RightClick(TimeSpan? timeout = null) => RightClickAsync(timeout).Block();

        /// <summary>Touches any visible node.</summary>
        public Task<GuaActResult> TapAsync(TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaTapInteraction(), false, timeout, cancellationToken);

        /// <inheritdoc cref="TapAsync"/>
        public GuaActResult Tap(TimeSpan? timeout = null) => TapAsync(timeout).Block();

        /// <summary>Drags any visible node onto another.</summary>
        public Task<GuaActResult> DragToAsync(
            GuaNodeExpectation target, TimeSpan? timeout = null, CancellationToken cancellationToken = default) =>
            ActAsync(new GuaDragInteraction { To = target.Unfiltered }, false, timeout, cancellationToken);

        /// <inheritdoc cref="DragToAsync"/>
        public GuaActResult DragTo(GuaNodeExpectation target, TimeSpan? timeout = null) => DragToAsync(target, timeout).Block();

        /// <summary>Does any interaction, such as a click at an offset.</summary>
        public async Task<GuaActResult> ActAsync(
            GuaInteraction action, bool sensitive = false, TimeSpan? timeout = null, CancellationToken cancellationToken = default)
        {
            var request = new GuaActRequest
            {
                Locator = await LocateAsync(timeout, cancellationToken).ConfigureAwait(false),
                Action = action,
                Sensitive = sensitive,
                AllowMoving = AllowsMoving,
                TimeoutMs = Context.TimeoutMs(timeout),
            };
            return await Context.ActAsync(request, cancellationToken).ConfigureAwait(false);
        }
    }
}
