using System;
using System.Linq;
using Gua.Core;
using Gua.Runtime;

namespace Gua.Bench
{
    /// <summary>An adapter's World objects and observed values.</summary>
    internal static class State
    {
        /// <summary>A frame in which each object moves, and its one value changes.</summary>
        public static (double Seconds, double Bytes) MeasureFrame(int count)
        {
            using var runtime = new GuaRuntime();
            runtime.EnableWorldObjectTree();
            long frame = 0;
            var bats = new GuaWorldObjectDescriptor[count];
            for (int index = 0; index < count; index++)
            {
                bats[index] = new GuaWorldObjectDescriptor($"Level/Enemies/Bat{index}", "enemy", "Cave bat", 0, index)
                {
                    Tags = new[] { "flying", "hostile" },
                    State = new() { ["armour"] = 0, ["alarm"] = 0 },
                };
                runtime.ObserveObject(bats[index].Id, "age", () => frame);
            }

            return Program.Measure(() =>
            {
                frame++;
                runtime.BeginWorldFrame("benchmark");
                foreach (ref GuaWorldObjectDescriptor bat in bats.AsSpan())
                {
                    bat.X = frame;
                    runtime.RegisterWorldObject(bat);
                }

                if (!runtime.EndWorldFrame())
                {
                    throw new InvalidOperationException($"The frame was refused. {runtime.WorldFrameError}");
                }
            });
        }

        /// <summary>Disposes each value in turn and observes another, while no frame is collected.</summary>
        public static (double Seconds, double Bytes) MeasureReplacing(int count)
        {
            using var runtime = new GuaRuntime();
            string[] names = Enumerable.Range(0, count).Select(index => $"gem{index}").ToArray();
            GuaObservation[] values = Array.ConvertAll(names, name => runtime.Observe(name, static () => 1));
            return Program.Measure(() =>
            {
                for (int index = 0; index < count; index++)
                {
                    values[index].Dispose();
                    values[index] = runtime.Observe(names[index], static () => 1);
                }
            });
        }
    }
}
