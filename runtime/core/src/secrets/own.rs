//! The game's own secrets: what its password fields and its sensitive observed values hold.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use gua_protocol::scrubbing::without;

use super::clear::ClearTexts;
use super::index::Index;
use super::sources::Sources;
use super::{Before, Censor};

#[derive(Default)]
pub(crate) struct OwnSecrets {
    /// By node id.
    passwords: Sources<Arc<str>>,
    /// By registration.
    values: Sources<u64>,
    index: Index,
    clear_texts: ClearTexts,
}

impl OwnSecrets {
    pub fn is_empty(&self) -> bool {
        self.index.is_empty()
    }

    pub fn has_password_field(&self) -> bool {
        !self.passwords.is_empty()
    }

    pub fn note_password(&mut self, node_id: &Arc<str>, text: &str) {
        self.passwords.update(Arc::clone(node_id), [text].into_iter(), &mut self.index);
    }

    pub fn note_value<'a>(&mut self, id: u64, texts: impl Iterator<Item = &'a str> + Clone) {
        self.values.update(id, texts, &mut self.index);
    }

    pub fn note_clear_text(&mut self, text: &str) {
        self.clear_texts.add(text, self.is_in(text));
    }

    /// What the others held stays secret for a while.
    pub fn retain(&mut self, is_password: impl Fn(&str) -> bool, is_value: impl Fn(u64) -> bool) {
        self.passwords.retain(|id| is_password(id), &mut self.index);
        self.values.retain(|&id| is_value(id), &mut self.index);
    }

    /// Whether there is a new secret since this was last asked.
    pub fn take_news(&mut self) -> bool {
        self.index.take_growth()
    }

    pub fn scrub<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.scrubber(None)(text)
    }

    /// The secrets that a place showed in the clear, and those that it hid.
    fn public_and_hidden<'a>(
        &self,
        described: &'a str,
        shown: &'a str,
    ) -> (HashSet<&'a str>, HashSet<&'a str>) {
        let mut public = HashSet::new();
        let mut hidden: HashSet<_> =
            self.index.copies(described).map(|it| &described[it]).collect();
        for (copy, is_echo) in self.copies(shown) {
            hidden.remove(&shown[copy.clone()]);
            public.extend((!is_echo).then_some(&shown[copy]));
        }
        (public, hidden)
    }

    /// Each copy of a secret, and whether it only echoes a client.
    fn copies(&self, text: &str) -> impl Iterator<Item = (Range<usize>, bool)> {
        let mut echoes = None;
        self.index.copies(text).map(move |copy| {
            let echoes = echoes.get_or_insert_with(|| self.clear_texts.echoes_in(text));
            (copy.clone(), !echoes[copy].contains(&false))
        })
    }
}

impl Censor for OwnSecrets {
    fn is_in(&self, text: &str) -> bool {
        self.index.copies(text).next().is_some()
    }

    /// A place goes on showing what it showed and hiding what it hid. So neither a new secret nor a
    /// right guess changes how "Treasure hunt 0:12" reads a second later.
    fn scrubber<'a>(&self, before: Before<str>) -> impl Fn(&'a str) -> Cow<'a, str> {
        let (described, shown) = before.unwrap_or_default();
        let earlier = LazyCell::new(move || self.public_and_hidden(described, shown));
        move |text| {
            let is_secret = |(copy, is_echo): &(Range<usize>, bool)| {
                let ((was_public, was_hidden), secret) = (&*earlier, &text[copy.clone()]);
                was_hidden.contains(secret) || !(*is_echo || was_public.contains(secret))
            };
            without(text, self.copies(text).filter(is_secret).map(|(copy, _)| copy).collect())
        }
    }
}
