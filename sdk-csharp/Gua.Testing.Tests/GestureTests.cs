using System.Collections.Generic;
using System.IO;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Testing;
using Gua.Testing.Godot;

namespace Gua.Tests
{
    public static class GestureTests
    {
        [Test]
        public static async Task Gestures_Scrolling_AndKeys_ReachTheGame()
        {
            GodotSceneTestHostOptions options = Games.Options();
            string scene = Path.Combine(Repository.Root, "sdk-csharp/Gua.Testing.Tests/gestures.json");
            options.EnvironmentVariables = new Dictionary<string, string> { [GuaEnvironment.FixtureScene] = scene };
            await using var host = await GodotSceneTestHost.LoadAsync(Path.Combine(Repository.Root, "conformance/fixtures/godot"), options);
            GuaWebSocketContext game = host.Context;
            GuaLocatorQuery pad = game.GetById("pad"), bin = game.GetById("bin");
            void Received(string line) => game.GetById("journal").ByText(line, GuaMatchMode.Contains).ToExist();

            pad.Hover();
            Received("enter pad");
            bin.DoubleClick();
            Received("double_click bin");
            bin.RightClick();
            Received("right_click bin");
            bin.Tap();
            Received("tap bin");
            pad.DragTo(bin);
            Received("drop bin");

            game.GetById("area").Scroll(30, 70);
            GuaNodeState scrolled = game.GetById("area").Snapshot.State!;
            Check.Equal((30, 70), (scrolled.ScrollX, scrolled.ScrollY));
            game.GetById("name").PressKey("KeyA", modifiers: 1);
            game.GetById("name").ToHaveValue("A");
        }
    }
}
