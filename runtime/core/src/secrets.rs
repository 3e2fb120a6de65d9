//! What must not be shown: the controls that were given a secret, and the secrets themselves.
//!
//! Both outlive a reset, since a reset leaves the game's controls as they are.

use std::borrow::Cow;
use std::collections::{HashSet, VecDeque};
use std::ops::Range;
use std::sync::Arc;

use gua_protocol::limits;

pub(crate) const REDACTED: &str = "[redacted]";

/// Replaced as a whole when it changes, so that a frame in the making keeps a fixed one.
#[derive(Clone, Default)]
pub(crate) struct Secrets {
    /// Oldest first.
    texts: VecDeque<Arc<str>>,
    masked_ids: HashSet<Arc<str>>,
}

impl Secrets {
    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    pub fn masks(&self, node_id: &str) -> bool {
        self.masked_ids.contains(node_id)
    }

    /// The game is about to be given this secret, perhaps in a control.
    pub fn learn(self: &mut Arc<Self>, node_id: Option<&str>, secret: &str) {
        let mut next = Self::clone(self);
        next.masked_ids.extend(node_id.map(Arc::from));
        if is_worth_finding(secret) {
            next.texts.retain(|known| &**known != secret);
            next.texts.push_back(secret.into());
            if next.texts.len() > limits::MAX_SECRETS {
                next.texts.pop_front();
            }
        }
        *self = Arc::new(next);
    }

    /// What a client sends in the clear is no secret. Were it scrubbed all the same, a client could
    /// test guesses by typing them.
    pub fn disclose(self: &mut Arc<Self>, text: &str) {
        if self.texts.iter().any(|secret| text.contains(&**secret)) {
            let mut next = Self::clone(self);
            next.texts.retain(|secret| !text.contains(&**secret));
            *self = Arc::new(next);
        }
    }

    /// The control's secret has been overwritten.
    pub fn unmask(self: &mut Arc<Self>, node_id: &str) {
        if self.masks(node_id) {
            let mut next = Self::clone(self);
            next.masked_ids.remove(node_id);
            *self = Arc::new(next);
        }
    }

    pub fn scrub<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.scrub_with([], text)
    }

    /// Scrubs one field of a node or object, given what was described and published `before`.
    ///
    /// Text that was there before a secret was typed is no copy of it. Scrubbing it would break
    /// "Forgot password?" for the password "password", and give the secret away.
    pub fn scrub_field<'a, Whole>(
        &self,
        whole: &'a Whole,
        before: Option<(&'a Whole, &'a Whole)>,
        field: impl Fn(&'a Whole) -> Option<&'a str>,
    ) -> Option<Cow<'a, str>> {
        let unchanged = before.filter(|(described, _)| field(described) == field(whole));
        let as_before = unchanged.and_then(|(_, published)| field(published));
        as_before.map(Cow::from).or_else(|| Some(self.scrub(field(whole)?)))
    }

    /// Also removes `more`, which are secret for the moment only.
    pub fn scrub_with<'a, 'b>(
        &'b self,
        more: impl IntoIterator<Item = &'b Arc<str>>,
        text: &'a str,
    ) -> Cow<'a, str> {
        let secrets = self.texts.iter().chain(more.into_iter().filter(|it| is_worth_finding(it)));
        // All are found before any is replaced, as one secret may overlap another.
        let mut copies: Vec<Range<usize>> = secrets
            .filter(|secret| secret.len() <= text.len())
            .flat_map(|secret| text.match_indices(&**secret))
            .map(|(start, copy)| start..start + copy.len())
            .collect();
        if copies.is_empty() {
            return Cow::Borrowed(text);
        }
        copies.sort_by_key(|copy| copy.start);

        let (mut scrubbed, mut done) = (String::new(), 0);
        for copy in copies {
            if copy.start >= done {
                scrubbed.push_str(&text[done..copy.start]);
                scrubbed.push_str(REDACTED);
            }
            done = done.max(copy.end);
        }
        Cow::Owned(scrubbed + &text[done..])
    }
}

/// Hunting for "1" would garble every number on screen, and so reveal it.
fn is_worth_finding(secret: &str) -> bool {
    secret.chars().nth(limits::MIN_SECRET_CHARS - 1).is_some()
}
