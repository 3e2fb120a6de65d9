using System;
using System.Collections.Generic;
using Gua.Core;
using Gua.Runtime;

namespace Gua.Tests
{
    public static class InputTests
    {
        private static readonly GuaKeyDownGameInput HoldW = new() { Code = GuaKey.KeyW, LeaseMs = 100 };

        [Test]
        public static void DisposingASession_ReleasesItsHoldsAndNobodyElses()
        {
            using var runtime = Arcade();
            using var stays = runtime.CreateGameInputSession();
            var leaves = runtime.CreateGameInputSession();
            stays.Send(HoldW);
            leaves.Send(HoldW);
            ulong id = leaves.Send(new GuaSetGameInputActionGameInput { ActionId = "jump", Value = GuaJsonValue.From(true) });
            Check.True(!leaves.Poll(id).Completed);
            Check.Equal("KeyW True, jump true", Pump(runtime));
            Check.True(leaves.Poll(id).Succeeded == true);

            leaves.Dispose();
            Check.Equal("jump false", Pump(runtime));
            Check.Equal("KeyW", stays.GetState().Held[0].Target);
            Check.Throws<ObjectDisposedException>(() => leaves.Send(HoldW));
            runtime.ReleaseAllGameInput();
            Check.Equal("KeyW False", Pump(runtime));
        }

        [Test]
        public static void ASession_MayBeDisposedAfterItsRuntime()
        {
            var runtime = Arcade();
            using var session = runtime.CreateGameInputSession();
            runtime.Dispose();
            Check.Throws<ObjectDisposedException>(() => session.Send(HoldW));
        }

        [Test]
        public static void TickGameInputLeases_EndsAHoldWhenItsTimeIsUp()
        {
            using var runtime = Arcade();
            using var session = runtime.CreateGameInputSession();
            session.Send(HoldW);
            Pump(runtime);
            Check.Equal((0, false), (runtime.TickGameInputLeases(TimeSpan.FromMilliseconds(99)), session.HasLeaseExpired));
            Check.Equal((1, true), (runtime.TickGameInputLeases(TimeSpan.FromMilliseconds(1)), session.HasLeaseExpired));
            Check.Equal("KeyW False", Pump(runtime));
        }

        [Test]
        public static void AChangeThatFails_TellsItsOwnerWhy()
        {
            using var runtime = Arcade();
            using var session = runtime.CreateGameInputSession();
            ulong id = session.Send(HoldW);
            Check.True(runtime.TryConsumeGameInput(out var input) && runtime.CompleteGameInput(input, GuaInputError.Unsupported));
            Check.Equal((long)GuaInputError.Unsupported, session.Poll(id).ErrorCode);
        }

        [Test]
        public static void APlayersInput_IsRefusedUntilItIsGranted()
        {
            using var runtime = Arcade();
            using var player = runtime.CreateGameInputSession(GuaObservationProfile.Player);
            Check.Equal(GuaInputError.Unsupported, Check.Throws<GuaGameInputException>(() => player.Send(HoldW)).Error);
            runtime.EnablePlayerGameInput(GuaInputGrant.Keyboard);
            player.Send(HoldW);
            Check.Equal("KeyW True", Pump(runtime));
        }

        [Test]
        public static void PublishGameInputActions_NamesTheActionThatItRefuses()
        {
            using var runtime = Arcade();
            GuaInputAction[] actions = { new() { Id = "Jump High" } };
            Check.Contains("Jump High", Check.Throws<ArgumentException>(() => runtime.PublishGameInputActions("cave", actions)).Message);
        }

        [Test]
        public static void APausedClock_TicksOnlyForTheTimeThatItIsGiven()
        {
            using var runtime = new GuaRuntime();
            var (clock, ticks) = (runtime.Clock, new List<double>());
            clock.Tick += _ => ticks.Add(clock.NowMs);
            Check.Equal(GuaClockError.NotInstalled, Check.Throws<GuaClockException>(clock.Pause).Error);
            clock.Install(100, stepMs: 10);
            clock.Advance(TimeSpan.FromMilliseconds(15));
            clock.Pause();
            clock.RunFor(20);
            clock.Advance(TimeSpan.FromSeconds(1));
            clock.Resume();
            clock.Advance(TimeSpan.FromMilliseconds(1));
            Check.Equal("110 115 125 135 136", string.Join(" ", ticks));
        }

        [Test]
        public static void AnIdleFrame_AllocatesNothingWhileAKeyIsHeldAndTheClockRuns()
        {
            using var runtime = Arcade();
            using var session = runtime.CreateGameInputSession();
            session.Send(HoldW);
            Pump(runtime);
            var (frame, played) = (TimeSpan.FromMilliseconds(16), 0.0);
            runtime.Clock.Tick += step => played += step;
            runtime.Clock.Install();
            void RunFrame()
            {
                runtime.Clock.Advance(frame);
                Check.True(runtime.TickGameInputLeases(frame) == 0 && !runtime.TryConsumeGameInput(out _) && runtime.MayRunFrame(frame));
            }

            RunFrame();
            long before = GC.GetAllocatedBytesForCurrentThread();
            RunFrame();
            Check.Equal((0L, 32.0), (GC.GetAllocatedBytesForCurrentThread() - before, played));
        }

        private static GuaRuntime Arcade()
        {
            var runtime = new GuaRuntime();
            var jump = new GuaInputAction { Id = "jump", ValueType = GuaInputValueType.Button, Holdable = true, Active = true };
            runtime.EnableGameInput(GuaInputGrant.Semantic, GuaInputGrant.Keyboard);
            runtime.PublishGameInputActions("cave", new[] { jump });
            return runtime;
        }

        /// <summary>Takes and completes every change.</summary>
        private static string Pump(GuaRuntime runtime)
        {
            var changes = new List<string>();
            while (runtime.TryConsumeGameInput(out var input))
            {
                Check.True(runtime.CompleteGameInput(input));
                changes.Add(input.Change switch
                {
                    GuaKeyInputChange key => $"{key.Code} {key.Down}",
                    GuaActionInputChange action => $"{action.ActionId} {action.Value}",
                    GuaInputChange other => other.ToJson(),
                });
            }

            return string.Join(", ", changes);
        }
    }
}
