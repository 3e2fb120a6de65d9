using System;
using System.Collections.Generic;
using System.Globalization;

namespace Gua.Core
{
    /// <summary>
    /// An immutable JSON value. A number keeps its digits, so 64-bit integers stay exact.
    /// Reading it as something that it is not throws <see cref="GuaJsonException"/>.
    /// </summary>
    public sealed class GuaJsonValue
    {
        private static readonly GuaJsonValue True = new(GuaJsonKind.Boolean, true);
        private static readonly GuaJsonValue False = new(GuaJsonKind.Boolean, false);

        private readonly object? _content;

        internal GuaJsonValue(GuaJsonKind kind, object? content)
        {
            Kind = kind;
            _content = content;
        }

        /// <summary>JSON's <c>null</c>.</summary>
        public static GuaJsonValue Null { get; } = new(GuaJsonKind.Null, null);

        /// <summary>Which kind of value this is.</summary>
        public GuaJsonKind Kind { get; }

        /// <summary>Whether this is <c>null</c>.</summary>
        public bool IsNull => Kind == GuaJsonKind.Null;

        /// <summary>The items of an array.</summary>
        public IReadOnlyList<GuaJsonValue> Items => Content<List<GuaJsonValue>>(GuaJsonKind.List, "an array");

        /// <summary>The members of an object.</summary>
        public IReadOnlyDictionary<string, GuaJsonValue> Members =>
            Content<Dictionary<string, GuaJsonValue>>(GuaJsonKind.Map, "an object");

        internal string Digits => Content<string>(GuaJsonKind.Number, "a number");

        /// <summary>Parses one JSON document.</summary>
        public static GuaJsonValue Parse(string json) => GuaJsonParser.Parse(json);

        /// <summary>A JSON boolean.</summary>
        public static GuaJsonValue From(bool value) => value ? True : False;

        /// <summary>A JSON string.</summary>
        public static GuaJsonValue From(string value) => new(GuaJsonKind.Text, value);

        /// <summary>A JSON integer.</summary>
        public static GuaJsonValue From(long value) => new(GuaJsonKind.Number, value.ToString(CultureInfo.InvariantCulture));

        /// <summary>A JSON number, which must be finite.</summary>
        public static GuaJsonValue From(double value) => new(GuaJsonKind.Number, GuaJsonWriter.Format(value));

        /// <summary>Reads a boolean.</summary>
        public bool AsBoolean() => Content<bool>(GuaJsonKind.Boolean, "a boolean");

        /// <summary>Reads a string.</summary>
        public string AsString() => Content<string>(GuaJsonKind.Text, "a string");

        /// <summary>Reads a finite number.</summary>
        public double AsDouble() =>
            double.TryParse(Digits, NumberStyles.Float, CultureInfo.InvariantCulture, out double value) && double.IsFinite(value)
                ? value
                : throw new GuaJsonException("must be a finite number");

        /// <summary>Reads an integer that fits a <see cref="uint"/>.</summary>
        public uint AsUInt32() => (uint)AsInteger(uint.MinValue, uint.MaxValue);

        /// <summary>Reads an integer that fits a <see cref="ulong"/>.</summary>
        public ulong AsUInt64() => (ulong)AsInteger(ulong.MinValue, ulong.MaxValue);

        /// <summary>Reads an integer that fits a <see cref="long"/>.</summary>
        public long AsInt64() => (long)AsInteger(long.MinValue, long.MaxValue);

        /// <summary>Reads an array, and each of its items with <paramref name="read"/>.</summary>
        public List<T> AsList<T>(Func<GuaJsonValue, T> read)
        {
            IReadOnlyList<GuaJsonValue> items = Items;
            var list = new List<T>(items.Count);
            try
            {
                while (list.Count < items.Count)
                {
                    list.Add(read(items[list.Count]));
                }
            }
            catch (GuaJsonException error)
            {
                throw error.Inside(list.Count.ToString(CultureInfo.InvariantCulture));
            }
            return list;
        }

        /// <summary>Reads an object, and each of its members with <paramref name="read"/>.</summary>
        public Dictionary<string, T> AsDictionary<T>(Func<GuaJsonValue, T> read)
        {
            var dictionary = new Dictionary<string, T>(Members.Count);
            foreach (KeyValuePair<string, GuaJsonValue> member in Members)
            {
                dictionary.Add(member.Key, ReadMember(member.Key, member.Value, read));
            }
            return dictionary;
        }

        /// <summary>Reads a member that this object must have.</summary>
        public T Required<T>(string name, Func<GuaJsonValue, T> read) =>
            Members.TryGetValue(name, out GuaJsonValue? value)
                ? ReadMember(name, value, read)
                : throw new GuaJsonException("is required").Inside(name);

        /// <summary>Reads a member of this object, or gives the default if it is absent or <c>null</c>.</summary>
        public T? Optional<T>(string name, Func<GuaJsonValue, T> read) =>
            Members.TryGetValue(name, out GuaJsonValue? value) && !value.IsNull ? ReadMember(name, value, read) : default;

        /// <summary>This value as JSON text.</summary>
        public override string ToString() => new GuaJsonWriter().Value(this).ToString();

        private static T ReadMember<T>(string name, GuaJsonValue value, Func<GuaJsonValue, T> read)
        {
            try
            {
                return read(value);
            }
            catch (GuaJsonException error)
            {
                throw error.Inside(name);
            }
        }

        private T Content<T>(GuaJsonKind kind, string expected) =>
            Kind == kind ? (T)_content! : throw new GuaJsonException($"must be {expected}");

        // A decimal holds every 64-bit integer exactly, and lets 2.0 count as 2, as JSON Schema does.
        private decimal AsInteger(decimal min, decimal max) =>
            decimal.TryParse(Digits, NumberStyles.Float, CultureInfo.InvariantCulture, out decimal value)
            && value == decimal.Truncate(value) && value >= min && value <= max
                ? value
                : throw new GuaJsonException(FormattableString.Invariant($"must be an integer from {min} to {max}"));
    }
}
