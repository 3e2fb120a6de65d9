using UnityEngine;

namespace Gua.Unity
{
    /// <summary>Names a control, or a UI document, for Gua's clients.</summary>
    [DisallowMultipleComponent]
    public sealed class GuaId : MonoBehaviour
    {
        /// <summary>The id, in place of the object's path.</summary>
        public string Value = "";

        /// <summary>The accessible name, for a control whose own text does not say what it is.</summary>
        public string Label = "";

        /// <summary>Withholds its text and value, and those of all under it.</summary>
        public bool Sensitive;
    }
}
