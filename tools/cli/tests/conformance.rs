//! `gua conformance` as a user runs it: its arguments, its files and its exit status.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

const GUA: &str = env!("CARGO_BIN_EXE_gua");
const CLICK: &str = "actions/click/presses-the-button-once";

/// The exit status, and all that was printed.
fn conformance(folder: &Path, arguments: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new(GUA);
    let output = command.arg("conformance").args(arguments).current_dir(folder).output().unwrap();
    let printed = [output.stdout, output.stderr].concat();
    (output.status.code(), String::from_utf8_lossy(&printed).into_owned())
}

#[test]
fn with_no_command_it_checks_the_reference_adapter_and_names_its_reports() {
    let folder = tempfile::tempdir().unwrap();
    let reports = ["--json", "r.json", "--junit", "r.xml", "--html", "new folder/r.html"];
    let (status, printed) =
        conformance(folder.path(), &[&["--filter", CLICK], &reports[..]].concat());

    assert_eq!(status, Some(0), "{printed}");
    assert!(printed.contains("Report: new folder/r.html") && printed.contains("Next"), "{printed}");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let json: Value = serde_json::from_str(&read("r.json")).unwrap();
    assert_eq!(json["summary"]["passed"], 1);
    assert!(read("r.xml").contains(CLICK) && read("new folder/r.html").contains(CLICK));
}

#[test]
fn a_failed_run_exits_with_1() {
    let folder = tempfile::tempdir().unwrap();
    let (status, printed) = conformance(folder.path(), &["--", GUA, "--version"]);

    assert_eq!(status, Some(1));
    assert!(printed.contains("before it listened"), "{printed}");
}

#[test]
fn a_failed_run_exits_with_1_though_nobody_reads_its_report() {
    let (_, unread) = std::io::pipe().unwrap();
    let run =
        Command::new(GUA).args(["conformance", "--", GUA, "--version"]).stdout(unread).status();
    assert_eq!(run.unwrap().code(), Some(1));
}

#[test]
fn a_failed_command_keeps_its_status_though_nobody_reads_its_json() {
    let (_, unread) = std::io::pipe().unwrap();
    let mut tree = Command::new(GUA);
    let tree = tree.args(["tree", "--json", "--url", "no-url"]).stdout(unread).output();
    assert_eq!(tree.unwrap().status.code(), Some(2));
}

#[test]
fn a_run_that_cannot_be_tried_exits_with_2() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, words) in [
        (&["--"][..], "no command follows"),
        (&["--", "gua-no-such-program"], "could not start"),
        (&["--filter", "no/such"], "no case"),
        (&["--known-failures", "missing.txt"], "missing.txt"),
    ] {
        let (status, printed) = conformance(folder.path(), arguments);
        assert!(status == Some(2) && printed.contains(words), "{arguments:?}: {printed}");
    }
}

#[test]
fn known_failures_saved_on_windows_are_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("known.txt"), format!("\u{feff}{CLICK} # why\r\n\r\n")).unwrap();
    let (status, printed) =
        conformance(folder.path(), &["--filter", CLICK, "--known-failures", "known.txt"]);

    assert_eq!(status, Some(1));
    assert!(printed.contains(&format!("{CLICK} passes")), "{printed}");
}
