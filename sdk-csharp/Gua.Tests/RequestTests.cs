using System;
using Gua.Core;
using Gua.Runtime;

namespace Gua.Tests
{
    public static class RequestTests
    {
        [Test]
        public static void TryTakeRequest_GivesAParsedOperationOfAnyLength()
        {
            using var runtime = Forms.Shop();
            string essay = new('é', 100_000);
            ulong id = Enqueue(runtime, new GuaActionRequest(GuaActionType.SetValue, "name", essay));

            GuaAdapterRequest request = Take(runtime);
            Check.Equal(essay, (request.Operation as GuaSetTextOperation)?.Text);
            Check.True(runtime.CompleteRequest(request, essay) && !runtime.CompleteRequest(request), "it ends once");
            Check.Equal(essay, EventOf(runtime, id).Value);
        }

        [Test]
        public static void FailRequest_LogsTheHandlersException()
        {
            using var runtime = Forms.Shop();
            ulong id = Enqueue(runtime, new GuaActionRequest(GuaActionType.Click, "buy"));
            runtime.FailRequest(Take(runtime), new InvalidOperationException("out of gold"));

            Check.Equal(GuaActionError.InvalidValue, (GuaActionError)EventOf(runtime, id).Error);
            Check.Contains("InvalidOperationException: out of gold", runtime.GetLogsJson());
        }

        [Test]
        public static void TryConsumeAction_GivesTheRequestAsItWasSent()
        {
            using var runtime = Forms.Shop();
            var sent = new GuaActionRequest(GuaActionType.PressKey, null, "é", 1.5f, -2, true, "Esc", 5, true, 1);
            sent.RequestId = Enqueue(runtime, sent);

            Check.True(!runtime.TryConsumeAction(GuaActionType.PressKey, "name", out _), "it is not the textbox's");
            Check.True(runtime.TryConsumeAction(GuaActionType.PressKey, null, out GuaActionRequest taken));
            Check.Equal(sent, taken);
            Check.True(runtime.EmitActionResult(taken, false, GuaActionError.Disabled));
            Check.True(EventOf(runtime, sent.RequestId) is { Succeeded: false, Error: (long)GuaActionError.Disabled, Sensitive: true });
        }

        [Test]
        public static void EnqueueAction_ReturnsWhyItWasRefused()
        {
            using var runtime = Forms.Shop();
            Check.Equal(GuaActionError.NodeNotFound, runtime.EnqueueAction(new GuaActionRequest(GuaActionType.Click, "sell"), out _));
        }

        [Test]
        public static void GuasClickCalls_FindAButtonAndClickIt()
        {
            using var runtime = Forms.Shop();
            Check.Equal(null, runtime.FindNodeByRole("button", "name"));
            string id = runtime.FindNodeByRole("button", "buy") ?? "";
            Check.True(runtime.EnqueueClick(id) && runtime.ConsumeClickRequest(id) && runtime.EmitClick(id));
            Check.True(runtime.TryPollEvent(out GuaEvent polled));
            Check.Equal(new GuaEvent(GuaEventType.Click, "buy"), polled);
        }

        [Test]
        public static void CompleteScreenshot_RefusesPixelsThatDoNotFillTheirSize()
        {
            using var runtime = Forms.Shop();
            var error = Check.Throws<ArgumentException>(() => runtime.CompleteScreenshot(default, new byte[7], 2, 1));
            Check.Contains("7 bytes", error.Message);
            Check.True(!runtime.TryCompleteScreenshot(default, GuaScreenshotAvailability.Headless), "nobody is waiting");
        }

        private static ulong Enqueue(GuaRuntime runtime, GuaActionRequest request)
        {
            Check.Equal(GuaActionError.None, runtime.EnqueueAction(request, out ulong id));
            return id;
        }

        private static GuaAdapterRequest Take(GuaRuntime runtime) =>
            runtime.TryTakeRequest(out GuaAdapterRequest? request) ? request : throw new CheckFailedException("no request");

        private static GuaActionEvent EventOf(GuaRuntime runtime, ulong id) =>
            runtime.TryPollActionEvent(id, out GuaActionEvent? polled) ? polled : throw new CheckFailedException("no event");
    }
}
