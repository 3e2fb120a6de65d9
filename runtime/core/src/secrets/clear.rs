//! What clients have sent in the clear. Its echo is never scrubbed of the game's secrets, or a
//! client could test a guess by typing it.

use std::collections::VecDeque;
use std::sync::Arc;

use gua_protocol::limits;
use gua_protocol::scrubbing::{copies_of, is_worth_finding, spellings};

/// Oldest first, each in all its spellings and with whether it held a secret when it was sent.
#[derive(Default)]
pub(super) struct ClearTexts(VecDeque<(Vec<Arc<str>>, bool)>);

impl ClearTexts {
    /// Other texts go first, so that sending many cannot make a right guess stand out.
    pub fn add(&mut self, text: &str, holds_a_secret: bool) {
        if is_worth_finding(text) {
            self.0.retain(|(known, _)| &*known[0] != text);
            if self.0.len() == limits::MAX_SECRETS {
                self.0.remove(self.0.iter().position(|(_, holds)| !holds).unwrap_or(0));
            }
            self.0.push_back((spellings(text), holds_a_secret));
        }
    }

    /// For each byte, whether it is part of a whole copy of one of them. Only whole copies count,
    /// or a long list of guesses would uncover the game's own copies of the right one.
    pub fn echoes_in(&self, text: &str) -> Vec<bool> {
        let mut is_echo = vec![false; text.len()];
        for echo in copies_of(self.0.iter().flat_map(|(spellings, _)| spellings), text) {
            is_echo[echo].fill(true);
        }
        is_echo
    }
}
