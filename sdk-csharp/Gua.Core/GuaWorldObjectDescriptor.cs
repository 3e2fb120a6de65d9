using System.Collections.Generic;

namespace Gua.Core
{
    /// <summary>One game object, as an adapter describes it in each World frame.</summary>
    /// <remarks>It is a struct so that a frame allocates nothing.</remarks>
    public struct GuaWorldObjectDescriptor
    {
        /// <summary>Sets every member. The parameters have the members' names, for use as named arguments.</summary>
        public GuaWorldObjectDescriptor(
            string Id,
            string Kind,
            string Label,
            double X,
            double Y,
            double? Z = null,
            bool VisibleToPlayer = false,
            bool Active = true,
            string? ParentId = null,
            string? Description = null,
            string? DomainId = null,
            string? RelatedUiNodeId = null,
            IReadOnlyList<string>? Tags = null,
            Dictionary<string, GuaStateValue>? State = null,
            GuaAgentPolicy? AgentPolicy = null)
        {
            this.Id = Id;
            this.Kind = Kind;
            this.Label = Label;
            this.X = X;
            this.Y = Y;
            this.Z = Z;
            this.VisibleToPlayer = VisibleToPlayer;
            this.Active = Active;
            this.ParentId = ParentId;
            this.Description = Description;
            this.DomainId = DomainId;
            this.RelatedUiNodeId = RelatedUiNodeId;
            this.Tags = Tags;
            this.State = State;
            this.AgentPolicy = AgentPolicy;
        }

        /// <summary>Unique in the frame, and the same from frame to frame.</summary>
        public string Id { get; set; }

        /// <summary>What sort of thing it is: a lower-case letter, then those, digits, <c>_</c>, <c>.</c> and <c>-</c>.</summary>
        public string Kind { get; set; }

        /// <summary>What a person would call it.</summary>
        public string Label { get; set; }

        /// <summary>Where it is, in the engine's own units.</summary>
        public double X { get; set; }

        /// <summary>The second coordinate.</summary>
        public double Y { get; set; }

        /// <summary>The third coordinate. With one the object is in 3D, and without in 2D.</summary>
        public double? Z { get; set; }

        /// <summary>Whether the game's rules let a player know of it.</summary>
        public bool VisibleToPlayer { get; set; }

        /// <summary>Whether it takes part in the game at present.</summary>
        public bool Active { get; set; }

        /// <summary>The id of an object of the same frame; null on a root.</summary>
        public string? ParentId { get; set; }

        /// <summary>More about it, for people and agents.</summary>
        public string? Description { get; set; }

        /// <summary>Its id in the game's own data.</summary>
        public string? DomainId { get; set; }

        /// <summary>The UI node that belongs to it.</summary>
        public string? RelatedUiNodeId { get; set; }

        /// <summary>Words to find it by: distinct, and none empty.</summary>
        public IReadOnlyList<string>? Tags { get; set; }

        /// <summary>Whatever else the game tells of it. Keep the dictionary between frames, and change its values.</summary>
        public Dictionary<string, GuaStateValue>? State { get; set; }

        /// <summary>What a Player client may see of it; everything by default.</summary>
        public GuaAgentPolicy? AgentPolicy { get; set; }
    }
}
