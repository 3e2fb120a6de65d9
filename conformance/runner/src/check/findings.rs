//! What a check of a running game found.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::Value;

use crate::spec::rule_text;

/// A broken rule, or a warning.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// The id of the rule.
    pub rule: &'static str,
    /// What was seen. It may quote the game.
    pub message: String,
    /// The ids of the nodes that it is about, where it lists them.
    pub nodes: Vec<String>,
    /// How to mend it, where the rule does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<&'static str>,
}

impl Finding {
    /// What its rule says, on one line.
    pub fn rule_text(&self) -> String {
        rule_text(self.rule)
    }
}

/// Everything that a check found.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Checkup {
    /// Whether no rule was broken. Warnings do not count.
    pub ok: bool,
    /// How many nodes the tree had.
    pub nodes: usize,
    /// How many replies fitted the schemas.
    pub replies: usize,
    /// The rules that were broken.
    pub violations: Vec<Finding>,
    /// What is allowed, but will get in a test's way.
    pub warnings: Vec<Finding>,
    /// The rules that were checked, whether they held or not.
    pub checked: BTreeSet<&'static str>,
    /// The rules that could not be, each with the reason.
    pub unchecked: BTreeMap<&'static str, String>,
}

impl Checkup {
    /// Notes that a rule was checked, and how it was broken if it was.
    pub(super) fn judge(&mut self, rule: &'static str, fault: Option<String>) {
        self.checked.insert(rule);
        let finding = fault.map(|message| Finding { rule, message, nodes: vec![], advice: None });
        self.violations.extend(finding.filter(|it| !self.violations.contains(it)));
    }

    /// The same for a rule of every node. The first fault is told, and all the nodes are listed.
    pub(super) fn judge_each<'a>(
        &mut self,
        rule: &'static str,
        faults: impl Iterator<Item = (&'a Value, String)>,
    ) {
        self.checked.insert(rule);
        let mut faults = faults.peekable();
        let Some((node, fault)) = faults.peek() else { return };
        let message = format!("node {} {fault}", node["id"]);
        let nodes = faults.filter_map(|(node, _)| Some(node["id"].as_str()?.to_owned())).collect();
        self.violations.push(Finding { rule, message, nodes, advice: None });
    }

    pub(super) fn leave_unchecked(&mut self, rule: &'static str, why: &str) {
        self.unchecked.entry(rule).or_insert_with(|| why.to_owned());
    }

    /// Works out the verdict.
    pub(super) fn close(mut self) -> Self {
        for violation in &self.violations {
            self.unchecked.remove(violation.rule);
        }
        self.checked.retain(|rule| !self.unchecked.contains_key(rule));
        Self { ok: self.violations.is_empty(), ..self }
    }
}
