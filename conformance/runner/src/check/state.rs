//! The rules of what a game publishes beside its UI tree.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{Examiner, is_same_tree};
use crate::json::items;
use crate::pixels::Image;
use crate::spec::limit;

/// Says what is wrong with a result that fits its schema.
type Judge = fn(&Value) -> Option<String>;

/// Each read that can be judged alone, after its rule.
const READS: [(&str, &str, Judge); 11] = [
    ("diagnostics.logs", "get_logs", logs),
    ("diagnostics.read-only", "get_diagnostics", diagnostics),
    ("screenshots.stored", "get_screenshot", screenshot),
    ("world.objects", "get_world_object_tree", |_| None),
    ("world.query", "query_world_objects", |_| None),
    ("input.map", "get_game_input_actions", action_map),
    ("input.metadata", "get_game_input_actions_v2", action_map),
    ("input.search", "find_game_input_actions", action_search),
    ("input.state", "get_game_input_state", holds),
    ("clock.offered", "get_clock", |_| None),
    ("spatial.grant", "get_spatial_info", |_| None),
];

impl Examiner {
    pub(super) fn state(&mut self) {
        for (rule, command, judge) in READS {
            if let Some(result) = self.read(rule, command, &json!({})) {
                self.checkup.judge(rule, judge(&result));
            }
        }
    }

    /// Returns the game's profile, which only this reply names.
    pub(super) fn observed_values(&mut self) -> Option<Value> {
        const RULE: &str = "observe.values";
        let mut snapshot = self.read(RULE, "get_observe_snapshot", &json!({}))?;
        let entries = items(&snapshot["document"]["entries"]);
        let fault = if !rises(entries, "registrationId") {
            Some("the entries are not in the order of their ids".into())
        } else {
            (items(&snapshot["catalogs"]).len() != entries.len())
                .then(|| "catalogs does not have one object for each entry".into())
        };
        self.checkup.judge(RULE, fault);
        Some(snapshot["document"]["profile"].take())
    }
}

fn rises(list: &[Value], member: &str) -> bool {
    list.is_sorted_by(|one, next| one[member].as_u64() < next[member].as_u64())
}

fn logs(logs: &Value) -> Option<String> {
    let entries = items(logs);
    if entries.len() > limit("maxLogEntries") {
        return Some(format!("the log has {} entries, more than maxLogEntries", entries.len()));
    }
    (!rises(entries, "sequence")).then(|| "the log's sequence numbers do not rise".into())
}

fn diagnostics(diagnostics: &Value) -> Option<String> {
    let is_one_moment = is_same_tree(diagnostics, &diagnostics["uiTree"]);
    (!is_one_moment).then(|| "the tree in the diagnostics is of another moment".into())
}

fn screenshot(stored: &Value) -> Option<String> {
    if stored["dataUri"] != "" {
        return Image::of(stored).err().map(|failure| failure.message);
    }
    (stored["width"] != 0 || stored["height"] != 0).then(|| "an empty image has a size".into())
}

fn action_map(map: &Value) -> Option<String> {
    let mut ids = HashSet::new();
    let repeated = items(&map["actions"]).iter().find(|action| !ids.insert(&action["id"]));
    repeated.map(|action| format!("the action {} appears twice", action["id"]))
}

fn action_search(found: &Value) -> Option<String> {
    let is_sorted = items(&found["actions"]).is_sorted_by_key(|action| action["id"].as_str());
    (!is_sorted).then(|| "the actions that a search finds are not sorted by id".into())
}

fn holds(state: &Value) -> Option<String> {
    let is_empty = items(&state["held"]).is_empty();
    (!is_empty).then(|| "a new connection is shown holds that are not its own".into())
}
