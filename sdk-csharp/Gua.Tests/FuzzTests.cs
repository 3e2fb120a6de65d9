#if NET
using System;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Text.Json;
using Gua.Core;

namespace Gua.Tests
{
    /// <summary>The JSON reader and the generated types, on the spec's examples with damage.</summary>
    public static class FuzzTests
    {
        private const int SeededRounds = 20_000;

        private static readonly string[] Pieces =
        {
            "{", "}", "[", "]", "\"", ",", ":", "\\", " ", "\t", "\n", "\0", "-", "+", ".", "0", "9", "e", "E", "/", "x", "é", "🎮",
            "true", "null", "\\u00e9", "\\ud83c", "\\u12", "1e400", "1e-400", "-0", "0.5", "18446744073709551616", "1e99999999999",
            "99999999999999999999999999999999", "[]", "{}", "\"type\":\"\",", new('[', 128),
        };

        /// <summary>With FUZZ_SECONDS, it goes on for that long.</summary>
        [Test]
        public static void DamagedDocuments_AreRefusedAsDotNetRefusesThemOrAreReadWhole()
        {
            var examples = RoundTripTests.Examples().Select(it => (it.Definition, Text: it.Given.GetRawText())).ToList();
            double seconds = double.Parse(Environment.GetEnvironmentVariable("FUZZ_SECONDS") ?? "0", CultureInfo.InvariantCulture);
            var (random, clock) = (new Random(2027), Stopwatch.StartNew());
            var (rounds, typed) = (0, 0);
            for (; rounds < SeededRounds || clock.Elapsed.TotalSeconds < seconds; rounds++)
            {
                (string definition, string example) = examples[random.Next(examples.Count)];
                string text = Damage(example, random);
                GuaJsonValue? json = UnlessRefused(() => GuaJsonValue.Parse(text));
                Check.Equal(IsJson(text), json != null, text);
                string? written = json == null ? null : UnlessRefused(() => RoundTrips.Rewrite(definition, json).ToString());
                if (written != null)
                {
                    typed++;
                    Check.True(IsJson(written), $"{written} is JSON");
                    Check.Equal(written, RoundTrips.Rewrite(definition, GuaJsonValue.Parse(written)).ToString(), text);
                }
            }

            Check.True(typed > rounds / 20, "many documents got as far as their types");
            if (seconds > 0)
            {
                Console.WriteLine($"{rounds} documents");
            }
        }

        private static string Damage(string example, Random random)
        {
            var text = new StringBuilder(example);
            for (int edits = 1 + random.Next(3); edits > 0; edits--)
            {
                int place = random.Next(text.Length + 1);
                text.Remove(place, Math.Min(random.Next(4), text.Length - place));
                text.Insert(place, Pieces[random.Next(Pieces.Length)], random.Next(2));
            }

            // What comes from a socket or the runtime has been UTF-8.
            return Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(text.ToString()));
        }

        private static T? UnlessRefused<T>(Func<T> read)
            where T : class
        {
            try
            {
                return read();
            }
            catch (GuaJsonException)
            {
                return null;
            }
        }

        private static bool IsJson(string text)
        {
            try
            {
                JsonDocument.Parse(text, new JsonDocumentOptions { MaxDepth = 128 }).Dispose();
                return true;
            }
            catch (JsonException)
            {
                return false;
            }
        }
    }
}
#endif
