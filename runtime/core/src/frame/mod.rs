//! Building frames on the game's thread.
//!
//! An adapter registers every node in every frame, and nearly all of them are as they were. So
//! each is compared in place with the one that stood there last time, and an unchanged frame
//! allocates nothing. A changed frame shares its unchanged nodes with the frame before.

mod displaced;
mod draft;
mod error;
mod sketch;
mod slot;
mod texts;
mod view;

use std::sync::Arc;

use gua_protocol::limits;

use displaced::Displaced;
use draft::Draft;
pub use error::FrameError;
use slot::Slot;
use texts::Texts;
pub use view::NodeView;

use crate::prefetch::{CALLS_AHEAD, LOOKAHEAD, Run, prefetch};
use crate::secrets::Secrets;
use crate::tree::{Content, Entry, Shape, UNKNOWN_SCREEN};

/// A changed frame is listed in stretches of so many slots, while those are still in the caches.
const STRETCH: usize = 512;

/// What a builder needs from its session to begin a frame.
pub struct FrameStart {
    pub(crate) ticket: u64,
    pub(crate) secrets: Arc<Secrets>,
}

/// A valid frame, ready for its session to publish.
#[derive(Clone)]
pub struct Frame {
    pub(crate) ticket: u64,
    pub(crate) content: Arc<Content>,
    /// What masked nodes hold, each text after the id of its node.
    pub(crate) withheld_texts: Arc<[(Arc<str>, Arc<str>)]>,
}

/// Turns registered nodes into frames.
#[derive(Default)]
pub struct FrameBuilder {
    /// The ticket of the open frame, or why that frame is already lost.
    open: Option<Result<u64, FrameError>>,
    screen: String,
    /// The nodes of the open frame up to `cursor`, then those of the frame before.
    slots: Vec<Slot>,
    cursor: usize,
    texts: Texts,
    displaced: Displaced,
    changes: Run,
    secrets: Arc<Secrets>,
    /// Some slots were censored under older secrets, so none may be taken as it is.
    must_censor_again: bool,
    /// The secrets changed in the middle of the open frame, so the next one must do that too.
    is_censored_in_part: bool,
    /// The last frame built, unless a slot has changed since.
    built: Option<Frame>,
    /// Its shape, unless an id, a parent or the order has changed since.
    shape: Option<Arc<Shape>>,
    draft: Draft,
}

impl FrameBuilder {
    /// Opens a frame, and discards one that was left unfinished.
    pub fn begin(&mut self, screen: &str, start: FrameStart) {
        let screen = if screen.is_empty() { UNKNOWN_SCREEN } else { screen };
        if self.screen != screen {
            screen.clone_into(&mut self.screen);
            self.built = None;
        }
        self.sweep();
        self.adopt(start.secrets);
        self.is_censored_in_part = false;
        self.draft.begin();
        self.open = Some(Ok(start.ticket));
        self.cursor = 0;
    }

    /// Censors the nodes that are registered from now on with these secrets.
    pub(crate) fn adopt(&mut self, secrets: Arc<Secrets>) {
        if !Arc::ptr_eq(&self.secrets, &secrets) {
            self.secrets = secrets;
            (self.must_censor_again, self.is_censored_in_part) = (true, true);
            self.built = None;
        }
    }

    /// Adds a node to the open frame. False means that there is none, or that it will be refused.
    #[inline]
    pub fn register<Text: AsRef<[u8]> + ?Sized>(&mut self, view: &NodeView<Text>) -> bool {
        if !matches!(self.open, Some(Ok(_))) {
            return false;
        }
        if self.cursor.is_multiple_of(STRETCH) && self.built.is_none() {
            self.draft.list(&self.slots[..self.cursor]);
        }
        self.slots.get(self.cursor + 2 * CALLS_AHEAD).inspect(|&slot| prefetch(slot));
        self.slots.get(self.cursor + CALLS_AHEAD).inspect(|slot| slot.prefetch(&self.texts));
        let (next, texts) = (self.slots.get_mut(self.cursor), &self.texts);
        let in_place = next.filter(|slot| slot.sketch.id(texts) == view.id.as_ref());
        let placed = match in_place {
            Some(slot) if self.must_censor_again || !slot.holds(view, texts) => self.update(view),
            Some(slot) if slot.is_at(view.bounds) => Ok(()),
            Some(slot) => {
                self.built = None;
                let followed = slot.follow(view, self.draft.entries.room_at(self.cursor));
                self.expect_more_changes(Entry::prepare_to_move);
                followed
            }
            None => self.insert(view),
        };
        self.cursor += 1;
        placed.map_err(|error| self.refuse(error)).is_ok()
    }

    /// Dooms the open frame, for a fault that a binding finds before it can make a [`NodeView`].
    pub fn refuse(&mut self, error: FrameError) {
        if matches!(self.open, Some(Ok(_))) {
            self.open = Some(Err(error));
        }
    }

    /// Closes the open frame.
    pub fn finish(&mut self) -> Result<Frame, FrameError> {
        self.sweep();
        let ticket = self.open.take().unwrap_or(Err(FrameError::NotBegun))?;
        if self.cursor < self.slots.len() {
            self.slots.truncate(self.cursor);
            self.reshape();
        }
        if self.shape.is_some() {
            self.texts.note_lasting_order();
        }
        self.must_censor_again = self.is_censored_in_part;
        let frame = match self.built.take() {
            Some(unchanged) => Frame { ticket, ..unchanged },
            None => self.build(ticket)?,
        };
        Ok(self.built.insert(frame).clone())
    }

    /// The last frame again, for an adapter that knows that nothing has changed. None if its nodes
    /// must be registered after all.
    pub fn repeat(&mut self, start: &FrameStart) -> Option<Frame> {
        self.open = None;
        let is_censored = !self.must_censor_again && Arc::ptr_eq(&self.secrets, &start.secrets);
        let built = self.built.clone().filter(|_| is_censored)?;
        Some(Frame { ticket: start.ticket, ..built })
    }

    fn expect_more_changes(&mut self, prepare: impl Fn(&Arc<Entry>)) {
        if self.changes.goes_on_at(self.cursor) {
            let entry = |turns| self.slots.get(self.cursor + turns).map(|slot: &Slot| &slot.entry);
            entry(LOOKAHEAD).inspect(|it| prepare(it));
            self.draft.entries.get(self.cursor + LOOKAHEAD).inspect(|it| prepare(it));
        }
    }

    fn update<Text: AsRef<[u8]> + ?Sized>(
        &mut self,
        view: &NodeView<Text>,
    ) -> Result<(), FrameError> {
        self.expect_more_changes(Entry::prepare_to_replace);
        let (before, room) = (&self.slots[self.cursor], self.draft.entries.room_at(self.cursor));
        let slot = Slot::new(view, Some(before), &self.secrets, &mut self.texts, room)?;
        if slot.entry.node.parent_id != before.entry.node.parent_id {
            self.shape = None;
        }
        self.built = None;
        self.slots[self.cursor] = slot;
        Ok(())
    }

    fn insert<Text: AsRef<[u8]> + ?Sized>(
        &mut self,
        view: &NodeView<Text>,
    ) -> Result<(), FrameError> {
        if self.cursor >= limits::MAX_NODES {
            return Err(FrameError::TooManyNodes);
        }
        self.reshape();
        if self.cursor < self.slots.len() {
            self.displaced.fill(self.slots.drain(self.cursor..), &self.texts);
        }
        let room = self.draft.entries.room_at(self.cursor);
        let slot = match self.displaced.take(view.id.as_ref(), &self.texts) {
            Some(mut same) if same.holds(view, &self.texts) && !self.must_censor_again => {
                if !same.is_at(view.bounds) {
                    same.follow(view, room)?;
                }
                same
            }
            before => Slot::new(view, before.as_ref(), &self.secrets, &mut self.texts, room)?,
        };
        if let Some(earlier) = self.slots.last() {
            self.texts.note_order(&earlier.sketch.place, &slot.sketch.place);
        }
        self.slots.push(slot);
        Ok(())
    }

    /// Forgets the displaced nodes that were not registered again.
    fn sweep(&mut self) {
        self.displaced.clear();
        self.texts.pack(self.slots.iter_mut().map(|slot| &mut slot.sketch.place));
    }

    fn reshape(&mut self) {
        self.built = None;
        self.shape = None;
    }

    fn build(&mut self, ticket: u64) -> Result<Frame, FrameError> {
        self.draft.list(&self.slots);
        let (mut focused, mut focused_for_players, mut withheld_texts) = (None, None, Vec::new());
        for (index, slot) in self.draft.notable.iter().map(|&index| (index, &self.slots[index])) {
            // A policy can replace `focused`, so a Player could see two where the game has one.
            for (is_focused, focused) in
                slot.focus.into_iter().zip([&mut focused, &mut focused_for_players])
            {
                if is_focused && let Some(first) = focused.replace(index) {
                    let id_at = |index: usize| self.slots[index].entry.node.id.to_string();
                    return Err(FrameError::TwoFocused(id_at(first), id_at(index)));
                }
            }
            withheld_texts.extend(slot.withheld_texts());
        }
        let shape = match &self.shape {
            Some(shape) => Arc::clone(shape),
            None => {
                let links = |index: usize| {
                    let sketch = &self.slots[index].sketch;
                    (sketch.id(&self.texts), sketch.parent_id(&self.texts))
                };
                Arc::clone(self.shape.insert(Arc::new(Shape::linking(self.slots.len(), links)?)))
            }
        };
        let content =
            self.draft.finish(|entries| Content::new(self.screen.clone(), entries, shape, focused));
        Ok(Frame { ticket, content, withheld_texts: withheld_texts.into() })
    }
}
