using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    // Gua's calls for asking node by node. They are a view on the same queue, through fixed-size structs.
    public unsafe partial class GuaRuntime
    {
        /// <summary>
        /// Takes the oldest request for one action on one node. One with an id over 127 bytes or a value over
        /// 255 fails with <c>invalid_value</c>; <see cref="TryTakeRequest"/> has no such limit.
        /// </summary>
        /// <param name="action">The action to look for.</param>
        /// <param name="nodeId">The node; null for a key that goes to the focused control.</param>
        /// <param name="request">The request, to hand back to <see cref="EmitActionResult"/>.</param>
        public bool TryConsumeAction(GuaActionType action, string? nodeId, out GuaActionRequest request)
        {
            using var call = Call();
            var taken = new gua_action_request_t { struct_size = (uint)sizeof(gua_action_request_t) };
            bool isTaken = gua_runtime_consume_action_request(call.Runtime, (int)action, call.CString(nodeId), &taken) != 0;
            request = !isTaken ? default : new GuaActionRequest(
                action,
                NativeText.ReadUnlessEmpty(taken.node_id),
                NativeText.Read(taken.value),
                taken.delta_x,
                taken.delta_y,
                taken.bool_value != 0,
                NativeText.Read(taken.key),
                taken.modifiers,
                taken.sensitive != 0,
                taken.scroll_unit,
                taken.request_id);
            return isTaken;
        }

        /// <summary>Ends a request after its handler has returned. With id 0, reports a real player's input.</summary>
        /// <returns>False if the request is not in flight, as after a reset.</returns>
        public bool EmitActionResult(
            GuaActionRequest request, bool succeeded, GuaActionError error = GuaActionError.None, string? value = null)
        {
            using var call = Call();
            var result = new gua_action_result_t
            {
                struct_size = (uint)sizeof(gua_action_result_t),
                request_id = request.RequestId,
                action = (int)request.Action,
                status = (int)(succeeded ? GuaActionStatus.Succeeded : GuaActionStatus.Failed),
                error_code = (int)error,
                node_id = call.CString(request.NodeId),
                value = call.CString(value),
                sensitive = request.Sensitive ? 1 : 0,
            };
            return gua_runtime_emit_action_result(call.Runtime, &result) != 0;
        }

        /// <summary>Queues a click, as a client would.</summary>
        public bool EnqueueClick(string id) =>
            EnqueueAction(new GuaActionRequest(GuaActionType.Click, id), out _) == GuaActionError.None;

        /// <summary>Takes the oldest click on a node. End it with <see cref="EmitClick"/>.</summary>
        public bool ConsumeClickRequest(string id)
        {
            using var call = Call();
            return gua_runtime_consume_click_request(call.Runtime, call.CString(id)) != 0;
        }

        /// <summary>Ends the node's click that is in flight, or else reports a real player's.</summary>
        public bool EmitClick(string id)
        {
            using var call = Call();
            return gua_runtime_emit_click(call.Runtime, call.CString(id)) != 0;
        }

        /// <summary>Takes the oldest successful click or focus, and discards the failed ones before it.</summary>
        public bool TryPollEvent(out GuaEvent e)
        {
            using var call = Call();
            gua_event_t polled = default;
            bool isPolled = gua_runtime_poll_event(call.Runtime, &polled) != 0;
            e = isPolled ? new GuaEvent((GuaEventType)polled.type, NativeText.Read(polled.node_id)) : default;
            return isPolled;
        }
    }
}
