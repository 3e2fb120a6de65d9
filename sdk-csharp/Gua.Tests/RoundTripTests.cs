using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
#if NET
using System.Text.Json;
#endif
using Gua.Core;

namespace Gua.Tests
{
    /// <summary>The generated types against the spec's examples. .NET's own JSON parser is the judge; Mono has none.</summary>
    public static class RoundTripTests
    {
#if NET
        private static readonly string[] ExampleFolders = { "spec/examples", "codegen/tests/awkward/examples" };

        [Test]
        public static void Examples_AreWrittenBackAsTheyWereRead()
        {
            var seen = new HashSet<string>();
            foreach ((string definition, JsonElement given, JsonElement expected) in Examples())
            {
                string written = RoundTrips.Rewrite(definition, GuaJsonValue.Parse(given.GetRawText())).ToString();
                Check.True(IsSame(Parse(written), expected), $"{definition}: {written} is {expected}");
                seen.Add(definition);
            }

            Check.True(seen.Contains("UiTree") && seen.Contains("Role") && seen.Contains("Keywords"), "every folder of examples was read");
        }
#endif

        [Test]
        public static void FromJson_RefusesWhatDoesNotFitAndSaysWhere()
        {
            static string Refusal(Action read) => Check.Throws<GuaJsonException>(read).Message;

            Check.Equal("The JSON at /y is required.", Refusal(() => GuaPoint.FromJson("{\"x\":1}")));
            Check.Equal("The JSON must be an object.", Refusal(() => GuaEmpty.FromJson("[]")));
            Check.Equal(
                "The JSON at /within/role must be a member of Role.",
                Refusal(() => GuaLocator.FromJson("{\"within\":{\"role\":\"hunter2\"}}")));
            Check.Equal(
                "The JSON at /action/type must be a variant of Interaction.",
                Refusal(() => GuaActRequest.FromJson("{\"action\":{\"type\":\"dance\"}}")));
            Check.Equal(
                "The JSON at /byName/a~1b/1 must be a string.",
                Refusal(() => GuaNested.FromJson("{\"maybe\":null,\"byName\":{\"a/b\":[\"all\",1]}}")));
        }

        [Test]
        public static void NewRecords_HoldTheSpecsConstants()
        {
            Check.Equal(2u, new GuaUiTree().SchemaVersion);
            Check.Equal("\"{0}\" \\ \n é 🎮", new GuaKeywords().KebabCase);
        }

        [Test]
        public static void ToJson_RefusesARecordThatIsUnfinishedOrContainsItself()
        {
            var locator = new GuaLocator();
            locator.Within = locator;
            Check.Throws<InvalidOperationException>(() => locator.ToJson());
            Check.Throws<ArgumentNullException>(() => new GuaActRequest().ToJson());
        }

#if NET
        internal static IEnumerable<(string Definition, JsonElement Given, JsonElement Expected)> Examples() =>
            from folder in ExampleFolders
            from file in Directory.GetFiles(Path.Combine(Repository.Root, folder), "*.json", SearchOption.AllDirectories)
            from definition in Parse(File.ReadAllText(file)).EnumerateObject()
            let valid = Items(definition.Value, "valid").Select(document => (document, document))
            let normalized = Items(definition.Value, "normalized").Select(pair => (pair.GetProperty("given"), pair.GetProperty("written")))
            from pair in valid.Concat(normalized)
            select (definition.Name, pair.Item1, pair.Item2);

        private static IEnumerable<JsonElement> Items(JsonElement examples, string name) =>
            examples.TryGetProperty(name, out JsonElement list) ? list.EnumerateArray() : Enumerable.Empty<JsonElement>();

        private static JsonElement Parse(string json) => JsonSerializer.Deserialize<JsonElement>(json);

        private static bool IsSame(JsonElement left, JsonElement right) => left.ValueKind == right.ValueKind && left.ValueKind switch
        {
            JsonValueKind.Number => left.GetDouble() == right.GetDouble(),
            JsonValueKind.String => left.GetString() == right.GetString(),
            JsonValueKind.Array => left.GetArrayLength() == right.GetArrayLength()
                && left.EnumerateArray().Zip(right.EnumerateArray(), IsSame).All(same => same),
            JsonValueKind.Object => left.EnumerateObject().Count() == right.EnumerateObject().Count()
                && left.EnumerateObject().All(member => right.TryGetProperty(member.Name, out JsonElement other) && IsSame(member.Value, other)),
            _ => true,
        };
#endif
    }
}
