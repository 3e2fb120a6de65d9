using System.Collections.Generic;

namespace Gua.Core
{
    /// <summary>What one call into a physics engine found. Left as it is, it is a miss; to fail, throw.</summary>
    public sealed class GuaPhysicsFindings
    {
        /// <summary>Starts as a miss.</summary>
        public GuaPhysicsFindings(int limit)
        {
            Limit = limit;
        }

        /// <summary>The most hits that are of use. For a ray they must be the nearest.</summary>
        public int Limit { get; }

        /// <summary>In any order.</summary>
        public List<GuaPhysicsHit> Hits { get; } = new();

        /// <summary>
        /// If a cast is stopped, the fraction of its delta that it can go, and the one at which it touches.
        /// They are equal if the engine gives one time of impact.
        /// </summary>
        public (double Free, double Touching)? Stop { get; set; }
    }

    /// <summary>A collider that a call met. Whatever the engine does not know stays null.</summary>
    public sealed class GuaPhysicsHit
    {
        /// <summary>The point of contact.</summary>
        public GuaSpatialVector? Position { get; set; }

        /// <summary>Points out of the collider, at any length.</summary>
        public GuaSpatialVector? Normal { get; set; }

        /// <summary>The ray begins in this collider.</summary>
        public bool IsInside { get; set; }

        /// <summary>The engine's own handle. Clients see only a name that is made from it.</summary>
        public ulong? Collider { get; set; }

        /// <summary>The World object that the collider belongs to.</summary>
        public string? WorldObjectId { get; set; }
    }
}
