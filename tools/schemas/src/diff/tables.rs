//! Compares what stands beside the schemas: the commands, the tables and the rules.

use std::collections::{BTreeMap, BTreeSet};

use gua_spec::catalog::{Command, Profile, WhileFrozen};
use gua_spec::{Catalog, Location, Spec};
use serde_json::Value;

use super::Verdict::{Additive, Breaking, PossiblyBreaking};
use super::change::Changes;
use super::{Edition, Side, Verdict};
use crate::export::MANIFEST;
use crate::messages::exchanges;

const COMMANDS: &str = "commands.json";
const LIMITS: &str = "limits.json";
const ENVIRONMENT: &str = "environment.json";
const ROLES: &str = "roles.json";
const KEYS: &str = "keys.json";

pub(super) fn compare(old: &Edition, new: &Edition, changes: &mut Changes) {
    let mut tables = Tables { old: &old.spec, new: &new.spec, changes };
    tables.commands();
    tables.limits();
    tables.names();
    tables.rules();

    let understood = [COMMANDS, LIMITS, ENVIRONMENT, ROLES, KEYS, MANIFEST, "version.json"];
    let others = new.files.matching("", ".json").map(|(path, _)| path);
    for path in others.filter(|path| !path.contains('/') && !understood.contains(path)) {
        if let (Ok(before), Ok(after)) =
            (old.files.json::<Value>(path), new.files.json::<Value>(path))
            && before != after
        {
            tables.note(Side::Catalog, PossiblyBreaking, path, "the file changed".into());
        }
    }
}

struct Tables<'a> {
    old: &'a Spec,
    new: &'a Spec,
    changes: &'a mut Changes,
}

impl Tables<'_> {
    fn note(&mut self, side: Side, verdict: Verdict, file: &str, what: String) {
        self.changes.add(side, verdict, &Location::new(file), what, None);
    }

    /// Compares a list of things of which clients may rely on each.
    fn list(&mut self, side: Side, file: &str, things: impl Fn(&Spec) -> BTreeSet<String>) {
        let (before, after) = (things(self.old), things(self.new));
        for thing in before.difference(&after) {
            self.note(side, Breaking, file, format!("{thing} was removed"));
        }
        for thing in after.difference(&before) {
            self.note(side, Additive, file, format!("{thing} was added"));
        }
    }

    fn commands(&mut self) {
        self.list(Side::Request, COMMANDS, |spec| {
            exchanges(spec).iter().map(|it| format!("the command `{}`", it.name)).collect()
        });
        for old in &self.old.catalog.commands {
            if let Some(new) = self.new.catalog.command(&old.name) {
                for (side, verdict, what) in command_changes(old, new) {
                    self.note(side, verdict, COMMANDS, format!("`{}` {what}", old.name));
                }
            }
        }
    }

    fn limits(&mut self) {
        self.list(Side::Catalog, LIMITS, |spec| {
            spec.catalog.limits.keys().map(|name| format!("`{name}`")).collect()
        });
        for (name, old) in &self.old.catalog.limits {
            let Some(new) = self.new.catalog.limits.get(name).filter(|new| new.value != old.value)
            else {
                continue;
            };
            let verdict = match name {
                _ if name.starts_with("default") => Breaking,
                _ if !name.starts_with("max") => PossiblyBreaking,
                _ if new.value < old.value => Breaking,
                _ => Additive,
            };
            let what = format!("`{name}` went from {} to {}", old.value, new.value);
            self.note(Side::Catalog, verdict, LIMITS, what);
        }
    }

    fn names(&mut self) {
        self.list(Side::Catalog, ENVIRONMENT, |spec| {
            let variables = spec.catalog.environment.iter();
            variables.map(|(key, it)| format!("the variable {} (`{key}`)", it.name)).collect()
        });
        self.list(Side::Catalog, ROLES, |spec| {
            let Catalog { roles, .. } = &spec.catalog;
            let actions = roles.iter().flat_map(|(role, actions)| {
                actions.iter().map(move |action| format!("the action `{action}` of `{role}`"))
            });
            actions.chain(roles.keys().map(|role| format!("the role `{role}`"))).collect()
        });
        self.list(Side::Catalog, KEYS, |spec| {
            let mut facts = BTreeSet::new();
            for (name, key) in &spec.catalog.keys {
                facts.extend(key.aliases.iter().map(|it| format!("the alias {it:?} of `{name}`")));
                facts
                    .extend(key.characters.iter().map(|it| format!("the text {it:?} of `{name}`")));
            }
            facts
        });
    }

    fn rules(&mut self) {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut rules: BTreeMap<_, [Option<String>; 2]> = BTreeMap::new();
        for (edition, spec) in [self.old, self.new].into_iter().enumerate() {
            for rule in &spec.rules {
                rules.entry((&rule.file, &rule.id)).or_default()[edition] = Some(words(&rule.text));
            }
        }
        for ((file, id), texts) in rules {
            let (verdict, verb) = match texts {
                [before, after] if before == after => continue,
                [None, _] => (Additive, "added"),
                [_, None] => (Breaking, "removed"),
                _ => (PossiblyBreaking, "reworded"),
            };
            self.note(Side::Catalog, verdict, file, format!("the rule `{id}` was {verb}"));
        }
    }
}

fn command_changes(old: &Command, new: &Command) -> Vec<(Side, Verdict, String)> {
    // Taken apart in full, so that a new column of the catalog cannot be overlooked here.
    let Command {
        errors,
        capability,
        profile,
        while_frozen,
        in_order,
        reads_tree,
        name: _,
        description: _,
        request: _,
        guarded_request: _,
        result: _,
    } = new;
    let mut found = Vec::new();
    if *capability != old.capability {
        found.push((Side::Request, Breaking, format!("moved to the capability `{capability}`")));
    }
    match (old.profile, profile) {
        (Profile::Any, Profile::Debug) => {
            found.push((Side::Request, Breaking, "is no longer offered to a Player".into()))
        }
        (Profile::Debug, Profile::Any) => {
            found.push((Side::Request, Additive, "is now offered to a Player".into()))
        }
        _ => {}
    }
    if *while_frozen != old.while_frozen {
        let (verdict, what) = match (old.while_frozen, while_frozen) {
            (_, WhileFrozen::Refuses) => (Breaking, "is now refused"),
            (WhileFrozen::Refuses, _) => (Additive, "is no longer refused"),
            (_, WhileFrozen::RunsFrames) => (PossiblyBreaking, "now runs frames"),
            (_, WhileFrozen::Answers) => (PossiblyBreaking, "no longer runs frames"),
        };
        found.push((Side::Request, verdict, format!("{what} while the engine is frozen")));
    }
    match (old.in_order, in_order) {
        (true, false) => found.push((Side::Reply, Breaking, "is now answered out of order".into())),
        // A client may count on sending the step that ends the wait.
        (false, true) => found.push((Side::Request, Breaking, "now delays later requests".into())),
        _ => {}
    }
    if *reads_tree != old.reads_tree {
        found.push((Side::Reply, PossiblyBreaking, format!("now has `readsTree` {reads_tree}")));
    }
    for error in errors.iter().filter(|error| !old.errors.contains(error)) {
        found.push((Side::Reply, Additive, format!("can now fail with `{error}`")));
    }
    for error in old.errors.iter().filter(|error| !errors.contains(error)) {
        found.push((Side::Reply, PossiblyBreaking, format!("no longer fails with `{error}`")));
    }
    found
}
