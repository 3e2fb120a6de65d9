//! Walks two schemas side by side, and notes where they differ.

use gua_spec::{Location, Schemas};
use serde_json::Value;

use super::change::{Effect, Finding};
use super::forms::{self, Form, Kind, Node};
use super::{Pairs, keywords};
use crate::reading::{members, referent, requires};

pub(super) struct Walk<'a> {
    old: &'a Schemas,
    new: &'a Schemas,
    /// The pairs of places that need no second look, which is what ends a recursive schema.
    pub seen: Pairs,
    pub findings: Vec<(Location, Finding)>,
    next: Vec<(Node<'a>, Node<'a>)>,
}

impl<'a> Walk<'a> {
    pub fn new(old: &'a Schemas, new: &'a Schemas, seen: Pairs) -> Self {
        Self { old, new, seen, findings: Vec::new(), next: Vec::new() }
    }

    pub fn note(&mut self, at: &Location, effect: Effect, what: impl Into<String>) {
        self.findings.push((at.clone(), (effect, what.into())));
    }

    pub fn add(&mut self, at: &Location, findings: Vec<Finding>) {
        self.findings.extend(findings.into_iter().map(|finding| (at.clone(), finding)));
    }

    /// Compares two definitions, if both exist, and all that they refer to.
    pub fn definitions(&mut self, old: &str, new: &str) {
        self.next.extend(Node::definition(self.old, old).zip(Node::definition(self.new, new)));
        while let Some((old, new)) = self.next.pop() {
            let are_absent = old.json.is_null() && new.json.is_null();
            if !are_absent && self.seen.insert((old.at.clone(), new.at.clone())) {
                self.schemas(&old, &new);
            }
        }
    }

    fn schemas(&mut self, old: &Node<'a>, new: &Node<'a>) {
        let (before, after) = (old.json.get("default"), new.json.get("default"));
        if before != after {
            // A default that is stated for the first time may only put on record what was so.
            let effect =
                if before.and(after).is_some() { Effect::BREAKING } else { Effect::UNKNOWN };
            self.note(&new.at, effect, keywords::changed("default", before, after));
        }
        if let Some(targets) = old.target(self.old).zip(new.target(self.new)) {
            return self.next.push(targets);
        }
        if let Some((before, after)) = old.union().zip(new.union()).filter(|(a, b)| a != b) {
            self.note(&new.at, Effect::UNKNOWN, format!("`{before}` became `{after}`"));
        }
        // Through a nullable reference, a change is reported once, in the definition.
        if let Some(pairs) = self.same_references(old, new) {
            return self.next.extend(pairs);
        }
        self.alternatives(&forms::of(self.old, old), &forms::of(self.new, new), &new.at);
    }

    /// The branches side by side, if the two are the same union of references and plain types.
    fn same_references(&self, old: &Node<'a>, new: &Node<'a>) -> Option<Vec<(Node<'a>, Node<'a>)>> {
        let keyword = old.union().filter(|keyword| old.json[keyword] == new.json[keyword])?;
        let branches = old.json[keyword].as_array()?;
        branches.iter().any(|branch| referent(branch).is_some()).then(|| {
            let at = |node: &Node, index| node.at.join(keyword).join(index);
            let pair = |(index, json)| {
                (Node { json, at: at(old, index) }, Node { json, at: at(new, index) })
            };
            branches.iter().enumerate().map(pair).collect()
        })
    }

    fn alternatives(&mut self, old: &[Form<'a>], new: &[Form<'a>], at: &Location) {
        let (mut removed, mut added): (Vec<_>, Vec<_>) =
            (old.iter().collect(), new.iter().collect());
        for is_match in [Form::is, Form::is_like] {
            removed.retain(|before| {
                let Some(found) = added.iter().position(|after| is_match(before, after)) else {
                    return true;
                };
                self.forms(before, added.remove(found));
                false
            });
        }
        for form in removed.iter().filter(|form| !new.iter().any(|it| it.covers(form))) {
            self.note(at, Effect::NARROWS, format!("no longer allows {form}"));
        }
        for form in added.iter().filter(|form| !old.iter().any(|it| it.covers(form))) {
            let may_overlap =
                form.is_record() && form.tag.is_none() && old.iter().any(Form::is_record);
            let effect = if may_overlap { Effect::MAY_OVERLAP } else { Effect::WIDENS };
            self.note(at, effect, format!("now allows {form}"));
        }
    }

    fn forms(&mut self, before: &Form<'a>, after: &Form<'a>) {
        let (old, new) = (&before.node, &after.node);
        match (before.kind, after.kind) {
            (Kind::Type("integer"), Kind::Type("number")) => {
                self.note(&new.at, Effect::WIDENS, "now allows fractions");
            }
            (Kind::Type("number"), Kind::Type("integer")) => {
                self.note(&new.at, Effect::NARROWS, "no longer allows fractions");
            }
            // The schema's other keywords are about its other types.
            (Kind::Type("null"), _) => return,
            (Kind::Constant(_), _)
                if old.json["type"] != new.json["type"]
                    && old.json.get("const").and(new.json.get("const")).is_some() =>
            {
                self.note(
                    &new.at,
                    Effect::UNKNOWN,
                    keywords::changed("type", old.json.get("type"), new.json.get("type")),
                );
            }
            _ => {}
        }
        self.add(&new.at, keywords::compare(old.json, new.json));
        self.fields(old, new);
        self.other_members(old, new);
        self.next
            .extend(["items", "propertyNames"].map(|keyword| (old.get(keyword), new.get(keyword))));
    }

    fn fields(&mut self, old: &Node<'a>, new: &Node<'a>) {
        let (before, after) = (old.get("properties"), new.get("properties"));
        for (name, _) in members(before.json) {
            match after.json.get(name) {
                Some(_) => self.next.push((before.get(name), after.get(name))),
                None => {
                    self.note(&new.at, Effect::BREAKING, format!("the field `{name}` was removed"))
                }
            }
        }
        for (name, _) in members(after.json).filter(|(name, _)| before.json.get(name).is_none()) {
            let (effect, sort) = match requires(new.json, name) {
                true => (Effect::NARROWS, "required"),
                false => (Effect::ADDITIVE, "optional"),
            };
            self.note(&new.at, effect, format!("the {sort} field `{name}` was added"));
            // In a map, the name was free before, and its value had a schema.
            if old.json["additionalProperties"].is_object() {
                self.next.push((old.get("additionalProperties"), after.get(name)));
            }
        }
    }

    fn other_members(&mut self, old: &Node<'a>, new: &Node<'a>) {
        let (before, after) = (old.get("additionalProperties"), new.get("additionalProperties"));
        let is_closed = |node: &Node| *node.json == Value::Bool(false);
        match (is_closed(&before), is_closed(&after)) {
            (false, false) => self.next.push((before, after)),
            (false, true) => self.note(&new.at, Effect::NARROWS, "unknown fields are now refused"),
            (true, false) => self.note(&new.at, Effect::ADDITIVE, "unknown fields are now allowed"),
            (true, true) => {}
        }
    }
}
