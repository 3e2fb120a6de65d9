//! Every valid example is read into its Rust type and written back.

#[rustfmt::skip]
#[allow(dead_code)]
mod generated;

use gua_spec::Files;
use gua_spec::examples::{self, is_same_json};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use generated::awkward::{Keywords, Mood, Report};

fn rewrite_as<T: DeserializeOwned + Serialize>(json: &str) -> serde_json::Result<String> {
    serde_json::to_string(&serde_json::from_str::<T>(json)?)
}

#[test]
fn every_valid_example_round_trips() {
    let mut files = Files::embedded();
    let awkward = include_str!("../../../codegen/tests/awkward/examples/awkward.json");
    files.insert("examples/awkward.json", awkward);
    let examples = examples::all(&files).unwrap();
    assert!(examples.contains_key("UiTree"));
    for (definition, examples) in &examples {
        for (given, expected) in examples.round_trips() {
            let written = generated::rewrite(definition, &given.to_string()).expect(definition);
            let written =
                written.unwrap_or_else(|error| panic!("{definition}: {error} in {given}"));
            let is_same = is_same_json(&serde_json::from_str(&written).unwrap(), expected);
            assert!(is_same, "{definition}: {written} is not {expected}");
        }
    }
}

#[test]
fn a_default_value_holds_the_specs_constants() {
    let tree = serde_json::to_value(gua_protocol::UiTree::default()).unwrap();
    assert_eq!(tree["schemaVersion"], json!(2));
    assert_eq!(Report::VERSION, "1");
}

#[test]
fn a_field_that_is_left_out_reads_as_the_specs_default() {
    let mut keywords = Keywords::default();
    assert_eq!((keywords.mood_or_default(), keywords.speed_or_default()), (Mood::Greeting, -2.0));
    keywords.speed = Some(3.0);
    assert_eq!(keywords.speed_or_default(), 3.0);
}
