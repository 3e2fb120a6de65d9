using Gua.Core;
using Gua.Runtime.Interop;
using static Gua.Runtime.Interop.NativeMethods;

namespace Gua.Runtime
{
    // For a test inside the game: finding nodes in the last accepted frame, and starting afresh.
    public sealed unsafe partial class GuaRuntime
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

        /// <summary>This id if a node has it, or null.</summary>
        public string? FindNodeById(string id) => FirstId(new GuaSelector { SelectorId = id });

        /// <summary>The id of the first node with this role and label, or null.</summary>
        public string? FindNodeByRole(string role, string? label = null) => FirstId(new GuaSelector { Role = role, Name = label });

        /// <summary>The id of the first node that displays this text, or null.</summary>
        public string? FindNodeByText(string text) => FirstId(new GuaSelector { Text = text });

        /// <summary>The versions and capabilities.</summary>
        public GuaVersion GetVersion() => GuaVersion.FromJson(GetVersionJson());

        /// <summary>Starts a new session. With no expected epoch, whichever is current ends.</summary>
        public GuaResetResult Reset(GuaResetOptions? options = null)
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
            return (GuaResetResult)gua_runtime_reset_context(call.Runtime, &native, &report);
        }

        private string? FirstId(GuaSelector selector) => Query(selector).Matches is { Count: > 0 } matches ? matches[0].Id : null;
    }
}
