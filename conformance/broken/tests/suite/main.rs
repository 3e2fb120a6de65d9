//! Tests of the conformance suite and its runner, against real fixture processes.

mod cases;
mod check;
mod faults;
mod idle;
mod misbehaviour;
mod verdicts;

use std::sync::LazyLock;
use std::time::Duration;

use gua_conformance::{Options, Report, Status, Suite};

/// A failing case mostly waits, so several fixtures can share the processors.
const AT_ONCE: usize = 6;

static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::embedded().unwrap());

/// Options that start the test program with `arguments`, and choose cases by `filters`.
fn fixture(arguments: &[&str], filters: &[&str]) -> Options {
    let command = [&[env!("CARGO_BIN_EXE_gua-broken")], arguments].concat();
    Options {
        client: Some(command[0].into()),
        filters: filters.iter().map(|&filter| filter.into()).collect(),
        ..Options::new(command)
    }
}

/// The same with the shortest waits and no restarts, for an adapter under which the game never
/// changes, however long one waits.
fn idle_fixture(filters: &[&str]) -> Options {
    Options {
        fair_time: Duration::ZERO,
        fair_frames: 12,
        restarts: false,
        ..fixture(&["idle"], filters)
    }
}

fn run(options: &Options) -> Report {
    gua_conformance::run(&SUITE, options, |_, _| {}).unwrap()
}

fn status(report: &Report, id: &str) -> Status {
    let case = report.cases.iter().find(|case| case.id == id);
    case.unwrap_or_else(|| panic!("{id} was not chosen")).status
}

#[track_caller]
fn assert_problem(report: &Report, words: &str) {
    assert!(!report.ok, "{report}");
    assert!(report.problems.iter().any(|problem| problem.message.contains(words)), "{report}");
    for text in [report.to_string(), report.to_json(), report.to_junit(), report.to_html()] {
        assert!(text.contains(words), "{words} is not in:\n{text:.2000}");
    }
}
