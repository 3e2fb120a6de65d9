using System;
using System.Linq;
using Gua.Core;

namespace Gua.Unity
{
    /// <summary>One thing that a player can do, as the Inspector edits it. The fields are those of <see cref="GuaInputAction"/>.</summary>
    [Serializable]
    public sealed class GuaGameInputAction
    {
        public string Id = "";
        public string Description = "";
        public GuaInputValueType ValueType = GuaInputValueType.Button;
        public bool HasRange;
        public double Minimum = -1;
        public double Maximum = 1;
        public bool Holdable = true;
        public bool Active = true;
        public string[] Bindings = Array.Empty<string>();
        public GuaInputRisk Risk = GuaInputRisk.Safe;
        public bool RequiresConfirmation;
        public string Category = "";
        public string[] Aliases = Array.Empty<string>();
        public string[] Tags = Array.Empty<string>();
        public GuaAgentExposure AgentExposure = GuaAgentExposure.Auto;

        /// <summary>A JSON Schema for its value, or empty.</summary>
        public string ValueSchemaJson = "";

        /// <summary>A JSON array of example values, or empty.</summary>
        public string ExamplesJson = "";

        /// <summary>Changes when any field does.</summary>
        internal int Fingerprint => HashCode.Combine(
            HashCode.Combine(Id, Description, (int)ValueType, HasRange, Minimum, Maximum, Holdable, Active),
            HashCode.Combine((int)Risk, RequiresConfirmation, Category, (int)AgentExposure, ValueSchemaJson, ExamplesJson),
            Hash(Bindings),
            Hash(Aliases),
            Hash(Tags));

        internal GuaInputAction ToAction() => new()
        {
            Id = Id,
            Description = Description,
            ValueType = ValueType,
            Range = HasRange ? new GuaInputRange { Minimum = Minimum, Maximum = Maximum } : null,
            Holdable = Holdable,
            Active = Active,
            Bindings = Bindings.ToList(),
            Risk = Risk,
            RequiresConfirmation = RequiresConfirmation,
            Category = Labels.First(Category),
            Aliases = Aliases.ToList(),
            Tags = Tags.ToList(),
            AgentExposure = AgentExposure,
            ValueSchema = Parse(ValueSchemaJson),
            Examples = Parse(ExamplesJson)?.Items.ToList(),
        };

        private static GuaJsonValue? Parse(string json) => string.IsNullOrWhiteSpace(json) ? null : GuaJsonValue.Parse(json);

        private static int Hash(string[] words)
        {
            var hash = default(HashCode);
            foreach (string word in words)
            {
                hash.Add(word);
            }

            return hash.ToHashCode();
        }
    }
}
