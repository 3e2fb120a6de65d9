using System;
using System.Diagnostics;
using System.Globalization;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Testing;

namespace Gua.Bench
{
    /// <summary>Prints the median seconds of a test's click, or of its reading the tree.</summary>
    internal static class Client
    {
        public static async Task MeasureAsync(string task, int count)
        {
            using var game = new GuaWebSocketContext(Environment.GetEnvironmentVariable(GuaEnvironment.BridgeUrl)!);
            var seconds = new double[count];
            for (int index = 0; index < count; index++)
            {
                long start = Stopwatch.GetTimestamp();
                await (task == "click" ? game.GetByRole("button", "Start").ClickAsync() : (Task)game.GetRemoteTreeAsync());
                seconds[index] = Stopwatch.GetElapsedTime(start).TotalSeconds;
            }

            Array.Sort(seconds);
            Console.WriteLine(seconds[count / 2].ToString(CultureInfo.InvariantCulture));
        }
    }
}
