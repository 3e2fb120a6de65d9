using System;
using System.Diagnostics;
using System.Globalization;
using System.Linq;
using Gua.Core;
using Gua.Runtime;

namespace Gua.Bench
{
    /// <summary>Prints the median seconds and the managed bytes of an adapter's whole frame, as a JSON array.</summary>
    internal static class Program
    {
        private const int NodeCount = 1000;
        private const int Frames = 1000;

        /// <summary>With <c>click</c> or <c>tree</c> and a count, it times the test client instead.</summary>
        private static void Main(string[] args)
        {
            if (args.Length == 0)
            {
                MeasureFrames();
            }
            else
            {
                Client.MeasureAsync(args[0], int.Parse(args[1], CultureInfo.InvariantCulture)).GetAwaiter().GetResult();
            }
        }

        private static void MeasureFrames()
        {
            var ids = new string[NodeCount];
            var parents = new string?[NodeCount];
            for (int index = 0; index < NodeCount; index++)
            {
                parents[index] = index == 0 ? null : ids[(index - 1) / 5];
                ids[index] = $"{parents[index]}/Node{index}";
            }

            string[] labels = ids.Select((_, index) => $"Item {index}").ToArray();
            using var runtime = new GuaRuntime();
            void RunFrame()
            {
                runtime.BeginFrame("benchmark");
                for (int index = 0; index < NodeCount; index++)
                {
                    var bounds = new GuaBounds(0, index * 32, 120, 28);
                    runtime.RegisterNode(
                        new GuaNodeDescriptor(ids[index], "button", labels[index], bounds, ParentId: parents[index], Focused: false));
                }

                if (!runtime.EndFrame() || runtime.TryTakeRequest(out _) || runtime.TryConsumeScreenshotRequest(out _))
                {
                    throw new InvalidOperationException($"The frame was not a quiet one. {runtime.FrameError}");
                }
            }

            // Long enough for the JIT to reach its last tier.
            for (var warming = Stopwatch.StartNew(); warming.Elapsed.TotalSeconds < 2;)
            {
                RunFrame();
            }

            var seconds = new double[Frames];
            long allocated = GC.GetAllocatedBytesForCurrentThread();
            for (int frame = 0; frame < Frames; frame++)
            {
                long start = Stopwatch.GetTimestamp();
                RunFrame();
                seconds[frame] = Stopwatch.GetElapsedTime(start).TotalSeconds;
            }

            double bytes = (GC.GetAllocatedBytesForCurrentThread() - allocated) / (double)Frames;
            Array.Sort(seconds);
            Console.WriteLine(FormattableString.Invariant($"[{seconds[Frames / 2]}, {bytes}]"));
        }
    }
}
