// TEST DOUBLE, not Unity: only what the package calls, with the least behaviour that runs it. See ../README.md.
using System;
using N = System.Numerics;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 zero => default;
        public static Vector2 one => new(1, 1);
        public static Vector2 positiveInfinity => one * float.PositiveInfinity;
        public static Vector2 negativeInfinity => one * float.NegativeInfinity;
        public float magnitude => MathF.Sqrt(x * x + y * y);
        public static Vector2 Min(Vector2 a, Vector2 b) => new(Math.Min(a.x, b.x), Math.Min(a.y, b.y));
        public static Vector2 Max(Vector2 a, Vector2 b) => new(Math.Max(a.x, b.x), Math.Max(a.y, b.y));
        public static Vector2 operator +(Vector2 a, Vector2 b) => new(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, Vector2 b) => new(a.x * b.x, a.y * b.y);
        public static Vector2 operator /(Vector2 a, Vector2 b) => new(a.x / b.x, a.y / b.y);
        public static Vector2 operator *(Vector2 a, float b) => new(a.x * b, a.y * b);
        public static Vector2 operator /(Vector2 a, float b) => new(a.x / b, a.y / b);
        public static bool operator ==(Vector2 a, Vector2 b) => (a - b).magnitude < 1e-5f;
        public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
        public static implicit operator Vector2(Vector3 a) => new(a.x, a.y);
        public static implicit operator Vector3(Vector2 a) => new(a.x, a.y, 0);
        public override bool Equals(object other) => other is Vector2 vector && this == vector;
        public override int GetHashCode() => 0;
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 up => new(0, 1, 0);
        public float magnitude => Raw.Length();
        public Vector3 normalized => magnitude > 0 ? Of(Raw / magnitude) : default;
        internal N.Vector3 Raw => new(x, y, z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => Of(a.Raw + b.Raw);
        public static Vector3 operator -(Vector3 a, Vector3 b) => Of(a.Raw - b.Raw);
        public static Vector3 operator *(Vector3 a, float b) => Of(a.Raw * b);
        internal static Vector3 Of(N.Vector3 raw) => new(raw.X, raw.Y, raw.Z);
    }

    public struct Quaternion
    {
        internal N.Quaternion Raw;
        public static Quaternion identity => new() { Raw = N.Quaternion.Identity };
        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards) =>
            new() { Raw = N.Quaternion.CreateFromRotationMatrix(N.Matrix4x4.CreateWorld(default, -forward.Raw, upwards.Raw)) };
        public static Quaternion FromToRotation(Vector3 from, Vector3 to)
        {
            var half = new N.Quaternion(N.Vector3.Cross(from.Raw, to.Raw), from.magnitude * to.magnitude + N.Vector3.Dot(from.Raw, to.Raw));
            return new() { Raw = half.Length() > 1e-6f ? N.Quaternion.Normalize(half) : new(1, 0, 0, 0) };
        }
    }

    public struct Rect
    {
        public Rect(Vector2 position, Vector2 size) { min = position; this.size = size; }
        public Vector2 min { get; }
        public Vector2 size { get; }
        public Vector2 max => min + size;
        public float xMin => min.x;
        public float yMin => min.y;
        public float xMax => max.x;
        public float yMax => max.y;
        public bool Contains(Vector2 point) => point.x >= xMin && point.x < xMax && point.y >= yMin && point.y < yMax;
    }

    public struct Mathf
    {
        public static float Clamp01(float value) => Math.Clamp(value, 0, 1);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static float Max(float a, float b) => Math.Max(a, b);
    }

    public struct Color32 { public byte r, g, b, a; }

    public struct Color
    {
        public float a;
        internal int Rgb;
        public static Color gray => new() { Rgb = 0x808080, a = 1 };
    }

    public static class ColorUtility
    {
        public static bool TryParseHtmlString(string html, out Color color) => (color = new Color { Rgb = Convert.ToInt32(html[1..], 16), a = 1 }).a > 0;
    }
}
