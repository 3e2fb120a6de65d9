using System;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Testing;
using Gua.Testing.Godot;
using static Gua.Testing.GuaAssertions;

namespace Gua.Tests
{
    public static class LocatorTests
    {
        [Test]
        public static async Task Locators_AreStrict_AndNarrow()
        {
            await using var host = await Games.LoadFixture("buttons");
            GuaLocatorQuery buttons = host.Context.GetByRole("button");

            Check.Equal("ambiguous", Check.Fails<GuaActionException>(buttons.ClickAsync()).Code);
            Check.Equal("ambiguous", Check.Fails<GuaAssertionException>(buttons.WhereEnabled().ResolveAsync()).Code);
            Check.Equal("start quit locked", buttons.WaitForCount(3).QueryAll().Ids());
            Check.Equal("start quit", buttons.WhereEnabled().ByAction("click").AssertCount(2).QueryAll().Ids());
            Check.Equal("", buttons.ByName("Nothing").QueryAll().Ids());
            Check.Equal("locked", buttons.WhereEnabled(false).Get().Id);
            Check.Equal("quit", buttons.Nth(1).Click().NodeId);
            Check.Equal("title", host.Context.GetByText("^Main", GuaMatchMode.Regex).Id);
            Check.Contains("but found 3", Check.Throws<GuaAssertionException>(() => buttons.AssertCount(1)).Message);
            Check.Contains("textbox", Check.Throws<ArgumentException>(() => host.Context.GetByRole("input")).Message);
            Check.Fails<NotSupportedException>(buttons.WhereEnabled().WaitForCountAsync(2));

            GetById(host.Context, "ghost").ToExist().ToBeHidden();
            GetById(host.Context, "nothing").NotToExist();
            GetByRole(host.Context, "button", "Locked").ToBeDisabled().ToHaveText("Locked");
        }

        [Test]
        public static async Task Assertions_WaitInTheGame_AndFailIfTheyNeverHold()
        {
            await using var host = await Games.LoadDemo();
            GuaWebSocketContext game = host.Context;
            GuaLocatorQuery name = game.GetByRole("textbox", "Name"), box = game.GetByRole("checkbox");

            Task<GuaNodeExpectation> named = name.ToHaveValueAsync("Zoë \"🎮\"");
            host.Click(game.GetByRole("button", "Settings").Id, "res://menus/settings.tscn");
            name.SetValue("Zoë \"🎮\"");
            await named;
            game.GetByRole("combobox").Select("Tide");
            game.GetByRole("combobox").ByValue("Tide").ToBeEnabled();
            box.SetChecked(false);
            box.Focus();
            box.ToBeChecked(false).ToBeFocused();

            Task[] untrue =
            {
                box.ToBeCheckedAsync(true, Games.Briefly), box.ToBeFocusedAsync(false, Games.Briefly), box.ToBeHiddenAsync(Games.Briefly),
                box.ToBeDisabledAsync(Games.Briefly), box.NotToExistAsync(Games.Briefly), box.ToHaveTextAsync("Moths", Games.Briefly),
                name.ToHaveValueAsync("Ada", Games.Briefly), box.WaitForCountAsync(2, Games.Briefly), box.WhereChecked().ResolveAsync(Games.Briefly),
            };
            Array.ForEach(untrue, wait => Check.Equal("timeout", Check.Fails<GuaAssertionException>(wait).Code));
        }

        [Test]
        public static async Task AFailure_TellsTheStory_AndLeavesAFolder()
        {
            GodotSceneTestHostOptions options = Games.Options();
            options.DiagnosticsTestName = "../odd name";
            await using var host = await GodotSceneTestHost.LoadRenderedAsync(Games.Demo, options);
            await host.CaptureScreenshotAsync(Games.Patiently);
            GuaLocatorQuery misspelled = host.Context.GetByRole("button", "Setings");

            GuaActionException failure = Check.Fails<GuaActionException>(misspelled.ClickAsync(Games.Briefly));
            string folder = failure.DiagnosticsDirectory!;
            Check.Contains("timeout: could not click", failure.Message);
            Check.Contains("no node matched", failure.Message);
            Check.Contains(folder, failure.Message);
            Check.Equal(Games.Artifacts, Path.GetDirectoryName(folder));
            Check.True(GuaUiTree.FromJson(File.ReadAllText($"{folder}/tree.json")).Nodes.Any(node => node.Label == "Settings"), "the tree is there");
            Check.True(File.Exists($"{folder}/logs.txt"), "the logs are there");
            Check.True(File.ReadAllBytes($"{folder}/screenshot.png").AsSpan(1).StartsWith(new[] { (byte)'P', (byte)'N', (byte)'G' }), "it is a PNG");

            host.Context.Diagnostics = new GuaDiagnosticsSession(host.Context, outputDirectory: $"{folder}/tree.json");
            using (GuaAssertionScope.UseNUnit(message => throw new CheckFailedException(message)))
            {
                string message = Check.Throws<CheckFailedException>(() => misspelled.ToBeVisible(Games.Briefly)).Message;
                Check.Contains("no node matched", message);
                Check.Contains("No diagnostics were saved", message);
            }
        }

        [Test]
        public static async Task ACancelledAction_NeverHappens()
        {
            await using var host = await Games.LoadDemo();
            GuaWebSocketContext game = host.Context;
            using var cancellation = new CancellationTokenSource();

            Task back = game.GetByRole("button", "Back").ClickAsync(cancellationToken: cancellation.Token);
            await game.GetVersionAsync();
            cancellation.Cancel();
            Check.Fails<OperationCanceledException>(back);

            await game.GetByRole("button", "Settings").ClickAsync();
            await game.Engine.StepAsync(120);
            Check.Equal("res://menus/settings.tscn", game.GetRemoteTree().Screen);
        }
    }
}
