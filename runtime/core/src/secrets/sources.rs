//! The places in which a game holds secrets, each with what it holds and what it has held.
//!
//! A game often repeats a password after its field has been cleared, so past texts stay secret.
//! Each place has a past of its own, so one that changes in every frame displaces no other's.

use std::collections::VecDeque;
use std::hash::Hash;

use gua_protocol::limits;
use gua_protocol::scrubbing::is_worth_finding;
use hashbrown::{HashMap, HashSet};

use super::index::Index;

/// A sensitive value may be a whole saved game. Past this, only its last version is kept.
const MOST_PAST_BYTES: usize = 64 << 10;

pub(super) struct Sources<Id> {
    live: HashMap<Id, Source>,
    /// What the places that have gone held.
    ended: Past,
}

#[derive(Default)]
struct Source {
    texts: Vec<Box<str>>,
    past: Past,
}

/// Oldest first. Each is in the index.
#[derive(Default)]
struct Past(VecDeque<Box<str>>);

impl<Id> Default for Sources<Id> {
    fn default() -> Self {
        Self { live: HashMap::new(), ended: Past::default() }
    }
}

impl<Id: Hash + Eq> Sources<Id> {
    pub fn is_empty(&self) -> bool {
        self.live.is_empty()
    }

    /// It allocates nothing if the place holds what it held.
    pub fn update<'a>(
        &mut self,
        id: Id,
        texts: impl Iterator<Item = &'a str> + Clone,
        index: &mut Index,
    ) {
        let source = self.live.entry(id).or_default();
        if !texts.clone().eq(source.texts.iter().map(|text| &**text)) {
            source.replace(texts.map(Box::from).collect(), index);
        }
    }

    pub fn retain(&mut self, is_alive: impl Fn(&Id) -> bool, index: &mut Index) {
        for (_, mut source) in self.live.extract_if(|id, _| !is_alive(id)) {
            source.replace(Vec::new(), index);
            source.past.0.into_iter().for_each(|text| self.ended.push(text, index));
        }
    }
}

impl Source {
    fn replace(&mut self, texts: Vec<Box<str>>, index: &mut Index) {
        texts.iter().for_each(|text| index.add(text));
        let replaced = std::mem::replace(&mut self.texts, texts);

        // A person types a password one character at a time. Each draft is kept for one more change,
        // as a copy may lag. Kept for good, "hunt" would be scrubbed from other words, and be told.
        if let Some(last) = self.past.0.pop_back() {
            let mut others = self.past.0.iter().chain(&replaced).chain(&self.texts);
            if others.any(|other| other.starts_with(&*last)) {
                index.remove(&last);
            } else {
                self.past.0.push_back(last);
            }
        }
        let staying: HashSet<_> = self.texts.iter().collect();
        for text in replaced {
            if staying.contains(&text) { index.remove(&text) } else { self.past.push(text, index) }
        }
    }
}

impl Past {
    fn push(&mut self, text: Box<str>, index: &mut Index) {
        if is_worth_finding(&text) {
            self.0.push_back(text);
        }
        let mut bytes = 0;
        let newest = self.0.iter().rev().take(limits::MAX_SECRETS).take_while(|text| {
            bytes += text.len();
            bytes <= MOST_PAST_BYTES
        });
        let excess = self.0.len().saturating_sub(newest.count().max(1));
        self.0.drain(..excess).for_each(|oldest| index.remove(&oldest));
    }
}
