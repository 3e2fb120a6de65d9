//! What makes a run pass or fail, and what its reports say.

use gua_conformance::{AfterFailures, CaseResult, Level, Options, RunError, Status};
use serde_json::{Value, json};

use crate::{SUITE, assert_problem, fixture, idle_fixture, run, status};

const PIXELS: &str = "bounds/pixels/bounds-are-where-the-colour-is";
const CLICK: &str = "actions/click/presses-the-button-once";

fn knowing(id: &str, options: Options) -> Options {
    Options { known_failures: [id.to_owned()].into(), ..options }
}

#[test]
fn a_known_failure_does_not_fail_the_run() {
    let report = run(&knowing(PIXELS, fixture(&["y-flipped"], &[PIXELS, CLICK])));

    assert!(report.ok, "{report}");
    assert_eq!(status(&report, PIXELS), Status::KnownFailing);
}

#[test]
fn a_known_failure_that_passes_does() {
    assert_problem(&run(&knowing(CLICK, fixture(&["faithful"], &[CLICK]))), "take it off");
}

#[test]
fn a_run_in_which_no_case_passed_fails() {
    assert_problem(&run(&fixture(&["headless"], &[PIXELS])), "no case passed");
    assert_problem(&run(&knowing(PIXELS, fixture(&["y-flipped"], &[PIXELS]))), "no case passed");
}

#[test]
fn a_skip_of_something_required_fails_the_run() {
    let requiring = |name: &str| {
        run(&Options { required: vec![name.into()], ..fixture(&["headless"], &[PIXELS, CLICK]) })
    };

    assert!(requiring("semantic_actions_v2").ok);
    assert_problem(&requiring("color"), "does not offer it");
    assert_problem(&requiring("no_such_capability_v1"), "does not offer it");
    assert_problem(&requiring("capture_screenshot_v1"), "needs feature color");
}

#[test]
fn an_excuse_covers_a_skip_but_not_the_loss_of_what_is_required() {
    let requiring = |name: &str| {
        let (required, excused) = (vec![name.into()], vec!["color".into()]);
        run(&Options { required, excused, ..fixture(&["headless"], &[PIXELS, CLICK]) })
    };

    assert!(requiring("capture_screenshot_v1").ok);
    assert_problem(&requiring("color"), "does not offer it");
}

#[test]
fn a_filter_or_known_failure_that_names_no_case_is_an_error() {
    let outcome = |options| gua_conformance::run(&SUITE, &options, |_, _| {});

    assert!(matches!(outcome(fixture(&["faithful"], &["no/such"])), Err(RunError::NoCase(_))));
    let strict = Options { level: Level::Gua, ..fixture(&["faithful"], &["engine/reach/"]) };
    assert!(matches!(outcome(strict), Err(RunError::OnlyStrict(_))));
    let unknown = knowing("no/such", fixture(&["faithful"], &[]));
    assert!(matches!(outcome(unknown), Err(RunError::UnknownCase(_))));
}

#[test]
fn the_gua_level_leaves_out_the_strict_cases() {
    let strict = run(&fixture(&["faithful"], &["actions/click/"]));
    let gua = run(&Options { level: Level::Gua, ..fixture(&["faithful"], &["actions/click/"]) });

    assert!(gua.ok && gua.cases.iter().all(|case| case.level == Level::Gua));
    assert!(gua.cases.len() < strict.cases.len());
}

#[test]
fn after_many_failures_only_a_broken_rule_loses_cases_and_the_report_says_so() {
    let last = "actions/set-value/reaches-both-ends-of-a-slider";
    let topics = ["actions/click/", "actions/keys/", "actions/set-value/"];
    let report = run(&knowing(last, idle_fixture(&topics)));

    let is_spared =
        |case: &&CaseResult| case.reason.as_ref().is_some_and(|it| it.contains("--keep-going"));
    let spared: Vec<_> = report.cases.iter().filter(is_spared).collect();
    let failed: Vec<_> = report.cases.iter().filter(|it| it.status == Status::Failed).collect();
    assert!(!spared.is_empty() && failed.len() > 20, "{report}");
    assert!(spared.iter().all(|case| failed.iter().any(|it| it.rule == case.rule)));
    assert_eq!(status(&report, last), Status::KnownFailing);
    assert!(report.to_string().contains("runs only with --keep-going"));
}

#[test]
fn a_run_can_stop_at_its_first_failure() {
    let after_failures = AfterFailures::Stop;
    let report = run(&Options { after_failures, ..idle_fixture(&["actions/click/"]) });

    assert_eq!((report.summary.failed, report.summary.skipped), (1, report.cases.len() - 1));
    assert!(!report.ok && report.problems.is_empty(), "{report}");
}

#[test]
fn no_report_shows_the_secret_of_a_case() {
    let leaks = ["a-password-is-not-published", "a-request-for-a-password-is-sensitive-unasked"];
    let report = run(&fixture(&["leaked-password"], &leaks));

    assert_eq!(report.summary.failed, 2);
    for text in [report.to_string(), report.to_json(), report.to_junit(), report.to_html()] {
        assert!(
            text.contains("[secret]") && !text.contains("sesame-17") && !text.contains("mellon-93"),
            "{text}"
        );
    }
}

#[test]
fn bounds_that_fail_by_their_numbers_get_a_picture_too() {
    let html = run(&fixture(&["y-flipped"], &["the-origin-is-top-left"])).to_html();

    for outline in [r#"class="expected" x="20" y="20""#, r#"class="reported" x="20" y="420""#] {
        assert!(html.contains(outline), "{outline} is not in the page");
    }
}

#[test]
fn the_report_counts_the_cases_of_each_capability_that_debug_is_offered() {
    let as_player = "player/projection/a-private-node-is-left-out";
    let report =
        run(&fixture(&["faithful"], &["stepping/step/runs-exactly-its-frames", as_player]));

    assert_eq!(report.summary.passed, 2, "{report}");
    assert_eq!(report.capabilities["engine_step_v1"].passed, 1);
    assert_eq!(report.capabilities["spatial_read_r1"].passed, 0);
}

#[test]
fn each_report_tells_the_story_of_a_failure() {
    let report = run(&fixture(&["y-flipped"], &[PIXELS, CLICK]));

    let json: Value = serde_json::from_str(&report.to_json()).unwrap();
    assert_eq!(
        json["summary"],
        json!({ "passed": 1, "failed": 1, "skipped": 0, "knownFailing": 0 })
    );
    assert_eq!(
        (&json["cases"][1]["id"], &json["cases"][1]["status"]),
        (&json!(PIXELS), &json!("failed"))
    );

    let terminal = report.to_string();
    let story =
        ["not where it is drawn", r#""y":40"#, r#""y":390"#, "bounds.pixels: Bounds are physical"];
    for words in story.into_iter().chain(["The reference adapter", "Unchecked areas: changes"]) {
        assert!(terminal.contains(words), "{words} is not in:\n{terminal}");
    }

    let junit = report.to_junit();
    assert!(junit.contains(r#"tests="2" skipped="0" failures="1""#), "{junit}");

    let html = report.to_html();
    for words in [
        "not where it is drawn",
        "main &gt; {&quot;id",
        r#"<image href="data:image/png"#,
        r#"y="390""#,
        "{&quot;id&quot;:&quot;journal&quot;,&quot;role&quot;:&quot;text&quot;,&quot;label&quot;:&quot;&quot;",
    ] {
        assert!(html.contains(words), "{words} is not in the page");
    }
}

#[test]
fn a_rule_is_quoted_with_the_words_of_its_links() {
    let html = run(&fixture(&["faithful"], &["a-character-types-itself"])).to_html();

    assert!(html.contains("an alias from keys.json, or"), "{html}");
}
