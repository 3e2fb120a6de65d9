using Gua.Core;

namespace Gua.Runtime.Interop
{
    /// <summary>Agent policies as the library takes them.</summary>
    internal static unsafe class NativePolicy
    {
        /// <summary>The result lasts as long as the call. Null withholds nothing.</summary>
        public static gua_agent_policy_v1_t Of(GuaAgentPolicy? policy, ref NativeCall call)
        {
            var native = new gua_agent_policy_v1_t { struct_size = (uint)sizeof(gua_agent_policy_v1_t) };
            if (policy == null)
            {
                return native;
            }

            bool isPrivate = policy.Exposure == GuaAgentExposure.Private;
            native.exposure = (int)(isPrivate ? GuaAgentExposureCode.Private : GuaAgentExposureCode.Auto);
            native.has_allowed_actions = policy.AllowedActions == null ? 0 : 1;
            for (int index = 0; index < policy.AllowedActions?.Actions.Count; index++)
            {
                _ = GuaWire.TryParse(GuaWire.Name(policy.AllowedActions.Actions[index]), out GuaActionType action);
                native.allowed_actions |= 1UL << (int)action;
            }

            native.field_rules = call.Array<gua_agent_field_rule_v1_t>(policy.FieldRules.Count);
            foreach (GuaFieldRule rule in policy.FieldRules)
            {
                _ = GuaWire.TryParse(GuaWire.Name(rule.Mode), out GuaRuleModeCode mode);
                GuaStateValue replacement = GuaStateValue.FromJson(rule.Replacement);
                native.field_rules[native.field_rule_count++] = new gua_agent_field_rule_v1_t
                {
                    struct_size = (uint)sizeof(gua_agent_field_rule_v1_t),
                    path = call.CString(rule.Path),
                    mode = (int)mode,
                    replacement_type = (int)replacement.Type,
                    string_value = call.CString(replacement.Text),
                    number_value = replacement.Number,
                    bool_value = replacement.Number != 0 ? 1 : 0,
                    quantum = rule.Quantum ?? 0,
                };
            }

            return native;
        }
    }
}
