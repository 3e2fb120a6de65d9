using System;
using System.Diagnostics.CodeAnalysis;
using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    // The one ordered queue, and its other end for code in the game's own process.
    // Each way of ending a request returns false if it is not in flight, as after a reset.
    public unsafe partial class GuaRuntime
    {
        /// <summary>
        /// Takes the oldest request, checked against the tree and with its arguments parsed.
        /// End it once, in this frame or a later one.
        /// </summary>
        public bool TryTakeRequest([NotNullWhen(true)] out GuaAdapterRequest? request)
        {
            string? json = Copy(static (runtime, _, buffer, size) => gua_runtime_take_request_json(runtime, buffer, size));
            request = json == null ? null : GuaAdapterRequest.FromJson(json);
            return request != null;
        }

        /// <summary>Reports success, after the game's handler has returned.</summary>
        public bool CompleteRequest(GuaAdapterRequest request, string? value = null)
        {
            using var call = Call();
            return gua_runtime_complete_request(call.Runtime, request.RequestId, call.Text(value)) != 0;
        }

        /// <summary>Reports a failure, with a reason for people to read.</summary>
        public bool FailRequest(GuaAdapterRequest request, GuaActionError error, string reason)
        {
            using var call = Call();
            return gua_runtime_fail_request(call.Runtime, request.RequestId, (int)error, call.Text(reason)) != 0;
        }

        /// <summary>Reports a failure once the game has had some of the input, such as a press. <c>act</c> does not try again.</summary>
        public bool FailRequestAfterInput(GuaAdapterRequest request, GuaActionError error, string reason)
        {
            using var call = Call();
            return gua_runtime_fail_request_after_input(call.Runtime, request.RequestId, (int)error, call.Text(reason)) != 0;
        }

        /// <summary>Reports that the game's handler threw. The action fails, and the exception is logged.</summary>
        public bool FailRequest(GuaAdapterRequest request, Exception exception)
        {
            using var call = Call();
            return gua_runtime_fail_request_in_handler(call.Runtime, request.RequestId, call.Text(exception.ToString())) != 0;
        }

        /// <summary>Reports that another node covers the target. <c>act</c> waits and tries again.</summary>
        public bool FailRequestAsCovered(GuaAdapterRequest request, string coverId)
        {
            using var call = Call();
            return gua_runtime_fail_request_as_covered(call.Runtime, request.RequestId, call.Text(coverId)) != 0;
        }

        /// <summary>Queues an action, as a client would.</summary>
        /// <returns><see cref="GuaActionError.None"/>, or why it was refused.</returns>
        public GuaActionError EnqueueAction(GuaActionRequest request, out ulong requestId) =>
            Enqueue(request, asPlayer: false, out requestId);

        /// <summary>Queues an action with a Player's rights, whatever the runtime's profile.</summary>
        /// <returns><see cref="GuaActionError.None"/>, or why it was refused.</returns>
        public GuaActionError EnqueuePlayerAction(GuaActionRequest request, out ulong requestId) =>
            Enqueue(request, asPlayer: true, out requestId);

        /// <summary>Takes the event of one request, or the oldest event if the id is 0.</summary>
        public bool TryPollActionEvent(ulong requestId, [NotNullWhen(true)] out GuaActionEvent? actionEvent)
        {
            string? json = Copy(
                static (runtime, id, buffer, size) => gua_runtime_poll_event_json(runtime, id, buffer, size), requestId);
            actionEvent = json == null ? null : GuaActionEvent.FromJson(json);
            return actionEvent != null;
        }

        private GuaActionError Enqueue(GuaActionRequest request, bool asPlayer, out ulong requestId)
        {
            using var call = Call();
            var descriptor = new gua_action_request_descriptor_t
            {
                struct_size = (uint)sizeof(gua_action_request_descriptor_t),
                action = (int)request.Action,
                node_id = call.CString(request.NodeId),
                value = call.CString(request.Value),
                delta_x = request.DeltaX,
                delta_y = request.DeltaY,
                bool_value = request.BoolValue ? 1 : 0,
                key = call.CString(request.Key),
                modifiers = request.Modifiers,
                sensitive = request.Sensitive ? 1 : 0,
                scroll_unit = request.ScrollUnit,
            };
            ulong id = 0;
            int code = asPlayer
                ? gua_runtime_enqueue_player_action(call.Runtime, &descriptor, &id)
                : gua_runtime_enqueue_action(call.Runtime, &descriptor, &id);
            requestId = id;
            return code == GUA_ACTION_ACCEPTED ? GuaActionError.None : (GuaActionError)code;
        }
    }
}
