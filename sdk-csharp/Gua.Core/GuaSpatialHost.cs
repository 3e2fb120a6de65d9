using System;
using System.Linq;

namespace Gua.Core
{
    /// <summary>
    /// A physics space that clients may query, once it is given to <c>GuaRuntime.BindSpatial</c>.
    /// An adapter overrides the calls into its engine; the runtime checks grants and builds the results.
    /// A call that throws fails its query, and <see cref="NotSupportedException"/> says that the engine cannot run it.
    /// </summary>
    public abstract class GuaSpatialHost
    {
        /// <summary>Describes a space in metres with Y up, in single precision, whose grant outlives resets.</summary>
        /// <param name="engine">What answers the queries.</param>
        /// <param name="region">Where clients may ask. All physics in it is taken to be loaded.</param>
        /// <param name="shapes">The shapes that it can overlap and cast. With none, it offers only rays.</param>
        protected GuaSpatialHost(GuaSpatialEngine engine, GuaSpatialRegion region, params GuaSpatialShapeKind[] shapes)
        {
            Binding.Lasting = true;
            Binding.Grant = new() { SessionEpoch = 1, Profile = GuaSpatialProfile.Testing, Enabled = true, Region = region };
            Binding.Registration.LoadedRegion = region;
            Binding.Registration.Provider = new()
            {
                ProviderId = GetType().Name,
                SpaceId = "world",
                SpaceEpoch = 1,
                Basis = new() { X = new(1, 0, 0), Y = new(0, 1, 0), Z = new(0, 0, 1) },
                Up = new(0, 1, 0),
                Unit = new() { Label = "meter", MetersPerUnit = 1 },
                Precision = new() { Representation = GuaSpatialRepresentation.Binary32, Reason = "assumed" },
                Operations = shapes.Length == 0
                    ? new() { GuaSpatialKind.Raycast }
                    : new() { GuaSpatialKind.Raycast, GuaSpatialKind.Overlap, GuaSpatialKind.Sweep },
                Shapes = shapes.ToList(),
                Consistencies = { GuaSpatialConsistency.BestEffort, GuaSpatialConsistency.SamePhysicsSample },
                Engine = engine,
                Limits = new()
                {
                    MaxQueriesPerBatch = GuaLimits.MaxSpatialQueries,
                    MaxHitsPerQuery = GuaLimits.MaxSpatialHits,
                    MaxDeadlineMs = double.MaxValue,
                },
            };
        }

        /// <summary>What is registered and granted. A change takes effect at the next <c>BindSpatial</c>.</summary>
        public GuaSpatialBinding Binding { get; } = new();

        /// <summary>Whether <see cref="Raycast"/> reports the colliders in which a ray begins.</summary>
        public virtual bool SeesInside => false;

        /// <summary>Adds a collision filter, and returns the number by which the calls name it.</summary>
        /// <param name="id">The name that clients use.</param>
        /// <param name="region">Where it may be used, if not in all of the grant's region.</param>
        /// <param name="isGranted">False registers it without letting clients use it.</param>
        public int AddPolicy(string id, GuaSpatialRegion? region = null, bool isGranted = true)
        {
            Binding.Registration.Provider.Policies.Add(id);
            Binding.Registration.Policies.Add(new() { Id = id, Revision = 1, Region = region ?? Binding.Grant.Region });
            if (isGranted)
            {
                Binding.Grant.Policies.Add(id);
            }

            return Binding.Registration.Policies.Count - 1;
        }

        /// <summary>Finds the colliders that a ray meets first, each where the ray enters it.</summary>
        public abstract void Raycast(int policy, GuaSpatialVector origin, GuaSpatialVector target, GuaPhysicsFindings findings);

        /// <summary>Finds the colliders that a shape touches. Every sweep starts with this call.</summary>
        public virtual void Overlap(int policy, GuaSpatialShape shape, GuaPhysicsFindings findings) =>
            throw new NotSupportedException();

        /// <summary>Slides a shape that touches nothing yet, and finds what stops it. The delta is not zero.</summary>
        public virtual void Cast(int policy, GuaSpatialShape shape, GuaSpatialVector delta, GuaPhysicsFindings findings) =>
            throw new NotSupportedException();
    }
}
