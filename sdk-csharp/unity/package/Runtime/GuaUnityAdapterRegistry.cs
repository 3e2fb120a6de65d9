using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Gua.Core;
using UnityEngine;

namespace Gua.Unity
{
    /// <summary>Describes and operates controls that a game draws itself, under a canvas.</summary>
    public interface IGuaUnityControlAdapter
    {
        /// <summary>False if the object is not this adapter's. A checkbox's value is <c>True</c> or <c>False</c>.</summary>
        bool TryDescribe(Transform transform, out object target, out string role, out string label, out string? value);

        /// <summary>Performs an action that no built-in control took. False if it has no such action.</summary>
        bool TryApply(object target, GuaActionRequest request, out string? value);
    }

    /// <summary>What a game tells the adapter from code. A target is a <c>GameObject</c>, a component of one, or a <c>VisualElement</c>.</summary>
    public static class GuaUnityAdapterRegistry
    {
        private static readonly ConditionalWeakTable<object, Marks> Marked = new();

        internal static List<IGuaUnityControlAdapter> Adapters { get; } = new();

        /// <summary>Adds an adapter. The first that describes an object wins.</summary>
        public static void Register(IGuaUnityControlAdapter adapter) => Adapters.Add(adapter);

        /// <summary>Removes an adapter.</summary>
        public static void Unregister(IGuaUnityControlAdapter adapter) => Adapters.Remove(adapter);

        /// <summary>Gives a control an id in place of its path.</summary>
        public static void SetId(object target, string? id) => Mark(target).Id = id;

        /// <summary>Gives a control an accessible name.</summary>
        public static void SetLabel(object target, string? label) => Mark(target).Label = label;

        /// <summary>Withholds the text and value of a control, and of all under it. Password fields need no such mark.</summary>
        public static void SetSensitive(object target, bool isSensitive = true) => Mark(target).IsSensitive = isSensitive;

        /// <summary>Sets what a Player may see of a control or World object, and do to it.</summary>
        public static void SetAgentPolicy(object target, GuaAgentPolicy? policy) => Mark(target).Policy = policy;

        internal static Marks? MarksOf(object target) => Marked.TryGetValue(target, out Marks marks) ? marks : null;

        internal static GuaAgentPolicy? PolicyOf(GameObject target) =>
            MarksOf(target)?.Policy ?? (target.TryGetComponent(out GuaAgentPolicyComponent component) ? component.ToPolicy() : null);

        /// <summary>Whether some client may not read its text, which another control must therefore not take for a name.</summary>
        internal static bool IsWithheld(object target)
        {
            Marks? marks = MarksOf(target);
            GuaAgentPolicy? policy = target is GameObject owner ? PolicyOf(owner) : marks?.Policy;
            return marks?.IsSensitive == true
                || (target is GameObject named && named.TryGetComponent(out GuaId id) && id.Sensitive)
                || policy is { Exposure: GuaAgentExposure.Private } or { FieldRules: { Count: > 0 } };
        }

        internal static void Clear() => Adapters.Clear();

        private static Marks Mark(object target) => Marked.GetValue(target is Component part ? part.gameObject : target, static _ => new Marks());

        internal sealed class Marks
        {
            public string? Id { get; set; }

            public string? Label { get; set; }

            public bool IsSensitive { get; set; }

            public GuaAgentPolicy? Policy { get; set; }
        }
    }
}
