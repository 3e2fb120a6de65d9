namespace Gua.Core
{
    /// <summary>An action as a client sent it, with its arguments unparsed.</summary>
    public struct GuaActionRequest
    {
        /// <summary>Sets every member. The parameters have the members' names, for use as named arguments.</summary>
        public GuaActionRequest(
            GuaActionType Action,
            string? NodeId = null,
            string? Value = null,
            float DeltaX = 0,
            float DeltaY = 0,
            bool BoolValue = false,
            string? Key = null,
            uint Modifiers = 0,
            bool Sensitive = false,
            int ScrollUnit = 0,
            ulong RequestId = 0)
        {
            this.Action = Action;
            this.NodeId = NodeId;
            this.Value = Value;
            this.DeltaX = DeltaX;
            this.DeltaY = DeltaY;
            this.BoolValue = BoolValue;
            this.Key = Key;
            this.Modifiers = Modifiers;
            this.Sensitive = Sensitive;
            this.ScrollUnit = ScrollUnit;
            this.RequestId = RequestId;
        }

        /// <summary>What to do.</summary>
        public GuaActionType Action { get; set; }

        /// <summary>The target; null for a key that goes to the focused control.</summary>
        public string? NodeId { get; set; }

        /// <summary>The text or number to set, or the choice to select.</summary>
        public string? Value { get; set; }

        /// <summary>How far to scroll to the right.</summary>
        public float DeltaX { get; set; }

        /// <summary>How far to scroll down.</summary>
        public float DeltaY { get; set; }

        /// <summary>The state for <see cref="GuaActionType.SetChecked"/>.</summary>
        public bool BoolValue { get; set; }

        /// <summary>The key to press.</summary>
        public string? Key { get; set; }

        /// <summary>The sum of the <see cref="GuaModifier"/> keys that are held.</summary>
        public uint Modifiers { get; set; }

        /// <summary>The value or key is a secret: never log it.</summary>
        public bool Sensitive { get; set; }

        /// <summary>The <see cref="GuaScrollUnit"/> that the deltas count.</summary>
        public int ScrollUnit { get; set; }

        /// <summary>The id to complete; 0 for a real player's input.</summary>
        public ulong RequestId { get; set; }
    }
}
