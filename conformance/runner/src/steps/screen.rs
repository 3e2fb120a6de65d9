//! The steps that look at the game: its nodes, its journal and its pixels.

use serde_json::{Value, json};

use crate::failure::{Checked, failure};
use crate::fixture::JOURNAL;
use crate::json::{nodes, text_of};
use crate::pixels::{self, Picture};
use crate::session::Session;

/// An adapter that takes no screenshots must not make each failure slow.
const PICTURE_TIMEOUT_MS: u32 = 1000;

impl Session<'_> {
    /// An id is used as it is, so that a case can name a node that does not exist.
    pub(super) fn node_id(&mut self, wanted: &Value) -> Checked<Value> {
        if wanted.is_string() {
            return self.variables.fill(wanted);
        }
        Ok(self.await_nodes(wanted, 1, None)?[0]["id"].take())
    }

    pub(super) fn expect_nodes(
        &mut self,
        wanted: &Value,
        count: usize,
        expect: Option<&Value>,
    ) -> Checked {
        self.await_nodes(wanted, count, expect).map(drop).map_err(|mut failure| {
            if let Some(pattern) = expect.and_then(|it| it.get("bounds")) {
                let mark = self.log.mark();
                failure.picture = self.picture_of(wanted, pattern);
                self.log.rewind(mark);
            }
            failure
        })
    }

    /// For the report, if the game can give one.
    fn picture_of(&mut self, wanted: &Value, bounds: &Value) -> Option<Picture> {
        if self.connection().ok()?.is_lost {
            return None;
        }
        let capture =
            self.call("capture_screenshot", &json!({ "timeoutMs": PICTURE_TIMEOUT_MS })).ok()?;
        let node = self.await_nodes(wanted, 1, None).ok()?.remove(0);
        Picture::of_mismatch(&capture, &node, bounds)
    }

    /// Waits until `count` nodes are found, and each matches `expect`.
    fn await_nodes(
        &mut self,
        wanted: &Value,
        count: usize,
        expect: Option<&Value>,
    ) -> Checked<Vec<Value>> {
        let wanted = match wanted {
            Value::String(_) => &json!({ "id": wanted }),
            pattern => pattern,
        };
        self.eventually(|this| {
            let tree = this.tree()?;
            let mut found = Vec::new();
            for node in nodes(&tree) {
                if this.variables.matches(wanted, node)? {
                    found.push(node.clone());
                }
            }
            if found.len() != count {
                let message = format!("{} nodes match {wanted}, not {count}", found.len());
                return Ok(Err(failure(message).received(&outline(&tree))));
            }
            let mut pairs = found.iter().flat_map(|node| expect.zip(Some(node)));
            let matched = pairs.try_for_each(|(pattern, node)| {
                let what = format!("node {}", node["id"]);
                this.variables.expect(&what, pattern, node)
            });
            Ok(matched.map(|()| found))
        })
    }

    /// The lines that the game's handlers wrote in the current scene.
    pub(crate) fn journal(&self, tree: &Value) -> Checked<Value> {
        let mut lines = text_of(tree, JOURNAL).unwrap_or_default().split('\n');
        if lines.next() != Some(&self.heading) {
            let heading = &self.heading;
            let message = format!("no node `{JOURNAL}` has text that starts with `{heading}`");
            return Err(failure(message).received(&outline(tree)));
        }
        Ok(lines.collect())
    }

    pub(super) fn expect_journal(&mut self, pattern: &Value) -> Checked {
        self.eventually(|this| {
            let tree = this.tree()?;
            let lines = this.journal(&tree);
            Ok(lines.and_then(|lines| this.variables.expect("the journal", pattern, &lines)))
        })
    }

    pub(super) fn expect_pixels(&mut self, wanted: &Value, color: &str) -> Checked {
        let node = self.await_nodes(wanted, 1, None)?.remove(0);
        let capture = self.call("capture_screenshot", &json!({}))?;
        pixels::check(&capture, &node, color)
    }
}

/// A tree in few enough words to show in a failure.
fn outline(tree: &Value) -> Value {
    let line = |node: &Value| {
        let text = |key| node[key].as_str().unwrap_or_default();
        let hidden = if node["visible"] == true { "" } else { ", hidden" };
        format!("{} ({} '{}'{hidden})", text("id"), text("role"), text("label"))
    };
    nodes(tree).iter().map(line).collect()
}
