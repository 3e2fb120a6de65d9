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

#[test]
fn a_log_gets_a_line_of_progress_for_each_area() {
    let folder = tempfile::tempdir().unwrap();
    let (_, printed) =
        conformance(folder.path(), &["--filter", CLICK, "--filter", "the-adapter-names-itself"]);

    assert!(printed.contains("[1/2] 1 passed\n") && !printed.contains('\r'), "{printed}");
}

#[test]
fn the_exported_suite_runs_and_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| conformance(folder.path(), arguments);

    assert_eq!(run(&["--export", "my suite"]).0, Some(0));
    for file in [
        "rules/tree.md",
        "scenes/buttons.json",
        "schemas/scene.schema.json",
        "case.schema.json",
        "limits.json",
    ] {
        assert!(folder.path().join("my suite").join(file).is_file(), "{file}");
    }
    assert!(!folder.path().join("my suite/examples").exists());
    let listed = run(&["--list"]);
    assert!(listed.1.contains(&format!("{CLICK}  # actions.click\n")));
    assert_eq!(run(&["--list", "--suite", "my suite"]), listed);
    assert_eq!(run(&["--suite", "my suite", "--filter", CLICK]).0, Some(0));
    let (status, printed) = run(&["--export", "my suite"]);
    assert!(status == Some(2) && printed.contains("not empty"), "{printed}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_even_twice_writes_the_report_and_ends_the_fixtures_children() {
    use std::io::Read;
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    // The grandchild ignores a polite signal, and holds the pipe open for as long as it lives.
    let script = "trap '' TERM; (sleep 60; echo survived) > pipe & wait";
    let mut command = Command::new(GUA);
    command.args(["conformance", "--json", "r.json", "--", "sh", "-c", script]);
    let mut run = command.current_dir(folder.path()).stdout(Stdio::null()).spawn().unwrap();
    let mut pipe = fs::File::open(pipe).unwrap();
    for _ in 0..2 {
        kill_process(Pid::from_child(&run), Signal::INT).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100));
    }

    assert_eq!(run.wait().unwrap().code(), Some(1));
    let mut last_words = String::new();
    pipe.read_to_string(&mut last_words).unwrap();
    assert_eq!(last_words, "");
    assert!(fs::read_to_string(folder.path().join("r.json")).unwrap().contains("interrupted"));
}

#[cfg(unix)]
#[test]
fn what_a_fixture_prints_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let (_, printed) = conformance(folder.path(), &["--", "printf", "a\u{1b}[2Jb\u{202e}c"]);

    assert!(printed.contains(r"| a\u001b[2Jb\u202ec"), "{printed}");
}
