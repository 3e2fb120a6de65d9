//! Each kind of change in the catalog, the tables and the rules.

use gua_schemas::diff::Verdict::{Additive, Breaking, PossiblyBreaking};
use gua_schemas::diff::{Side, Verdict};
use serde_json::{Value, json};

use crate::diff::{changes, small_spec};

/// The one change from `old` to `new`, two texts of the file at `path`, and the one back.
#[track_caller]
fn there_and_back(path: &str, old: impl ToString, new: impl ToString) -> [(Side, Verdict); 2] {
    let [old, new] = [old.to_string(), new.to_string()].map(|text| {
        let mut files = small_spec(json!({}));
        files.insert(path, &text);
        files
    });
    let both = [changes(&old, &new), changes(&new, &old)];
    assert!(both.iter().all(|changes| changes.len() == 1), "{both:#?}");
    both.map(|changes| (changes[0].side, changes[0].verdict))
}

#[track_caller]
fn verdicts(path: &str, old: impl ToString, new: impl ToString) -> [Verdict; 2] {
    there_and_back(path, old, new).map(|(_, verdict)| verdict)
}

fn commands() -> Value {
    small_spec(json!({})).json("commands.json").unwrap()
}

#[test]
fn a_new_command_is_additive_and_its_removal_breaks_requests() {
    let found = there_and_back("commands.json", json!({ "commands": [] }), commands());
    assert_eq!(found, [(Side::Request, Additive), (Side::Request, Breaking)]);
}

#[test]
fn each_column_of_a_command_is_judged() {
    let columns = [
        ("guardedRequest", json!("Echo"), [Additive, Breaking]),
        ("capability", json!("echo_v2"), [Breaking, Breaking]),
        ("profile", json!("debug"), [Breaking, Additive]),
        ("whileFrozen", json!("refuses"), [Breaking, Additive]),
        ("whileFrozen", json!("runs_frames"), [PossiblyBreaking, PossiblyBreaking]),
        ("inOrder", json!(false), [Breaking, Breaking]),
        ("readsTree", json!(true), [PossiblyBreaking, PossiblyBreaking]),
        ("errors", json!(["timeout", "frozen"]), [Additive, PossiblyBreaking]),
    ];
    for (column, value, expected) in columns {
        let mut changed = commands();
        changed["commands"][0][column] = value;
        assert_eq!(verdicts("commands.json", commands(), changed), expected, "{column}");
    }
}

#[test]
fn a_limit_is_judged_by_what_it_bounds() {
    let limit = |name: &str, value| json!({ name: { "value": value, "description": "" } });
    let raised = |name| verdicts("limits.json", limit(name, 1), limit(name, 2));
    assert_eq!(raised("maxNodes"), [Additive, Breaking]);
    assert_eq!(raised("defaultLeaseMs"), [Breaking, Breaking]);
    assert_eq!(raised("frameTimeoutMs"), [PossiblyBreaking, PossiblyBreaking]);
    assert_eq!(verdicts("limits.json", "{}", limit("maxNodes", 1)), [Additive, Breaking]);
}

#[test]
fn a_new_name_is_additive_and_its_removal_is_breaking() {
    let listing = |name: &str, members| json!({ "$defs": { name: { "enum": members } } });
    let more = "schemas/more.schema.json";
    let additions = [
        ("environment.json", json!({}), json!({ "port": { "name": "PORT", "description": "" } })),
        ("roles.json", json!({ "tab": [] }), json!({ "tab": ["click"] })),
        ("keys.json", json!({}), json!({ "Enter": { "aliases": ["Return"] } })),
        (more, listing("Capability", vec!["a"]), listing("Capability", vec!["a", "b"])),
        (more, listing("Refusal", vec!["a"]), listing("Refusal", vec!["a", "b"])),
    ];
    for (path, old, new) in additions {
        let expected = [(Side::Catalog, Additive), (Side::Catalog, Breaking)];
        assert_eq!(there_and_back(path, old, new), expected, "{path}");
    }
}

#[test]
fn another_id_is_breaking() {
    let file = |id| json!({ "$id": id });
    assert_eq!(verdicts("schemas/more.schema.json", file("a:b"), file("a:c")), [Breaking; 2]);
}

#[test]
fn a_reworded_rule_or_an_unknown_table_is_left_to_a_person() {
    let rule = "## saves.kept\n\nA save is kept.";
    assert_eq!(verdicts("rules/saves.md", "", rule), [Additive, Breaking]);
    assert_eq!(
        verdicts("rules/saves.md", rule, rule.replace("is", "may be")),
        [PossiblyBreaking; 2]
    );
    assert_eq!(verdicts("sounds.json", "[1]", "[2]"), [PossiblyBreaking; 2]);
}
