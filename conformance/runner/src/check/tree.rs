//! The rules of the UI tree, and of the reads that must agree with it.

use std::collections::HashSet;
use std::thread::sleep;
use std::time::{Duration, Instant};

use gua_spec::Spec;
use serde_json::{Value, json};

use super::{CheckError, Examiner, is_same_tree, lookalikes};
use crate::json::{items, nodes};
use crate::spec::{limit, refusal};

const STATUS: &str = "diagnostics.status";
const POLL: Duration = Duration::from_millis(20);

/// Says whether a node meets a selector.
type Meets = fn(&Value) -> bool;

impl Examiner {
    /// A game that has just started has an empty tree, which would pass every check.
    pub(super) fn await_a_frame(&mut self) -> Result<(), CheckError> {
        let deadline = Instant::now() + Duration::from_millis(limit("frameTimeoutMs") as u64);
        while let Some(reply) = self.request(STATUS, "get_context_status", &json!({})) {
            if refusal(&reply, "no_frames").is_some() {
                let error = reply["error"].as_str().unwrap_or_default();
                return Err(CheckError::NoFrames(error.into()));
            }
            let status = &reply["result"];
            if status["frameSequence"] != 0 || status["nodeCount"] != 0 {
                break;
            } else if Instant::now() > deadline {
                return Err(CheckError::NoFrames("the game has shown no frame yet".into()));
            }
            sleep(POLL);
        }
        Ok(())
    }

    pub(super) fn ui(&mut self, is_debug: bool) {
        let Some(tree) = self.read("tree.shape", "get_ui_tree", &json!({})) else {
            for rule in ["tree.actions", "tree.revisions", "selectors.criteria"] {
                self.checkup.leave_unchecked(rule, "there was no sound tree to read");
            }
            return;
        };
        self.checkup.nodes = nodes(&tree).len();
        self.judge_nodes(nodes(&tree), is_debug);
        self.checkup.warnings.extend(lookalikes::warnings(nodes(&tree)));

        let mut disagreements = self.selectors(&tree);
        if let Some(status) = self.read(STATUS, "get_context_status", &json!({})) {
            let (counted, there) = (&status["nodeCount"], nodes(&tree).len());
            if *counted != there {
                let fault = format!("nodeCount is {counted}, but the tree has {there} nodes");
                disagreements.push((STATUS, fault));
            }
        }
        let later = self.read("tree.frames", "get_ui_tree", &json!({}));
        if let Some(later) = later.as_ref().filter(|it| it["sessionEpoch"] == tree["sessionEpoch"])
        {
            self.judge_counters(&tree, later);
        }
        let stood_still = later.is_some_and(|later| is_same_tree(&tree, &later));
        for (rule, fault) in disagreements {
            if stood_still {
                self.checkup.judge(rule, Some(fault));
            } else {
                self.checkup.leave_unchecked(rule, "the tree changed meanwhile");
            }
        }
    }

    fn judge_nodes(&mut self, nodes: &[Value], is_debug: bool) {
        let faults = nodes.iter().filter_map(|node| Some((node, wrong_actions(node, is_debug)?)));
        self.checkup.judge_each("tree.actions", faults);

        let hidden = nodes.iter().filter(|node| node["visible"] == false);
        let hidden: HashSet<_> = hidden.map(|node| &node["id"]).collect();
        let shown = nodes.iter().filter(|it| it["visible"] == true);
        let faults = shown.filter(|node| hidden.contains(&node["parentId"]));
        let faults =
            faults.map(|it| (it, format!("is visible under the hidden {}", it["parentId"])));
        self.checkup.judge_each("tree.hidden-nodes-stay", faults);
    }

    fn judge_counters(&mut self, earlier: &Value, later: &Value) {
        let gain = |counter: &str| {
            let [from, to] = [earlier, later].map(|it| it[counter].as_i64().unwrap_or_default());
            to - from
        };
        let (frames, revisions) = (gain("frameSequence"), gain("revision"));
        let differs = ["screen", "nodes"].iter().any(|part| earlier[part] != later[part]);
        self.checkup.judge("tree.frames", (frames < 0).then(|| "frameSequence fell".into()));
        let fault = match revisions {
            ..0 => Some("revision fell"),
            0 if differs => Some("the tree changed, but its revision did not"),
            1 if !differs && earlier["revision"] != 0 => {
                Some("revision rose, but the tree is the same")
            }
            _ if revisions > frames.max(0) => Some("revision rose by more than frameSequence"),
            _ => None,
        };
        self.checkup.judge("tree.revisions", fault.map(String::from));
    }

    /// Runs selectors, and returns where their matches are not what `tree` says.
    fn selectors(&mut self, tree: &Value) -> Vec<(&'static str, String)> {
        let selectors: [(_, _, Meets); 4] = [
            ("selectors.criteria", json!({}), |_| true),
            ("selectors.criteria", json!({ "role": "button" }), |it| it["role"] == "button"),
            ("selectors.match-modes", json!({ "role": "^text", "roleMatch": 2 }), |it| {
                it["role"].as_str().is_some_and(|role| role.starts_with("text"))
            }),
            ("selectors.filters", json!({ "visible": 2, "enabled": 2 }), |it| {
                it["visible"] == true && it["enabled"] == true
            }),
        ];
        let mut disagreements = Vec::new();
        for (rule, selector, meets) in selectors {
            let Some(result) = self.read(rule, "query_nodes", &selector) else { continue };
            let found = items(&result["matches"]).iter().map(|it| &it["id"]);
            if !found.eq(nodes(tree).iter().filter(|it| meets(it)).map(|it| &it["id"])) {
                let fault = format!("query_nodes {selector} does not give the nodes that meet it");
                disagreements.push((rule, fault));
            }
        }
        let unclosed = json!({ "name": "(", "nameMatch": 2 });
        if let Some(result) = self.read("selectors.invalid", "query_nodes", &unclosed) {
            let fault = || "a regular expression that does not parse is taken as valid".into();
            self.checkup.judge("selectors.invalid", (result["valid"] == true).then(fault));
        }
        disagreements
    }
}

/// A policy may narrow a Player's actions, so only Debug must list them all.
fn wrong_actions(node: &Value, is_debug: bool) -> Option<String> {
    let role = node["role"].as_str()?;
    let (own, listed) = (Spec::embedded().catalog.roles.get(role)?, items(&node["actions"]));
    if node["enabled"] == false {
        return listed.first().map(|action| format!("is disabled, but lists {action}"));
    }
    if let Some(action) = listed.iter().find(|&action| !own.iter().any(|it| action == it)) {
        return Some(format!("lists {action}, which a {role} does not have"));
    }
    let missing = own.iter().find(|&it| is_debug && !listed.iter().any(|action| action == it));
    missing.map(|action| format!("is an enabled {role}, but does not list \"{action}\""))
}
