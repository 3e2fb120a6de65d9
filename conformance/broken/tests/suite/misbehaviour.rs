//! A fixture that crashes, hangs, never listens or talks nonsense gets a report that says so.

use std::fs::File;
use std::sync::atomic::Ordering;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use gua_conformance::{Options, Report, RunError, Status};

use crate::{SUITE, assert_problem, fixture, run, status};

/// The first presses `quit`, which these fixtures do not survive. The second comes after it.
const FATAL: &str = "actions/click/presses-only-its-own-button";
const LATER: &str = "actions/click/two-clicks-are-two-presses";

#[test]
fn a_crash_is_reported_with_its_output_and_later_cases_get_a_new_process() {
    let report = run(&fixture(&["crashes"], &[FATAL, LATER]));

    assert_problem(&report, "crashed");
    assert_problem(&report, FATAL);
    assert!(report.problems[0].output.contains("ran out of <memory>"));
    assert_eq!((status(&report, FATAL), status(&report, LATER)), (Status::Failed, Status::Passed));
}

#[test]
fn a_crash_fails_the_run_even_in_a_known_failure() {
    let known_failures = [FATAL.to_owned()].into();

    assert_problem(
        &run(&Options { known_failures, ..fixture(&["crashes"], &[FATAL, LATER]) }),
        "crashed",
    );
}

#[test]
fn the_run_gives_up_on_a_fixture_that_keeps_crashing() {
    let report = run(&fixture(&["crashes"], &["actions/results/", "diagnostics/", "version/"]));

    assert_problem(&report, "gave up");
    assert_eq!(report.cases.last().unwrap().reason.as_deref(), Some("was not reached"));
}

#[test]
fn a_hang_is_reported_and_later_cases_get_a_new_process() {
    let patience = Duration::from_secs(3);
    let report = run(&Options { patience, ..fixture(&["hangs"], &[FATAL, LATER]) });

    assert_problem(&report, "hung");
    assert_eq!((status(&report, FATAL), status(&report, LATER)), (Status::Failed, Status::Passed));
}

#[test]
fn a_fixture_that_never_listens_is_reported() {
    let startup_timeout = Duration::from_millis(200);
    let report = run(&Options { startup_timeout, ..fixture(&["never-listens"], &[]) });

    assert_problem(&report, "did not listen on GUA_BRIDGE_PORT");
    assert_eq!(report.summary.skipped, SUITE.cases().len());
}

#[test]
fn a_fixture_that_fails_to_start_is_reported_in_its_own_words() {
    let report = run(&fixture(&["fails-to-start"], &[]));

    assert_problem(&report, "before it listened");
    assert!(report.to_string().contains("| the engine ran out of <memory>"), "{report}");
    assert!(report.to_html().contains("ran out of &lt;memory&gt;"));
    assert!(report.to_junit().contains(r#"errors="1""#));
}

#[test]
fn nonsense_is_reported_as_what_it_is() {
    for (text, words) in [
        ("hello", "not JSON"),
        (r#"{ "id": 77, "ok": true, "result": null }"#, "no open request"),
        (r#"{ "id": 1, "ok": true, "result": {} }"#, "not a valid Version"),
        (r#"{ "type": "news" }"#, "not a valid Push"),
    ] {
        assert_problem(&run(&fixture(&["says", text], &[])), words);
    }
}

#[test]
fn a_command_that_does_not_exist_is_an_error_and_not_a_report() {
    let outcome = gua_conformance::run(&SUITE, &Options::new(["gua-no-such-program"]), |_, _| {});

    assert!(matches!(outcome, Err(RunError::Spawn(..))));
}

/// Runs a fixture that starts a process of its own, and checks that this is gone afterwards.
fn run_with_a_child(
    behaviour: &[&str],
    play: impl FnOnce(Options, &dyn Fn() -> bool) -> Report,
) -> Report {
    let folder = tempfile::tempdir().unwrap();
    let lock = folder.path().join("held by the child");
    let arguments = [&["has-a-child", lock.to_str().unwrap()], behaviour].concat();
    let is_alive = || File::open(&lock).is_ok_and(|file| file.try_lock_shared().is_err());

    let report = play(fixture(&arguments, &[FATAL, LATER]), &is_alive);

    assert!(lock.exists(), "the child never started:\n{report}");
    await_that("the fixture's child ends", || !is_alive());
    report
}

fn await_that(what: &str, holds: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(10));
    }
}

#[test]
fn no_process_outlives_a_fixture_that_broke_down() {
    for (behaviour, words) in [
        (&["crashes"][..], "crashed"),
        (&["fails-to-start"], "before it listened"),
        (&["says", "hello"], "not JSON"),
        (&["speaks-no-websocket"], "but not as a game"),
    ] {
        assert_problem(&run_with_a_child(behaviour, |options, _| run(&options)), words);
    }
}

#[test]
fn an_interruption_ends_a_wait_at_once_and_leaves_no_process() {
    for behaviour in ["hangs", "never-listens"] {
        let report = run_with_a_child(&[behaviour], |options, child_is_alive| {
            let forever = Duration::from_secs(3600);
            let options = Options { patience: forever, startup_timeout: forever, ..options };
            let interrupted = options.interrupted.clone();
            let running = thread::spawn(move || run(&options));
            await_that("the child starts", child_is_alive);
            // Usually far enough into the first case for it to hang. Earlier must work too.
            sleep(Duration::from_secs(1));
            interrupted.store(true, Ordering::Relaxed);
            await_that("the run ends", || running.is_finished());
            running.join().unwrap()
        });

        assert_problem(&report, "interrupted");
        assert_eq!((report.problems.len(), report.summary.skipped), (1, 2), "{report}");
    }
}
