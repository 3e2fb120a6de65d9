//! Reading a spec, and what a validator tells a person.

use std::path::Path;

use gua_spec::{Files, Schemas, Spec, examples};
use serde_json::{Value, json};

fn refusal_with(path: &str, text: &str) -> String {
    let mut files = Files::embedded();
    files.insert(path, text);
    Spec::parse(&files).unwrap_err().to_string()
}

fn complaint(definition: &str, document: Value) -> String {
    let validator = Schemas::embedded().validator(definition).unwrap();
    validator.check(&document).unwrap_err().to_string()
}

#[test]
fn the_built_in_files_are_those_in_the_folder() {
    let folder = Files::read(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap();
    let embedded = Files::embedded();
    let is_built_in = |path| !matches!(path, "README.md" | "tools.json");
    let in_folder = folder.matching("", "").filter(|(path, _)| is_built_in(*path));
    assert!(in_folder.eq(embedded.matching("", "")));
}

#[test]
fn every_schema_file_is_valid_json_schema() {
    for file in Schemas::embedded().files() {
        let verdict = jsonschema::draft202012::meta::validate(&file.json);
        verdict.unwrap_or_else(|error| panic!("{}: {error}", file.location));
    }
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let mut files = Files::embedded();
    files.insert("rules/saves.md", "\u{feff}## saves.kept\r\n\r\nOne.\r\nTwo.\r\n");
    files.insert("roles.json", "\u{feff}{\r\n\"button\": []\r\n}");
    let spec = Spec::parse(&files).unwrap();
    assert_eq!(spec.rule("saves.kept").unwrap().text, "One.\nTwo.");
    assert_eq!(spec.catalog.roles.len(), 1);
}

#[test]
fn broken_json_names_its_file_and_line() {
    let refusal = refusal_with("schemas/saves.schema.json", "{\n\"a\": }");
    assert_eq!(refusal, "schemas/saves.schema.json: expected value at line 2 column 6");
}

#[test]
fn a_missing_folder_is_named() {
    let refusal = Spec::load(Path::new("no such spec")).unwrap_err();
    assert!(refusal.to_string().starts_with("no such spec"), "{refusal}");
}

#[test]
fn a_definitions_name_is_unique_over_all_files() {
    assert_eq!(
        refusal_with("schemas/zoo.schema.json", r#"{ "$defs": { "Role": {} } }"#),
        "schemas/zoo.schema.json#/$defs/Role: this name is taken by schemas/ui_tree.schema.json#/$defs/Role"
    );
}

#[test]
fn a_rules_id_is_unique_and_starts_with_its_area() {
    assert_eq!(
        refusal_with("rules/saves.md", "## saves.kept\n## saves.kept\n"),
        "rules/saves.md: rule `saves.kept` appears twice"
    );
    assert_eq!(
        refusal_with("rules/saves.md", "## tree.kept\n"),
        "rules/saves.md: rule `tree.kept` must be named like `saves.some-words`"
    );
}

#[test]
fn a_violation_names_the_field_and_what_it_must_be() {
    let cases = [
        ("ActionFields", json!({ "nodeId": 7 }), "`nodeId` must be null or a string"),
        ("ActionFields", json!({ "modifiers": 16 }), "`modifiers` must be at most 15"),
        ("ActionFields", json!({ "scrollUnit": 2 }), "`scrollUnit` must be 0 or 1"),
        ("Locator", json!({ "within": { "id": "" } }), "`within/id` must not be empty"),
        ("Locator", json!({ "lable": "Buy" }), "`lable` is not a known field"),
        ("Locator", json!({}), "the value must have a field"),
        ("Condition", json!({ "visible": true }), "`locator` is required"),
        ("Empty", json!([]), "the value must be an object"),
    ];
    for (definition, document, expected) in cases {
        assert_eq!(complaint(definition, document), expected);
    }
}

#[test]
fn only_the_variant_that_was_meant_is_reported() {
    let act = |action| complaint("ActRequest", json!({ "action": action }));
    assert_eq!(act(json!({ "type": "set_checked" })), "`action/checked` is required");
    assert_eq!(act(json!({ "type": "click", "value": "" })), "`action/value` is not a known field");
    assert_eq!(act(json!({})), "`action/type` is required");
    assert_eq!(act(json!("click")), "`action` must be an object");
    assert!(
        act(json!({ "type": "dance" })).starts_with(r#"`action/type` must be "click", "focus", "#)
    );
}

/// The pointer of each violation.
fn places(definition: &str, document: &Value) -> Vec<String> {
    let violations = Schemas::embedded().validator(definition).unwrap().violations(document);
    violations.into_iter().map(|violation| violation.pointer).collect()
}

fn example(definition: &str) -> Value {
    examples::written(&Files::embedded()).unwrap()[definition].valid[0].clone()
}

#[test]
fn many_faults_inside_a_variant_do_not_make_another_seem_closer() {
    let mut batch = example("SpatialBatch");
    let mut query = batch["queries"][0].clone();
    query["schemaVersion"] = json!("spatial-r0");
    batch["queries"] = json!(vec![query; 40]);
    let expected: Vec<_> = (0..40).map(|index| format!("/queries/{index}/schemaVersion")).collect();
    assert_eq!(places("SpatialDocument", &batch), expected);

    batch.as_object_mut().unwrap().remove("documentType");
    let mut found = places("SpatialDocument", &batch);
    found.retain(|place| place != "/documentType");
    assert_eq!(found, expected, "with no constant to name the variant");
}

#[test]
fn a_constant_that_names_a_variant_outweighs_the_fields_of_another() {
    let mut wrapped = example("WrappedSnapshot");
    wrapped["document"]["kind"] = json!("changes");
    let expected = ["/document/entries", "/document/events", "/document/status"];
    let mut found = places("ObserveDocument", &wrapped);
    found.retain(|place| expected.contains(&place.as_str()));
    found.sort();
    assert_eq!(found, expected);

    let mut later = example("ObserveSnapshot");
    later["schemaVersion"] = json!(2);
    assert_eq!(places("ObserveDocument", &later), ["/schemaVersion"]);
}

#[test]
fn each_unknown_field_is_a_violation() {
    assert_eq!(places("Locator", &json!({ "lable": "Buy", "rol": "button" })), ["/lable", "/rol"]);
}

#[test]
fn a_union_may_have_any_tag_and_a_condition_is_explained_by_its_description() {
    let mut files = Files::embedded();
    let awkward = include_str!("../../codegen/tests/awkward/schemas/awkward.schema.json");
    files.insert("schemas/awkward.schema.json", awkward);
    let schemas = Schemas::parse(&files).unwrap();
    let report = |document| schemas.validator("Report").unwrap().check(&document).unwrap_err();

    let unknown = report(json!({ "version": "1", "class": "lost" }));
    assert_eq!(unknown.to_string(), r#"`class` must be "seen" or "missed""#);
    let later = report(json!({ "version": "2", "class": "missed" }));
    assert_eq!(later.to_string(), r#"`version` must be "1""#);
    let text = report(json!({ "version": "1", "class": "seen", "reading": "far", "unit": "m" }));
    assert_eq!(text.to_string(), "`reading` breaks this condition: Only a number has a `unit`.");
    assert_eq!(text.constraint.pointer, "/$defs/Report/oneOf/0/allOf/0");
}

#[test]
fn a_violation_never_quotes_a_value() {
    const SECRET: &str = "hunter2";
    let cases = [
        ("ActionFields", json!({ "checked": SECRET })),
        ("ActionFields", json!({ "value": [SECRET] })),
        ("Interaction", json!({ "type": SECRET })),
        ("Key", json!(SECRET)),
        ("RunningGame", json!({ "url": SECRET, "pid": 1 })),
    ];
    for (definition, document) in cases {
        assert!(!complaint(definition, document).contains(SECRET));
    }
}

#[test]
fn a_huge_field_name_is_cut_short() {
    assert!(complaint("Empty", json!({ "é".repeat(100_000): 1 })).len() < 300);
}
