using Gua.Core;

namespace Gua.Testing
{
    /// <summary>The criteria of Gua's locators that the protocol's locators lack. They choose among the nodes that the game found.</summary>
    internal sealed class NodeFilter
    {
        public bool? Visible { get; set; }

        public bool? Enabled { get; set; }

        public bool? Focused { get; set; }

        public bool? Selected { get; set; }

        public bool? Checked { get; set; }

        public string? Value { get; set; }

        public GuaActionName? Action { get; set; }

        /// <summary>A count is of visible nodes, so it needs no help with this one.</summary>
        public bool IsOnlyVisible => this is { Visible: true, Enabled: null, Focused: null, Selected: null, Checked: null, Value: null, Action: null };

        public NodeFilter Copy() => (NodeFilter)MemberwiseClone();

        public bool Passes(GuaUiNode node) =>
            Is(Visible, node.Visible)
            && Is(Enabled, node.Enabled)
            && Is(Focused, node.State?.Focused)
            && Is(Selected, node.State?.Selected)
            && Is(Checked, node.State?.Checked)
            && (Value == null || Value == node.Value)
            && (Action == null || node.Actions.Contains(Action.Value));

        /// <summary>What the game can wait for when there is only one candidate.</summary>
        public GuaCondition ConditionOf(GuaLocator locator) => new()
        {
            Locator = locator,
            Present = true,
            Visible = Visible,
            Enabled = Enabled,
            Focused = Focused,
            Selected = Selected,
            Checked = Checked,
            Value = Value,
        };

        private static bool Is(bool? wanted, bool? actual) => wanted == null || wanted == (actual ?? false);
    }
}
