namespace Gua.Core
{
    /// <summary>One value of a World object's state. Bools, numbers and strings convert to it; the default is null.</summary>
    public readonly struct GuaStateValue
    {
        private GuaStateValue(GuaWorldStateType type, double number = 0, string? text = null)
        {
            Type = type;
            Number = number;
            Text = text;
        }

        /// <summary>Which of the other members counts.</summary>
        public GuaWorldStateType Type { get; }

        /// <summary>The number, or a bool as 0 or 1.</summary>
        public double Number { get; }

        /// <summary>The string.</summary>
        public string? Text { get; }

        /// <summary>True or false.</summary>
        public static implicit operator GuaStateValue(bool value) => new(GuaWorldStateType.Bool, value ? 1 : 0);

        /// <summary>A finite number.</summary>
        public static implicit operator GuaStateValue(double value) => new(GuaWorldStateType.Number, value);

        /// <summary>Text, or null.</summary>
        public static implicit operator GuaStateValue(string? value) =>
            value == null ? default : new(GuaWorldStateType.String, text: value);

        /// <summary>A JSON scalar. Anything else is null.</summary>
        public static GuaStateValue FromJson(GuaJsonValue? json) => json?.Kind switch
        {
            GuaJsonKind.Boolean => json.AsBoolean(),
            GuaJsonKind.Number => json.AsDouble(),
            GuaJsonKind.Text => json.AsString(),
            _ => default(GuaStateValue),
        };
    }
}
