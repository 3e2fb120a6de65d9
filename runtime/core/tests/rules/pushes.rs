use gua_protocol::{LogLevel, limits};
use serde_json::json;

use crate::table::*;

fn fall_behind(revisions: usize) -> serde_json::Value {
    let mut table = Table::showing(&[at(0.0, button("a", ""))]);
    table.read("subscribe_tree");
    for x in 1..=revisions {
        table.show(&[at(x as f64, button("a", ""))]);
    }
    let push = table.message().unwrap();
    assert_valid("Push", &push);
    assert!(table.message().is_none(), "a backlog was kept");
    push
}

#[test]
fn a_slow_subscriber_gets_one_push_and_past_the_limit_it_is_a_snapshot() {
    assert_eq!(fall_behind(limits::MAX_REVISIONS_BEHIND)["type"], "tree_changes");
    assert_eq!(fall_behind(limits::MAX_REVISIONS_BEHIND + 1)["type"], "tree_snapshot");
}

#[test]
fn a_subscriber_hears_of_each_log_entry_once_and_nothing_on_an_idle_screen() {
    let mut table = Table::showing(&[]);
    table.session.add_log(LogLevel::Info, "before", table.now);
    table.read("subscribe_tree");
    table.session.add_log(LogLevel::Warn, "after", table.now);
    table.show(&[]);

    assert_eq!(
        table.message().unwrap()["logs"],
        json!([{ "sequence": 2, "level": "warn", "message": "after" }])
    );
    table.show(&[]);
    assert!(table.message().is_none());
}

#[test]
fn only_a_client_with_an_origin_gets_snapshots_and_only_of_changes() {
    let mut table = Table::showing(&[]);
    table.show(&[button("a", "")]);
    assert!(table.message().is_none());

    table.client = table.session.connect(true);
    assert_eq!(table.message().unwrap()["type"], "snapshot");
    table.show(&[button("a", "")]);
    assert!(table.message().is_none());
    table.show(&[]);
    assert_eq!(table.message().unwrap()["snapshot"]["uiTree"]["nodes"], json!([]));
}
