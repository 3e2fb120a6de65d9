//! Objects as a Player sees them: which survive, and what their policies make of their fields.

use std::sync::Arc;

use gua_protocol::scrubbing::REDACTED;
use gua_protocol::{AgentExposure, WorldPosition};
use serde_json::Value;

use super::builder::Slot;
use super::object::Facts;
use crate::policy::{FieldKind, Policy, Rule};
use crate::tree::Shape;
use crate::wire::json_number;

const STATE: &str = "state.";

/// The paths that an object's field rules may have.
pub(super) fn kind_of(path: &str) -> Option<FieldKind> {
    match path {
        "label" | "description" | "domainId" | "relatedUiNodeId" => Some(FieldKind::Text),
        "position.x" | "position.y" | "position.z" => Some(FieldKind::ANY_NUMBER),
        "tags" => Some(FieldKind::List),
        _ => path.strip_prefix(STATE).filter(|key| !key.is_empty()).map(|_| FieldKind::Scalar),
    }
}

/// None if the object itself is withheld.
pub(super) fn facts(facts: &Arc<Facts>, policy: Option<&Policy>) -> Option<Arc<Facts>> {
    if !facts.visible_to_player || !facts.active || facts.exposure == AgentExposure::Private {
        return None;
    }
    let Some(policy) = policy else { return Some(Arc::clone(facts)) };
    let text = |path, text: &Option<String>| {
        let text = text.as_deref().map(Arc::from);
        policy.rule(path).text(text.as_ref(), REDACTED).as_deref().map(str::to_owned)
    };
    let mut projected = Facts {
        label: text("label", &facts.label),
        description: text("description", &facts.description),
        domain_id: text("domainId", &facts.domain_id),
        related_ui_node_id: text("relatedUiNodeId", &facts.related_ui_node_id),
        ..Facts::clone(facts)
    };
    match policy.rule("tags") {
        Rule::Omit => projected.tags = None,
        Rule::Redact => projected.tags = Some(vec![REDACTED.to_owned()]),
        _ => {}
    }
    for (key, rule) in policy.rules_under(STATE) {
        let index = projected.state_index(key.as_bytes());
        let known = index.ok().map(|index| projected.state.remove(index).1);
        if let (Some(value), Ok(index) | Err(index)) = (state_value(rule, known), index) {
            projected.state.insert(index, (key.to_owned(), value));
        }
    }
    Some(Arc::new(projected))
}

/// Every slot's facts, or None where it or one of its ancestors is withheld.
pub(super) fn survivors<'a>(slots: &'a [Slot], shape: &Shape) -> Vec<Option<&'a Arc<Facts>>> {
    let mut all = vec![None; slots.len()];
    for index in shape.outside_subtrees(|index| slots[index].for_players.is_none()) {
        all[index] = slots[index].for_players.as_ref();
    }
    all
}

/// The same ones, unless an object has a policy.
pub(super) fn positions(slots: &[Slot], given: &Arc<[WorldPosition]>) -> Arc<[WorldPosition]> {
    if slots.iter().all(|slot| slot.policy.is_none()) {
        return Arc::clone(given);
    }
    let project = |(slot, &WorldPosition { x, y, z }): (&Slot, _)| match &slot.policy {
        None => WorldPosition { x, y, z },
        Some(policy) => WorldPosition {
            x: policy.rule("position.x").number(x),
            y: policy.rule("position.y").number(y),
            // A rule gives no depth to an object in 2D.
            z: z.and(policy.rule("position.z").number(z)),
        },
    };
    slots.iter().zip(&**given).map(project).collect()
}

fn state_value(rule: &Rule, known: Option<Value>) -> Option<Value> {
    match rule {
        Rule::Keep => known,
        Rule::Omit => None,
        Rule::Redact => Some(REDACTED.into()),
        Rule::Replace(value) => Some(value.as_f64().map_or_else(|| value.clone(), json_number)),
        Rule::Quantize(_) => known.map(|it| rule.number(it.as_f64()).map_or(it, json_number)),
    }
}
