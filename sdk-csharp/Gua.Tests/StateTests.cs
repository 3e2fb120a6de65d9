using System;
using System.Collections.Generic;
using System.Linq;
using Gua.Core;
using Gua.Runtime;

namespace Gua.Tests
{
    public static class StateTests
    {
        private enum Mood
        {
            Calm,
            Hurt,
        }

        [Test]
        public static void Observe_GivesEachGetterItsValueOrItsFault()
        {
            using var runtime = new GuaRuntime();
            runtime.Observe("throws", () => throw new InvalidOperationException("swordfish"));
            runtime.Observe("nothing", () => (string?)null);
            runtime.Observe("half", () => "\ud800");
            runtime.Observe("no member", () => GuaValue.Enum((Mood)7));
            runtime.Observe("moods", () => GuaValue.Collection(new HashSet<Mood> { Mood.Hurt }));
            runtime.Publish();

            string json = runtime.GetObserveSnapshotJson();
            var errors = GuaWrappedSnapshot.FromJson(json).Document.Entries.Select(entry => (int?)entry.Error);
            Check.Equal("100,1,5,8,", string.Join(",", errors));
            Check.Contains("\"type\":\"set\",\"elementType\":\"enum\",\"enumType\":\"Gua.Tests.StateTests.Mood\"", json);
            Check.Throws<GuaObserveException>(() => runtime.Observe("half", () => 1));
        }

        [Test]
        public static void AnOwnersValue_IsNotifiedAtOnceAndEndsWithItsNode()
        {
            using var runtime = new GuaRuntime();
            runtime.Publish(Forms.Node("bar", "panel"));
            GuaObservation health = runtime.CreateObserveOwner(GuaObserveSource.Ui, "bar").Observe("health", () => 7);
            using GuaObserveFeed feed = runtime.SubscribeObservations();

            Check.True(health.Notify());
            runtime.Publish();
            var events = GuaWrappedChanges.FromJson(feed.PollJson()).Document.Events;
            Check.Equal("Added Explicit,Removed Lifecycle", string.Join(",", events.Select(it => $"{it.Kind} {it.Boundary}")));
            Check.True(!health.IsAlive && !health.Notify());
        }

        [Test]
        public static void AnUnchangedFrameOfState_AllocatesNothingAndKeepsItsPolicy()
        {
            using var runtime = new GuaRuntime();
            var rule = new GuaFieldRule { Path = "position.x", Mode = GuaRuleMode.Quantize, Quantum = 10 };
            var bat = new GuaWorldObjectDescriptor("bat", "enemy", "Bat", 13, 4, VisibleToPlayer: true)
            {
                Tags = new List<string> { "flying" },
                State = new() { ["speed"] = 1.5, ["cry"] = "eek" },
                AgentPolicy = new GuaAgentPolicy { FieldRules = { rule } },
            };
            var keys = new List<string> { "red" };
            runtime.EnableWorldObjectTree();
            runtime.ObserveObject("bat", "mood", () => GuaValue.Enum(Mood.Hurt));
            runtime.Observe("keys", () => GuaValue.Collection(keys));
            void RunFrame()
            {
                runtime.BeginWorldFrame("cave");
                runtime.RegisterWorldObject(bat);
                runtime.EndWorldFrame();
                runtime.BeginFrame("cave");
                runtime.EndFrame();
            }

            RunFrame();
            long before = GC.GetAllocatedBytesForCurrentThread();
            RunFrame();
            Check.Equal(0, GC.GetAllocatedBytesForCurrentThread() - before, "the count of bytes");
            var found = runtime.QueryWorldObjects(new GuaWorldSelector { Tag = "flying" }, GuaObservationProfile.Player);
            Check.Equal(10, found.Matches[0].Position.X);
        }
    }
}
