use gua_core::NodeView;
use serde_json::{Value, json};

use crate::table::*;

fn query(nodes: &[NodeView], mut selector: Value) -> Value {
    selector["type"] = json!("query_nodes");
    let result = Table::showing(nodes).ask(selector);
    assert_valid("QueryResult", &result);
    result
}

#[test]
fn a_selector_may_look_around() {
    let nodes = [button("a", "Save"), button("b", "Save as")];
    let result = query(&nodes, json!({ "name": "Save(?! as)", "nameMatch": 2 }));
    assert_eq!(
        result["matches"],
        json!([{ "id": "a", "role": "button", "label": "Save", "parentId": null }])
    );
}

#[test]
fn a_pattern_with_lookaround_may_count_its_repetitions() {
    let ids = Vec::from_iter((0..10_000).map(|it| it.to_string()));
    let nodes = Vec::from_iter(ids.iter().map(|id| button(id, id)));
    let pattern = r"^(?:(?![1-9])(0|x.)+){1,5000}(?: ?){3}$";
    assert_eq!(query(&nodes, json!({ "name": pattern, "nameMatch": 2 }))["matches"][0]["id"], "0");
}

#[test]
fn a_pattern_means_the_same_whichever_engine_runs_it() {
    let long = "z".repeat(30);
    let nodes = [button("a", "aa"), button("b", "f{x}"), button("c", &long)];
    for (pattern, ids) in [
        ("^a++a$", json!([])),
        (r"^\h{x}", json!(["b"])),
        ("(?i)^A[A-C]$", json!(["a"])),
        (r"(.)\1{20,}", json!(["c"])),
        (r"^(?=(?:(?!x).)*$)((.)\2)+\Z", json!(["a", "c"])),
    ] {
        let result = query(&nodes, json!({ "name": pattern, "nameMatch": 2 }));
        assert_eq!(result["valid"], true, "{pattern}: {result}");
        let found = result["matches"].as_array().unwrap().iter().map(|it| it["id"].clone());
        assert_eq!(Value::from_iter(found), ids, "{pattern}");
    }
}

#[test]
fn a_pattern_that_backtracks_without_end_makes_the_selector_invalid() {
    let label = "a".repeat(64);
    let result = query(&[button("a", &label)], json!({ "name": r"(a*)*\1b", "nameMatch": 2 }));
    assert_eq!((&result["valid"], &result["matches"]), (&json!(false), &json!([])));
}

#[test]
fn a_bad_match_mode_counts_only_if_its_criterion_is_set() {
    assert_eq!(query(&[], json!({ "name": "", "nameMatch": 9 }))["valid"], true);
    assert_eq!(query(&[], json!({ "name": "x", "nameMatch": 9 }))["error"], "unknown match mode");
}
