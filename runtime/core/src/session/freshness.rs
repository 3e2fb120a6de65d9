//! Whether the published tree is recent enough to answer with.
//!
//! Each frame gets a ticket when its collection begins. Whatever outdates the tree notes the next
//! ticket, and the tree is current again once a frame with that ticket is published.

#[derive(Default)]
pub(super) struct Freshness {
    issued: u64,
    published: u64,
    after_action: u64,
    after_skip: u64,
    after_reset: u64,
    /// Reads have waited in vain for this ticket, and do not wait for it again.
    given_up_on: u64,
}

/// How far the tree lags behind the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lag {
    None,
    /// It does not show the last action yet.
    OneAction,
    /// Frames have gone by uncollected, so it may show anything.
    Unknown,
}

impl Freshness {
    pub fn issue_ticket(&mut self) -> u64 {
        self.issued += 1;
        self.issued
    }

    pub fn next_ticket(&self) -> u64 {
        self.issued + 1
    }

    pub fn note_published(&mut self, ticket: u64) {
        self.published = ticket;
    }

    pub fn note_action(&mut self) {
        self.after_action = self.next_ticket();
    }

    pub fn note_skipped_frame(&mut self) {
        self.after_skip = self.next_ticket();
    }

    pub fn note_reset(&mut self) {
        self.after_reset = self.next_ticket();
    }

    pub fn give_up_on_last_action(&mut self) {
        self.given_up_on = self.after_action;
    }

    /// The first ticket that a locator may trust. Unlike a read, it never takes the empty tree of
    /// a new epoch for the game's, or "wait until it is gone" would end at once.
    pub fn needed_by_locators(&self) -> u64 {
        self.after_action.max(self.after_skip).max(self.after_reset).max(1)
    }

    pub fn has_published(&self, ticket: u64) -> bool {
        self.published >= ticket
    }

    pub fn lag(&self) -> Lag {
        if !self.has_published(self.after_skip) {
            Lag::Unknown
        } else if !self.has_published(self.after_action) && self.given_up_on != self.after_action {
            Lag::OneAction
        } else {
            Lag::None
        }
    }
}
