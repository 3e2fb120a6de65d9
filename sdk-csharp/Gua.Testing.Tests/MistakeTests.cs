using System;
using System.IO;
using System.Threading.Tasks;
using Gua.Testing;
using Gua.Testing.Godot;

namespace Gua.Tests
{
    public static class MistakeTests
    {
        [Test]
        public static async Task AnAssertionThatWouldCheckNothing_IsRefused()
        {
            await using var host = await GodotSceneTestHost.LoadAsync(Path.Combine(Repository.Root, "sdk-gdscript/demo"), Games.Options());
            GuaLocatorQuery settings = host.Context.GetByRole("button", "Settings");

            Check.Throws<ArgumentNullException>(() => settings.ToHaveText(null!));
            Check.Throws<ArgumentNullException>(() => settings.ToHaveValue(null!));
            Check.Throws<ArgumentNullException>(() => host.Context.WaitForScreenAsync(null!).Wait());
            Check.Throws<InvalidOperationException>(() => settings.Nth(2).Nth(0));
        }
    }
}
