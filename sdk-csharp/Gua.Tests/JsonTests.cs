using System;
using System.Globalization;
using System.Text;
#if NET
using System.Text.Json;
#endif
using Gua.Core;

namespace Gua.Tests
{
    /// <summary>The JSON reader and writer under the generated types.</summary>
    public static class JsonTests
    {
        [Test]
        public static void Integers_AreExactOverTheirWholeRange()
        {
            Check.Equal(ulong.MaxValue, GuaJsonValue.Parse("18446744073709551615").AsUInt64());
            Check.Equal(long.MinValue, GuaJsonValue.Parse("-9223372036854775808").AsInt64());
            Check.Equal("18446744073709551615", new GuaJsonWriter().Value(ulong.MaxValue).ToString());
            Check.Equal(200u, GuaJsonValue.Parse("2.0e2").AsUInt32());
        }

        [Test]
        public static void Numbers_ThatDoNotFitAreRefused()
        {
            foreach (string number in new[] { "-1", "0.5", "4294967296", "1e400" })
            {
                Check.Throws<GuaJsonException>(() => GuaJsonValue.Parse(number).AsUInt32());
            }

            Check.Throws<GuaJsonException>(() => GuaJsonValue.Parse("1e400").AsDouble());
            Check.Throws<ArgumentOutOfRangeException>(() => new GuaJsonWriter().Value(double.NaN));
        }

        [Test]
        public static void Numbers_IgnoreThePlayersCulture()
        {
            CultureInfo before = CultureInfo.CurrentCulture;
            CultureInfo.CurrentCulture = new CultureInfo("") { NumberFormat = { NumberDecimalSeparator = ",", NegativeSign = "−" } };
            try
            {
                Check.Equal("{\"x\":-1.5,\"y\":0.1}", GuaPoint.FromJson("{\"x\":-1.5,\"y\":0.1}").ToJson());
                Check.Equal("{\"nth\":-1}", GuaLocator.FromJson("{\"nth\":-1}").ToJson());
            }
            finally
            {
                CultureInfo.CurrentCulture = before;
            }
        }

        [Test]
        public static void Strings_KeepEveryCharacterThatUtf8CanCarry()
        {
            Check.Equal("\"\\/\b\f\n\r\t\0🎮", GuaJsonValue.Parse("\"\\\"\\\\\\/\\b\\f\\n\\r\\t\\u0000\\ud83c\\uDFAE\"").AsString());
            Check.Equal("\"🎮\uFFFD!\"", new GuaJsonWriter().Value("🎮\ud83c!").ToString());
        }

        [Test]
        public static void Member_IsTheLastOfItsNameAtItsOwnLevelHoweverItIsSpelt()
        {
            GuaJsonValue json = GuaJsonValue.Parse("{\"a\":1,\"\\u0061\":2,\"b\":[{\"a\":3,\"c\":4}],\"d\":\"a\",\"e\":5}");
            Check.Equal(2L, json.Required("a", static value => value.AsInt64()));
            Check.Equal(2L, json.Members["a"].AsInt64());
            Check.Equal(null, json.Optional<long?>("c", static value => value.AsInt64()));
        }

        [Test]
        public static void Parse_ReadsAFileSavedOnWindows()
        {
            Check.Equal("{\"a\":[true,null]}", GuaJsonValue.Parse("\uFEFF{\r\n\t\"a\" : [ true , null ]\r\n}\r\n").ToString());
        }

        [Test]
        public static void Parse_NamesTheLineAndColumnOfAFault()
        {
            Check.Equal(
                "The JSON is malformed at line 2, column 7: expected ',' or '}'.",
                Check.Throws<GuaJsonException>(() => GuaJsonValue.Parse("{\n\"a\":1 \"hunter2\"}")).Message);
        }

        [Test]
        public static void Parse_RefusesDeepNestingInsteadOfOverflowingTheStack()
        {
            Check.Equal(GuaJsonKind.List, GuaJsonValue.Parse(new string('[', 128) + new string(']', 128)).Kind);
            Check.Contains("128 levels", Check.Throws<GuaJsonException>(() => GuaJsonValue.Parse(new string('[', 1_000_000))).Message);
        }

#if NET
        [Test]
        public static void Parse_AgreesWithDotNetOnDamagedDocuments()
        {
            const string Document = "{\"a\": [-0.5e+3, 10, true, false, null, {}, []], \"b\\n\": \"x\\u00e9\\\\\"}";
            const string Letters = "{}[]\",:\\ \t\n\0-+.019eEtrufn/x";
            var random = new Random(2027);
            for (int round = 0; round < 3000; round++)
            {
                var damaged = new StringBuilder(Document);
                damaged.Remove(random.Next(Document.Length - 2), random.Next(3));
                damaged.Insert(random.Next(damaged.Length + 1), Letters[random.Next(Letters.Length)].ToString(), random.Next(2));
                string text = damaged.ToString();
                Check.Equal(
                    Rewritten<JsonException>(() => text),
                    Rewritten<GuaJsonException>(() => GuaJsonValue.Parse(text).ToString()),
                    text);
            }
        }

        private static string? Rewritten<TRefusal>(Func<string> json)
            where TRefusal : Exception
        {
            try
            {
                return JsonSerializer.Serialize(JsonSerializer.Deserialize<JsonElement>(json()));
            }
            catch (TRefusal)
            {
                return null;
            }
        }
#endif
    }
}
