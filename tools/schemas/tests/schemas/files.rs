//! Files as people save them, and as they get damaged.

use gua_schemas::validate::MAX_LISTED_FAULTS;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{example, faults, report};

const ENTRY: &str = r#"{"id":1,"type":"get_logs"}"#;

#[test]
fn a_fault_has_the_line_of_its_value_or_of_the_object_that_lacks_it() {
    let text = "\n{\n\"action\": {\n\"type\": \"set_checked\"\n},\n\"locator\": {\n\"a/b\": 1,\n\"id\": 7\n}\n}";
    let expected = [
        "3:/action/checked is required",
        "7:/locator/a~1b is not a known field",
        "8:/locator/id must be a string",
    ];
    assert_eq!(faults("ActRequest", text), expected);
    assert_eq!(faults("ActRequest", &text.replace('\n', "\r\n")), expected);
}

#[test]
fn broken_json_names_its_line() {
    let found = faults("", "{\r\n\"a\": 1\r\n\"b\": 2\r\n}");
    assert_eq!(found, ["3: is not JSON: expected `,` or `}` at column 1"]);
    let found = faults("", "{\n\"a\": 1,\n\"a\": 2\n}");
    assert_eq!(found, ["3: has `a` twice in one object"]);
}

#[test]
fn a_broken_line_of_a_log_costs_only_itself_even_if_it_is_the_first() {
    let cut = &ENTRY[..8];
    for (text, line) in [
        (format!("{ENTRY}\r\n\r\n{cut}\r\n{ENTRY}"), 3),
        (format!("{cut}\n{ENTRY}\n\u{feff}{ENTRY}\n"), 1),
    ] {
        let report = report("", &text);
        assert_eq!((report.documents, report.invalid, report.faults[0].line), (3, 1, line));
    }
}

#[test]
fn a_log_that_is_cut_at_both_ends_is_checked_in_between() {
    let report = report("", &format!("{}\n{ENTRY}\n{ENTRY}\n{}", &ENTRY[8..], &ENTRY[..8]));
    assert_eq!((report.documents, report.invalid), (4, 2));
}

#[test]
fn joined_files_may_differ_in_layout_and_keep_their_byte_order_marks() {
    let text = "{\"id\":\"a\"}\n\u{feff}{\n\"id\": \"b\"\n}\n\u{feff}{\n\"id\": 1\n}\n";
    assert_eq!(faults("Locator", text), ["6:/id must be a string"]);
}

#[test]
fn a_log_may_be_one_array() {
    let text = format!("[\n{ENTRY},\n{{\"id\": 1, \"ok\": true,\n\"result\": 7}}\n]");
    assert_eq!(faults("", &text), ["4:/1/result must be an array"]);
    assert_eq!(report("", &text).documents, 2);
}

#[test]
fn indented_documents_may_follow_each_other() {
    assert_eq!(
        faults("Locator", "{\n\"id\": \"a\"\n}\n{\n\"id\": 1\n}\n"),
        ["5:/id must be a string"]
    );
}

#[test]
fn white_space_holds_no_document() {
    assert_eq!(report("ui_tree", " \r\n\n").documents, 0);
}

#[test]
fn deep_nesting_is_refused() {
    let nested = |levels| format!("{}{{}}{}", r#"{"within":"#.repeat(levels), "}".repeat(levels));
    assert_eq!(faults("Locator", &nested(200_000)), ["1: is nested too deeply to be checked"]);
    assert!(faults("Locator", &nested(60))[0].ends_with("/within must have a field"));
}

#[test]
fn past_a_limit_faults_are_only_counted() {
    let report = report("Empty", &"1\n".repeat(MAX_LISTED_FAULTS + 7));
    assert_eq!((report.faults.len(), report.unlisted), (MAX_LISTED_FAULTS, 7));
    assert_eq!(report.invalid, MAX_LISTED_FAULTS + 7);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_damage_gives_faults_on_lines_that_exist(
        definition in prop::sample::select(&["UiTree", "SpatialBatch", "InputActionMap", "Push"][..]),
        place: prop::sample::Index,
        cut in 0..12_usize,
        junk in "[\\[\\]{}\",:\n0-9aé~/]{0,3}",
    ) {
        let mut text: Vec<_> = format!("{:#}", example(definition)).chars().collect();
        let start = place.index(text.len());
        text.splice(start..text.len().min(start + cut), junk.chars());
        let text = String::from_iter(text);
        for fault in report("", &text).faults {
            prop_assert!((1..=text.split('\n').count()).contains(&fault.line), "{fault:?}");
        }
    }
}
