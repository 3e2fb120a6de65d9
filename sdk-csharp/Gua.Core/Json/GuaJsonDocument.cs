using System;

namespace Gua.Core
{
    /// <summary>
    /// Parsed JSON: its text, and a flat list of where each name and value is. A large reply is then three
    /// objects to the garbage collector, and only what is read becomes a string.
    /// </summary>
    internal sealed class GuaJsonDocument
    {
        private readonly string _text;
        private readonly string _unescaped;
        private readonly Token[] _tokens;

        /// <summary>The tokens are in the order of the text. In an object, each name is followed by its value.</summary>
        internal GuaJsonDocument(string text, string unescaped, Token[] tokens)
        {
            _text = text;
            _unescaped = unescaped;
            _tokens = tokens;
        }

        internal static GuaJsonDocument OfScalar(GuaJsonKind kind, string content) =>
            new(content, "", new[] { new Token(kind, 0, content.Length) });

        internal GuaJsonKind KindOf(int index) => _tokens[index].Kind;

        /// <summary>The characters of a string, number or word.</summary>
        internal ReadOnlySpan<char> ContentOf(int index)
        {
            Token token = _tokens[index];
            return (token.HadEscapes ? _unescaped : _text).AsSpan(token.Start, token.End - token.Start);
        }

        /// <summary>The index after this value and all that it holds.</summary>
        internal int After(int index) => _tokens[index] is { Kind: GuaJsonKind.List or GuaJsonKind.Map } holder ? holder.End : index + 1;

        /// <summary>How many items an array has.</summary>
        internal int CountItems(int list)
        {
            int count = 0;
            for (int item = list + 1, end = After(list); item < end; item = After(item))
            {
                count++;
            }
            return count;
        }

        /// <summary>The index of an object's member. The last of a name counts.</summary>
        internal int? Find(int map, string name)
        {
            int? found = null;
            for (int key = map + 1, end = After(map); key < end; key = After(key + 1))
            {
                if (_tokens[key].End - _tokens[key].Start == name.Length && ContentOf(key).SequenceEqual(name))
                {
                    found = key + 1;
                }
            }
            return found;
        }

        /// <summary>A range of characters; or for an array or object, a range of tokens.</summary>
        internal readonly struct Token
        {
            private readonly byte _kind;

            internal Token(GuaJsonKind kind, int start, int end, bool hadEscapes = false)
            {
                _kind = (byte)kind;
                HadEscapes = hadEscapes;
                Start = start;
                End = end;
            }

            internal GuaJsonKind Kind => (GuaJsonKind)_kind;

            /// <summary>Its characters are those of the unescaped strings, and not the text's.</summary>
            internal bool HadEscapes { get; }

            internal int Start { get; }

            internal int End { get; }
        }
    }
}
