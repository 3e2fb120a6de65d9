namespace Gua.Core
{
    /// <summary>One control, as an adapter describes it in each frame.</summary>
    /// <remarks>Null means that the adapter cannot observe a member. It is a struct so that a frame allocates nothing.</remarks>
    public struct GuaNodeDescriptor
    {
        /// <summary>Sets every member. The parameters have the members' names, for use as named arguments.</summary>
        public GuaNodeDescriptor(
            string Id,
            string Role,
            string Label,
            GuaBounds Bounds,
            bool Visible = true,
            bool Enabled = true,
            string? ParentId = null,
            string? Text = null,
            string? Value = null,
            bool? Focused = null,
            bool? Hovered = null,
            bool? Pressed = null,
            bool? Checked = null,
            bool? Selected = null,
            long? CaretPosition = null,
            long? SelectionStart = null,
            long? SelectionEnd = null,
            double? ScrollX = null,
            double? ScrollY = null,
            double? ScrollMaxX = null,
            double? ScrollMaxY = null,
            double? RangeValue = null,
            double? RangeMin = null,
            double? RangeMax = null,
            long? SelectedIndex = null,
            bool Sensitive = false,
            GuaAgentPolicy? AgentPolicy = null)
        {
            this.Id = Id;
            this.Role = Role;
            this.Label = Label;
            this.Bounds = Bounds;
            this.Visible = Visible;
            this.Enabled = Enabled;
            this.ParentId = ParentId;
            this.Text = Text;
            this.Value = Value;
            this.Focused = Focused;
            this.Hovered = Hovered;
            this.Pressed = Pressed;
            this.Checked = Checked;
            this.Selected = Selected;
            this.CaretPosition = CaretPosition;
            this.SelectionStart = SelectionStart;
            this.SelectionEnd = SelectionEnd;
            this.ScrollX = ScrollX;
            this.ScrollY = ScrollY;
            this.ScrollMaxX = ScrollMaxX;
            this.ScrollMaxY = ScrollMaxY;
            this.RangeValue = RangeValue;
            this.RangeMin = RangeMin;
            this.RangeMax = RangeMax;
            this.SelectedIndex = SelectedIndex;
            this.Sensitive = Sensitive;
            this.AgentPolicy = AgentPolicy;
        }

        /// <summary>Unique in the frame, and the same from frame to frame.</summary>
        public string Id { get; set; }

        /// <summary>The name of a <see cref="GuaRole"/>, such as <c>button</c>.</summary>
        public string Role { get; set; }

        /// <summary>What a person would call it. Never a textbox's content.</summary>
        public string Label { get; set; }

        /// <summary>Where it is, in physical pixels from the top left.</summary>
        public GuaBounds Bounds { get; set; }

        /// <summary>Whether a player could see it, perhaps after scrolling.</summary>
        public bool Visible { get; set; }

        /// <summary>Whether it takes input.</summary>
        public bool Enabled { get; set; }

        /// <summary>The id of a node of the same frame; null on a root.</summary>
        public string? ParentId { get; set; }

        /// <summary>The text that it displays.</summary>
        public string? Text { get; set; }

        /// <summary>Its value, always as a string.</summary>
        public string? Value { get; set; }

        /// <summary>It has the keyboard focus. True of at most one node.</summary>
        public bool? Focused { get; set; }

        /// <summary>The pointer is over it.</summary>
        public bool? Hovered { get; set; }

        /// <summary>It is held down.</summary>
        public bool? Pressed { get; set; }

        /// <summary>It is toggled on.</summary>
        public bool? Checked { get; set; }

        /// <summary>It is the chosen row or tab.</summary>
        public bool? Selected { get; set; }

        /// <summary>The characters before the caret.</summary>
        public long? CaretPosition { get; set; }

        /// <summary>Where the selected text starts. It counts only with <see cref="SelectionEnd"/>.</summary>
        public long? SelectionStart { get; set; }

        /// <summary>Where the selected text ends.</summary>
        public long? SelectionEnd { get; set; }

        /// <summary>How far it is scrolled to the right. It counts only with <see cref="ScrollY"/>.</summary>
        public double? ScrollX { get; set; }

        /// <summary>How far it is scrolled down.</summary>
        public double? ScrollY { get; set; }

        /// <summary>The largest <see cref="ScrollX"/>. It counts only with <see cref="ScrollMaxY"/>.</summary>
        public double? ScrollMaxX { get; set; }

        /// <summary>The largest <see cref="ScrollY"/>.</summary>
        public double? ScrollMaxY { get; set; }

        /// <summary>Its number.</summary>
        public double? RangeValue { get; set; }

        /// <summary>Its least number.</summary>
        public double? RangeMin { get; set; }

        /// <summary>Its greatest number.</summary>
        public double? RangeMax { get; set; }

        /// <summary>The index of the chosen option; -1 for none.</summary>
        public long? SelectedIndex { get; set; }

        /// <summary>It holds a secret: its text and value are withheld, and every request for it is sensitive.</summary>
        public bool Sensitive { get; set; }

        /// <summary>What a Player may see of it, and do to it. The Debug profile ignores this.</summary>
        public GuaAgentPolicy? AgentPolicy { get; set; }
    }
}
