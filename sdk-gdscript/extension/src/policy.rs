//! Agent policies as a game writes them in metadata, and how several become one.

use godot::prelude::*;
use gua_host::protocol::{AgentExposure, AgentPolicy, AllowedActions, FieldRule, RuleMode};
use serde_json::Value;

use crate::wire;

/// How the names of the metadata end, for UI nodes and World objects alike.
pub const MEMBERS: [&str; 3] = [EXPOSURE, FIELD_RULES, ALLOWED_ACTIONS];
const EXPOSURE: &str = "agent_exposure";
const FIELD_RULES: &str = "agent_field_rules";
const ALLOWED_ACTIONS: &str = "agent_allowed_actions";

pub static PRIVATE: AgentPolicy = AgentPolicy {
    exposure: Some(AgentExposure::Private),
    allowed_actions: None,
    field_rules: Vec::new(),
};

/// Sets one of the [`MEMBERS`].
pub fn read_member(
    policy: &mut AgentPolicy,
    member: &str,
    value: &Variant,
) -> serde_json::Result<()> {
    match member {
        EXPOSURE => policy.exposure = Some(wire::from_script(value)?),
        FIELD_RULES => policy.field_rules = wire::from_script(value)?,
        _ => policy.allowed_actions = Some(AllowedActions { actions: wire::from_script(value)? }),
    }
    Ok(())
}

pub fn is_private(policy: &AgentPolicy) -> bool {
    policy.exposure == PRIVATE.exposure
}

/// The rule that counts for a field, unless it leaves the field as it is.
pub fn rule<'a>(policy: &'a AgentPolicy, path: &str) -> Option<&'a FieldRule> {
    let last = policy.field_rules.iter().rfind(|rule| rule.path == path);
    last.filter(|rule| rule.mode != RuleMode::Keep)
}

/// Whether a Player may read what the node says, so that another node may repeat it.
pub fn leaves_words(policy: &AgentPolicy) -> bool {
    !is_private(policy) && ["label", "text"].iter().all(|path| rule(policy, path).is_none())
}

/// Replaces a field, or with no replacement omits it. A rule of the game's own comes first.
pub fn cover(policy: &mut AgentPolicy, path: &str, replacement: Option<Value>) {
    if rule(policy, path).is_none() {
        let mode = if replacement.is_some() { RuleMode::Replace } else { RuleMode::Omit };
        policy.field_rules.push(FieldRule { path: path.into(), mode, replacement, quantum: None });
    }
}

/// `inner` may have a rule of its own for a field, but cannot regain its exposure or an action.
pub fn narrowed(outer: &AgentPolicy, inner: &AgentPolicy) -> AgentPolicy {
    let mut allowed_actions = inner.allowed_actions.clone().or(outer.allowed_actions.clone());
    if let (Some(allowed), Some(outer)) = (&mut allowed_actions, &outer.allowed_actions) {
        allowed.actions.retain(|action| outer.actions.contains(action));
    }
    AgentPolicy {
        exposure: if is_private(outer) { outer.exposure } else { inner.exposure },
        field_rules: [&outer.field_rules[..], &inner.field_rules].concat(),
        allowed_actions,
    }
}
