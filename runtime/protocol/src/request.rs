//! Checks a request's fields against the spec before they become a typed command.

use std::fmt;

use gua_spec::{Schemas, Violation};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The largest magnitude below which a float holds every integer.
const EXACT_INTEGERS: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// A request whose fields break the schema. It names the field, and never quotes a value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct InvalidRequest {
    /// The request's own field that is at fault, or that holds what is.
    pub field: Option<String>,
    message: String,
}

impl fmt::Display for InvalidRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for InvalidRequest {}

impl From<Violation> for InvalidRequest {
    fn from(violation: Violation) -> Self {
        Self {
            field: violation.pointer.split('/').nth(1).map(str::to_owned),
            message: violation.to_string(),
        }
    }
}

/// Checks `fields` against the spec's `definition`, then reads them as its type `T`.
///
/// # Panics
/// If the spec has no such definition.
pub fn parse_fields<T: DeserializeOwned>(
    definition: &str,
    fields: Value,
) -> Result<T, InvalidRequest> {
    let validator = Schemas::embedded().validator(definition);
    validator.expect("the definition is in the spec").check(&fields)?;
    read_checked(fields)
}

/// Reads fields that a schema has accepted.
pub fn read_checked<T: DeserializeOwned>(mut fields: Value) -> Result<T, InvalidRequest> {
    make_whole_floats_integers(&mut fields);
    // serde's own message would quote the value.
    serde_json::from_value(fields)
        .map_err(|_| InvalidRequest { field: None, message: "a number is out of range".to_owned() })
}

/// JSON Schema counts `2.0` as an integer, and GDScript and Python write them so; serde does not.
fn make_whole_floats_integers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_whole_floats_integers),
        Value::Object(members) => members.values_mut().for_each(make_whole_floats_integers),
        Value::Number(number) if number.is_f64() => {
            let whole = |float: &f64| float.fract() == 0.0 && float.abs() < EXACT_INTEGERS;
            if let Some(float) = number.as_f64().filter(whole) {
                *value = Value::from(float as i64);
            }
        }
        _ => {}
    }
}
