using System;
using System.Linq;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Testing;
using Gua.Testing.Godot;

namespace Gua.Tests
{
    public static class PlayTests
    {
        [Test]
        public static async Task TwoFrozenGames_PlayATimelineAlike_InParallel()
        {
            (int Port, double Start, double End)[] runs = await Task.WhenAll(Run(), Run());
            Check.True(runs[0].Port != runs[1].Port, "each has its own port");
            Check.True(runs[0].End > runs[0].Start, "the hero moved right");
            Check.Equal(runs[0].End, runs[1].End);

            static async Task<(int, double, double)> Run()
            {
                await using GodotSceneTestHost host = await LoadFrozenLevel();
                double start = HeroX(host.Context);
                await host.Context.Input.PlayAsync(new GuaTimeline().Hold("move_right", 30).Press("jump", at: 12));
                return (new Uri(host.BridgeUrl).Port, start, HeroX(host.Context));
            }
        }

        [Test]
        public static async Task InputAndSteps_ShowInObservedValues()
        {
            await using GodotSceneTestHost host = await LoadFrozenLevel();
            GuaWebSocketContext game = host.Context;
            var hasAGem = new GuaCondition { Observed = new() { Name = "gems", Is = new() { AtLeast = 1 } } };
            using GuaRemoteObservations observations = game.SubscribeObservations();
            Check.Contains("\"gems\"", game.GetObserveSnapshotJson());

            GuaAssertionException unmet = Check.Fails<GuaAssertionException>(game.Engine.StepUntilAsync(hasAGem, 10));
            Check.Contains("within 10 frames", unmet.Message);
            await game.Input.PressAsync("jump");
            Check.True((await game.Engine.StepUntilAsync(hasAGem)).Frozen, "it is frozen again");
            Check.True(observations.Poll().Document.Events.Any(change => change.Name == "gems"), "the gem was reported");
            Check.Equal("gems", (await game.WaitForObservedAsync("gems", new() { AtLeast = 1 })).Observed?.Name);

            await game.Input.SendAsync(new GuaKeyDownGameInput { Code = GuaKey.KeyD });
            Check.Equal("KeyD", (await game.Input.GetStateAsync()).Held.Single().Target);
            await game.Input.ReleaseAllAsync();
            Check.Equal(0, (await game.Input.GetStateAsync()).Held.Count);
            Check.Equal("action_not_found", Check.Fails<GuaActionException>(game.Input.PressAsync("fly")).Code);
            Check.True(!(await game.Engine.ResumeAsync()).Frozen && (await game.Engine.FreezeAsync()).Frozen, "it thaws and freezes");
            Check.Equal(2ul, host.ResetContext().SessionEpoch);
        }

        [Test]
        public static async Task RunFor_ReturnsOnceTheTimeHasPassed()
        {
            await using GodotSceneTestHost host = await Games.LoadFixture("clock");
            GuaClockControls clock = host.Context.Clock;
            await clock.InstallAsync(step: TimeSpan.FromMilliseconds(10));
            double paused = (await clock.PauseAsync()).NowMs;
            Check.Equal(500, Math.Round((await clock.RunForAsync(TimeSpan.FromMilliseconds(500))).NowMs - paused));
            Check.Equal(GuaClockState.Running, (await clock.ResumeAsync()).State);
        }

        [Test]
        public static async Task QuerySpatialBatch_FindsTheTopOfACrate()
        {
            await using GodotSceneTestHost host = await Games.LoadFixture("crate");
            GuaSpatialProvider provider = host.Context.GetSpatialInfo().Provider;
            var ray = new GuaSpatialRequest
            {
                RequestId = 1,
                QueryId = "down",
                SessionEpoch = host.Context.GetContextStatus().SessionEpoch,
                SpaceId = provider.SpaceId,
                SpaceEpoch = provider.SpaceEpoch,
                QueryPolicyId = provider.Policies[0],
                DeadlineMs = provider.Limits.MaxDeadlineMs,
                Consistency = provider.Consistencies[0],
                Kind = GuaSpatialKind.Raycast,
                Segment = new() { From = new(0, 5, 0), To = new(0, 0, 0) },
            };

            GuaSpatialBatchResult result = host.Context.QuerySpatialBatch(new() { BatchId = 1, Consistency = ray.Consistency, Queries = { ray } });
            Check.Equal(3, Math.Round(((GuaCompletedSpatialItem)result.Items.Single()).Result.Hits[0].Distance!.Value, 2));
        }

        private static Task<GodotSceneTestHost> LoadFrozenLevel()
        {
            GodotSceneTestHostOptions options = Games.Options();
            (options.Frozen, options.RawInput, options.Actions) = (true, true, new[] { "move_right", "jump" });
            return GodotSceneTestHost.LoadAsync(Games.Level, options);
        }

        private static double HeroX(GuaWebSocketContext game) =>
            game.QueryWorldObjects(new GuaWorldSelector { WorldId = "hero" }).Matches.Single().Position.X!.Value;
    }
}
