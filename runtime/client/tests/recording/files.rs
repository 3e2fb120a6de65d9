//! What a file must be, and what is written out from one.

use std::fs;

use gua_client::recording::{self, ExportOptions, Language, RecordingError};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{sample, seeded};

fn text(name: &str) -> String {
    fs::read_to_string(sample(name)).unwrap()
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let clean = text("version-1.json");
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    for bytes in [windows.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(recording::parse(&bytes).unwrap(), recording::parse(clean.as_bytes()).unwrap());
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused_as_cut_short() {
    let whole = text("version-1.json");
    for length in 1..whole.trim_end().len() {
        let outcome = recording::parse(&whole.as_bytes()[..length]);
        assert!(matches!(outcome, Err(RecordingError::CutShort { .. })), "{length}: {outcome:?}");
    }
    assert!(matches!(recording::parse(b"\r\n"), Err(RecordingError::Empty)));
}

#[test]
fn a_newer_version_is_refused_as_that_whatever_else_has_changed() {
    let error = recording::from_value(json!({ "schemaVersion": 3, "tracks": [] })).unwrap_err();
    assert!(error.to_string().contains("version 3, which is newer"), "{error}");
}

#[test]
fn a_bad_step_is_refused_with_its_number_and_its_fault() {
    let faults = [
        (1, 0, "waitCondition", json!("shiny:ok"), "no known form"),
        (1, 1, "relativeMilliseconds", json!(-1), "relativeMilliseconds"),
        (1, 2, "value", json!("hunter2"), "have no `value`"),
        (1, 3, "value", json!("yes"), "\"true\" or \"false\""),
        (1, 4, "relativeMilliseconds", json!(1), "less than that of the step before"),
        (1, 5, "postRevision", json!(0), "less than its `preRevision`"),
        (1, 6, "target", json!({ "currentFocus": true }), "only `press_key`"),
        (2, 0, "arguments", json!({ "code": "Any" }), "no game input"),
        (2, 0, "operation", json!("reset_context"), "no game input"),
        (2, 2, "arguments", json!({ "sensitive": true, "text": "hunter2" }), "have the `text`"),
        (2, 2, "arguments", json!({}), "agree on `sensitive`"),
    ];
    for (version, index, member, value, fault) in faults {
        let mut file: Value = text(&format!("version-{version}.json")).parse().unwrap();
        file["steps"][index][member] = value;
        let error = recording::from_value(file).unwrap_err().to_string();
        assert!(error.starts_with(&format!("step {} ", index + 1)), "{error}");
        assert!(error.contains(fault) && !error.contains("hunter2"), "{error}");
    }
    let older = text("version-2.json").replace("\"schemaVersion\": 2", "\"schemaVersion\": 1");
    let error = recording::parse(older.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("needs a `schemaVersion` of 2"), "{error}");
}

#[test]
fn saving_replaces_a_file_in_one_move_and_leaves_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("new folder/play.json"), folder.path().join("link"));
    let [first, second] =
        ["version-1.json", "version-2.json"].map(|name| recording::load(&sample(name)).unwrap());
    recording::save(&first, &path).unwrap();
    // A write in place would show through the link.
    fs::hard_link(&path, &link).unwrap();
    recording::save(&second, &path).unwrap();

    assert_eq!(recording::load(&link).unwrap(), first);
    assert_eq!(recording::load(&path).unwrap(), second);
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

/// The SDKs' tests run these two files on the demo game.
#[test]
fn the_demo_exports_as_the_tests_that_are_kept_beside_it() {
    let demo = recording::load(&sample("demo.json")).unwrap();
    let options = ExportOptions { name: "demo".into(), project: None };
    for (language, file) in [(Language::CSharp, "Demo.cs"), (Language::Python, "test_demo.py")] {
        let kept = text(&format!("../exported/{file}")).replace("\r\n", "\n");
        assert_eq!(recording::export(&demo, language, &options).unwrap(), kept);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_file_is_refused_or_exports_without_a_panic(
        name in "version-[12]\\.json",
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9a-z\"{},:%\\\\-]{0,3}"), 1..3),
    ) {
        let mut bytes = text(&name).into_bytes();
        for (place, junk) in edits {
            let place = place.index(bytes.len());
            bytes.splice(place..=place, junk.bytes());
        }
        if let Ok(read) = recording::parse(&bytes) {
            prop_assert!(recording::export(&read, Language::CSharp, &ExportOptions::default()).is_ok());
            prop_assert_eq!(recording::parse(recording::to_json(&read).as_bytes()).unwrap(), read);
        }
    }
}
