//! The log that the game and the runtime write and clients read.

use gua_protocol::{LogEntry, LogLevel, limits};

use crate::ring::{Mark, Ring};
use crate::secrets::{Censor, Embargo, OwnSecrets};

const ELLIPSIS: &str = "…";

pub(crate) struct Log {
    pub entries: Ring<LogEntry>,
    /// On the entries after `held`.
    pub embargo: Embargo,
    held: Mark,
    last_sequence: u64,
    /// Where it stood at the last UI frame.
    settled: Mark,
}

impl Log {
    pub fn new() -> Self {
        Self {
            entries: Ring::new(limits::MAX_LOG_ENTRIES),
            last_sequence: 0,
            embargo: Embargo::None,
            held: Mark::default(),
            settled: Mark::default(),
        }
    }

    /// The message must be free of secrets already: cutting it could leave half of one.
    pub fn add(&mut self, level: LogLevel, message: &str) {
        let message = shorten(message, limits::MAX_LOG_MESSAGE_BYTES);
        let bytes = message.len();
        self.last_sequence += 1;
        self.held = self.released();
        self.embargo.begin();
        self.entries.push(LogEntry { sequence: self.last_sequence, level, message }, bytes);
    }

    /// How far clients may be told of it.
    pub fn released(&self) -> Mark {
        if self.embargo.is_on() { self.held } else { self.entries.mark() }
    }

    /// Puts all that came since the last UI frame under an embargo again.
    pub fn hold_unsettled(&mut self) {
        if self.settled != self.entries.mark() {
            self.held = self.settled;
            self.embargo.begin();
        }
    }

    pub fn settle(&mut self) {
        (self.settled, self.embargo) = (self.entries.mark(), Embargo::None);
    }

    pub fn scrub_unsettled(&mut self, secrets: &OwnSecrets) {
        self.entries.rewrite_since(self.settled, |entry| {
            let scrubbed = secrets.is_in(&entry.message).then(|| secrets.scrub(&entry.message))?;
            let message = shorten(&scrubbed, limits::MAX_LOG_MESSAGE_BYTES);
            let bytes = message.len();
            Some((LogEntry { message, ..*entry }, bytes))
        });
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.settle();
        self.last_sequence = 0;
    }
}

/// At most `max_bytes` of the text, cut between characters.
pub(crate) fn shorten(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.to_owned();
    }
    [&text[..text.floor_char_boundary(max_bytes - ELLIPSIS.len())], ELLIPSIS].concat()
}
