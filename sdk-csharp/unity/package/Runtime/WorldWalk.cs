using System.Collections.Generic;
using Gua.Core;
using Gua.Runtime;
using UnityEngine;

namespace Gua.Unity
{
    /// <summary>Puts World objects in a frame. One with no id of its own is left out, as it would cost the whole frame.</summary>
    internal sealed class WorldWalk
    {
        private readonly Dictionary<string, GuaWorldObject> _byId = new();

        /// <summary>Ancestors must come before their descendants.</summary>
        public void Collect(List<GuaWorldObject> things, GuaRuntime runtime)
        {
            _byId.Clear();
            foreach (GuaWorldObject thing in things)
            {
                if (!string.IsNullOrEmpty(thing.Id) && _byId.TryAdd(thing.Id, thing))
                {
                    runtime.RegisterWorldObject(Place(thing));
                }
                else if (!thing.IsReported)
                {
                    thing.IsReported = true;
                    Debug.LogWarning($"Gua leaves out the World object {Ids.PathOf(thing.transform)}, as its id \"{thing.Id}\" is empty or taken.");
                }
            }
        }

        private GuaWorldObjectDescriptor Place(GuaWorldObject thing)
        {
            GuaWorldObjectDescriptor description = thing.Describe();
            GuaWorldObject? parent = thing.Above;
            for (; parent != null && _byId.GetValueOrDefault(parent.Id ?? "") != parent; parent = parent.Above)
            {
                // The ancestor that was left out may have been private.
                description.VisibleToPlayer = false;
            }

            description.ParentId = parent == null ? null : parent.Id;
            return description;
        }
    }
}
