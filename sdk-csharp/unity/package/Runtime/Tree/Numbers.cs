using System;
using System.Globalization;

namespace Gua.Unity
{
    /// <summary>Unity's floats, as the protocol's numbers.</summary>
    internal static class Numbers
    {
        /// <summary>0.1f is 0.1. What is not finite is 0, so that one odd widget does not cost the frame.</summary>
        public static double Tidy(float number) => Math.Abs(number) < 1e7f ? (double)(decimal)number : float.IsFinite(number) ? number : 0;

        public static string Text(double number) => number.ToString(CultureInfo.InvariantCulture);
    }
}
