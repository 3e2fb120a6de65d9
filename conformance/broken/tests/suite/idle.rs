//! An adapter that reports success and does nothing passes no case that expects an effect.

use std::thread;

use gua_conformance::{AfterFailures, Case, Options, Status, Subject};
use serde_json::Value;

use crate::{AT_ONCE, SUITE, idle_fixture, run};

/// Whether the step has the adapter do something, and expects it to succeed.
fn operates(step: &Value) -> bool {
    (step.get("do").is_some() || step["call"] == "act") && step.get("error").is_none()
}

/// Whether the step wants the game's own code to have seen something, or a query to have hit.
fn wants_a_trace(step: &Value) -> bool {
    let is_filled = |list: &Value| list.as_array().is_some_and(|it| !it.is_empty());
    is_filled(&step["journal"]) || is_filled(&step["saw"]) || step["expect"]["outcome"] == "hit"
}

fn expects_an_effect(case: &Case) -> bool {
    case.written_steps().any(wants_a_trace)
        || case.tests == Subject::Adapter && case.written_steps().any(operates)
}

#[test]
fn the_idle_adapter_passes_no_case_that_expects_an_effect() {
    let cases = SUITE.cases().iter().filter(|case| expects_an_effect(case) && !case.slow);
    let ids: Vec<_> = cases.map(|case| case.id.as_str()).collect();
    let results: Vec<_> = thread::scope(|scope| {
        let share = |first| {
            let ids: Vec<_> = ids.iter().copied().skip(first).step_by(AT_ONCE).collect();
            let after_failures = AfterFailures::KeepGoing;
            scope.spawn(move || run(&Options { after_failures, ..idle_fixture(&ids) }))
        };
        let runs: Vec<_> = (0..AT_ONCE).map(share).collect();
        runs.into_iter().flat_map(|run| run.join().unwrap().cases).collect()
    });
    // A filter also chooses the cases whose ids merely contain it.
    let result_of = |id: &&str| results.iter().find(|it| it.id == *id).unwrap();
    let results: Vec<_> = ids.iter().map(result_of).collect();

    let passed = results.iter().filter(|it| it.status == Status::Passed);
    let passed: Vec<_> = passed.map(|it| &it.id).collect();
    let failures: Vec<_> = results.iter().filter_map(|it| it.failure.as_ref()).collect();
    println!("{} cases failed, of {} that expect an effect", failures.len(), ids.len());
    assert!(passed.is_empty(), "{passed:#?}");
    assert!(failures.len() >= 250);
    // Haste must not be what fails them.
    let unbuilt: Vec<_> = failures.iter().filter(|it| it.step.is_none()).collect();
    assert!(unbuilt.is_empty(), "{unbuilt:#?}");
}
