//! The arguments by which a wait asks something of an observed value or a World object.

use anyhow::ensure;
use clap::Args;
use gua_client::protocol::{
    Comparison, Condition, ObjectCondition, ObservedCondition, Proximity, parse_fields,
};
use serde_json::{Value, json};

use crate::values::number;

#[derive(Args)]
#[command(next_help_heading = "Game state (see `gua values` and `gua objects`)")]
pub struct StateArgs {
    /// The observed value with this name is available, and passes the tests that follow
    #[arg(long, value_name = "NAME", conflicts_with = "field")]
    observed: Option<String>,
    /// The id of its World object or UI node, if several values have the name
    #[arg(long, value_name = "ID", requires = "observed")]
    owner: Option<String>,
    /// There is a World object with this id; with --count, that many
    #[arg(long, value_name = "ID")]
    object: Option<String>,
    /// There is a World object of this kind
    #[arg(long)]
    kind: Option<String>,
    /// There is a World object with this tag
    #[arg(long)]
    tag: Option<String>,
    /// It is within --radius of the object with this id
    #[arg(long, value_name = "ID", requires = "radius")]
    near: Option<String>,
    /// How near
    #[arg(long, value_name = "DISTANCE", value_parser = number, requires = "near")]
    radius: Option<f64>,
    /// This field of it passes the tests that follow, such as position.x or state.health
    #[arg(long, value_parser = field)]
    field: Option<String>,
    /// It is this: JSON, or else text
    #[arg(long, value_name = "VALUE", value_parser = json_or_text, allow_hyphen_values = true)]
    equals: Option<Value>,
    /// It is not this
    #[arg(long, value_name = "VALUE", value_parser = json_or_text, allow_hyphen_values = true)]
    not_equals: Option<Value>,
    /// It is text with this part, or a collection with this element
    #[arg(long, value_name = "VALUE", value_parser = json_or_text, allow_hyphen_values = true)]
    contains: Option<Value>,
    /// It is less than this
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true)]
    below: Option<f64>,
    /// It is no more than this
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true)]
    at_most: Option<f64>,
    /// It is more than this
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true)]
    above: Option<f64>,
    /// It is no less than this
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true)]
    at_least: Option<f64>,
}

impl StateArgs {
    /// With no locator, the condition's `count` is taken to be of objects.
    pub fn add_to(self, condition: &mut Condition) -> anyhow::Result<()> {
        let Self { observed, owner, object, kind, tag, field, contains, .. } = self;
        let Self { below, at_most, above, at_least, .. } = self;
        let (equal_to, not_equal_to) = (self.equals, self.not_equals);
        let tests =
            Comparison { equal_to, not_equal_to, below, at_most, above, at_least, contains };
        let mut is = Some(tests).filter(|it| *it != Comparison::default());
        let near = self.near.zip(self.radius).map(|(id, distance)| Proximity { id, distance });

        condition.observed = observed.map(|name| ObservedCondition {
            name,
            source: None,
            runtime_id: owner,
            is: is.take(),
        });
        ensure!(
            field.is_some() == is.is_some(),
            "a test such as --below goes with --observed or --field"
        );
        let objects =
            ObjectCondition { id: object, kind, tag, near, field, is, label: None, count: None };
        if objects != ObjectCondition::default() {
            let count = condition.count.take_if(|_| condition.locator.is_none());
            condition.object = Some(ObjectCondition { count, ..objects });
        }
        Ok(())
    }
}

/// The spec knows the fields, but can only tell them as a regular expression.
fn field(text: &str) -> Result<String, &'static str> {
    let probe = json!({ "field": text, "is": { "below": 0 } });
    parse_fields::<ObjectCondition>("ObjectCondition", probe).map(|_| text.to_owned()).map_err(|_| {
        "expected position.x, position.y, position.z, state.NAME, label, tags, active or visibleToPlayer"
    })
}

fn json_or_text(text: &str) -> Result<Value, &'static str> {
    match serde_json::from_str(text) {
        Ok(Value::Null) => Err("no value is null"),
        parsed => Ok(parsed.unwrap_or_else(|_| text.into())),
    }
}
