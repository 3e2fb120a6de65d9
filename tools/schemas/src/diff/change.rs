//! What a change is, and how its verdict depends on the side.

use std::collections::{BTreeMap, BTreeSet};

use gua_spec::Location;
use serde::Serialize;

/// Where a change shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// In what a client sends.
    Request,
    /// In what a game sends: a reply or a push.
    Reply,
    /// In a document that is both read and written, such as a scene, or in a definition's name.
    Document,
    /// In the lists of capabilities, errors, rules and the like.
    Catalog,
}

/// What a change does to a program that was written for the old spec.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// It may stop working.
    Breaking,
    /// A person must judge.
    PossiblyBreaking,
    /// It works as before.
    Additive,
}

/// One change, as one side sees it.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    /// Where it shows.
    pub side: Side,
    /// What it does there.
    pub verdict: Verdict,
    /// The file and JSON pointer.
    pub at: String,
    /// What changed.
    pub what: String,
    /// The commands whose messages it reaches.
    pub commands: BTreeSet<String>,
}

/// The verdicts on a change in a schema, before it is known which side has it.
#[derive(Clone, Copy)]
pub(super) struct Effect {
    request: Verdict,
    reply: Verdict,
}

impl Effect {
    pub const ADDITIVE: Self = Self::always(Verdict::Additive);
    pub const BREAKING: Self = Self::always(Verdict::Breaking);
    pub const UNKNOWN: Self = Self::always(Verdict::PossiblyBreaking);
    /// Fewer values are allowed.
    pub const NARROWS: Self = Self { request: Verdict::Breaking, reply: Verdict::Additive };
    /// More values are allowed.
    pub const WIDENS: Self = Self { request: Verdict::Additive, reply: Verdict::Breaking };
    /// A `oneOf` has a branch more, which refuses any value that also fits an old one.
    pub const MAY_OVERLAP: Self = Self { request: Verdict::PossiblyBreaking, ..Self::WIDENS };

    const fn always(verdict: Verdict) -> Self {
        Self { request: verdict, reply: verdict }
    }

    fn on(self, side: Side) -> Verdict {
        match side {
            Side::Request | Side::Catalog => self.request,
            Side::Reply => self.reply,
            Side::Document => self.request.min(self.reply.max(Verdict::PossiblyBreaking)),
        }
    }
}

/// A change in a schema, and the words for it.
pub(super) type Finding = (Effect, String);

/// The changes so far. One that several commands reach is kept once.
#[derive(Default)]
pub(super) struct Changes(BTreeMap<(Side, Verdict, String, String), BTreeSet<String>>);

impl Changes {
    pub fn add(
        &mut self,
        side: Side,
        verdict: Verdict,
        at: &Location,
        what: String,
        command: Option<&str>,
    ) {
        let commands = self.0.entry((side, verdict, at.to_string(), what)).or_default();
        commands.extend(command.map(str::to_owned));
    }

    pub fn add_all(
        &mut self,
        side: Side,
        command: Option<&str>,
        findings: Vec<(Location, Finding)>,
    ) {
        for (at, (effect, what)) in findings {
            self.add(side, effect.on(side), &at, what, command);
        }
    }

    pub fn into_sorted(self) -> Vec<Change> {
        let change =
            |((side, verdict, at, what), commands)| Change { side, verdict, at, what, commands };
        self.0.into_iter().map(change).collect()
    }
}
