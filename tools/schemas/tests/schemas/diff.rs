//! Each kind of change in a schema, as a request and as a reply see it.

use gua_schemas::diff::Verdict::{Additive, Breaking, PossiblyBreaking};
use gua_schemas::diff::{Change, Diff, Edition, Side, Verdict};
use gua_spec::Files;
use serde_json::{Value, json};

/// A spec with one command, `echo`, whose request and result both hold a `Thing`.
pub fn small_spec(definitions: Value) -> Files {
    let mut schema = json!({ "$defs": {
        "Echo": { "type": "object", "properties": { "thing": { "$ref": "#/$defs/Thing" } } },
        "Thing": {},
    } });
    schema["$defs"].as_object_mut().unwrap().extend(definitions.as_object().unwrap().clone());
    let echo = json!({
        "name": "echo", "description": "", "request": "Echo", "result": "Echo", "errors": ["timeout"],
        "capability": "echo_v1", "profile": "any", "whileFrozen": "answers", "inOrder": true,
        "readsTree": false,
    });
    let mut files = Files::default();
    files.insert("schemas/echo.schema.json", &schema.to_string());
    files.insert("commands.json", &json!({ "commands": [echo] }).to_string());
    for table in ["limits.json", "environment.json", "roles.json", "keys.json"] {
        files.insert(table, "{}");
    }
    files
}

pub fn changes(old: &Files, new: &Files) -> Vec<Change> {
    let edition = |files: &Files| Edition::parse(files.clone()).unwrap();
    Diff::new(&edition(old), &edition(new)).changes
}

fn changes_of_thing(old: &Value, new: &Value) -> Vec<Change> {
    changes(&small_spec(json!({ "Thing": old })), &small_spec(json!({ "Thing": new })))
}

#[track_caller]
fn assert_one_change(old: &Value, new: &Value, request: Verdict, reply: Verdict) {
    let changes = changes_of_thing(old, new);
    let verdicts: Vec<_> = changes.iter().map(|it| (it.side, it.verdict)).collect();
    assert_eq!(verdicts, [(Side::Request, request), (Side::Reply, reply)], "{changes:#?}");
}

/// Going one way breaks only requests, and coming back only replies.
#[track_caller]
fn assert_narrows(wide: Value, narrow: Value) {
    assert_one_change(&wide, &narrow, Breaking, Additive);
    assert_one_change(&narrow, &wide, Additive, Breaking);
}

#[track_caller]
fn assert_unclassified(old: Value, new: Value) {
    assert_one_change(&old, &new, PossiblyBreaking, PossiblyBreaking);
}

fn record(fields: &[&str], required: &[&str]) -> Value {
    let fields: Value = fields.iter().map(|name| (*name, json!({ "type": "string" }))).collect();
    json!({ "type": "object", "properties": fields, "required": required, "additionalProperties": false })
}

fn with(mut schema: Value, keyword: &str, value: Value) -> Value {
    schema[keyword] = value;
    schema
}

fn union(variants: &[(&str, Value)]) -> Value {
    let variant = |(tag, size): &(&str, Value)| json!({ "type": "object", "properties": { "type": { "const": tag }, "size": size }, "required": ["type"] });
    json!({ "oneOf": variants.iter().map(variant).collect::<Value>() })
}

#[test]
fn a_new_optional_field_breaks_nothing_and_its_removal_breaks_both_sides() {
    let (without, with) = (record(&["a"], &[]), record(&["a", "b"], &[]));
    assert_one_change(&without, &with, Additive, Additive);
    assert_one_change(&with, &without, Breaking, Breaking);
}

#[test]
fn a_new_required_field_breaks_only_requests() {
    let (without, with) = (record(&["a"], &[]), record(&["a", "b"], &["b"]));
    assert_one_change(&without, &with, Breaking, Additive);
    assert_one_change(&with, &without, Breaking, Breaking);
}

#[test]
fn requiring_a_field_narrows() {
    let optional = record(&["a", "b"], &[]);
    assert_narrows(optional.clone(), record(&["a", "b"], &["a"]));
    assert_narrows(optional.clone(), with(optional, "dependentRequired", json!({ "a": ["b"] })));
}

#[test]
fn refusing_unknown_fields_breaks_only_requests() {
    let closed = record(&["a"], &[]);
    let open = with(closed.clone(), "additionalProperties", json!(true));
    assert_one_change(&open, &closed, Breaking, Additive);
    assert_one_change(&closed, &open, Additive, Additive);
}

#[test]
fn allowing_fewer_types_narrows() {
    assert_narrows(json!({ "type": ["string", "null"] }), json!({ "type": "string" }));
    assert_narrows(json!({ "type": "number" }), json!({ "type": "integer" }));
    assert_narrows(json!({}), json!({ "type": "boolean" }));
    assert_narrows(json!({ "type": "string" }), json!({ "enum": ["a", "b"] }));
}

#[test]
fn another_type_or_constant_breaks_both_sides() {
    let pairs = [
        [json!({ "type": "string" }), json!({ "type": "integer" })],
        [json!({ "const": 2 }), json!({ "const": 3 })],
    ];
    for [old, new] in pairs {
        let mut changes = changes_of_thing(&old, &new);
        changes.retain(|it| it.verdict == Breaking);
        assert_eq!(
            changes.iter().map(|it| it.side).collect::<Vec<_>>(),
            [Side::Request, Side::Reply]
        );
    }
}

#[test]
fn removing_a_member_of_an_enum_narrows_however_it_is_written() {
    assert_narrows(json!({ "enum": ["a", "b"] }), json!({ "enum": ["b"] }));
    assert_narrows(json!({ "oneOf": [{ "const": 1 }, { "const": 2 }] }), json!({ "enum": [2.0] }));
}

#[test]
fn variants_are_paired_by_their_tag_and_removing_one_narrows() {
    let (any, text) = (json!({}), json!({ "type": "string" }));
    let both = union(&[("box", any.clone()), ("ball", text.clone())]);
    assert_narrows(both.clone(), union(&[("ball", text.clone())]));
    assert_narrows(both, union(&[("ball", text.clone()), ("box", text)]));
}

#[test]
fn a_new_variant_with_no_tag_may_overlap_an_old_one() {
    let (a, b) = (record(&["a"], &[]), record(&["b"], &[]));
    assert_one_change(
        &json!({ "oneOf": [a] }),
        &json!({ "oneOf": [a, b] }),
        PossiblyBreaking,
        Breaking,
    );
}

#[test]
fn a_tighter_bound_narrows() {
    let bounds = [
        ("number", "minimum", "maximum"),
        ("number", "exclusiveMinimum", "exclusiveMaximum"),
        ("string", "minLength", "maxLength"),
        ("array", "minItems", "maxItems"),
        ("object", "minProperties", "maxProperties"),
    ];
    for (name, lower, upper) in bounds {
        let bounded = |keyword: &str, limit| json!({ "type": name, keyword: limit });
        assert_narrows(bounded(lower, 1), bounded(lower, 2));
        assert_narrows(bounded(upper, 2), bounded(upper, 1));
        assert_narrows(json!({ "type": name }), bounded(lower, 1));
        assert_narrows(json!({ "type": name }), bounded(upper, 1));
    }
    assert_narrows(json!({ "minimum": 0 }), json!({ "exclusiveMinimum": 0 }));
}

#[test]
fn a_new_pattern_condition_or_uniqueness_narrows() {
    let condition = json!([{ "not": { "required": ["a"] } }]);
    assert_narrows(json!({ "type": "string" }), json!({ "type": "string", "pattern": "^a" }));
    assert_narrows(json!({ "type": "array" }), json!({ "type": "array", "uniqueItems": true }));
    assert_narrows(record(&["a"], &[]), with(record(&["a"], &[]), "allOf", condition));
}

#[test]
fn the_items_of_a_list_and_the_keys_and_values_of_a_map_are_compared() {
    for keyword in ["items", "propertyNames", "additionalProperties"] {
        assert_narrows(
            json!({ keyword: { "maxLength": 9 } }),
            json!({ keyword: { "maxLength": 8 } }),
        );
        assert_narrows(json!({}), json!({ keyword: { "maxLength": 8 } }));
    }
}

#[test]
fn another_default_breaks_both_sides() {
    let with_default = |value| json!({ "type": "integer", "default": value });
    assert_one_change(&with_default(1), &with_default(2), Breaking, Breaking);
}

#[test]
fn what_cannot_be_classified_is_possibly_breaking() {
    let condition = |name| json!({ "allOf": [{ "required": [name] }] });
    let branches = json!([{ "type": "string" }, { "type": "null" }]);
    assert_unclassified(json!({ "pattern": "^a" }), json!({ "pattern": "^[ab]" }));
    assert_unclassified(condition("a"), condition("b"));
    assert_unclassified(json!({}), json!({ "patternProperties": { "^x": false } }));
    assert_unclassified(json!({ "const": 1, "title": "a" }), json!({ "const": 1, "title": "b" }));
    assert_unclassified(json!({ "oneOf": branches }), json!({ "anyOf": branches }));
}

#[test]
fn other_words_or_another_spelling_are_no_change() {
    let described = |words| json!({ "description": words, "allOf": [{ "description": words }] });
    let pairs = [
        [described("Old."), described("New.")],
        [record(&["a", "b"], &["a", "b"]), record(&["b", "a"], &["b", "a"])],
        [
            json!({ "type": "integer", "minimum": 1 }),
            json!({ "type": "integer", "exclusiveMinimum": 0 }),
        ],
        [
            json!({ "type": ["string", "null"] }),
            json!({ "oneOf": [{ "type": "null" }, { "type": "string" }] }),
        ],
    ];
    for [old, new] in pairs {
        assert_eq!(changes_of_thing(&old, &new), []);
    }
}

#[test]
fn references_are_followed_round_a_loop_and_past_a_new_name() {
    let spec = |name: &str, most| {
        let inner = json!({ "$ref": format!("#/$defs/{name}") });
        let nullable = json!({ "oneOf": [inner, { "type": "null" }] });
        small_spec(
            json!({ "Thing": inner, name: { "type": "array", "items": nullable, "maxItems": most } }),
        )
    };
    let found = changes(&spec("Old", 2), &spec("New", 1));
    let found: Vec<_> = found.iter().map(|it| (it.side, it.verdict, it.what.as_str())).collect();
    let expected = [
        (Side::Request, Breaking, "`maxItems` went from 2 to 1"),
        (Side::Reply, Additive, "`maxItems` went from 2 to 1"),
        (Side::Document, Breaking, "the definition was removed"),
        (Side::Document, Additive, "the definition was added"),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_change_is_reported_only_for_the_sides_and_commands_that_reach_it() {
    let verdicts = |file: &str, pointer: &str, value: Value| {
        let (mut new, path) = (Files::embedded(), format!("schemas/{file}.schema.json"));
        let mut schema: Value = new.json(&path).unwrap();
        *schema.pointer_mut(pointer).unwrap() = value;
        new.insert(&path, &schema.to_string());
        let changes = changes(&Files::embedded(), &new).into_iter();
        changes
            .map(|it| (it.side, it.verdict, it.commands.contains("get_ui_tree")))
            .collect::<Vec<_>>()
    };
    let tree = verdicts("ui_tree", "/$defs/UiTree/properties/screen/minLength", json!(0));
    assert_eq!(tree, [(Side::Reply, Breaking, true)]);
    let action = verdicts("actions", "/$defs/ActionFields/properties/modifiers/maximum", json!(7));
    assert_eq!(action, [(Side::Request, Breaking, false)]);
}

#[test]
fn a_document_that_no_command_carries_is_both_read_and_written() {
    let spec = |most| small_spec(json!({ "Save": { "maxItems": most } }));
    let verdict = |old, new| changes(&spec(old), &spec(new)).pop().map(|it| (it.side, it.verdict));
    assert_eq!(verdict(2, 1), Some((Side::Document, Breaking)));
    assert_eq!(verdict(1, 2), Some((Side::Document, PossiblyBreaking)));
}

#[test]
fn an_unsound_spec_is_refused_with_the_place() {
    let refusal =
        |thing| Edition::parse(small_spec(json!({ "Thing": thing }))).err().unwrap().to_string();
    assert!(refusal(json!({ "$ref": "#/$defs/Lost" })).contains("`#/$defs/Lost` is not a member"));
    assert!(refusal(json!({ "minimum": "1" })).contains("#/$defs/Thing/minimum"));
}
