using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Gua.Core
{
    /// <summary>Turns RFC 8259 text into a <see cref="GuaJsonValue"/>, in linear time and bounded depth.</summary>
    internal sealed class GuaJsonParser
    {
        /// <summary>Twice what a request may have, as replies wrap what requests stored.</summary>
        internal const int MaxDepth = 128;

        private const char ByteOrderMark = '\uFEFF';

        private readonly string _text;
        private int _position;

        private GuaJsonParser(string text)
        {
            _text = text;
        }

        // A raw NUL is legal nowhere in JSON, so it can stand for the end of the text.
        private char Next => _position < _text.Length ? _text[_position] : '\0';

        internal static GuaJsonValue Parse(string text)
        {
            var parser = new GuaJsonParser(text ?? throw new ArgumentNullException(nameof(text)));
            parser.Take(ByteOrderMark);
            GuaJsonValue value = parser.ReadValue(0);
            return parser._position == text.Length ? value : throw parser.Expected("the end of the text");
        }

        private GuaJsonValue ReadValue(int depth)
        {
            SkipSpace();
            GuaJsonValue value = Next switch
            {
                '{' or '[' when depth == MaxDepth => throw Expected($"at most {MaxDepth} levels of nesting"),
                '{' => ReadObject(depth + 1),
                '[' => ReadArray(depth + 1),
                '"' => GuaJsonValue.From(ReadString()),
                '-' or (>= '0' and <= '9') => ReadNumber(),
                _ when Take("true") => GuaJsonValue.From(true),
                _ when Take("false") => GuaJsonValue.From(false),
                _ when Take("null") => GuaJsonValue.Null,
                _ => throw Expected("a value"),
            };
            SkipSpace();
            return value;
        }

        private GuaJsonValue ReadObject(int depth)
        {
            var members = new Dictionary<string, GuaJsonValue>();
            for (bool more = Open('}'); more; more = Continue('}'))
            {
                SkipSpace();
                string name = ReadString();
                SkipSpace();
                Require(':');
                members[name] = ReadValue(depth);
            }
            return new GuaJsonValue(GuaJsonKind.Map, members);
        }

        private GuaJsonValue ReadArray(int depth)
        {
            var items = new List<GuaJsonValue>();
            for (bool more = Open(']'); more; more = Continue(']'))
            {
                items.Add(ReadValue(depth));
            }
            return new GuaJsonValue(GuaJsonKind.List, items);
        }

        private bool Open(char closer)
        {
            _position++;
            SkipSpace();
            return !Take(closer);
        }

        private bool Continue(char closer) =>
            Take(',') || (Take(closer) ? false : throw Expected($"',' or '{closer}'"));

        private string ReadString()
        {
            Require('"');
            StringBuilder? unescaped = null;
            while (true)
            {
                int start = _position;
                while (Next is >= ' ' and not '"' and not '\\')
                {
                    _position++;
                }
                int length = _position - start;
                if (!Take('\\'))
                {
                    Require('"');
                    return unescaped?.Append(_text, start, length).ToString() ?? _text.Substring(start, length);
                }
                (unescaped ??= new StringBuilder()).Append(_text, start, length).Append(ReadEscape());
            }
        }

        private char ReadEscape()
        {
            if (Take('u'))
            {
                return ReadCodeUnit();
            }
            char meant = Next switch
            {
                '"' or '\\' or '/' => Next,
                'b' => '\b',
                'f' => '\f',
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                _ => throw Expected("an escape sequence"),
            };
            _position++;
            return meant;
        }

        private char ReadCodeUnit()
        {
            int start = _position;
            for (; _position < start + 4; _position++)
            {
                if (!Uri.IsHexDigit(Next))
                {
                    throw Expected("four hexadecimal digits");
                }
            }
            return (char)ushort.Parse(_text.AsSpan(start, 4), NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture);
        }

        private GuaJsonValue ReadNumber()
        {
            int start = _position;
            Take('-');
            if (!Take('0'))
            {
                RequireDigits();
            }
            if (Take('.'))
            {
                RequireDigits();
            }
            if (Take('e') || Take('E'))
            {
                _ = Take('+') || Take('-');
                RequireDigits();
            }
            return new GuaJsonValue(GuaJsonKind.Number, _text[start.._position]);
        }

        private void RequireDigits()
        {
            int start = _position;
            while (Next is >= '0' and <= '9')
            {
                _position++;
            }
            if (_position == start)
            {
                throw Expected("a digit");
            }
        }

        private void SkipSpace()
        {
            while (Next is ' ' or '\t' or '\n' or '\r')
            {
                _position++;
            }
        }

        private bool Take(char expected)
        {
            bool found = Next == expected;
            _position += found ? 1 : 0;
            return found;
        }

        private bool Take(string word)
        {
            bool found = _text.AsSpan(_position).StartsWith(word, StringComparison.Ordinal);
            _position += found ? word.Length : 0;
            return found;
        }

        private void Require(char expected)
        {
            if (!Take(expected))
            {
                throw Expected($"'{expected}'");
            }
        }

        private GuaJsonException Expected(string what)
        {
            string[] lines = _text[.._position].Split('\n');
            return new GuaJsonException($"is malformed at line {lines.Length}, column {lines[^1].Length + 1}: expected {what}");
        }
    }
}
