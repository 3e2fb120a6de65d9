using System;
using System.Collections.Generic;
using Gua.Core;
using Gua.Runtime;
using UnityEngine;

namespace Gua.Unity
{
    /// <summary>Publishes this object in the World Object Tree, under the nearest such ancestor.</summary>
    [DisallowMultipleComponent]
    public sealed class GuaWorldObject : MonoBehaviour
    {
        /// <summary>Unique among the loaded objects, or it is left out.</summary>
        public string Id = "";

        /// <summary>What sort of thing it is, in lower case.</summary>
        public string Kind = "object";

        /// <summary>What a person would call it; by default its name.</summary>
        public string Label = "";

        /// <summary>More about it.</summary>
        public string Description = "";

        /// <summary>In 2D, its position has no z.</summary>
        public GuaWorldSpace Space = GuaWorldSpace.World3d;

        /// <summary>Whether the game's rules let a player know of it.</summary>
        public bool VisibleToPlayer;

        /// <summary>Whether it takes part in the game. An inactive <c>GameObject</c> never does.</summary>
        public bool Active = true;

        /// <summary>Private hides it from a Player, whatever its policy.</summary>
        public GuaAgentExposure AgentExposure = GuaAgentExposure.Auto;

        /// <summary>Words to find it by.</summary>
        public string[] Tags = Array.Empty<string>();

        /// <summary>Its id in the game's own data.</summary>
        public string DomainId = "";

        /// <summary>The UI node that belongs to it.</summary>
        public string RelatedUiNodeId = "";

        private static readonly GuaAgentPolicy Private = new() { Exposure = GuaAgentExposure.Private };

        private readonly Dictionary<string, GuaStateValue> _state = new();
        private readonly List<GuaObservation> _observations = new();

        /// <summary>Whether the log says already that it is left out.</summary>
        internal bool IsReported { get; set; }

        internal GuaWorldObject? Above => transform.parent == null ? null : transform.parent.GetComponentInParent<GuaWorldObject>(true);

        /// <summary>Sets one value of its state: a bool, a number, a string or null.</summary>
        public void SetState(string key, GuaStateValue value) => _state[key] = value;

        /// <summary>Removes one value of its state.</summary>
        public bool RemoveState(string key) => _state.Remove(key);

        /// <summary>Publishes a typed value of it, until it is destroyed or the result is disposed. Null while Gua is off.</summary>
        public GuaObservation? Observe(string name, Func<GuaValue> getter, bool allowPlayer = false, bool sensitive = false)
        {
            GuaObservation? observation = GuaUnityRuntime.Runtime?.ObserveObject(Id, name, getter, allowPlayer, sensitive);
            if (observation != null)
            {
                // A search for each new value would take quadratic time.
                if (_observations.Count == _observations.Capacity)
                {
                    _observations.RemoveAll(static earlier => !earlier.IsAlive);
                    _observations.Capacity = Math.Max(_observations.Capacity, 2 * _observations.Count);
                }

                _observations.Add(observation);
            }

            return observation;
        }

        /// <summary>The parent is left to the walk.</summary>
        internal GuaWorldObjectDescriptor Describe()
        {
            Vector3 at = transform.position;
            return new GuaWorldObjectDescriptor(
                Id,
                Kind,
                Labels.First(Label) ?? name,
                Numbers.Tidy(at.x),
                Numbers.Tidy(at.y),
                Space == GuaWorldSpace.World3d ? Numbers.Tidy(at.z) : null,
                VisibleToPlayer,
                Active && gameObject.activeInHierarchy,
                ParentId: null,
                Labels.First(Description),
                Labels.First(DomainId),
                Labels.First(RelatedUiNodeId),
                Tags,
                _state,
                AgentExposure == GuaAgentExposure.Private ? Private : GuaUnityAdapterRegistry.PolicyOf(gameObject));
        }

        private void OnDestroy() => _observations.ForEach(static observation => observation.Dispose());
    }
}
