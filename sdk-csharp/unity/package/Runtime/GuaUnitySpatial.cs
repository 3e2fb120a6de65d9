using Gua.Runtime;
#if GUA_PHYSICS
using System.Collections.Generic;
using System.Linq;
using Gua.Core;
using UnityEngine;
#endif

namespace Gua.Unity
{
#if GUA_PHYSICS
    /// <summary>Answers physics queries from PhysX's default scene. Add a policy, then <see cref="Grant"/> it.</summary>
    public sealed class GuaUnitySpatial : GuaSpatialHost
    {
        private const float PointRadius = 1e-5f;

        private readonly List<(int Layers, QueryTriggerInteraction Triggers)> _filters = new();

        /// <summary>Describes a space that clients may query within a region.</summary>
        public GuaUnitySpatial(GuaSpatialRegion region)
            : base(
                new GuaSpatialEngine { Name = "Unity", Version = Application.unityVersion, Backend = "PhysX", BackendVersion = "unknown" },
                region,
                GuaSpatialShapeKind.Sphere,
                GuaSpatialShapeKind.Capsule,
                GuaSpatialShapeKind.Box)
        {
        }

        /// <summary>While true, queries wait: for a game that is loading its colliders.</summary>
        public static bool IsSuspended { get; set; }

        /// <inheritdoc/>
        public override bool SeesInside => true;

        /// <summary>Adds a collision filter that clients name by its id.</summary>
        public GuaUnitySpatial AddLayers(string id, int layerMask, bool triggers = false, GuaSpatialRegion? region = null, bool isGranted = true)
        {
            AddPolicy(id, region, isGranted);
            _filters.Add((layerMask, triggers ? QueryTriggerInteraction.Collide : QueryTriggerInteraction.Ignore));
            return this;
        }

        /// <summary>Lets Debug clients query it, in place of any other space. A Player never may.</summary>
        public void Grant()
        {
            if (GuaUnityRuntime.Runtime is { ObservationProfile: GuaObservationProfile.Debug } runtime)
            {
                runtime.BindSpatial(this);
            }
        }

        /// <inheritdoc/>
        public override void Raycast(int policy, GuaSpatialVector origin, GuaSpatialVector target, GuaPhysicsFindings findings)
        {
            (int layers, QueryTriggerInteraction triggers) = _filters[policy];
            Vector3 way = Vector(target) - Vector(origin);
            RaycastHit[] hits = Physics.RaycastAll(Vector(origin), way.normalized, way.magnitude, layers, triggers);

            // PhysX's rays pass out of a collider without a word.
            Collider[] around = Physics.OverlapSphere(Vector(origin), PointRadius, layers, triggers);
            findings.Hits.AddRange(around.Select(Naming));
            findings.Hits.ForEach(static hit => hit.IsInside = true);
            findings.Hits.AddRange(hits.Where(hit => !around.Contains(hit.collider)).OrderBy(static hit => hit.distance).Take(findings.Limit).Select(Contact));
        }

        /// <inheritdoc/>
        public override void Overlap(int policy, GuaSpatialShape shape, GuaPhysicsFindings findings)
        {
            (int layers, QueryTriggerInteraction triggers) = _filters[policy];
            Collider[] touched = shape switch
            {
                GuaSphereSpatialShape ball => Physics.OverlapSphere(Vector(ball.Center), (float)ball.Radius, layers, triggers),
                GuaCapsuleSpatialShape pill => Physics.OverlapCapsule(Vector(pill.PointA), Vector(pill.PointB), (float)pill.Radius, layers, triggers),
                GuaBoxSpatialShape box => Physics.OverlapBox(Vector(box.Center), Vector(box.HalfExtents), Rotation(box.Basis), layers, triggers),
                _ => throw new System.NotSupportedException(),
            };
            findings.Hits.AddRange(touched.Take(findings.Limit).Select(Naming));
        }

        /// <inheritdoc/>
        public override void Cast(int policy, GuaSpatialShape shape, GuaSpatialVector delta, GuaPhysicsFindings findings)
        {
            (int layers, QueryTriggerInteraction triggers) = _filters[policy];
            (Vector3 way, float length) = (Vector(delta).normalized, Vector(delta).magnitude);
            RaycastHit hit;
            bool isStopped = shape switch
            {
                GuaSphereSpatialShape ball => Physics.SphereCast(Vector(ball.Center), (float)ball.Radius, way, out hit, length, layers, triggers),
                GuaCapsuleSpatialShape pill =>
                    Physics.CapsuleCast(Vector(pill.PointA), Vector(pill.PointB), (float)pill.Radius, way, out hit, length, layers, triggers),
                GuaBoxSpatialShape box =>
                    Physics.BoxCast(Vector(box.Center), Vector(box.HalfExtents), way, out hit, Rotation(box.Basis), length, layers, triggers),
                _ => throw new System.NotSupportedException(),
            };
            if (isStopped)
            {
                findings.Stop = (hit.distance / length, hit.distance / length);
                findings.Hits.Add(Contact(hit));
            }
        }

        internal static void Serve(GuaRuntime runtime)
        {
            if (!IsSuspended)
            {
                runtime.ServePhysics();
            }
        }

        private static Vector3 Vector(GuaSpatialVector vector) => new((float)vector.X, (float)vector.Y, (float)vector.Z);

        private static GuaSpatialVector Wire(Vector3 vector) => new(vector.x, vector.y, vector.z);

        private static Quaternion Rotation(GuaSpatialBasis basis) => Quaternion.LookRotation(Vector(basis.Z), Vector(basis.Y));

        private static GuaPhysicsHit Contact(RaycastHit hit)
        {
            GuaPhysicsHit contact = Naming(hit.collider);
            (contact.Position, contact.Normal) = (Wire(hit.point), Wire(hit.normal));
            return contact;
        }

        private static GuaPhysicsHit Naming(Collider collider)
        {
            GuaWorldObject owner = collider.GetComponentInParent<GuaWorldObject>(true);
            return new GuaPhysicsHit { Collider = unchecked((uint)collider.GetHashCode()), WorldObjectId = owner == null ? null : owner.Id };
        }
    }
#else
    /// <summary>Without Unity's physics module, only a space that the game binds itself is served.</summary>
    internal static class GuaUnitySpatial
    {
        internal static void Serve(GuaRuntime runtime) => runtime.ServePhysics();
    }
#endif
}
