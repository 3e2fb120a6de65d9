// TEST DOUBLE, not Unity: only what the package calls, with the least behaviour that runs it. See ../README.md.
using System;
using System.Linq;
using N = System.Numerics;

namespace UnityEngine
{
    public enum QueryTriggerInteraction { Ignore, Collide }
    public struct RaycastHit { public Collider collider; public Vector3 point, normal; public float distance; }
    public abstract class Collider : Component { public bool isTrigger; internal abstract Solid Solid { get; } }
    public class SphereCollider : Collider { public float radius; internal override Solid Solid => new(transform.position, default, transform.rotation, radius); }
    public class BoxCollider : Collider { public Vector3 size; internal override Solid Solid => new(transform.position, size * 0.5f, transform.rotation, 0); }
    public class CapsuleCollider : Collider { public float radius, height; internal override Solid Solid => new(transform.position, Vector3.up * (height / 2 - radius), transform.rotation, radius); }

    /// <summary>A box with a skin, which is also a point, a sphere or a capsule.</summary>
    internal sealed class Solid
    {
        private readonly N.Vector3 _center, _half;
        private readonly N.Quaternion _turn;
        private readonly float _skin;
        public Solid(Vector3 center, Vector3 half, Quaternion turn, float skin) { (_center, _half, _turn, _skin) = (center.Raw, half.Raw, turn.Raw, skin); }
        /// <summary>How far it is from another, once shifted. Alternating projections find the nearest points.</summary>
        public float Gap(Vector3 shift, Solid other, out Vector3 normal, out Vector3 point)
        {
            N.Vector3 ours = _center + shift.Raw, theirs = default;
            for (int round = 0; round < 100; round++) { ours = Nearest((theirs = other.Nearest(ours)) - shift.Raw) + shift.Raw; }
            normal = Vector3.Of(ours - theirs).normalized;
            point = Vector3.Of(theirs) + normal * other._skin;
            return N.Vector3.Distance(ours, theirs) - _skin - other._skin;
        }
        private N.Vector3 Nearest(N.Vector3 to) =>
            _center + N.Vector3.Transform(N.Vector3.Clamp(N.Vector3.Transform(to - _center, N.Quaternion.Inverse(_turn)), -_half, _half), _turn);
    }

    public static class Physics
    {
        private const float Touch = 2e-3f;
        public static void SyncTransforms() { }
        public static RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance, int layerMask, QueryTriggerInteraction triggers) => Sweep(Ball(origin, 0), direction, maxDistance, layerMask, triggers);
        public static Collider[] OverlapSphere(Vector3 position, float radius, int layerMask, QueryTriggerInteraction triggers) => Overlap(Ball(position, radius), layerMask, triggers);
        public static Collider[] OverlapCapsule(Vector3 a, Vector3 b, float radius, int layerMask, QueryTriggerInteraction triggers) => Overlap(Pill(a, b, radius), layerMask, triggers);
        public static Collider[] OverlapBox(Vector3 center, Vector3 half, Quaternion turn, int layerMask, QueryTriggerInteraction triggers) => Overlap(new(center, half, turn, 0), layerMask, triggers);
        public static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hit, float maxDistance, int layerMask, QueryTriggerInteraction triggers) =>
            First(Sweep(Ball(origin, radius), direction, maxDistance, layerMask, triggers), out hit);
        public static bool CapsuleCast(Vector3 a, Vector3 b, float radius, Vector3 direction, out RaycastHit hit, float maxDistance, int layerMask, QueryTriggerInteraction triggers) =>
            First(Sweep(Pill(a, b, radius), direction, maxDistance, layerMask, triggers), out hit);
        public static bool BoxCast(Vector3 center, Vector3 half, Vector3 direction, out RaycastHit hit, Quaternion turn, float maxDistance, int layerMask, QueryTriggerInteraction triggers) =>
            First(Sweep(new(center, half, turn, 0), direction, maxDistance, layerMask, triggers), out hit);
        private static Solid Ball(Vector3 center, float radius) => new(center, default, Quaternion.identity, radius);
        private static Solid Pill(Vector3 a, Vector3 b, float radius) => new((a + b) * 0.5f, Vector3.up * ((b - a).magnitude / 2), Quaternion.FromToRotation(Vector3.up, b - a), radius);
        private static bool First(RaycastHit[] hits, out RaycastHit hit) => (hit = hits.OrderBy(each => each.distance).FirstOrDefault()).collider != null;
        private static Collider[] Candidates(int layers, QueryTriggerInteraction triggers) =>
            Engine.Active<Collider>().Where(each => (layers >> each.gameObject.layer & 1) != 0 && (!each.isTrigger || triggers == QueryTriggerInteraction.Collide)).ToArray();
        private static Collider[] Overlap(Solid solid, int layers, QueryTriggerInteraction triggers) => Array.FindAll(Candidates(layers, triggers), each => solid.Gap(default, each.Solid, out _, out _) < Touch);
        /// <summary>As in PhysX, what it touches at the start is not hit.</summary>
        private static RaycastHit[] Sweep(Solid solid, Vector3 direction, float length, int layers, QueryTriggerInteraction triggers) =>
            Candidates(layers, triggers).Select(collider =>
            {
                for (float gone = 0; gone <= length;)
                {
                    float gap = solid.Gap(direction * gone, collider.Solid, out Vector3 normal, out Vector3 point), closing = -N.Vector3.Dot(normal.Raw, direction.Raw);
                    if (gap < Touch) { return new RaycastHit { collider = gone > 0 ? collider : null, distance = gone, normal = normal, point = point }; }
                    gone += closing > 0 ? (gap - Touch / 2) / closing : float.PositiveInfinity;
                }
                return default;
            }).Where(hit => hit.collider != null).ToArray();
    }
}
