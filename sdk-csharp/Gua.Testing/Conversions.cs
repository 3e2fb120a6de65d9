using System;
using System.Threading.Tasks;

namespace Gua.Testing
{
    internal static class Conversions
    {
        /// <summary>No await in this package resumes on its caller's context, so this cannot deadlock.</summary>
        public static T Block<T>(this Task<T> task) => task.GetAwaiter().GetResult();

        /// <inheritdoc cref="Block{T}"/>
        public static void Block(this Task task) => task.GetAwaiter().GetResult();

        public static byte[] BytesOf(string dataUri) => Convert.FromBase64String(dataUri[(dataUri.IndexOf(',') + 1)..]);

        /// <summary>The game judges the range.</summary>
        public static uint ToMilliseconds(this TimeSpan time) =>
            (uint)Math.Clamp(Math.Ceiling(time.TotalMilliseconds), 0, int.MaxValue);
    }
}
