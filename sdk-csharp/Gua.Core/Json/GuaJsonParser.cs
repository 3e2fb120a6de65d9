using System;
using System.Globalization;
using System.Text;
using Token = Gua.Core.GuaJsonDocument.Token;

namespace Gua.Core
{
    /// <summary>Turns RFC 8259 text into a <see cref="GuaJsonDocument"/>, in linear time and bounded depth.</summary>
    internal sealed class GuaJsonParser
    {
        /// <summary>Twice what a request may have, as replies wrap what requests stored.</summary>
        internal const int MaxDepth = 128;

        private const char ByteOrderMark = '\uFEFF';

        private readonly string _text;
        private readonly StringBuilder _unescaped = new();
        private Token[] _tokens = new Token[16];
        private int _count;
        private int _position;

        private GuaJsonParser(string text)
        {
            _text = text;
        }

        // A raw NUL is legal nowhere in JSON, so it can stand for the end of the text.
        private char Next => _position < _text.Length ? _text[_position] : '\0';

        internal static GuaJsonDocument Parse(string text)
        {
            var parser = new GuaJsonParser(text ?? throw new ArgumentNullException(nameof(text)));
            parser.Take(ByteOrderMark);
            parser.ReadValue(0);
            return parser._position == text.Length
                ? new GuaJsonDocument(text, parser._unescaped.ToString(), parser._tokens)
                : throw parser.Expected("the end of the text");
        }

        private void ReadValue(int depth)
        {
            SkipSpace();
            int index = Add(default);
            int start = _position;
            Token token = Next switch
            {
                '{' or '[' when depth == MaxDepth => throw Expected($"at most {MaxDepth} levels of nesting"),
                '{' => ReadObject(depth + 1),
                '[' => ReadArray(depth + 1),
                '"' => ReadString(),
                '-' or (>= '0' and <= '9') => ReadNumber(),
                _ when Take("true") || Take("false") => new Token(GuaJsonKind.Boolean, start, _position),
                _ when Take("null") => new Token(GuaJsonKind.Null, start, _position),
                _ => throw Expected("a value"),
            };
            _tokens[index] = token;
            SkipSpace();
        }

        private int Add(Token token)
        {
            if (_count == _tokens.Length)
            {
                Array.Resize(ref _tokens, NextCapacity());
            }
            _tokens[_count] = token;
            return _count++;
        }

        /// <summary>
        /// Takes the rest of the text to be as dense as what has been read. Doubling would leave twice as many tokens
        /// again as garbage, in arrays so large that they set off full collections.
        /// </summary>
        private int NextCapacity()
        {
            const double Margin = 1.125, MostGrowth = 16;
            return (int)(_count * Math.Min(Margin * _text.Length / _position, MostGrowth));
        }

        private Token ReadObject(int depth)
        {
            int first = _count;
            for (bool more = Open('}'); more; more = Continue('}'))
            {
                SkipSpace();
                Add(ReadString());
                SkipSpace();
                Require(':');
                ReadValue(depth);
            }
            return new Token(GuaJsonKind.Map, first, _count);
        }

        private Token ReadArray(int depth)
        {
            int first = _count;
            for (bool more = Open(']'); more; more = Continue(']'))
            {
                ReadValue(depth);
            }
            return new Token(GuaJsonKind.List, first, _count);
        }

        private bool Open(char closer)
        {
            _position++;
            SkipSpace();
            return !Take(closer);
        }

        private bool Continue(char closer) =>
            Take(',') || (Take(closer) ? false : throw Expected($"',' or '{closer}'"));

        private Token ReadString()
        {
            Require('"');
            int start = _position;
            ReadOnlySpan<char> plain = ReadPlainCharacters();
            if (Take('"'))
            {
                return new Token(GuaJsonKind.Text, start, start + plain.Length);
            }

            start = _unescaped.Length;
            _unescaped.Append(plain);
            while (Take('\\'))
            {
                _unescaped.Append(ReadEscape()).Append(ReadPlainCharacters());
            }
            Require('"');
            return new Token(GuaJsonKind.Text, start, _unescaped.Length, hadEscapes: true);
        }

        private ReadOnlySpan<char> ReadPlainCharacters()
        {
            ReadOnlySpan<char> rest = _text.AsSpan(_position);
            int length = 0;
            while (length < rest.Length && rest[length] is >= ' ' and not '"' and not '\\')
            {
                length++;
            }
            _position += length;
            return rest[..length];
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

        private Token ReadNumber()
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
            return new Token(GuaJsonKind.Number, start, _position);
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
