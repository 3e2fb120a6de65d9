//! The generated GDScript, run by real Godot from a folder outside any project.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use gua_codegen::{Model, gdscript, with_awkward_types};
use gua_spec::examples::{self, is_same_json};
use gua_spec::{Files, Spec};
use serde_json::{Value, json};
use tempfile::TempDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// Frames after which Godot quits, should a script error keep the test's script from doing so.
const MAX_FRAMES: &str = "10";

fn files() -> Files {
    with_awkward_types(&Files::embedded(), Path::new(ROOT)).unwrap()
}

fn write_scripts(model: &Model) -> TempDir {
    let folder = TempDir::with_prefix("gua scripts ").unwrap();
    let mut output = gdscript::bindings(model).unwrap();
    for module in model.modules.iter().filter(|module| module.is_for_fixtures()) {
        output.merge(gdscript::types(model, module));
    }
    output.write(folder.path()).unwrap();
    folder
}

/// What the classes make of each definition's name and document.
fn answers(documents: &[(&str, &Value)]) -> Vec<Value> {
    let spec = Spec::parse(&files()).unwrap();
    let model = Model::new(&spec).unwrap();
    let folder = write_scripts(&model);
    let cases = documents.iter().map(|(definition, given)| {
        let script = format!("{}.gd", model.find(definition).unwrap().0.name);
        json!({ "script": script, "definition": definition, "given": given })
    });
    let list = folder.path().join("list.json");
    fs::write(&list, Value::from_iter(cases).to_string()).unwrap();

    let godot = env::var_os("GODOT_EXECUTABLE").unwrap_or("godot".into());
    let run = Command::new(godot)
        .args(["--headless", "--no-header", "--quit-after", MAX_FRAMES, "-s"])
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/round_trip.gd"))
        .arg("--")
        .arg(&list)
        .current_dir(folder.path())
        .output()
        .expect("Godot is at GODOT_EXECUTABLE or on the PATH");
    let errors = String::from_utf8_lossy(&run.stderr);
    assert!(run.status.success() && !errors.contains("ERROR"), "{errors}");
    let printed = String::from_utf8(run.stdout).unwrap();
    let parse = |line| serde_json::from_str(line).unwrap_or_else(|error| panic!("{error}: {line}"));
    let answers: Vec<Value> = printed.lines().map(parse).collect();
    assert_eq!(answers.len(), documents.len());
    answers
}

#[test]
fn every_valid_example_round_trips() {
    let examples = examples::all(&files()).unwrap();
    let (mut documents, mut expected) = (Vec::new(), Vec::new());
    for (definition, examples) in &examples {
        for (given, written) in examples.round_trips() {
            documents.push((definition.as_str(), given));
            expected.push(json!({ "written": written }));
        }
    }
    assert!(!documents.is_empty());
    for ((answer, expected), (name, _)) in answers(&documents).iter().zip(&expected).zip(documents)
    {
        assert!(is_same_json(answer, expected), "{name}: {answer} is not {expected}");
    }
}

#[test]
fn a_document_that_does_not_fit_is_refused_with_its_pointer() {
    let cases = [
        ("Point", json!({ "x": 1 }), "The JSON at /y is required."),
        ("Point", json!([]), "The JSON must be an object."),
        (
            "CancelRequest",
            json!({ "commandId": 1.5 }),
            "The JSON at /commandId must be an integer.",
        ),
        (
            "Locator",
            json!({ "within": { "role": "hunter2" } }),
            "The JSON at /within/role must be a known value.",
        ),
        (
            "ActRequest",
            json!({ "action": { "type": "dance" } }),
            "The JSON at /action/type must be a known variant.",
        ),
        (
            "Nested",
            json!({ "maybe": null, "byName": { "a/b": [1] } }),
            "The JSON at /byName/a~1b/0 must be a string.",
        ),
    ];
    let documents: Vec<_> = cases.iter().map(|(name, given, _)| (*name, given)).collect();
    let expected: Vec<_> = cases.iter().map(|(.., why)| json!({ "problem": why })).collect();
    assert_eq!(answers(&documents), expected);
}

#[test]
fn the_scripts_pass_gdlint_and_gdformat() {
    let spec = Spec::parse(&files()).unwrap();
    let folder = write_scripts(&Model::new(&spec).unwrap());
    for (tool, arguments) in [("gdlint", &[][..]), ("gdformat", &["--diff"])] {
        let run = Command::new(tool).args(arguments).arg(folder.path()).output();
        let run = run.expect("gdtoolkit is on the PATH");
        let said = String::from_utf8_lossy(&run.stderr) + String::from_utf8_lossy(&run.stdout);
        assert!(run.status.success(), "{said}");
    }
}
