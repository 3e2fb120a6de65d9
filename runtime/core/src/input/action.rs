//! One published action: whether it is valid, and which values it takes.

use std::ops::RangeInclusive;

use gua_protocol::{InputAction, InputValueType, limits, parse_fields};
use serde_json::{Map, Value, json};

use crate::is_lower_case_name;
use crate::wire::to_json;

const DIALECT: &str = "https://json-schema.org/draft/2020-12/schema";
const MAX_DESCRIPTION_CHARS: usize = 1024;
const MAX_ID_BYTES: usize = 127;

#[derive(Debug, PartialEq)]
pub(super) struct Action {
    pub published: InputAction,
    /// Of a number, or of `x` and `y`; the first also bounds the length of text.
    bounds: [RangeInclusive<f64>; 2],
}

impl Action {
    pub fn new(published: InputAction) -> Result<Self, String> {
        let range = published.range.map_or(f64::MIN..=f64::MAX, |it| it.minimum..=it.maximum);
        if range.is_empty() || !range.start().is_finite() || !range.end().is_finite() {
            return Err("its range is reversed or not finite".to_owned());
        }
        parse_fields::<InputAction>("InputAction", json!(published))
            .map_err(|it| it.to_string())?;

        let widest = match published.value_type {
            InputValueType::Text => 0.0..=limits::MAX_INPUT_TEXT_CHARS as f64,
            _ => range,
        };
        let bounds = match &published.value_schema {
            Some(schema) => narrow(&widest, schema, published.value_type)
                .ok_or("its value schema does not suit its type and range")?,
            None => [widest.clone(), widest],
        };
        let action = Self { published, bounds };
        action.check_metadata()?;
        Ok(action)
    }

    pub fn accepts(&self, value: &Value) -> bool {
        let within = |axis: usize, value: &Value| {
            value.as_f64().is_some_and(|it| self.bounds[axis].contains(&it))
        };
        match (self.published.value_type, value) {
            (InputValueType::Button, value) => value.is_boolean(),
            (InputValueType::Axis1d, value) => within(0, value),
            (InputValueType::Vector2, Value::Object(members)) => {
                within(0, &value["x"])
                    && within(1, &value["y"])
                    && (members.len() == 2 || !self.has_metadata())
            }
            (InputValueType::Text, Value::String(text)) => within(0, &text.chars().count().into()),
            _ => false,
        }
    }

    fn has_metadata(&self) -> bool {
        self.published.value_schema.is_some() || self.published.examples.is_some()
    }

    fn check_metadata(&self) -> Result<(), &'static str> {
        let InputAction { value_type, range, holdable, value_schema, examples, .. } =
            &self.published;
        let is_numeric = matches!(value_type, InputValueType::Axis1d | InputValueType::Vector2);
        let can_be_set = *holdable || *value_type != InputValueType::Button;
        let is_valid = |example| {
            can_be_set
                && self.accepts(example)
                && to_json(example).len() <= limits::MAX_INPUT_VALUE_BYTES
        };

        if self.has_metadata() && range.is_some() && !is_numeric {
            Err("it has a range, but takes no number")
        } else if to_json(value_schema).len().max(to_json(examples).len())
            > limits::MAX_INPUT_METADATA_BYTES
        {
            Err("its value schema or its examples are too large")
        } else if !examples.iter().flatten().all(is_valid) {
            Err("one of its examples is not a valid value")
        } else {
            Ok(())
        }
    }
}

pub(super) fn is_identifier(text: &str) -> bool {
    text.len() <= MAX_ID_BYTES && is_lower_case_name(text)
}

/// The bounds that a value schema leaves. None if it uses more than the few keywords that Gua allows.
fn narrow(
    widest: &RangeInclusive<f64>,
    schema: &Value,
    value_type: InputValueType,
) -> Option<[RangeInclusive<f64>; 2]> {
    let mut schema = schema.as_object()?.clone();
    if schema.remove("$schema").is_some_and(|dialect| dialect != DIALECT) {
        return None;
    }
    let number = |schema| {
        between(widest, &keywords(schema, "number", &["minimum", "maximum"])?, "minimum", "maximum")
    };
    let bounds = match value_type {
        InputValueType::Button => keywords(&schema, "boolean", &[]).and(Some(widest.clone()))?,
        InputValueType::Axis1d => number(&schema)?,
        InputValueType::Text => {
            let lengths = keywords(&schema, "string", &["minLength", "maxLength"])?;
            let bounds = between(widest, &lengths, "minLength", "maxLength");
            bounds.filter(|it| it.start().fract() == 0.0 && it.end().fract() == 0.0)?
        }
        InputValueType::Vector2 => {
            let object =
                keywords(&schema, "object", &["properties", "required", "additionalProperties"])?;
            let members = object.get("properties")?.as_object().filter(|it| it.len() == 2)?;
            let is_closed = object.get("additionalProperties")? == false
                && [json!(["x", "y"]), json!(["y", "x"])].contains(object.get("required")?);
            let axis = |name| number(members.get(name)?.as_object()?);
            return is_closed.then_some([axis("x")?, axis("y")?]);
        }
    };
    Some([bounds.clone(), bounds])
}

/// The schema without its type and description, if the rest is all allowed.
fn keywords(
    schema: &Map<String, Value>,
    type_name: &str,
    allowed: &[&str],
) -> Option<Map<String, Value>> {
    let mut rest = schema.clone();
    let is_short =
        |text: Value| text.as_str().is_some_and(|it| it.chars().count() <= MAX_DESCRIPTION_CHARS);
    (rest.remove("type")? == type_name
        && rest.remove("description").is_none_or(is_short)
        && rest.keys().all(|keyword| allowed.contains(&keyword.as_str())))
    .then_some(rest)
}

fn between(
    widest: &RangeInclusive<f64>,
    schema: &Map<String, Value>,
    low: &str,
    high: &str,
) -> Option<RangeInclusive<f64>> {
    let bound = |keyword, default: &f64| {
        schema.get(keyword).map_or(Some(*default), Value::as_f64).filter(|it| widest.contains(it))
    };
    Some(bound(low, widest.start())?..=bound(high, widest.end())?).filter(|it| !it.is_empty())
}
