using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    // For a test inside the game: finding nodes in the last accepted frame, and starting afresh.
    public unsafe partial class GuaRuntime
    {
        /// <summary>Finds the nodes that match. A bad selector is a result, not an exception.</summary>
        public GuaQueryResult Query(GuaSelector selector)
        {
            using var call = Call();
            var native = new gua_selector_v1_t
            {
                struct_size = (uint)sizeof(gua_selector_v1_t),
                id = call.CString(selector.SelectorId),
                id_match = (int)(selector.IdMatch ?? 0),
                role = call.CString(selector.Role),
                role_match = (int)(selector.RoleMatch ?? 0),
                name = call.CString(selector.Name),
                name_match = (int)(selector.NameMatch ?? 0),
                text = call.CString(selector.Text),
                text_match = (int)(selector.TextMatch ?? 0),
                parent_id = call.CString(selector.ParentId),
                direct_child = (int)(selector.DirectChild ?? 0),
                visible = (int)(selector.Visible ?? 0),
                enabled = (int)(selector.Enabled ?? 0),
            };
            gua_selector_v1_t* criteria = &native;
            return GuaQueryResult.FromJson(Document((runtime, _, buffer, size) => gua_runtime_query_nodes_json(runtime, criteria, buffer, size)));
        }

        /// <summary>The versions and capabilities.</summary>
        public GuaVersion GetVersion() => GuaVersion.FromJson(GetVersionJson());

        /// <summary>Starts a new session. With no expected epoch, whichever is current ends.</summary>
        public GuaResetReport Reset(GuaResetOptions? options = null)
        {
            using var call = Call();
            var native = new gua_reset_options_t
            {
                struct_size = (uint)sizeof(gua_reset_options_t),
                flags = options?.Flags ?? GuaLimits.DefaultResetFlags,
                flags_version = options?.FlagsVersion ?? 0,
                strict = options?.Strict == true ? 1 : 0,
                expected_session_epoch = options?.ExpectedSessionEpoch ?? 0,
            };
            var report = new gua_reset_report_t { struct_size = (uint)sizeof(gua_reset_report_t) };
            int result = gua_runtime_reset_context(call.Runtime, &native, &report);
            return new GuaResetReport
            {
                Result = (GuaResetResult)result,
                PreviousSessionEpoch = report.previous_session_epoch,
                SessionEpoch = report.session_epoch,
                PendingRequestCount = report.pending_request_count,
                InFlightRequestCount = report.in_flight_request_count,
                UnconsumedEventCount = report.unconsumed_event_count,
                DiscardedNodeCount = report.discarded_node_count,
                DiscardedPendingRequestCount = report.discarded_pending_request_count,
                DiscardedInFlightRequestCount = report.discarded_in_flight_request_count,
                DiscardedEventCount = report.discarded_event_count,
                DiscardedLogCount = report.discarded_log_count,
                DiscardedScreenshot = report.discarded_screenshot != 0,
                FirstPendingAction = (uint)report.first_pending_action,
                FirstPendingNodeId = NativeText.Read(report.first_pending_node_id),
                FirstEventAction = (uint)report.first_event_action,
                FirstEventNodeId = NativeText.Read(report.first_event_node_id),
                DiscardedWorldObjectCount = report.discarded_world_object_count,
            };
        }

        /// <summary>The session's epoch and counters.</summary>
        public GuaContextStatus GetContextStatus()
        {
            using var call = Call();
            var status = new gua_context_status_t { struct_size = (uint)sizeof(gua_context_status_t) };
            _ = gua_runtime_get_context_status(call.Runtime, &status);
            return new GuaContextStatus
            {
                SessionEpoch = status.session_epoch,
                FrameSequence = status.frame_sequence,
                Revision = status.revision,
                NodeCount = status.node_count,
                PendingRequestCount = status.pending_request_count,
                InFlightRequestCount = status.in_flight_request_count,
                UnconsumedEventCount = status.unconsumed_event_count,
                LogCount = status.log_count,
                HasScreenshot = status.has_screenshot != 0,
                FirstPendingAction = (uint)status.first_pending_action,
                FirstPendingNodeId = NativeText.Read(status.first_pending_node_id),
                FirstEventAction = (uint)status.first_event_action,
                FirstEventNodeId = NativeText.Read(status.first_event_node_id),
                WorldFrameSequence = status.world_frame_sequence,
                WorldRevision = status.world_revision,
                WorldObjectCount = status.world_object_count,
            };
        }
    }
}
