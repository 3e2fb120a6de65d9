//! The examples and the schemas keep each other honest.
//!
//! The constraints are found here from the raw schemas, not with the generator's help, so that a
//! constraint which the generator overlooks is still missed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use gua_spec::examples::{self, Examples};
use gua_spec::{Files, Location, Schemas, Validator, Violation, union_tag};
use serde_json::Value;

static EXAMPLES: LazyLock<BTreeMap<String, Examples>> =
    LazyLock::new(|| examples::all(&Files::embedded()).unwrap());

fn validator(name: &str) -> &'static Validator {
    let found = Schemas::embedded().validator(name);
    found.unwrap_or_else(|| panic!("{name} has examples, but no definition"))
}

fn definitions() -> impl Iterator<Item = (&'static str, &'static Value, &'static Examples)> {
    static NONE: LazyLock<Examples> = LazyLock::new(Examples::default);
    let all = Schemas::embedded().files().iter().flat_map(|file| file.definitions());
    all.map(|(name, schema)| (name, schema, EXAMPLES.get(name).unwrap_or(&NONE)))
}

fn assert_none(problems: &[String]) {
    let advice = "Mend spec/examples, then run `make generate`.";
    assert!(problems.is_empty(), "\n{}\n{advice}", problems.join("\n"));
}

fn items(list: &Value) -> impl Iterator<Item = (usize, &Value)> {
    list.as_array().into_iter().flatten().enumerate()
}

fn members(map: &Value) -> impl Iterator<Item = (&String, &Value)> {
    map.as_object().into_iter().flatten()
}

/// The pointer of every keyword in `schema` that can refuse a value. What picks a union's variant
/// counts as part of its `oneOf`.
fn constraints(schema: &Value, at: &str, tag: Option<&str>, found: &mut Vec<String>) {
    let listed = |list: &Value, at: &str| -> Vec<String> {
        let others = items(list).filter(|(_, item)| tag.is_none_or(|tag| *item != tag));
        others.map(|(index, _)| format!("{at}/{index}")).collect()
    };
    for (keyword, value) in members(schema) {
        let here = format!("{at}{keyword}");
        match keyword.as_str() {
            "title" | "description" | "default" | "examples" | "$comment" => {}
            "type" if tag.is_some() || schema.get("enum").is_some() => {}
            "required" | "allOf" => found.extend(listed(value, &here)),
            "dependentRequired" => {
                for (name, needed) in members(value) {
                    found.extend(listed(needed, &format!("{here}/{name}")));
                }
            }
            "properties" => {
                for (name, inner) in members(value).filter(|(name, _)| Some(name.as_str()) != tag) {
                    constraints(inner, &format!("{here}/{name}/"), None, found);
                }
            }
            "items" | "additionalProperties" | "propertyNames" if value != false => {
                constraints(value, &format!("{here}/"), None, found);
            }
            "oneOf" => {
                let tag = union_tag(schema);
                for (index, variant) in items(value).filter(|_| tag.is_some()) {
                    constraints(variant, &format!("{here}/{index}/"), tag, found);
                }
                found.push(here);
            }
            _ => found.push(here),
        }
    }
}

/// Whether `violation` is a breach of the keyword at `constraint`.
fn is_breach_of(constraint: &Location, violation: &Violation) -> bool {
    let schemas = Schemas::embedded();
    let Some(keyword) = schemas.at(constraint) else {
        return false;
    };
    let is_in_target = |reference: &Value| {
        let name = reference.as_str().and_then(|text| schemas.resolve(text, constraint).ok());
        name.and_then(|name| schemas.locate(name)).is_some_and(|target| {
            target.contains(&violation.constraint) || is_breach_of(&target.join("$ref"), violation)
        })
    };
    let is_the_missing_member = violation.constraint.contains(constraint)
        && keyword.as_str().is_some_and(|name| violation.pointer == format!("/{name}"));
    violation.constraint == *constraint
        || is_the_missing_member
        || is_in_target(keyword)
        || items(keyword).any(|(_, branch)| is_in_target(&branch["$ref"]))
}

/// One bad value can cross several limits, and upset a condition between fields.
fn is_side_effect(violation: &Violation, of: &Violation) -> bool {
    let is_inside = format!("{}/", violation.pointer).starts_with(&format!("{}/", of.pointer));
    (is_inside && !of.pointer.is_empty())
        || violation.pointer == of.pointer
        || violation.constraint.pointer.contains("/allOf/")
}

#[test]
fn every_valid_example_is_accepted() {
    let mut problems = Vec::new();
    for (name, examples) in EXAMPLES.iter() {
        for document in examples.round_trips().flat_map(|(given, written)| [given, written]) {
            let refusal = validator(name).check(document).err();
            problems.extend(refusal.map(|violation| format!("{name}: {violation} in {document}")));
        }
    }
    assert_none(&problems);
}

#[test]
fn every_invalid_example_breaks_the_constraint_that_it_names_and_is_otherwise_valid() {
    let mut problems = Vec::new();
    for (name, examples) in EXAMPLES.iter() {
        for invalid in &examples.invalid {
            let document = examples.document(invalid).expect("its valid example exists");
            let violations = validator(name).violations(&document);
            let mut constraint = Schemas::embedded().locate(name).unwrap().clone();
            constraint.pointer += &format!("/{}", invalid.breaks);
            let named = violations.iter().find(|violation| is_breach_of(&constraint, violation));
            if !named.is_some_and(|named| violations.iter().all(|v| is_side_effect(v, named))) {
                problems.push(format!("{constraint}: {document} gives {violations:?}"));
            }
        }
    }
    assert_none(&problems);
}

#[test]
fn every_constraint_has_an_invalid_example() {
    let mut problems = Vec::new();
    for (name, schema, examples) in definitions() {
        let mut missed = Vec::new();
        constraints(schema, "", None, &mut missed);
        missed.retain(|pointer| examples.invalid.iter().all(|i| i.breaks != *pointer));
        problems.extend(missed.iter().map(|at| format!("{name}: no example breaks {at}")));
    }
    assert_none(&problems);
}

#[test]
fn every_definition_variant_and_field_is_in_a_valid_example() {
    let mut problems = Vec::new();
    for (name, schema, examples) in definitions() {
        if examples.valid.is_empty() {
            problems.push(format!("{name}: no valid example"));
        }
        let tag_field = union_tag(schema).unwrap_or_default();
        let variants = items(&schema["oneOf"]).map(|(_, variant)| variant);
        for record in variants.chain([schema]) {
            let tag = &record["properties"][tag_field]["const"];
            let own = examples.valid.iter().filter(|v| tag.is_null() || v[tag_field] == *tag);
            for (field, _) in members(&record["properties"]) {
                if own.clone().all(|valid| valid.get(field).is_none()) {
                    let variant = tag.as_str().map(|tag| format!(" {tag}")).unwrap_or_default();
                    problems.push(format!("{name}{variant}: no valid example has `{field}`"));
                }
            }
        }
    }
    assert_none(&problems);
}
