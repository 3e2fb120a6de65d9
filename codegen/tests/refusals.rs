//! What the generator cannot express is an error with a file and a JSON pointer.

use gua_codegen::{Model, c, csharp, gdscript, reference, rust, standalone, typescript};
use gua_spec::{Files, Spec, SpecError};
use serde_json::{Value, json};

const FILE: &str = "schemas/trial.schema.json";

fn generate(files: &Files) -> Result<(), SpecError> {
    let spec = Spec::parse(files)?;
    let model = Model::new(&spec)?;
    csharp::bindings(&model)?;
    gdscript::bindings(&model)?;
    c::constants(&model)?;
    standalone::python(&model)?;
    typescript::bindings(&model)?;
    rust::bindings(&model).map(drop)
}

#[track_caller]
fn assert_error(files: &Files, place: &str, why: &str) {
    let error = generate(files).expect_err(place);
    assert_eq!(error.location.to_string(), place, "{error}");
    assert!(error.message.contains(why), "{error}");
}

fn described(mut schema: Value) -> Value {
    if schema.is_object() {
        schema["description"] = json!("Something.");
    }
    schema
}

fn record(fields: &[(&str, Value)]) -> Value {
    let fields = fields.iter().map(|(name, schema)| (*name, described(schema.clone())));
    json!({ "type": "object", "properties": Value::from_iter(fields) })
}

fn with_definitions(definitions: Value) -> Files {
    let mut files = Files::embedded();
    files.insert(FILE, &described(json!({ "$defs": definitions })).to_string());
    files
}

/// `pointer` leads from the definition to the fault.
#[track_caller]
fn assert_refused(name: &str, schema: Value, pointer: &str, why: &str) {
    let files = with_definitions(json!({ name: described(schema) }));
    assert_error(&files, &format!("{FILE}#/$defs/{name}{pointer}"), why);
}

#[track_caller]
fn assert_field_refused(schema: Value, pointer: &str, why: &str) {
    let pointer = format!("/properties/field{pointer}");
    assert_refused("Trial", record(&[("field", schema)]), &pointer, why);
}

/// Changes the value at `pointer` in one of the catalog's files.
#[track_caller]
fn assert_table_refused(file: &str, pointer: &str, value: Value, why: &str) {
    let mut files = Files::embedded();
    let mut table: Value = files.json(file).unwrap();
    *table.pointer_mut(pointer).unwrap() = value;
    files.insert(file, &table.to_string());
    assert_error(&files, &format!("{file}#{pointer}"), why);
}

#[test]
fn a_plain_record_is_accepted() {
    let trial = described(record(&[("field", json!({ "type": "string" }))]));
    assert_eq!(generate(&with_definitions(json!({ "Trial": trial }))), Ok(()));
}

#[test]
fn a_guarded_form_reaches_the_bindings_and_must_name_a_record() {
    let guarded_by = |request| {
        let mut files = Files::embedded();
        let mut table: Value = files.json("commands.json").unwrap();
        table["commands"][0]["guardedRequest"] = json!(request);
        files.insert("commands.json", &table.to_string());
        files
    };
    assert_error(&guarded_by("Role"), "commands.json#/commands/0/guardedRequest", "a record");

    let spec = Spec::parse(&guarded_by("Point")).unwrap();
    let model = Model::new(&spec).unwrap();
    let pages = Ok(reference::pages(&model));
    for output in [rust::bindings(&model), csharp::bindings(&model), pages] {
        assert!(output.unwrap().files().any(|(_, text)| text.contains("guarded_get_version")));
    }
}

#[test]
fn a_keyword_that_would_change_the_type_is_refused() {
    for (keyword, schema) in [
        ("anyOf", json!({ "anyOf": [{ "type": "string" }] })),
        ("allOf", json!({ "allOf": [{ "type": "string" }] })),
        ("not", json!({ "type": "string", "not": { "const": "" } })),
        ("if", json!({ "type": "integer", "if": { "minimum": 1 } })),
        ("format", json!({ "type": "string", "format": "uuid" })),
        ("prefixItems", json!({ "type": "array", "prefixItems": [{}] })),
        ("minimun", json!({ "type": "integer", "minimun": 1 })),
        ("type", json!({ "$ref": "ui_tree.schema.json#/$defs/Role", "type": "string" })),
    ] {
        assert_field_refused(schema, &format!("/{keyword}"), &format!("`{keyword}`"));
    }
}

#[test]
fn a_choice_that_no_type_can_hold_is_refused() {
    let reference = |name| json!({ "$ref": format!("locators.schema.json#/$defs/{name}") });
    let references = json!({ "oneOf": [reference("Point"), reference("Locator")] });
    assert_field_refused(references, "/oneOf", "inline objects");
    assert_field_refused(json!({ "type": ["string", "array"] }), "/type", "one type");
    assert_field_refused(json!(false), "", "no value fits");
    assert_refused("Trial", json!({ "enum": ["a", 1] }), "/enum/1", "with a `title`");
    assert_refused("Trial", json!({ "enum": ["a", "a"] }), "/enum/1", "twice");
    let mixed = json!({ "oneOf": [{ "const": "a" }, { "const": 1, "title": "b" }] });
    assert_refused("Trial", mixed, "/oneOf/1", "cannot mix");
}

#[test]
fn an_unnamed_record_or_enum_is_refused() {
    assert_field_refused(record(&[]), "", "name this");
    assert_field_refused(
        json!({ "type": "array", "items": { "enum": ["a"] } }),
        "/items",
        "name this",
    );
}

#[test]
fn a_variant_needs_a_required_constant_tag() {
    let optional_tag = described(record(&[("type", json!({ "const": "a" }))]));
    assert_refused("Trial", json!({ "oneOf": [optional_tag] }), "/oneOf", "share a required field");
}

#[test]
fn a_record_must_be_only_a_record() {
    let with = |keyword: &str, value| {
        let mut schema = record(&[]);
        schema[keyword] = value;
        schema
    };
    let map = with("additionalProperties", json!({ "type": "string" }));
    assert_refused("Trial", map, "/additionalProperties", "not both");
    assert_refused("Trial", with("required", json!(["a"])), "/required/0", "not in `properties`");
}

#[test]
fn a_condition_may_only_narrow_its_record() {
    let with = |condition| {
        let mut schema = record(&[("field", json!({}))]);
        schema["allOf"] = json!([described(condition)]);
        schema
    };
    let adds = json!({ "if": { "required": ["field"] }, "then": { "properties": { "more": {} } } });
    assert_refused("Trial", with(adds), "/allOf/0/then/properties/more", "record's own");
    let merges = json!({ "$ref": "locators.schema.json#/$defs/Point" });
    assert_refused("Trial", with(merges), "/allOf/0/$ref", "`$ref`");
}

#[test]
fn a_reference_must_name_a_definition_in_its_own_file() {
    for reference in ["#/$defs/Nothing", "#/$defs/Role", "#/$defs/Trial/properties/field", "#a"] {
        assert_field_refused(json!({ "$ref": reference }), "/$ref", reference);
    }
    let scene = json!({ "$ref": "scene.schema.json#/$defs/Scene" });
    assert_field_refused(scene, "", "only for fixtures");
}

#[test]
fn a_type_that_can_never_end_is_refused() {
    let itself = json!({ "$ref": "#/$defs/Trial" });
    let mut endless = record(&[("next", itself.clone())]);
    endless["required"] = json!(["next"]);
    assert_refused("Trial", endless, "", "always contains itself");
    assert_refused("Trial", itself, "", "may contain itself");
}

#[test]
fn a_default_must_be_of_its_fields_type() {
    assert_field_refused(json!({ "type": "integer", "default": "1" }), "/default", "field's type");
}

#[test]
fn a_missing_description_is_refused() {
    let files = with_definitions(json!({ "Trial": { "type": "string" } }));
    assert_error(&files, &format!("{FILE}#/$defs/Trial"), "`description`");
}

#[test]
fn names_that_become_one_identifier_are_refused() {
    let fields = |a, b| record(&[(a, json!({})), (b, json!({}))]);
    assert_refused(
        "Trial",
        fields("nodeId", "node_id"),
        "/properties/node_id",
        "/properties/nodeId",
    );
    assert_refused("Trial", fields("match", "matchValue"), "/properties/matchValue", "GDScript");
    assert_refused("Trial", json!({ "enum": ["on", "ON"] }), "/enum/1", "/enum/0");
}

#[test]
fn a_variants_name_is_taken_in_every_language() {
    assert_refused("ClickOperation", record(&[]), "", "`ClickOperation` in the bindings");
}

#[test]
fn a_commands_name_must_suit_a_method() {
    let refused = |name, why| assert_table_refused("commands.json", "/commands/0/name", name, why);
    refused(json!("count-nodes"), "`count_nodes`");
    refused(json!("import"), "`import` in Python");
}

#[test]
fn a_request_cannot_have_a_field_of_the_envelope() {
    let why = "`id`, which is the envelope's";
    assert_table_refused("commands.json", "/commands/0/request", json!("Locator"), why);
}

#[test]
fn a_type_cannot_hide_one_that_python_or_typescript_uses() {
    assert_refused("Literal", record(&[]), "", "`Literal` in Python");
    assert_refused("Promise", record(&[]), "", "`Promise` in TypeScript");
}

#[test]
fn a_name_that_the_generated_code_needs_is_refused() {
    assert_refused("Option", record(&[]), "", "`Option` in Rust");
    assert_refused("JsonWriter", record(&[]), "", "`GuaJsonWriter` in C#");
    assert_refused("Trial", record(&[("toJson", json!({}))]), "/properties/toJson", "C#");
    assert_table_refused("commands.json", "/commands/0/name", json!("call"), "`call` in Rust");
}

#[test]
fn a_schema_file_cannot_take_the_place_of_a_generated_one() {
    let (mut files, file) = (Files::embedded(), "schemas/commands.schema.json");
    files.insert(file, &described(json!({})).to_string());
    assert_error(&files, file, "`commands` in GDScript's files");
}

#[test]
fn a_name_that_cannot_be_an_identifier_is_refused() {
    assert_refused("Trial", json!({ "enum": ["2d"] }), "/enum/0", "identifier");
    assert_refused("Trial", record(&[("a/b", json!({}))]), "/properties/a~1b", "identifier");
    assert_refused("my_type", record(&[]), "", "must be named `MyType`");
}

#[test]
fn a_table_must_agree_with_the_schemas() {
    assert_table_refused("commands.json", "/commands/0/request", json!("Role"), "a record");
    assert_table_refused("commands.json", "/commands/0/result", json!("Nothing"), "`$defs`");
    assert_table_refused("commands.json", "/commands/0/capability", json!("magic"), "`Capability`");
    assert_table_refused("commands.json", "/commands/1/errors/0", json!("oops"), "`Refusal`");
    assert_table_refused("roles.json", "/button/0", json!("poke"), "`Action`");
    assert_table_refused("keys.json", "/KeyA/characters", json!("a"), "two characters");
    assert_table_refused("keys.json", "/Digit0/aliases/0", json!("keya"), "/$defs/Key/enum/0");
    assert_table_refused("keys.json", "/Digit1/aliases/0", json!("Alpha0"), "/Digit0/aliases/0");
}
