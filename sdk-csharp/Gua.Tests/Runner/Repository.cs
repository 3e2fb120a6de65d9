using System;
using System.IO;

namespace Gua.Tests
{
    /// <summary>The checkout that the tests were built in.</summary>
    internal static class Repository
    {
        /// <summary>Up from sdk-csharp/Gua.Tests/bin/CONFIGURATION/FRAMEWORK.</summary>
        public static string Root { get; } = Path.GetFullPath(Path.Combine(AppContext.BaseDirectory, "../../../../.."));
    }
}
