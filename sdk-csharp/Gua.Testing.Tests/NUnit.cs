using System;

namespace NUnit.Framework
{
    /// <summary>All that an exported test needs of NUnit.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class TestAttribute : Attribute
    {
    }
}
