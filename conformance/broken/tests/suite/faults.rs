//! The suite tells right adapters from wrong ones.

use std::thread;

use gua_broken::FAULTS;
use gua_conformance::{Options, Status};

use crate::{SUITE, fixture, run, status};

#[test]
fn each_broken_adapter_fails_the_cases_named_for_it() {
    // A failing case mostly waits, so several fixtures can share the processors.
    thread::scope(|scope| {
        for faults in FAULTS.chunks(FAULTS.len().div_ceil(4)) {
            scope.spawn(move || {
                for fault in faults {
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
    let ids: Vec<_> = FAULTS.iter().flat_map(|fault| fault.caught_by).copied().collect();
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
