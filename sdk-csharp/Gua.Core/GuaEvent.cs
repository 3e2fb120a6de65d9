namespace Gua.Core
{
    /// <summary>What a <see cref="GuaEvent"/> reports.</summary>
    public enum GuaEventType
    {
        /// <summary>No event.</summary>
        None = 0,

        /// <summary>A click.</summary>
        Click = GuaActionType.Click,

        /// <summary>A change of focus.</summary>
        Focus = GuaActionType.Focus,
    }

    /// <summary>A successful click or change of focus: the oldest form of <see cref="GuaActionEvent"/>.</summary>
    public readonly struct GuaEvent
    {
        /// <summary>Sets both members.</summary>
        public GuaEvent(GuaEventType type, string nodeId)
        {
            Type = type;
            NodeId = nodeId;
        }

        /// <summary>What happened.</summary>
        public GuaEventType Type { get; }

        /// <summary>The target.</summary>
        public string NodeId { get; }
    }
}
