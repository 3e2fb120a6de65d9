//! What an export holds, and what it does to a folder.

use std::fs;
use std::path::Path;

use gua_schemas::diff::{Diff, Edition, Verdict};
use gua_schemas::export::{Export, Obstacle};
use gua_spec::{Files, Spec};
use serde_json::{Value, json};

fn export(folder: &Path) -> Result<(), Obstacle> {
    let update = Export::new().unwrap().update_of(folder)?;
    update.removals.iter().for_each(|path| fs::remove_file(path).unwrap());
    for (path, text) in update.writes {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    Ok(())
}

fn edit(path: &Path, change: impl FnOnce(&mut Value)) {
    let mut json = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    change(&mut json);
    fs::write(path, json.to_string()).unwrap();
}

#[test]
fn an_export_reads_back_as_the_spec_that_it_came_from() {
    let folder = tempfile::tempdir().unwrap();
    export(folder.path()).unwrap();

    let exported = Spec::load(folder.path()).unwrap();
    let (read, built_in) = (exported.schemas.files(), Spec::embedded().schemas.files());
    assert_eq!(read.len(), built_in.len());
    for (read, built_in) in read.iter().zip(built_in) {
        assert_eq!(read.json["$defs"], built_in.json["$defs"], "{}", read.name);
    }
    let source = Edition::parse(Files::embedded()).unwrap();
    assert_eq!(Diff::new(&source, &Edition::load(folder.path()).unwrap()).changes, []);
}

#[test]
fn an_edit_of_a_copied_definition_alone_does_not_go_unseen() {
    let folder = tempfile::tempdir().unwrap();
    export(folder.path()).unwrap();
    let old = Edition::load(folder.path()).unwrap();
    let file = folder.path().join("schemas/ui_tree.schema.json");
    edit(&file, |it| it["$defs"]["Epoch"]["minimum"] = json!(0));

    let diff = Diff::new(&old, &Edition::load(folder.path()).unwrap());
    assert_eq!((diff.changes.len(), diff.count(Verdict::PossiblyBreaking)), (1, 1));
    assert!(diff.changes[0].what.ends_with("envelope.schema.json#/$defs/Epoch"));
}

#[test]
fn a_file_that_the_user_wrote_or_edited_is_never_replaced() {
    for name in ["limits.json", "manifest.json"] {
        let folder = tempfile::tempdir().unwrap();
        let mine = folder.path().join(name);
        fs::write(&mine, "{}").unwrap();
        assert!(matches!(export(folder.path()), Err(Obstacle::Foreign(path)) if path == mine));
    }
    let folder = tempfile::tempdir().unwrap();
    export(folder.path()).unwrap();
    let edited = folder.path().join("schemas/logs.schema.json");
    edit(&edited, |it| it["title"] = json!("Mine"));
    assert!(matches!(export(folder.path()), Err(Obstacle::Foreign(path)) if path == edited));
}

#[test]
fn an_earlier_export_is_brought_up_to_date_and_nothing_else_is_touched() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("my schemas");
    export(&folder).unwrap();
    let read = |name| fs::read_to_string(folder.join(name)).ok();
    let limits = read("limits.json");
    // As if an earlier export had held these, all with the text of version.json.
    let text = read("version.json").unwrap();
    for name in ["limits.json", "dropped.json", "edited.json", "../outside.json"] {
        fs::write(folder.join(name), text.replace('\n', "\r\n")).unwrap();
        edit(&folder.join("manifest.json"), |it| {
            it["exportedFiles"][name] = it["exportedFiles"]["version.json"].clone();
        });
    }
    fs::write(folder.join("edited.json"), "mine").unwrap();
    fs::write(folder.join("notes.md"), "mine").unwrap();

    export(&folder).unwrap();

    assert_eq!((read("limits.json"), read("dropped.json")), (limits, None));
    assert_eq!([read("edited.json").unwrap(), read("notes.md").unwrap()], ["mine", "mine"]);
    assert!(read("../outside.json").is_some());
}

#[test]
fn a_spec_that_lists_a_command_twice_is_not_compared() {
    let mut files = Files::embedded();
    let mut catalog: Value = files.json("commands.json").unwrap();
    catalog["commands"][1] = catalog["commands"][0].clone();
    files.insert("commands.json", &catalog.to_string());
    assert!(Edition::parse(files).is_err_and(|it| it.message.ends_with("is listed twice")));
}
