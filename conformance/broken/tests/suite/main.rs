//! Tests of the conformance suite and its runner, against real fixture processes.

mod cases;
mod faults;
mod misbehaviour;
mod verdicts;

use std::sync::LazyLock;

use gua_conformance::{Options, Report, Status, Suite};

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
}
