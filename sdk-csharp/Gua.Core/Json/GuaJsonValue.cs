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
        private static readonly GuaJsonValue True = new(GuaJsonKind.Boolean, "true");
        private static readonly GuaJsonValue False = new(GuaJsonKind.Boolean, "false");

        private readonly GuaJsonDocument _document;
        private readonly int _index;

        // The items or members, once they have been asked for.
        private object? _children;

        private GuaJsonValue(GuaJsonKind kind, string content)
            : this(GuaJsonDocument.OfScalar(kind, content), 0)
        {
        }

        private GuaJsonValue(GuaJsonDocument document, int index)
        {
            _document = document;
            _index = index;
        }

        /// <summary>JSON's <c>null</c>.</summary>
        public static GuaJsonValue Null { get; } = new(GuaJsonKind.Null, "null");

        /// <summary>Which kind of value this is.</summary>
        public GuaJsonKind Kind => _document.KindOf(_index);

        /// <summary>Whether this is <c>null</c>.</summary>
        public bool IsNull => Kind == GuaJsonKind.Null;

        /// <summary>The items of an array.</summary>
        public IReadOnlyList<GuaJsonValue> Items =>
            _children as List<GuaJsonValue> ?? Keep(AsList(static item => item));

        /// <summary>The members of an object.</summary>
        public IReadOnlyDictionary<string, GuaJsonValue> Members =>
            _children as Dictionary<string, GuaJsonValue> ?? Keep(ListMembers());

        internal ReadOnlySpan<char> Digits => Content(GuaJsonKind.Number, "a number");

        /// <summary>Parses one JSON document.</summary>
        public static GuaJsonValue Parse(string json) => new(GuaJsonParser.Parse(json), 0);

        /// <summary>A JSON boolean.</summary>
        public static GuaJsonValue From(bool value) => value ? True : False;

        /// <summary>A JSON string.</summary>
        public static GuaJsonValue From(string value) => value is null ? Null : new(GuaJsonKind.Text, value);

        /// <summary>A JSON integer.</summary>
        public static GuaJsonValue From(long value) => new(GuaJsonKind.Number, value.ToString(CultureInfo.InvariantCulture));

        /// <summary>A JSON number, which must be finite.</summary>
        public static GuaJsonValue From(double value) => new(GuaJsonKind.Number, GuaJsonWriter.Format(value));

        /// <summary>Reads a boolean.</summary>
        public bool AsBoolean() => Content(GuaJsonKind.Boolean, "a boolean").SequenceEqual("true");

        /// <summary>Reads a string.</summary>
        public string AsString() => Content(GuaJsonKind.Text, "a string").ToString();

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
            int end = _document.After(IndexAs(GuaJsonKind.List, "an array"));
            var list = new List<T>(_document.CountItems(_index));
            try
            {
                for (int item = _index + 1; item < end; item = _document.After(item))
                {
                    list.Add(read(new GuaJsonValue(_document, item)));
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
            Member(name) is GuaJsonValue value
                ? ReadMember(name, value, read)
                : throw new GuaJsonException("is required").Inside(name);

        /// <summary>Reads a member of this object, or gives the default if it is absent or <c>null</c>.</summary>
        public T? Optional<T>(string name, Func<GuaJsonValue, T> read) =>
            Member(name) is { IsNull: false } value ? ReadMember(name, value, read) : default;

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

        private GuaJsonValue? Member(string name) =>
            _document.Find(IndexAs(GuaJsonKind.Map, "an object"), name) is int index ? new GuaJsonValue(_document, index) : null;

        private Dictionary<string, GuaJsonValue> ListMembers()
        {
            int end = _document.After(IndexAs(GuaJsonKind.Map, "an object"));
            var members = new Dictionary<string, GuaJsonValue>();
            for (int name = _index + 1; name < end; name = _document.After(name + 1))
            {
                members[_document.ContentOf(name).ToString()] = new GuaJsonValue(_document, name + 1);
            }
            return members;
        }

        private T Keep<T>(T children)
        {
            _children = children;
            return children;
        }

        private ReadOnlySpan<char> Content(GuaJsonKind kind, string expected) => _document.ContentOf(IndexAs(kind, expected));

        private int IndexAs(GuaJsonKind kind, string expected) => Kind == kind ? _index : throw Mismatch(expected);

        private static GuaJsonException Mismatch(string expected) => new($"must be {expected}");

        // A decimal holds every 64-bit integer exactly, and lets 2.0 count as 2, as JSON Schema does.
        private decimal AsInteger(decimal min, decimal max) =>
            decimal.TryParse(Digits, NumberStyles.Float, CultureInfo.InvariantCulture, out decimal value)
            && value == decimal.Truncate(value) && value >= min && value <= max
                ? value
                : throw new GuaJsonException(FormattableString.Invariant($"must be an integer from {min} to {max}"));
    }
}
