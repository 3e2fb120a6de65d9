using System;
using System.Linq;
using Gua.Core;
using Gua.Runtime;

namespace Gua.Bench
{
    /// <summary>An adapter's whole frame.</summary>
    internal static class Adapter
    {
        public static (double Seconds, double Bytes) Measure(int count, bool isMoving)
        {
            var ids = new string[count];
            var parents = new string?[count];
            for (int index = 0; index < count; index++)
            {
                parents[index] = index == 0 ? null : ids[(index - 1) / 5];
                ids[index] = $"{parents[index]}/Node{index}";
            }

            string[] labels = ids.Select((_, index) => $"Item {index}").ToArray();
            using var runtime = new GuaRuntime();
            int x = 0;
            return Program.Measure(() =>
            {
                x += isMoving ? 1 : 0;
                runtime.BeginFrame("benchmark");
                for (int index = 0; index < count; index++)
                {
                    var bounds = new GuaBounds(x, index * 32, 120, 28);
                    runtime.RegisterNode(
                        new GuaNodeDescriptor(ids[index], "button", labels[index], bounds, ParentId: parents[index], Focused: false));
                }

                if (!runtime.EndFrame() || runtime.TryTakeRequest(out _) || runtime.TryConsumeScreenshotRequest(out _))
                {
                    throw new InvalidOperationException($"The frame was not a quiet one. {runtime.FrameError}");
                }
            });
        }
    }
}
