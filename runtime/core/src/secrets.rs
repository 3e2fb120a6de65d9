//! What must not be shown, and how a text is rid of it.
//!
//! [`Secrets`] are what clients already know: what they sent, and the token. They are taken out as
//! a frame is built, for every profile. [`OwnSecrets`] are the game's, and are taken out of the
//! Debug profile's copy only, since nothing that a Player sees may depend on them. All outlive a
//! reset, which leaves the game's controls as they are.

mod clear;
mod embargo;
mod index;
mod own;
mod sources;

use std::borrow::Cow;
use std::collections::{HashSet, VecDeque};
use std::ops::Range;
use std::sync::Arc;

use gua_protocol::limits;
use gua_protocol::scrubbing::{copies_of, is_worth_finding, spellings, without};

pub(crate) use embargo::Embargo;
pub(crate) use own::OwnSecrets;

/// A shorter token may be a word of the game's, so on screen it is taken only for a URL's path.
const UNMISTAKABLE_TOKEN_BYTES: usize = 16;

/// Something as the game last described it, and as it was published.
pub(crate) type Before<'a, T> = Option<(&'a T, &'a T)>;

/// A set of secrets, and the rules that hold for scrubbing any.
///
/// Text that was there before a secret is no copy of it. Scrubbing it would break "Forgot
/// password?" for the password "password", and give the secret away.
pub(crate) trait Censor {
    fn is_in(&self, text: &str) -> bool;

    /// What scrubs the texts that have taken the place of another.
    fn scrubber<'a>(&self, before: Before<str>) -> impl Fn(&'a str) -> Cow<'a, str>;

    /// Scrubs one field of a node, an object or a value.
    fn scrub_field<'a, Whole>(
        &self,
        whole: &'a Whole,
        before: Before<'a, Whole>,
        field: impl Fn(&'a Whole) -> Option<&'a str>,
    ) -> Option<Cow<'a, str>> {
        let text = field(whole)?;
        let before = before.and_then(|(described, shown)| field(described).zip(field(shown)));
        Some(match before {
            Some((described, shown)) if described == text => shown.into(),
            _ => self.scrubber(before)(text),
        })
    }

    /// Scrubs a list of texts, in which an item may have moved.
    fn scrub_items<'a, Whole, Items: Iterator<Item = &'a str>>(
        &self,
        whole: &'a Whole,
        before: Before<'a, Whole>,
        items: impl Fn(&'a Whole) -> Items,
    ) -> Vec<String> {
        let shown: HashSet<_> = before.into_iter().flat_map(|(_, shown)| items(shown)).collect();
        let lines = |whole| Vec::from_iter(items(whole)).join("\n");
        let before = before.map(|(described, shown)| (lines(described), lines(shown)));
        let before = before.as_ref().map(|(described, shown)| (&**described, &**shown));
        let scrub = self.scrubber(before);
        items(whole)
            .map(|it| if shown.contains(it) { it.into() } else { scrub(it).into() })
            .collect()
    }
}

/// Replaced as a whole when it changes, so that a frame in the making keeps a fixed one.
#[derive(Clone, Default)]
pub(crate) struct Secrets {
    /// Oldest first, each in all its spellings.
    texts: VecDeque<Vec<Arc<str>>>,
    masked_ids: HashSet<Arc<str>>,
    token: Option<Arc<str>>,
}

impl Secrets {
    pub fn masks(&self, node_id: &str) -> bool {
        self.masked_ids.contains(node_id)
    }

    /// The game is about to be given this secret, perhaps in a control.
    pub fn learn(self: &mut Arc<Self>, node_id: Option<&str>, secret: &str) {
        self.change(|next| {
            next.masked_ids.extend(node_id.map(Arc::from));
            if is_worth_finding(secret) {
                let spellings = spellings(secret);
                next.texts.retain(|known| *known != spellings);
                next.texts.push_back(spellings);
                if next.texts.len() > limits::MAX_SECRETS {
                    next.texts.pop_front();
                }
            }
        });
    }

    /// What a client sends in the clear is no secret. Were it scrubbed all the same, a client could
    /// test guesses by typing them.
    pub fn disclose(self: &mut Arc<Self>, text: &str) {
        let is_told = |secret: &Vec<Arc<str>>| secret.iter().any(|it| text.contains(&**it));
        if self.texts.iter().any(is_told) {
            self.change(|next| next.texts.retain(|secret| !is_told(secret)));
        }
    }

    /// The control's secret has been overwritten.
    pub fn unmask(self: &mut Arc<Self>, node_id: &str) {
        if self.masks(node_id) {
            self.change(|next| _ = next.masked_ids.remove(node_id));
        }
    }

    pub fn set_token(self: &mut Arc<Self>, token: Option<&str>) {
        self.change(|next| next.token = token.filter(|it| is_worth_finding(it)).map(Arc::from));
    }

    pub fn scrub<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let copies = copies_of(self.texts.iter().flatten(), text).chain(self.copies_of_token(text));
        without(text, copies.collect())
    }

    /// For a log entry or an error, which loses `more` as well, and the token wherever it stands.
    pub fn scrub_message<'a>(&self, more: &[Arc<str>], text: &'a str) -> Cow<'a, str> {
        let more = more.iter().filter(|it| is_worth_finding(it));
        without(
            text,
            copies_of(self.texts.iter().flatten().chain(more).chain(&self.token), text).collect(),
        )
    }

    fn copies_of_token(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        copies_of(&self.token, text).filter(|copy| {
            copy.len() >= UNMISTAKABLE_TOKEN_BYTES || text[..copy.start].ends_with('/')
        })
    }

    fn change(self: &mut Arc<Self>, change: impl FnOnce(&mut Self)) {
        let mut next = Self::clone(self);
        change(&mut next);
        *self = Arc::new(next);
    }
}

impl Censor for Secrets {
    #[inline]
    fn is_in(&self, text: &str) -> bool {
        let is_in = |secret: &Arc<str>| secret.len() <= text.len() && text.contains(&**secret);
        self.token.iter().chain(self.texts.iter().flatten()).any(is_in)
    }

    fn scrubber<'a>(&self, _: Before<str>) -> impl Fn(&'a str) -> Cow<'a, str> {
        |text| self.scrub(text)
    }
}
