//! The examples and the schemas keep each other honest.
//!
//! The constraints are found here from the raw schemas, not with the generator's help, so that a
//! constraint which the generator overlooks is still missed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use gua_spec::examples::{self, Examples};
use gua_spec::{Files, Location, Schemas, UNION_TAG, Validator, Violation};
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
fn constraints(schema: &Value, at: &str, is_variant: bool, found: &mut Vec<String>) {
    let names = |list: &Value, at: &str| -> Vec<String> {
        let listed = items(list).filter(|(_, name)| !is_variant || *name != UNION_TAG);
        listed.map(|(index, _)| format!("{at}/{index}")).collect()
    };
    for (keyword, value) in members(schema) {
        let here = format!("{at}{keyword}");
        match keyword.as_str() {
            "title" | "description" | "default" | "examples" | "$comment" => {}
            "type" if is_variant || schema.get("enum").is_some() => {}
            "required" => found.extend(names(value, &here)),
            "dependentRequired" => {
                found.extend(
                    members(value).flat_map(|(key, list)| names(list, &format!("{here}/{key}"))),
                );
            }
            "properties" => {
                members(value).filter(|(name, _)| !is_variant || *name != UNION_TAG).for_each(
                    |(name, inner)| constraints(inner, &format!("{here}/{name}/"), false, found),
                )
            }
            "items" | "additionalProperties" | "propertyNames" if value != false => {
                constraints(value, &format!("{here}/"), false, found);
            }
            "oneOf" => {
                items(value).filter(|(_, branch)| branch.get("properties").is_some()).for_each(
                    |(index, branch)| constraints(branch, &format!("{here}/{index}/"), true, found),
                );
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
    let (found, keyword_at) = (violation.constraint.to_string(), constraint.to_string());
    let is_in_definition = |reference: &Value| {
        let name = reference.as_str().and_then(|text| schemas.resolve(text, constraint).ok());
        let target = name.and_then(|name| schemas.locate(name));
        target.is_some_and(|target| found.starts_with(&format!("{target}/")))
    };
    let is_the_missing_member = keyword_at.starts_with(&format!("{found}/"))
        && keyword.as_str() == violation.pointer.strip_prefix('/');
    found == keyword_at
        || is_the_missing_member
        || is_in_definition(keyword)
        || items(keyword).any(|(_, branch)| is_in_definition(&branch["$ref"]))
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
fn every_invalid_example_breaks_the_constraint_that_it_names_and_no_other() {
    let mut problems = Vec::new();
    for (name, examples) in EXAMPLES.iter() {
        for invalid in &examples.invalid {
            let document = examples.document(invalid).expect("its valid example exists");
            let violations = validator(name).violations(&document);
            let mut constraint = Schemas::embedded().locate(name).unwrap().clone();
            constraint.pointer += &format!("/{}", invalid.breaks);
            let is_named = |violation| is_breach_of(&constraint, violation);
            if violations.is_empty() || !violations.iter().all(is_named) {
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
        constraints(schema, "", false, &mut missed);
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
        let variants = items(&schema["oneOf"]).map(|(_, variant)| variant);
        for record in variants.chain([schema]) {
            let tag = &record["properties"][UNION_TAG]["const"];
            let own = examples.valid.iter().filter(|v| tag.is_null() || v[UNION_TAG] == *tag);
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
