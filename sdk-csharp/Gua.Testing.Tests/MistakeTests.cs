using System;
using System.Threading.Tasks;
using Gua.Testing;

namespace Gua.Tests
{
    public static class MistakeTests
    {
        [Test]
        public static async Task AnAssertionThatWouldCheckNothing_IsRefused()
        {
            await using var host = await Games.LoadDemo();
            GuaLocatorQuery settings = host.Context.GetByRole("button", "Settings");

            Check.Throws<ArgumentNullException>(() => settings.ToHaveText(null!));
            Check.Throws<ArgumentNullException>(() => settings.ToHaveValue(null!));
            Check.Throws<ArgumentNullException>(() => host.Context.WaitForScreenAsync(null!).Wait());
            Check.Throws<InvalidOperationException>(() => settings.Nth(2).Nth(0));
        }
    }
}
