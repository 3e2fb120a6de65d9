//! Whether the published tree is recent enough to answer with.
//!
//! Each frame gets a ticket when its collection begins. Whatever outdates the tree notes the next
//! ticket, and the tree is current again once a frame with that ticket is published. World frames
//! draw from the same tickets, and an adapter that publishes one in every frame is waited for.

#[derive(Default)]
pub(super) struct Freshness {
    issued: u64,
    published: u64,
    published_before: u64,
    /// None in a game that has no World frames.
    world_published: Option<u64>,
    after_action: u64,
    /// As `after_action`, which also counts game input.
    after_ui_action: u64,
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
        self.published_before = std::mem::replace(&mut self.published, ticket);
    }

    pub fn expect_world_frames(&mut self, are_expected: bool) {
        self.world_published = are_expected.then(|| self.world_published.unwrap_or(self.published));
    }

    pub fn note_world_published(&mut self, ticket: u64) {
        self.world_published = Some(ticket);
    }

    pub fn note_action(&mut self) {
        self.note_input();
        self.after_ui_action = self.next_ticket();
    }

    pub fn note_input(&mut self) {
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

    /// Whether no frame has been collected since the tree was outdated. One that was refused counts.
    pub fn owes_a_frame(&self) -> bool {
        self.issued < self.needed_by_locators()
    }

    pub fn owes_a_frame_to_the_ui(&self) -> bool {
        self.issued < self.after_ui_action.max(self.after_reset)
    }

    pub fn has_published(&self, ticket: u64) -> bool {
        // A World tree that has sat out a whole UI frame is as current as it is going to be.
        let owes_world = |world| (self.published_before..ticket).contains(&world);
        self.published >= ticket && !self.world_published.is_some_and(owes_world)
    }

    pub fn lag(&self) -> Lag {
        if !self.has_published(self.after_skip) {
            Lag::Unknown
        } else if !self.has_published(self.after_action) && self.given_up_on != self.after_action {
            Lag::OneAction
        } else if self.published >= self.after_reset && !self.has_published(self.after_reset) {
            // The reset fell between a World frame and its UI frame, so only half is back.
            Lag::OneAction
        } else {
            Lag::None
        }
    }
}
