using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Gua.Core
{
    /// <summary>
    /// Writes compact JSON, the same in every culture. It places the commas;
    /// the caller pairs each begin with an end, and each name with a value.
    /// </summary>
    public sealed class GuaJsonWriter
    {
        private readonly StringBuilder _text = new();
        private bool _needsComma;
        private int _depth;

        /// <summary>Opens an object.</summary>
        public GuaJsonWriter BeginObject() => Open('{');

        /// <summary>Closes an object.</summary>
        public GuaJsonWriter EndObject() => Close('}');

        /// <summary>Writes the name of the next member.</summary>
        public GuaJsonWriter Name(string name)
        {
            Value(name)._text.Append(':');
            _needsComma = false;
            return this;
        }

        /// <summary>Writes <c>null</c>.</summary>
        public GuaJsonWriter Null() => Token("null");

        /// <summary>Writes a boolean.</summary>
        public GuaJsonWriter Value(bool value) => Token(value ? "true" : "false");

        /// <summary>Writes an integer.</summary>
        public GuaJsonWriter Value(long value) => Token(value.ToString(CultureInfo.InvariantCulture));

        /// <summary>Writes an integer.</summary>
        public GuaJsonWriter Value(ulong value) => Token(value.ToString(CultureInfo.InvariantCulture));

        /// <summary>Writes a number, which must be finite.</summary>
        public GuaJsonWriter Value(double value) => Token(Format(value));

        /// <summary>Writes a string. Half of a surrogate pair, which UTF-8 cannot carry, becomes U+FFFD.</summary>
        public GuaJsonWriter Value(string value)
        {
            Token("\"");
            for (int index = 0; index < value.Length; index++)
            {
                char letter = value[index];
                _ = letter switch
                {
                    '"' or '\\' => _text.Append('\\').Append(letter),
                    '\n' => _text.Append("\\n"),
                    < ' ' => _text.Append("\\u").Append(((int)letter).ToString("x4", CultureInfo.InvariantCulture)),
                    _ when !char.IsSurrogate(letter) => _text.Append(letter),
                    _ when char.IsSurrogatePair(value, index) => _text.Append(letter).Append(value[++index]),
                    _ => _text.Append('\uFFFD'),
                };
            }
            _text.Append('"');
            return this;
        }

        /// <summary>Writes a record as an object.</summary>
        public GuaJsonWriter Value(IGuaRecord value)
        {
            _ = value ?? throw new ArgumentNullException(nameof(value), "A required member has not been set.");
            value.WriteMembers(BeginObject());
            return EndObject();
        }

        /// <summary>Writes any JSON value.</summary>
        public GuaJsonWriter Value(GuaJsonValue value) => value.Kind switch
        {
            GuaJsonKind.Boolean => Value(value.AsBoolean()),
            GuaJsonKind.Number => Token(value.Digits.ToString()),
            GuaJsonKind.Text => Value(value.AsString()),
            GuaJsonKind.List => List(value.Items, static (writer, item) => writer.Value(item)),
            GuaJsonKind.Map => Map(value.Members, static (writer, member) => writer.Value(member)),
            _ => Null(),
        };

        /// <summary>Writes an array, and each of its items with <paramref name="write"/>.</summary>
        public GuaJsonWriter List<T>(IEnumerable<T> items, Func<GuaJsonWriter, T, GuaJsonWriter> write)
        {
            Open('[');
            foreach (T item in items)
            {
                write(this, item);
            }
            return Close(']');
        }

        /// <summary>Writes an object, and the value of each member with <paramref name="write"/>.</summary>
        public GuaJsonWriter Map<T>(IEnumerable<KeyValuePair<string, T>> members, Func<GuaJsonWriter, T, GuaJsonWriter> write)
        {
            BeginObject();
            foreach (KeyValuePair<string, T> member in members)
            {
                write(Name(member.Key), member.Value);
            }
            return EndObject();
        }

        /// <summary>Writes <c>null</c>, or the value with <paramref name="write"/>.</summary>
        public GuaJsonWriter OrNull<T>(T? value, Func<GuaJsonWriter, T, GuaJsonWriter> write)
            where T : class => value is null ? Null() : write(this, value);

        /// <summary>Writes <c>null</c>, or the value with <paramref name="write"/>.</summary>
        public GuaJsonWriter OrNull<T>(T? value, Func<GuaJsonWriter, T, GuaJsonWriter> write)
            where T : struct => value is null ? Null() : write(this, value.Value);

        /// <summary>The JSON written so far.</summary>
        public override string ToString() => _text.ToString();

        internal static string Format(double value) =>
            double.IsFinite(value)
                ? value.ToString("R", CultureInfo.InvariantCulture)
                : throw new ArgumentOutOfRangeException(nameof(value), "JSON cannot hold NaN or an infinity.");

        private GuaJsonWriter Open(char bracket)
        {
            // Without this, a record that contains itself would overflow the game's stack.
            if (++_depth > GuaJsonParser.MaxDepth)
            {
                throw new InvalidOperationException($"The value has more than {GuaJsonParser.MaxDepth} levels, or contains itself.");
            }
            Token("")._text.Append(bracket);
            _needsComma = false;
            return this;
        }

        private GuaJsonWriter Close(char bracket)
        {
            _depth--;
            _text.Append(bracket);
            _needsComma = true;
            return this;
        }

        private GuaJsonWriter Token(string token)
        {
            _text.Append(_needsComma ? "," : "").Append(token);
            _needsComma = true;
            return this;
        }
    }
}
