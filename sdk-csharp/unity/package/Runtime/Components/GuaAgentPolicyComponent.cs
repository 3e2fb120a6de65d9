using System;
using System.Collections.Generic;
using Gua.Core;
using UnityEngine;

namespace Gua.Unity
{
    /// <summary>What a Player may see of this control or World object, and do to it.</summary>
    [DisallowMultipleComponent]
    public sealed class GuaAgentPolicyComponent : MonoBehaviour
    {
        /// <summary>Private hides it, with all that is under it.</summary>
        public GuaAgentExposure Exposure = GuaAgentExposure.Auto;

        /// <summary>Allows only <see cref="AllowedActions"/>.</summary>
        public bool OverrideAllowedActions;

        /// <summary>The only actions that a Player may use, if they are overridden.</summary>
        public List<GuaActionName> AllowedActions = new();

        /// <summary>What becomes of single fields.</summary>
        public List<Rule> FieldRules = new();

        internal GuaAgentPolicy ToPolicy() => new()
        {
            Exposure = Exposure,
            AllowedActions = OverrideAllowedActions ? new GuaAllowedActions { Actions = AllowedActions } : null,
            FieldRules = FieldRules.ConvertAll(static rule => new GuaFieldRule
            {
                Path = rule.Path,
                Mode = rule.Mode,
                Replacement = rule.Mode == GuaRuleMode.Replace ? GuaJsonValue.From(rule.Replacement) : null,
                Quantum = rule.Mode == GuaRuleMode.Quantize ? rule.Quantum : null,
            }),
        };

        /// <summary>A <see cref="GuaFieldRule"/> that the Inspector can edit.</summary>
        [Serializable]
        public sealed class Rule
        {
            /// <summary>The field, such as <c>label</c>.</summary>
            public string Path = "";

            /// <summary>What becomes of it.</summary>
            public GuaRuleMode Mode;

            /// <summary>The text that replaces it.</summary>
            public string Replacement = "";

            /// <summary>The step to which it is rounded.</summary>
            public double Quantum = 1;
        }
    }
}
