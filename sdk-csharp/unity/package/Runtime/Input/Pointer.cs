using UnityEngine;

namespace Gua.Unity
{
    /// <summary>Sends one UI system the events of a mouse or a finger. Points are Gua's.</summary>
    internal abstract class Pointer
    {
        public enum Kind
        {
            Primary,
            Secondary,
            Finger,
        }

        public abstract void Move(Vector2 point);

        public abstract void Down(Kind kind, int clicks);

        public abstract void Up();
    }
}
