using System;
using System.Linq;
using System.Net.WebSockets;
using System.Text;
using System.Threading;
using Gua.Core;
using Gua.Runtime;

namespace Gua.Tests
{
    public static class PhysicsTests
    {
        [Test]
        public static void BindSpatial_SaysWhyItRefuses_AndKeepsTheEarlierGrant()
        {
            using var runtime = new GuaRuntime();
            runtime.BindSpatial(new Scripted());
            var (forPlayers, tilted) = (new Scripted(), new Scripted());
            forPlayers.Binding.Grant.Profile = GuaSpatialProfile.Player;
            tilted.Binding.Registration.Provider.Up = new(1, 1, 0);

            Check.Contains("Testing or Debug", Check.Throws<UnauthorizedAccessException>(() => runtime.BindSpatial(forPlayers)).Message);
            Check.Contains("`up`", Check.Throws<ArgumentException>(() => runtime.BindSpatial(tilted)).Message);
            Check.Equal(1UL, Provider(runtime)?.SpaceEpoch);
            runtime.DisableSpatial();
            Check.Equal(null, Provider(runtime));
        }

        [Test]
        public static void ServePhysics_FailsAQueryThatThrows_AndGoesOn()
        {
            using var runtime = new GuaRuntime();
            var host = new Scripted();
            runtime.BindSpatial(host);
            var box = new GuaBoxSpatialShape
            {
                Center = new(1, 2, 3),
                HalfExtents = new(4, 5, 6),
                Basis = new() { X = new(0, 1, 0), Y = new(0, 0, 1), Z = new(1, 0, 0) },
            };
            var capsule = new GuaCapsuleSpatialShape { PointA = new(1, 2, 3), PointB = new(4, 5, 6), Radius = 7 };

            GuaSpatialBatchResult result = Run(
                runtime,
                new() { Kind = GuaSpatialKind.Raycast, Segment = new() { To = new(1, 0, 0) } },
                new() { Kind = GuaSpatialKind.Sweep, Shape = capsule, Delta = new(1, 0, 0) },
                new() { Kind = GuaSpatialKind.Overlap, Shape = box });

            Check.Equal(GuaSpatialReason.Internal, ((GuaFailedSpatialItem)result.Items[0]).Reason);
            Check.Equal(GuaSpatialReason.UnsupportedShape, ((GuaFailedSpatialItem)result.Items[1]).Reason);
            Check.Equal(GuaSpatialOutcome.NotDetected, ((GuaCompletedSpatialItem)result.Items[2]).Result.Outcome);
            Check.Equal(capsule.ToJson() + box.ToJson(), host.Shapes);
            Check.Contains("the solver is broken", runtime.GetLogsJson());
        }

        private static GuaSpatialProvider? Provider(GuaRuntime runtime) => GuaVersion.FromJson(runtime.GetVersionJson()).Spatial?.Provider;

        private static GuaSpatialBatchResult Run(GuaRuntime runtime, params GuaSpatialRequest[] queries)
        {
            foreach ((GuaSpatialRequest query, int index) in queries.Select((query, index) => (query, index)))
            {
                (query.RequestId, query.QueryId, query.QueryPolicyId) = ((ulong)index + 1, $"q{index}", "all");
                (query.SessionEpoch, query.SpaceId, query.SpaceEpoch, query.DeadlineMs) = (1, "world", 1, 60_000);
            }

            Check.True(runtime.StartInspectorBridge(), "it listens");
            using var socket = new ClientWebSocket();
            socket.ConnectAsync(new Uri(runtime.InspectorBridgeUrl), CancellationToken.None).Wait();
            string batch = new GuaSpatialBatch { BatchId = 1, Queries = queries.ToList() }.ToJson();
            byte[] request = Encoding.UTF8.GetBytes($"{{\"id\":1,\"type\":\"run_spatial_batch\",\"batch\":{batch}}}");
            socket.SendAsync(request, WebSocketMessageType.Text, true, CancellationToken.None).Wait();

            byte[] buffer = new byte[1 << 16];
            var reply = socket.ReceiveAsync(buffer, CancellationToken.None);
            while (!reply.Wait(1))
            {
                runtime.ServePhysics();
            }

            return GuaSpatialBatchResult.FromJson(GuaSuccessReply.FromJson(Encoding.UTF8.GetString(buffer, 0, reply.Result.Count)).Result);
        }

        /// <summary>Its rays have a bug, its overlaps find nothing, and it cannot cast.</summary>
        private sealed class Scripted : GuaSpatialHost
        {
            public Scripted()
                : base(
                    new() { Name = "Test", Version = "1", Backend = "script", BackendVersion = "1" },
                    new() { Min = new(-50, -50, -50), Max = new(50, 50, 50) },
                    GuaSpatialShapeKind.Capsule,
                    GuaSpatialShapeKind.Box)
            {
                AddPolicy("all");
                Binding.Budgets = new() { MaxQueueDepth = 1, QueryDeadlineMs = 60_000, MaxBatchWorkTimeMs = 60_000 };
            }

            public string Shapes { get; private set; } = "";

            public override void Raycast(int policy, GuaSpatialVector origin, GuaSpatialVector target, GuaPhysicsFindings findings) =>
                throw new InvalidOperationException("the solver is broken");

            public override void Overlap(int policy, GuaSpatialShape shape, GuaPhysicsFindings findings) => Shapes += shape.ToJson();
        }
    }
}
