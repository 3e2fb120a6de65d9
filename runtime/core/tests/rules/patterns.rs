//! A locator's regular expressions run inside the game's frame, and a game that quits waits for a selector's.

use gua_core::NodeView;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use crate::arcade::Arcade;
use crate::table::*;

const LATIN: (char, char) = ('a', 'z');
const CJK: (char, char) = ('一', '龥');
const WIDE: &str = r"(?:.?){700}\b[0-9]";

/// Buttons whose ids are their numbers, with labels in which nothing repeats.
fn showing_noise(count: usize, length: usize, (first, last): (char, char)) -> Table {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let letters = Vec::from_iter(first..=last);
    let mut letter = || letters[rng.next_u32() as usize % letters.len()];
    let mut label = || (0..length).map(|_| letter()).collect::<String>();
    let texts: Vec<_> = (0..count).map(|index| (index.to_string(), label())).collect();
    let nodes: Vec<NodeView> = texts.iter().map(|(id, label)| button(id, label)).collect();
    Table::showing(&nodes)
}

/// Only the word boundary keeps `WIDE` from matching it.
fn near_miss() -> String {
    "字".repeat(3000) + "1"
}

fn named(pattern: &str) -> Value {
    json!({ "name": pattern, "match": "regex" })
}

fn wait_for_none(locator: &Value) -> Value {
    json!({ "type": "wait", "until": { "locator": locator, "present": false } })
}

fn assert_too_costly(error: &str) {
    assert!(error.starts_with("invalid_request") && error.contains("too much work"), "{error}");
}

#[test]
fn a_pattern_that_would_stall_the_game_ends_its_command() {
    let many_ways = format!("(?:[a-z]{}){{25}}[a-m][a-z]{{15}}[0-9]", "|".repeat(900));
    for (mut table, pattern) in [
        (showing_noise(1000, 24, LATIN), many_ways.as_str()),
        (showing_noise(1000, 24, LATIN), "(?:[a-z]?){4000}[a-m][a-z]{15}[0-9]"),
        (showing_noise(20, 3000, CJK), WIDE),
        (showing_noise(20, 3000, CJK), "[一-怀].{200}[0-9]"),
    ] {
        let locator = named(pattern);
        for request in [
            wait_for_none(&locator),
            wait_for_none(&json!({ "within": locator })),
            json!({ "type": "act", "locator": locator, "action": { "type": "click" } }),
        ] {
            assert_too_costly(&table.refusal(request));
        }
        assert!(table.take().is_none());
    }
}

#[test]
fn so_does_one_that_is_slow_to_parse() {
    let mut table = Table::showing(&[button("a", "Start")]);
    for (start, class, end) in [
        ("(?i)", r"[\s\S]", ""),
        ("(?i:", r"\p{Any}", ")"),
        ("(?i)[", r"\p{Any}", "]"),
        ("(?i)[", r"[\s\S]", "]"),
        ("(?i)[", r"\S~~", "a]"),
    ] {
        let pattern = |count| named(&format!("{start}{}{end}!", class.repeat(count)));
        table.ask(wait_for_none(&pattern(2)));
        assert_too_costly(&table.refusal(wait_for_none(&pattern(40))));
    }
    table.ask(wait_for_none(&named(&r"[\s\S]".repeat(40))));
}

#[test]
fn so_does_one_in_a_condition() {
    let long = near_miss();
    let mut table = Table::showing(&[NodeView { value: Some(&long), ..button("a", &long) }]);
    for member in ["text", "value"] {
        let until = json!({ "locator": { "id": "a" }, member: WIDE, "match": "regex" });
        assert_too_costly(&table.refusal(json!({ "type": "wait", "until": until })));
    }
}

#[test]
fn so_does_one_in_a_step() {
    let mut arcade = Arcade::new();
    arcade.freeze();
    arcade.table.show(&[button("a", &near_miss())]);
    let until = json!({ "locator": named(WIDE) });
    arcade.table.send(json!({ "type": "engine_step", "frames": 9, "until": until }));
    arcade.run(1000);
    assert_too_costly(&arcade.table.error());
}

#[test]
fn the_scopes_of_a_locator_share_its_steps() {
    let (label, ids) = ("字".repeat(40), ["0", "1", "2", "3", "4", "5", "6", "7"]);
    let link = |at: usize| NodeView {
        parent_id: at.checked_sub(1).map(|it| ids[it]),
        ..button(ids[at], &label)
    };
    let mut table = Table::showing(&Vec::from_iter((0..ids.len()).map(link)));
    let nested = |pattern: &str, depth| {
        let scope = |within, _| json!({ "name": pattern, "match": "regex", "within": within });
        wait_for_none(
            &json!({ "name": "absent", "within": (1..depth).fold(named(pattern), scope) }),
        )
    };
    for (slow_to_match_or_compile, depth) in [(r"(?:.?){700}\b$", 6), (r"\w{20}!", 40)] {
        table.ask(nested(slow_to_match_or_compile, 1));
        assert_too_costly(&table.refusal(nested(slow_to_match_or_compile, depth)));
    }
}

#[test]
fn everyday_patterns_search_a_large_tree() {
    let words: Vec<_> =
        ('a'..='z').flat_map(|it| [format!("{it}pple-"), format!("{it}range-")]).collect();
    let patterns = [
        r"^Score: \d+$",
        r"(?i)\bstart game\b",
        r"\w+ \w+",
        r"(?i)\b(yes|no|ok)\b",
        r".*\b(save|load)\b.*",
        r"^(\w+\s+){2,9}\p{Lu}",
        ".{0,80}!",
        &words.join("|"),
    ];
    for mut table in [showing_noise(20_000, 24, LATIN), showing_noise(100, 3000, CJK)] {
        for pattern in patterns {
            assert_eq!(table.ask(wait_for_none(&named(pattern)))["nodes"], json!([]), "{pattern}");
        }
    }
}

#[test]
fn a_selector_is_invalid_once_its_pattern_has_used_its_steps() {
    let mut table = showing_noise(2000, 24, LATIN);
    let pattern = "(?:[a-z]?){4000}[a-m][a-z]{15}[0-9]";
    let result = table.ask(json!({ "type": "query_nodes", "name": pattern, "nameMatch": 2 }));
    assert_eq!(result["valid"], false);
    assert!(result["error"].as_str().unwrap().contains("too much work"), "{result}");
}
