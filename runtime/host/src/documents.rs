//! Game state, for an adapter that holds it as the protocol's own documents.

use gua_core::{Elements, Sample, Scalar, StateValue, Timing};
use gua_protocol::{ObserveFault, ObservedValue, ScalarType, ValueError};
use serde_json::Value;

use crate::Runtime;

impl Runtime {
    /// Like [`Runtime::sample`], for the next frame. None means that the getter failed.
    pub fn sample_document(
        &self,
        id: u64,
        value: Option<&ObservedValue>,
    ) -> Result<(), ObserveFault> {
        let items: Vec<_>;
        let sample = match value {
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
        };
        self.sample(id, &sample, Timing::Staged)
    }
}

/// An element of another type stays what it is, for the core to refuse.
fn element(element_type: ScalarType, json: &Value) -> Scalar<'_> {
    match (json, json.as_i64()) {
        (Value::Bool(flag), _) => Scalar::Bool(*flag),
        (Value::String(text), _) => Scalar::Text(text.as_bytes()),
        (_, Some(integer)) if element_type == ScalarType::Integer => Scalar::Integer(integer),
        _ => Scalar::Number(json.as_f64().unwrap_or(f64::NAN)),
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
