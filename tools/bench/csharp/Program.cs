using System;
using System.Diagnostics;
using System.Globalization;
using Gua.Core;

namespace Gua.Bench
{
    /// <summary>Prints figures as JSON: an adapter's for <c>publish COUNT still|moving|objects|replacing</c>, a client's for <c>TASK FIELDS</c>.</summary>
    internal static class Program
    {
        private const int FewestRounds = 5;
        private const int MostRounds = 10_000;

        /// <summary>The median seconds of the work and the managed bytes that it allocates, once the JIT has had a second.</summary>
        public static (double Seconds, double Bytes) Measure(Action work)
        {
            var times = new double[MostRounds];
            Repeat(work, times, 1.0);
            long allocated = GC.GetAllocatedBytesForCurrentThread();
            int rounds = Repeat(work, times, 0.7);
            double bytes = (GC.GetAllocatedBytesForCurrentThread() - allocated) / (double)rounds;
            Array.Sort(times, 0, rounds);
            return (times[rounds / 2], bytes);
        }

        private static int Repeat(Action work, double[] times, double seconds)
        {
            long began = Stopwatch.GetTimestamp();
            int rounds = 0;
            while (rounds < FewestRounds || (rounds < times.Length && Stopwatch.GetElapsedTime(began).TotalSeconds < seconds))
            {
                long start = Stopwatch.GetTimestamp();
                work();
                times[rounds++] = Stopwatch.GetElapsedTime(start).TotalSeconds;
            }

            return rounds;
        }

        private static void Main(string[] args)
        {
            if (args[0] == "publish")
            {
                int count = int.Parse(args[1], CultureInfo.InvariantCulture);
                (double seconds, double bytes) = args[2] switch
                {
                    "objects" => State.MeasureFrame(count),
                    "replacing" => State.MeasureReplacing(count),
                    _ => Adapter.Measure(count, args[2] == "moving"),
                };
                Console.WriteLine(FormattableString.Invariant($"[{seconds}, {bytes}]"));
            }
            else
            {
                Console.WriteLine(Client.Measure(args[0], GuaJsonValue.Parse(args[1])).ToString(CultureInfo.InvariantCulture));
            }
        }
    }
}
