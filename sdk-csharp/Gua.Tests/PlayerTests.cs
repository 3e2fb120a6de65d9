using System;
using Gua.Core;
using Gua.Runtime;

namespace Gua.Tests
{
    public static class PlayerTests
    {
        [Test]
        public static void APrivateNode_IsThereOnlyForDebug()
        {
            using var runtime = new GuaRuntime();
            GuaNodeDescriptor cheat = Forms.Node("cheat", "button");
            cheat.AgentPolicy = new GuaAgentPolicy { Exposure = GuaAgentExposure.Private };
            runtime.Publish(Forms.Node("buy", "button"), cheat);
            var click = new GuaActionRequest(GuaActionType.Click, "cheat");
            Check.Equal(1, GuaUiTree.FromJson(runtime.GetPlayerUiTreeJson()).Nodes.Count);
            Check.Equal(GuaActionError.NodeNotFound, runtime.EnqueuePlayerAction(click, out _));
            Check.Equal(GuaActionError.None, runtime.EnqueueAction(click, out _));

            runtime.ObservationProfile = GuaObservationProfile.Player;
            Check.Equal(1, runtime.Tree().Nodes.Count);
            Check.Throws<InvalidOperationException>(() => runtime.ObservationProfile = GuaObservationProfile.Debug);
        }

        [Test]
        public static void WhatAPlayerMaySee_CannotChangeWhileTheBridgeListens()
        {
            using var runtime = new GuaRuntime();
            runtime.AllowPlayerScreenshots();
            Check.True(runtime.StartInspectorBridge());
            Check.Throws<InvalidOperationException>(() => runtime.ObservationProfile = GuaObservationProfile.Player);
            Check.Throws<InvalidOperationException>(() => runtime.AllowPlayerScreenshots(false));
        }
    }
}
