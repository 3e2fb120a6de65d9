//! A `gua_agent_policy_v1_t` as the policy that it stands for.

use gua_host::protocol::{
    Action, ActionName, AgentExposure, AgentExposureCode, AgentPolicy, AllowedActions, FieldRule,
    RuleMode, RuleModeCode, WorldStateType,
};
use serde_json::Value;

use crate::memory::{array, c_text, covers};
use crate::structs::{gua_agent_field_rule_v1_t, gua_agent_policy_v1_t};

const MALFORMED: &str = "has a malformed agent policy";

/// None for the policy that withholds nothing. A fault is worded to follow the id of what has it.
///
/// # Safety
/// The struct keeps the crate's contract.
#[inline]
pub(crate) unsafe fn read_policy(
    policy: &gua_agent_policy_v1_t,
) -> Result<Option<AgentPolicy>, &'static str> {
    if (policy.exposure, policy.has_allowed_actions, policy.field_rule_count) == (0, 0, 0) {
        return Ok(None);
    }
    let exposure = AgentExposureCode::from_code(policy.exposure).ok_or(MALFORMED)?;
    let is_allowed = |action: &Action| policy.allowed_actions & (1 << action.code()) != 0;
    let allowed = Action::ALL.into_iter().filter(is_allowed);
    let allowed_actions = match policy.has_allowed_actions {
        0 => None,
        1 => Some(allowed.filter_map(|it| ActionName::from_name(it.name())).collect()),
        _ => return Err(MALFORMED),
    };
    // SAFETY: the caller's promise.
    let field_rules = unsafe {
        array(policy.field_rules, policy.field_rule_count as usize)
            .and_then(|rules| rules.iter().map(|rule| read_rule(rule)).collect())
    };
    Ok(Some(AgentPolicy {
        exposure: AgentExposure::from_name(exposure.name()),
        allowed_actions: allowed_actions.map(|actions| AllowedActions { actions }),
        field_rules: field_rules.ok_or(MALFORMED)?,
    }))
}

/// # Safety
/// The struct keeps the crate's contract.
unsafe fn read_rule(rule: &gua_agent_field_rule_v1_t) -> Option<FieldRule> {
    // SAFETY: the caller's promise.
    let text = |string| unsafe { c_text(string) }.map(String::from);
    let mode = RuleModeCode::from_code(covers(rule.struct_size, rule).then_some(rule.mode)?)?;
    let replacement = match WorldStateType::from_code(rule.replacement_type)? {
        WorldStateType::Null => Value::Null,
        WorldStateType::String => text(rule.string_value)?.into(),
        WorldStateType::Number => serde_json::Number::from_f64(rule.number_value)?.into(),
        WorldStateType::Bool => (rule.bool_value != 0).into(),
    };
    Some(FieldRule {
        path: text(rule.path)?,
        mode: RuleMode::from_name(mode.name())?,
        replacement: Some(replacement),
        quantum: (mode == RuleModeCode::Quantize).then_some(rule.quantum),
    })
}
