using System;
using System.Threading.Tasks;
using Gua.Core;
using Gua.Testing;

namespace Gua.Bench
{
    /// <summary>What a test does to the game at <c>GUA_BRIDGE_URL</c>.</summary>
    internal static class Client
    {
        public static double Measure(string task, GuaJsonValue fields)
        {
            using var game = new GuaWebSocketContext(Environment.GetEnvironmentVariable(GuaEnvironment.BridgeUrl)!);
            Func<Task> work = task switch
            {
                "click" => () => game.GetByRole("button", "Start").ClickAsync(),
                "wait" => () => game.WaitAsync(GuaWaitRequest.FromJson(fields).Until),
                "step" => () => game.Engine.StepAsync(),
                "press" => () => game.Input.PlayAsync(GuaTimeline.FromJson(fields)),
                "value" => () => game.GetObserveSnapshotAsync(),
                "ray" => () => game.QuerySpatialBatchAsync(GuaSpatialSubmission.FromJson(fields).Batch),
                "tree" => () => game.GetRemoteTreeAsync(),
                "screenshot" => () => game.CaptureScreenshotAsync(),
                _ => throw new ArgumentException($"There is no task {task}.", nameof(task)),
            };
            return Program.Measure(() => work().GetAwaiter().GetResult()).Seconds;
        }
    }
}
