using System;
using System.Collections.Generic;
using System.Linq;
using Gua.Core;
using Gua.Fixture;
using UnityEngine;

namespace Gua.Unity.Conformance
{
    /// <summary>A scene's World objects and colliders.</summary>
    internal sealed class World : IDisposable
    {
        private readonly Transform _root;
        private readonly States _states;
        private readonly Dictionary<string, GameObject> _objects = new();

        public World(GuaScene scene, Transform root, bool keepsGrant)
        {
            (_root, _states) = (root, new States(scene.States, GuaUnityRuntime.Runtime!));
            ShowState();
            scene.Physics?.Colliders.ForEach(AddCollider);
            Physics.SyncTransforms();
            if (keepsGrant)
            {
                return;
            }

            GuaUnityRuntime.Runtime!.DisableSpatial();
            if (scene.Physics is not GuaScenePhysics physics)
            {
                return;
            }

            var space = new GuaUnitySpatial(physics.Region);
            physics.Policies.ForEach(filter => space.AddLayers(
                filter.Id, filter.PhysicsLayers.Aggregate(0, (mask, layer) => mask | (1 << ((int)layer - 1))), filter.Sensors == true, filter.Region, filter.Withheld != true));
            (space.Binding.Registration.LoadedRegion, space.Binding.Budgets) = (physics.LoadedRegion ?? physics.Region, physics.Budgets);
            space.Grant();
        }

        public void Advance()
        {
            _states.Advance();
            ShowState();
        }

        public void Dispose() => _states.Dispose();

        private static Vector3 Vector(GuaSpatialVector vector) => new((float)vector.X, (float)vector.Y, (float)vector.Z);

        private static GameObject NewObject(Transform parent)
        {
            var thing = new GameObject("Thing");
            thing.transform.SetParent(parent, false);
            return thing;
        }

        private void ShowState()
        {
            _objects.Values.Reverse().ToList().ForEach(UnityEngine.Object.DestroyImmediate);
            _objects.Clear();
            foreach (GuaSceneObject plan in _states.Now.Objects)
            {
                GuaWorldObject thing = NewObject(plan.ParentId == null ? _root : _objects[plan.ParentId].transform).AddComponent<GuaWorldObject>();
                _objects[plan.Id] = thing.gameObject;
                (thing.Id, thing.Kind, thing.name, thing.Description) = (plan.Id, plan.Kind, plan.Label, plan.Description ?? "");
                (thing.DomainId, thing.RelatedUiNodeId, thing.Tags) = (plan.DomainId ?? "", plan.RelatedUiNodeId ?? "", plan.Tags.ToArray());
                (thing.VisibleToPlayer, thing.Active) = (plan.VisibleToPlayer == true, plan.Active != false);
                thing.Space = plan.Position.Count > 2 ? GuaWorldSpace.World3d : GuaWorldSpace.World2d;
                thing.transform.position = new Vector3((float)plan.Position[0], (float)plan.Position[1], (float)plan.Position.ElementAtOrDefault(2));
                plan.State.ToList().ForEach(entry => thing.SetState(entry.Key, GuaStateValue.FromJson(entry.Value)));
                GuaUnityAdapterRegistry.SetAgentPolicy(thing, plan.AgentPolicy);
            }
        }

        private void AddCollider(GuaSceneCollider plan)
        {
            GameObject thing = NewObject(_root);
            Transform at = thing.transform;
            thing.layer = (int)(plan.PhysicsLayer ?? 1) - 1;
            switch (plan.Shape)
            {
                case GuaSphereSpatialShape ball:
                    (at.position, thing.AddComponent<SphereCollider>().radius) = (Vector(ball.Center), (float)ball.Radius);
                    break;
                case GuaBoxSpatialShape box:
                    (at.position, at.rotation) = (Vector(box.Center), Quaternion.LookRotation(Vector(box.Basis.Z), Vector(box.Basis.Y)));
                    thing.AddComponent<BoxCollider>().size = Vector(box.HalfExtents) * 2;
                    break;
                case GuaCapsuleSpatialShape pill:
                    Vector3 axis = Vector(pill.PointB) - Vector(pill.PointA);
                    (at.position, at.rotation) = (Vector(pill.PointA) + (axis * 0.5f), Quaternion.FromToRotation(Vector3.up, axis));
                    CapsuleCollider capsule = thing.AddComponent<CapsuleCollider>();
                    (capsule.radius, capsule.height) = ((float)pill.Radius, axis.magnitude + (2 * (float)pill.Radius));
                    break;
            }

            thing.GetComponent<Collider>().isTrigger = plan.Sensor == true;
            if (plan.Owner != null)
            {
                thing.AddComponent<GuaWorldObject>().Id = plan.Owner;
            }
        }
    }
}
