//! Which text of a journal is secret, and the key that stands for each.
//!
//! A caller need not mark a password, and a reply does not always say that it was one. So typed
//! text is kept only when the game has shown it to be public: by reporting a value back, or by
//! having no password field on screen.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Bound::{Included, Unbounded};
use std::sync::Arc;

use gua_protocol::scrubbing::{copies_of, is_in_a_mask, spellings, without};
use gua_protocol::{CommandKind, JournalEntry, Key, TypingCommand, limits};
use serde_json::Value;

use super::{REDACTED, is_masked, kind_of};

pub(super) const SECRET_KEY: &str = "secretKey";
pub(super) const SENSITIVE: &str = "sensitive";
/// The members that can hold a copy of a secret. Ids and names stay, as they find nodes.
const PROSE: [&str; 6] = ["value", "text", "observed", "object", "message", "seen"];

/// What shows that some text of a request is public.
#[derive(Clone, Copy, PartialEq)]
enum Proof {
    /// The game reports a value back, unless it is secret.
    Echo,
    /// It goes wherever the focus is, so no password field may be on screen.
    Screen,
    /// A choice among the game's own is public, unless the caller marks it.
    NotNeeded,
    /// A password field may come and go within a frame of a timeline, unseen.
    Impossible,
}

/// A place in a request that may hold a secret.
struct Slot {
    /// JSON pointers: to the object that has `sensitive`, and from there to the text.
    owner: String,
    text: &'static str,
    proof: Proof,
    /// A single key is withheld, but is too little to stand as a secret.
    takes_a_key: bool,
}

fn slots(command: &str, fields: &Value) -> Vec<Slot> {
    use CommandKind::{Act, PlayInput, Select, SetChecked, SetGameInputAction, SetValue};
    use TypingCommand::{KeyDown, KeyUp, PressKey, PressPhysicalKey, TextInput};
    let slot = |kind: CommandKind, owner: String, is_act: bool| {
        let pick = |in_act, plain| if is_act { in_act } else { plain };
        let key = |text| {
            let key = fields.pointer(&format!("{owner}{text}")).and_then(Value::as_str);
            (text, if key.is_some_and(is_character) { Proof::Screen } else { Proof::NotNeeded })
        };
        let (text, proof) = match (kind, TypingCommand::from_name(kind.name())) {
            (_, Some(PressKey)) => key(pick("/action/key", "/key")),
            (_, Some(KeyDown | KeyUp | PressPhysicalKey)) => key("/code"),
            (_, Some(TextInput)) => ("/text", Proof::Screen),
            (SetValue, None) => (pick("/action/value", "/value"), Proof::Echo),
            (Select, None) => (pick("/action/value", "/value"), Proof::NotNeeded),
            (SetChecked, None) => (pick("/action/checked", "/checked"), Proof::NotNeeded),
            (SetGameInputAction, None) => ("/value", Proof::NotNeeded),
            (_, None) => return None,
        };
        let takes_a_key = matches!(kind, SetValue | CommandKind::TextInput | SetGameInputAction);
        Some(Slot { owner, text, proof, takes_a_key })
    };
    match kind_of(command) {
        Some(Act) => {
            Vec::from_iter(type_of(&fields["action"]).and_then(|it| slot(it, String::new(), true)))
        }
        Some(PlayInput) => {
            let steps = fields["steps"].as_array().map_or(&[][..], Vec::as_slice);
            let of_step = |(index, step): (usize, &Value)| {
                let owner = format!("/steps/{index}/input");
                Some((index, slot(type_of(&step["input"])?, owner, false)?))
            };
            with_blind_spots(steps, steps.iter().enumerate().filter_map(of_step).collect())
        }
        kind => Vec::from_iter(kind.and_then(|kind| slot(kind, String::new(), false))),
    }
}

/// The screen proves nothing of text amid a timeline's other input, nor of so many keys in one frame
/// that they could spell a secret. Each slot comes with the index of its step.
fn with_blind_spots(steps: &[Value], slots: Vec<(usize, Slot)>) -> Vec<Slot> {
    let is = |index: usize, kind| type_of(&steps[index]["input"]) == Some(kind);
    let frame_of = |index: usize| steps[index]["frame"].as_u64();
    let turn = |index: usize| (frame_of(index), index);
    let others = (0..steps.len()).filter(|&index| !is(index, CommandKind::TextInput)).map(turn);
    let amid = others.clone().min().unwrap_or_default()..others.max().unwrap_or_default();

    let mut keys_by_frame = HashMap::<_, usize>::new();
    for (index, slot) in &slots {
        let types = slot.proof == Proof::Screen && !is(*index, CommandKind::KeyUp);
        *keys_by_frame.entry(frame_of(*index)).or_default() += usize::from(types);
    }
    let judge = |(index, slot): (usize, Slot)| {
        let is_unseen = if is(index, CommandKind::TextInput) {
            amid.contains(&turn(index))
        } else {
            slot.proof == Proof::Screen
                && keys_by_frame[&frame_of(index)] >= limits::MIN_SECRET_CHARS
        };
        if is_unseen { Slot { proof: Proof::Impossible, ..slot } } else { slot }
    };
    slots.into_iter().map(judge).collect()
}

fn type_of(object: &Value) -> Option<CommandKind> {
    object["type"].as_str().and_then(CommandKind::from_name)
}

/// `a` and `KeyA` type something; `Enter` does not.
fn is_character(key: &str) -> bool {
    key.chars().count() == 1 || Key::spelled(key).is_some_and(|key| key.characters().is_some())
}

/// Whether only the screen can tell if what a command types is secret.
pub(super) fn needs_the_screen(command: &str, fields: &Value) -> bool {
    slots(command, fields).iter().any(|slot| slot.proof == Proof::Screen)
}

/// The secrets that one client has sent.
#[derive(Default)]
pub(super) struct Secrets {
    /// The key that each text got first.
    key_by_text: HashMap<String, String>,
    keys: HashSet<String>,
    /// The number of the last key that was made from each name.
    numbers: HashMap<String, usize>,
    /// In order, so that a search does not try each: a long timeline can type thousands.
    spellings: BTreeSet<Arc<str>>,
}

impl Secrets {
    pub fn redact(&mut self, mut entry: JournalEntry) -> JournalEntry {
        let result = entry.result.as_ref().unwrap_or(&Value::Null);
        // Only the result of a timeline tells what its frames showed.
        let is_blind = kind_of(&entry.command) == Some(CommandKind::PlayInput)
            && (result.is_null() || result[SENSITIVE] == true);
        let screen_is_public =
            entry.textboxes.take().is_some_and(|it| !is_blind && !it.iter().any(is_masked));
        let was_reported = result[SENSITIVE] == false
            || result["value"].as_str().is_some_and(|value| !value.is_empty());
        let has_ended_well = entry.error.is_none() && !super::is_receipt(result);
        let name = name_of_target(&entry.fields, result).to_owned();

        entry.secret_keys.clear();
        for slot in slots(&entry.command, &entry.fields) {
            let Some(owner) = entry.fields.pointer_mut(&slot.owner) else { continue };
            let text = match owner.pointer(slot.text) {
                None | Some(Value::Null) => continue,
                Some(Value::String(text)) => text.clone(),
                Some(other) => other.to_string(),
            };
            let given_key = owner[SECRET_KEY].as_str().filter(|key| !key.is_empty());
            let is_marked = owner[SENSITIVE] == true || given_key.is_some();
            let is_shown_public = match slot.proof {
                Proof::Echo => was_reported || text.is_empty(),
                Proof::Screen => screen_is_public || text.is_empty(),
                Proof::NotNeeded => true,
                Proof::Impossible => text.is_empty(),
            };
            if !is_marked && is_shown_public && self.scrub(&text) == text {
                continue;
            }
            // What failed for want of a field may have been anything. It is withheld, and no more.
            if slot.takes_a_key && (is_marked || has_ended_well) {
                let name = owner["actionId"].as_str().unwrap_or(&name);
                let key = self.learn(&text, given_key, name);
                owner[SECRET_KEY] = key.as_str().into();
                entry.secret_keys.push(key);
            }
            entry.error = entry.error.map(|error| self.scrub_also(&spellings(&text), &error));
            owner[SENSITIVE] = true.into();
            if let Some(text) = owner.pointer_mut(slot.text) {
                *text = REDACTED.into();
            }
        }
        if !self.spellings.is_empty() {
            self.scrub_json(&mut entry.fields, false);
            entry.result.iter_mut().for_each(|result| self.scrub_json(result, false));
            entry.error = entry.error.map(|error| self.scrub(&error));
        }
        entry
    }

    pub fn scrub(&self, text: &str) -> String {
        self.scrub_also(&[], text)
    }

    fn scrub_also(&self, more: &[Arc<str>], text: &str) -> String {
        let known = (text.char_indices())
            .filter_map(|(at, _)| Some(at..at + self.longest_at_start_of(&text[at..])?.len()))
            .filter(|copy| !is_in_a_mask(text, copy));
        without(text, known.chain(copies_of(more, text)).collect()).into_owned()
    }

    /// It is the last spelling up to the text, or else begins what that has in common with the text.
    fn longest_at_start_of(&self, mut text: &str) -> Option<&str> {
        loop {
            let last = self.spellings.range::<str, _>((Unbounded, Included(text))).next_back()?;
            match text.char_indices().zip(last.chars()).find(|((_, ours), its)| ours != its) {
                Some(((common, _), _)) => text = &text[..common],
                None => return Some(last),
            }
        }
    }

    fn scrub_json(&self, json: &mut Value, is_prose: bool) {
        match json {
            Value::String(text) if is_prose => *text = self.scrub(text),
            Value::Array(items) => items.iter_mut().for_each(|it| self.scrub_json(it, is_prose)),
            Value::Object(members) => members.iter_mut().for_each(|(name, member)| {
                self.scrub_json(member, is_prose || PROSE.contains(&name.as_str()));
            }),
            _ => {}
        }
    }

    /// The same text keeps its key, so that a replay asks for it once.
    fn learn(&mut self, text: &str, given_key: Option<&str>, name: &str) -> String {
        let known = given_key.or(self.key_by_text.get(text).map(String::as_str));
        let key = known.map(str::to_owned).unwrap_or_else(|| self.unused_key(name));
        self.key_by_text.entry(text.to_owned()).or_insert_with(|| key.clone());
        self.keys.insert(key.clone());
        self.spellings.extend(spellings(text));
        key
    }

    fn unused_key(&mut self, name: &str) -> String {
        let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let stem = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
        let stem = if stem.is_empty() { "secret" } else { &stem };
        let number = self.numbers.entry(stem.to_owned()).or_insert(1);
        let mut key = stem.to_owned();
        while self.keys.contains(&key) {
            *number += 1;
            key = format!("{stem}-{number}");
        }
        key
    }
}

/// Its label if the caller gave it, else the last part of its id.
fn name_of_target<'a>(fields: &'a Value, result: &'a Value) -> &'a str {
    let ids = [&result["nodeId"], &fields["nodeId"], &fields["locator"]["id"]];
    let id = ids.into_iter().find_map(Value::as_str).and_then(|id| id.rsplit('/').next());
    fields["locator"]["name"].as_str().or(id).unwrap_or_default()
}
