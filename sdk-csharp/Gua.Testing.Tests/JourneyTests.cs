using System.Threading.Tasks;
using Gua.Testing;

namespace Gua.Tests
{
    public static class JourneyTests
    {
        [Test]
        public static async Task APlayer_NamesTheHero_UsesTheBoots_AndLeaves()
        {
            await using var host = await Games.LoadDemo();
            GuaWebSocketContext game = host.Context;

            await game.GetByRole("button", "Settings").ClickAsync();
            await game.GetByRole("textbox", "Name").SetValueAsync("Ada");
            await game.GetByRole("checkbox", "Fireflies").SetCheckedAsync(true);
            await game.GetByRole("button", "Back").ClickAsync();
            await game.GetByRole("button", "Play").ClickAsync();
            await game.GetByText("Ada").ToBeVisibleAsync();
            await game.GetByText("Gems: 0 of 5").ToBeVisibleAsync();
            await game.GetByRole("button", "Bag").ClickAsync();
            await game.GetByRole("listitem", "Spring boots").SelectAsync();
            await game.GetByRole("button", "Use").ClickAsync();
            await game.GetByRole("button", "Leave").ClickAsync();
            await game.GetByRole("button", "Leave").Within(game.GetByRole("dialog")).ClickAsync();
            await game.GetByRole("button", "Play").ToBeVisibleAsync();
        }
    }
}
