//! A frame as JSON, for adapters in languages that hand over a whole frame in one call.
//!
//! Members are named as on the wire, or in snake case as Python writes them.

use gua_protocol::{
    AgentPolicy, Bounds, NodeState, ObservedValue, Role, ScalarType, ValueError, WorldSpace,
};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{Elements, NodeView, ObjectView, Sample, Scalar, StateValue};

/// One control. The members are those of [`NodeView`]. Python sends them as an array, in this order.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NodeDocument {
    id: String,
    #[serde(alias = "parentId")]
    parent_id: Option<String>,
    /// It may be no role's name, so the caller resolves it.
    pub role: String,
    label: String,
    text: Option<String>,
    value: Option<String>,
    visible: Option<bool>,
    enabled: Option<bool>,
    bounds: Bounds,
    state: Option<NodeState>,
    #[serde(default)]
    sensitive: bool,
    policy: Option<AgentPolicy>,
}

impl NodeDocument {
    /// What to register. A node is visible and enabled unless it says otherwise.
    pub fn view(&self, role: Role) -> NodeView<'_> {
        NodeView {
            parent_id: self.parent_id.as_deref(),
            text: self.text.as_deref(),
            value: self.value.as_deref(),
            visible: self.visible.unwrap_or(true),
            enabled: self.enabled.unwrap_or(true),
            bounds: self.bounds,
            state: self.state.unwrap_or_default(),
            sensitive: self.sensitive,
            policy: self.policy.as_ref(),
            ..NodeView::new(&self.id, role, &self.label)
        }
    }
}

/// One World object. The members are those of [`ObjectView`]. Python sends these by position too.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectDocument {
    id: String,
    #[serde(alias = "parentId")]
    parent_id: Option<String>,
    kind: String,
    label: String,
    #[serde(default)]
    description: String,
    #[serde(default, alias = "domainId")]
    domain_id: String,
    #[serde(default, alias = "relatedUiNodeId")]
    related_ui_node_id: String,
    position: Position,
    #[serde(alias = "visibleToPlayer")]
    visible_to_player: bool,
    active: Option<bool>,
    #[serde(default)]
    tags: Vec<String>,
    #[serde(default)]
    state: Map<String, Value>,
    policy: Option<AgentPolicy>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a position of two or three numbers")]
enum Position {
    Flat([f64; 2]),
    Solid([f64; 3]),
}

impl ObjectDocument {
    /// Lends what to register. An object is active unless it says otherwise.
    pub fn with_view<T>(&self, register: impl FnOnce(&ObjectView) -> T) -> T {
        let tags: Vec<_> = self.tags.iter().map(String::as_str).collect();
        let state = self.state.iter().map(|(key, value)| (&**key, state_value(value)));
        let (space, position) = match self.position {
            Position::Flat([x, y]) => (WorldSpace::World2d, [x, y, 0.0]),
            Position::Solid(position) => (WorldSpace::World3d, position),
        };
        register(&ObjectView {
            parent_id: self.parent_id.as_deref(),
            description: &self.description,
            domain_id: &self.domain_id,
            related_ui_node_id: &self.related_ui_node_id,
            space,
            position,
            visible_to_player: self.visible_to_player,
            active: self.active.unwrap_or(true),
            tags: &tags,
            state: &state.collect::<Vec<_>>(),
            policy: self.policy.as_ref(),
            ..ObjectView::new(&self.id, &self.kind, &self.label)
        })
    }
}

/// One member of a World object's state. What is not a scalar becomes null.
pub fn state_value(json: &Value) -> StateValue<&str> {
    match json {
        Value::Bool(flag) => StateValue::Bool(*flag),
        Value::String(text) => StateValue::Text(text),
        other => other.as_f64().map_or(StateValue::Null, StateValue::Number),
    }
}

/// Lends an observed value as a sample. None means that the getter failed.
pub fn with_sample<T>(value: Option<&ObservedValue>, take: impl FnOnce(&Sample) -> T) -> T {
    let items: Vec<_>;
    take(&match value {
        None => Sample::Failed(ValueError::GetterFailed),
        Some(ObservedValue::Bool { value }) => Sample::Scalar(Scalar::Bool(*value)),
        Some(ObservedValue::Integer { value }) => Sample::Scalar(Scalar::Integer(*value)),
        Some(ObservedValue::Number { value }) => Sample::Scalar(Scalar::Number(*value)),
        Some(ObservedValue::String { value }) => Sample::Scalar(Scalar::Text(value.as_bytes())),
        Some(ObservedValue::Enum { enum_type, value }) => {
            Sample::Enum { enum_type: enum_type.as_bytes(), member: value.as_bytes() }
        }
        Some(
            collection @ (ObservedValue::List { element_type, enum_type, value }
            | ObservedValue::Set { element_type, enum_type, value }),
        ) => {
            items = value.iter().map(|it| element(*element_type, it)).collect();
            let enum_type = enum_type.as_deref().unwrap_or_default().as_bytes();
            let elements = Elements { element_type: *element_type, enum_type, items: &items };
            match collection {
                ObservedValue::Set { .. } => Sample::Set(elements),
                _ => Sample::List(elements),
            }
        }
    })
}

/// An element of another type stays what it is, for the checks of a sample to refuse.
fn element(element_type: ScalarType, json: &Value) -> Scalar<'_> {
    match (json, json.as_i64()) {
        (Value::Bool(flag), _) => Scalar::Bool(*flag),
        (Value::String(text), _) => Scalar::Text(text.as_bytes()),
        (_, Some(integer)) if element_type == ScalarType::Integer => Scalar::Integer(integer),
        _ => Scalar::Number(json.as_f64().unwrap_or(f64::NAN)),
    }
}
