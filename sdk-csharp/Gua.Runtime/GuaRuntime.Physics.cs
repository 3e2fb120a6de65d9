using System;
using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    // Physics queries: granting them, and running them on the game's engine.
    public unsafe partial class GuaRuntime
    {
        private const int BindReasonSize = 512;

        private volatile GuaSpatialHost? _spatialHost;

        /// <summary>Lets clients query a physics space, in place of any other. A failure keeps the earlier one.</summary>
        /// <exception cref="ArgumentException">The host's binding is not valid.</exception>
        /// <exception cref="UnauthorizedAccessException">The grant, or the runtime's profile, allows no query.</exception>
        public void BindSpatial(GuaSpatialHost host)
        {
            using var call = Call();
            byte* reason = stackalloc byte[BindReasonSize];
            switch (gua_runtime_bind_spatial(call.Runtime, call.CString(host.Binding.ToJson()), reason, BindReasonSize))
            {
                case 0:
                    throw new ArgumentException(NativeText.Read(reason), nameof(host));
                case < 0:
                    throw new UnauthorizedAccessException(NativeText.Read(reason));
            }

            // Two hosts may describe themselves alike, and still be two spaces.
            if (_spatialHost != null && _spatialHost != host)
            {
                RenewSpace();
            }

            _spatialHost = host;
        }

        /// <summary>Starts a new space epoch under the same grant, after a change of scene or origin.</summary>
        public void RenewSpace()
        {
            using var call = Call();
            gua_runtime_renew_space(call.Runtime);
        }

        /// <summary>Ends the grant, and drops every batch.</summary>
        public void DisableSpatial()
        {
            using var call = Call();
            gua_runtime_unbind_spatial(call.Runtime);
            _spatialHost = null;
        }

        /// <summary>Runs the waiting queries on the bound host. Call it where the physics state is safe to read.</summary>
        /// <param name="tick">The engine's count of physics steps, if it has one.</param>
        public void ServePhysics(long? tick = null)
        {
            using var call = Call();
            if (_spatialHost is not GuaSpatialHost host || gua_runtime_begin_physics_read(call.Runtime, tick ?? -1) == 0)
            {
                return;
            }

            var query = new gua_physics_query_t { struct_size = (uint)sizeof(gua_physics_query_t) };
            while (gua_runtime_take_physics_query(call.Runtime, &query) != 0)
            {
                try
                {
                    CompletePhysicsQuery(Ask(host, query), host.SeesInside);
                }
                catch (NotSupportedException)
                {
                    FailPhysicsQuery(query.shape == 0 ? GuaSpatialReason.UnsupportedOperation : GuaSpatialReason.UnsupportedShape);
                }
                catch (Exception bug)
                {
                    AddLog(GuaLogLevel.Error, $"A physics query failed: {bug}");
                    FailPhysicsQuery(GuaSpatialReason.Internal);
                }
            }

            gua_runtime_end_physics_read(call.Runtime);
        }

        private static GuaPhysicsFindings Ask(GuaSpatialHost host, in gua_physics_query_t query)
        {
            var findings = new GuaPhysicsFindings((int)query.limit);
            switch (query.probe)
            {
                case GUA_PROBE_RAY:
                    host.Raycast((int)query.policy, Managed(query.a), Managed(query.b), findings);
                    break;
                case GUA_PROBE_OVERLAP:
                    host.Overlap((int)query.policy, ShapeOf(query), findings);
                    break;
                case GUA_PROBE_CAST:
                    host.Cast((int)query.policy, ShapeOf(query), Managed(query.delta), findings);
                    break;
                default:
                    throw new NotSupportedException();
            }

            return findings;
        }

        private static GuaSpatialShape ShapeOf(in gua_physics_query_t query) => query.shape switch
        {
            GUA_SHAPE_SPHERE => new GuaSphereSpatialShape { Center = Managed(query.a), Radius = query.radius },
            GUA_SHAPE_CAPSULE => new GuaCapsuleSpatialShape { PointA = Managed(query.a), PointB = Managed(query.b), Radius = query.radius },
            GUA_SHAPE_BOX => new GuaBoxSpatialShape
            {
                Center = Managed(query.a),
                HalfExtents = Managed(query.b),
                Basis = new() { X = Managed(query.axis_x), Y = Managed(query.axis_y), Z = Managed(query.axis_z) },
            },
            _ => throw new NotSupportedException(),
        };

        private static GuaSpatialVector Managed(gua_vector_t vector) => new(vector.x, vector.y, vector.z);

        private static gua_vector_t Native(GuaSpatialVector? vector) =>
            vector == null ? default : new() { x = vector.X, y = vector.Y, z = vector.Z };

        private void CompletePhysicsQuery(GuaPhysicsFindings findings, bool seesInside)
        {
            using var call = Call();
            var hits = new gua_physics_hit_t[findings.Hits.Count];
            for (int index = 0; index < hits.Length; index++)
            {
                GuaPhysicsHit hit = findings.Hits[index];
                hits[index] = new()
                {
                    flags = (hit.Position == null ? 0 : GUA_HIT_POSITION)
                        | (hit.Collider == null ? 0 : GUA_HIT_COLLIDER)
                        | (hit.IsInside ? GUA_HIT_INSIDE : 0),
                    position = Native(hit.Position),
                    normal = Native(hit.Normal),
                    collider = hit.Collider ?? 0,
                    world_object = call.Text(hit.WorldObjectId),
                };
            }

            fixed (gua_physics_hit_t* first = hits)
            {
                var answer = new gua_physics_findings_t
                {
                    struct_size = (uint)sizeof(gua_physics_findings_t),
                    flags = (seesInside ? GUA_FINDINGS_SEES_INSIDE : 0) | (findings.Stop == null ? 0 : GUA_FINDINGS_STOPPED),
                    hits = first,
                    hit_count = (UIntPtr)hits.Length,
                    free_fraction = findings.Stop?.Free ?? 0,
                    touching_fraction = findings.Stop?.Touching ?? 0,
                };
                _ = gua_runtime_complete_physics_query(call.Runtime, &answer);
            }
        }

        private void FailPhysicsQuery(GuaSpatialReason reason)
        {
            using var call = Call();
            _ = gua_runtime_fail_physics_query(call.Runtime, call.CString(GuaWire.Name(reason)));
        }
    }
}
