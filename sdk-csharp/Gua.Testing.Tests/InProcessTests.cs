using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Runtime;
using Gua.Testing;

namespace Gua.Tests
{
    public static class InProcessTests
    {
        private static readonly GuaBounds Box = new(0, 0, 10, 10);

        [Test]
        public static void ATestHost_PublishesFrames_AndTakesEachClickOnce()
        {
            using var context = new GuaContext();
            var host = new GuaTestHost(context);
            int clicks = 0;
            void Draw(GuaTestHost ui)
            {
                ui.Panel("shop", "Shop", Box);
                clicks += ui.Button("buy", "Buy", Box) ? 1 : 0;
                ui.Text("count", $"Bought {clicks}", Box);
            }

            host.Frame("shop", Draw);
            context.EnqueueClick(context.FindNodeByRole("button", "Buy")!);
            host.Frame("shop", Draw);
            host.Frame("shop", Draw);
            Check.Equal("count", context.FindNodeByText("Bought 1"));
            Check.Equal(null, context.FindNodeById(""));

            var clicked = new List<string>();
            Check.True(host.DrainClickEvents(clicked.Add) && !host.DrainClickEvents(clicked.Add), "draining empties the queue");
            Check.Equal("buy", string.Join(' ', clicked));
            Check.Contains("odd", Check.Throws<GuaException>(() => host.Frame("shop", ui => ui.Panel("odd", "", new GuaBounds(double.NaN, 0, 1, 1)))).Message);
            Check.Equal("timeout", Check.Throws<GuaAssertionException>(() => GuaAssertions.WaitForStableSnapshot(context, 1, Games.Briefly)).Code);
        }

        [Test]
        public static void AScope_IsKeptInsideTheNext()
        {
            using var runtime = new GuaRuntime();
            Check.True(runtime.StartInspectorBridge());
            using var game = new GuaWebSocketContext(runtime.InspectorBridgeUrl);
            game.GetVersion();
            runtime.BeginFrame("shop");
            foreach (string id in new[] { "a", "a/row", "a/row/buy", "a/buy", "b", "b/row", "b/row/buy" })
            {
                int end = id.LastIndexOf('/');
                runtime.RegisterNode(new GuaNodeDescriptor(id, "panel", id[(end + 1)..], Box) { ParentId = end < 0 ? null : id[..end] });
            }

            runtime.EndFrame();
            GuaLocatorQuery panels = game.GetByRole("panel"), inARow = panels.ByName("buy").Within(panels.ByName("row"));
            string Matches(GuaLocatorQuery query)
            {
                var matches = query.QueryAllAsync();
                while (!matches.Wait(2))
                {
                    runtime.RepeatFrame();
                }

                return matches.Result.Ids();
            }

            Check.Equal("a/row/buy", Matches(inARow.Within("a")));
            Check.Equal("", Matches(inARow.Within("a").Within("b")));
            Check.Equal("a/row/buy b/row/buy", Matches(inARow));
        }

        [Test]
        public static async Task AFrozenEngine_WithInfinitePatience_DoesNotSpin()
        {
            using var runtime = new GuaRuntime();
            runtime.SetAdapterHooks(GuaAdapterHook.EngineStep);
            Check.True(runtime.StartInspectorBridge());
            using var game = new GuaWebSocketContext(runtime.InspectorBridgeUrl);
            for (Task freezing = game.Engine.FreezeAsync(); !freezing.IsCompleted; runtime.MayRunFrame(Games.Briefly))
            {
                runtime.BeginFrame("shop");
                runtime.EndFrame();
            }

            Task<int> refusals = Task.Run(() =>
            {
                int count = 0;
                while (!runtime.MayRunFrame(Timeout.InfiniteTimeSpan))
                {
                    count++;
                }

                return count;
            });
            await Task.Delay(200);
            runtime.StopInspectorBridge();
            Check.True(await refusals < 10, $"it woke {await refusals} times");
        }

        [Test]
        public static void AStrictSession_NamesALeak_ButNeverHidesTheTestsOwnFailure()
        {
            using var context = new GuaContext();
            void LeakAClick()
            {
                new GuaTestHost(context).Frame("shop", ui => ui.Button("buy", "Buy", Box));
                context.EnqueueClick("buy");
                Check.Throws<GuaAssertionException>(new GuaTestSession(context).AssertClean);
            }

            var session = new GuaTestSession(context, GuaTestSessionOptions.Strict);
            Check.Equal(2ul, session.Inspect().SessionEpoch);
            Check.Contains("open: 1; events left unread: 0; the first is on \"buy\"", Check.Throws<GuaAssertionException>(() => session.Run(LeakAClick)).Message);
            session.AssertClean();

            Check.Throws<FormatException>(() => new GuaTestSession(context, GuaTestSessionOptions.Strict).Run(() =>
            {
                LeakAClick();
                throw new FormatException();
            }));
        }

        [Test]
        public static void AnAssertionScope_GetsTheFailuresOfAContextInTheProcess()
        {
            using var context = new GuaContext();
            new GuaTestHost(context).Frame("shop", ui => ui.Button("buy", "Buy", Box));
            using var scope = GuaAssertionScope.UseXUnit(message => throw new FormatException(message));
            Check.Contains("timeout", Check.Throws<FormatException>(() => GuaAssertions.WaitForStableSnapshot(context, 1, TimeSpan.Zero)).Message);
        }

        [Test]
        public static async Task WaitForWorldObject_ReturnsItOnceItIsPublished()
        {
            using var context = new GuaContext();
            context.EnableWorldObjectTree();
            var doors = new GuaWorldSelector { Kind = "door" };
            Check.Fails<TimeoutException>(context.WaitForWorldObjectAsync(doors, TimeSpan.Zero));

            Task<GuaWorldObject> waiting = context.WaitForWorldObjectAsync(doors, Games.Patiently);
            context.BeginWorldFrame("yard");
            context.RegisterWorldObject(new GuaWorldObjectDescriptor("gate", "door", "Gate", 1, 2));
            context.EndWorldFrame();
            Check.Equal("gate", (await waiting).Id);
        }
    }
}
