//! The suite tells right adapters from wrong ones.

use std::collections::HashSet;
use std::thread;

use gua_broken::faults;
use gua_conformance::{Options, Status};

use crate::{AT_ONCE, SUITE, fixture, run, status};

#[test]
fn there_are_at_least_40_broken_adapters_and_each_names_a_case() {
    let names: HashSet<_> = faults().map(|fault| fault.name).collect();

    assert!(names.len() >= 40 && names.len() == faults().count());
    assert!(faults().all(|fault| !fault.caught_by.is_empty()));
}

#[test]
fn each_broken_adapter_fails_the_cases_named_for_it() {
    thread::scope(|scope| {
        for first in 0..AT_ONCE {
            scope.spawn(move || {
                for fault in faults().skip(first).step_by(AT_ONCE) {
                    let report = run(&fixture(&[fault.name], fault.caught_by));
                    assert!(report.problems.is_empty(), "{} broke down:\n{report}", fault.name);
                    for id in fault.caught_by {
                        assert_eq!(status(&report, id), Status::Failed, "{id} on {}", fault.name);
                    }
                }
            });
        }
    });
}

#[test]
fn the_faithful_adapter_passes_those_same_cases() {
    let ids: Vec<_> = faults().flat_map(|fault| fault.caught_by).copied().collect();
    let report = run(&fixture(&["faithful"], &ids));

    assert!(report.ok && report.summary.skipped == 0, "{report}");
}

#[test]
fn the_faithful_adapter_passes_the_slow_cases() {
    let slow = SUITE.cases().iter().filter(|case| case.slow);
    let ids: Vec<_> = slow.map(|case| case.id.as_str()).collect();
    assert!(!ids.is_empty());
    let report = run(&Options { slow: true, ..fixture(&["faithful"], &ids) });

    assert!(report.ok && report.summary.passed == ids.len(), "{report}");
}

#[test]
fn a_headless_adapter_is_checked_for_saying_so_and_spared_the_pixels() {
    let report = run(&fixture(&["headless"], &["screenshots/"]));

    assert!(report.ok, "{report}");
    let says_so = status(&report, "screenshots/capture/a-game-that-cannot-capture-says-so");
    let pixels = status(&report, "screenshots/capture/is-a-png-of-the-whole-window");
    assert_eq!((says_so, pixels), (Status::Passed, Status::Skipped));
}
