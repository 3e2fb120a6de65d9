//! The next frame's list of entries, written over that of an old frame which nobody reads any more.

use std::collections::VecDeque;
use std::sync::Arc;

use super::slot::Slot;
use crate::prefetch::prefetch_count;
use crate::tree::{Content, Entries};

/// A session holds its last two frames, so the third last is the first that can be free.
const RECENT_FRAMES: usize = 3;

#[derive(Default)]
pub(super) struct Draft {
    /// The open frame's up to `listed`, then the old frame's.
    pub entries: Entries,
    listed: usize,
    /// The listed slots that are focused or masked, in order.
    pub notable: Vec<usize>,
    /// The places that [`Self::list`] has yet to set, while their entries are fetched.
    outdated: Vec<usize>,
    /// The last frames built, oldest first.
    recent: VecDeque<Arc<Content>>,
}

impl Draft {
    pub fn begin(&mut self) {
        self.listed = 0;
        self.notable.clear();
        let is_full = self.recent.len() >= RECENT_FRAMES;
        if let Some(unread) = self.recent.pop_front_if(|_| is_full).and_then(Arc::into_inner) {
            self.entries = unread.entries;
        }
    }

    /// Catches up with the slots of the open frame. It touches only the entries that differ, where a
    /// new list would count a reference to every one.
    pub fn list(&mut self, slots: &[Slot]) {
        for (index, slot) in slots.iter().enumerate().skip(self.listed) {
            let old = self.entries.get(index);
            if !old.is_some_and(|old| Arc::ptr_eq(old, &slot.entry)) {
                old.into_iter().chain([&slot.entry]).for_each(prefetch_count);
                self.outdated.push(index);
            }
            if slot.is_masked || slot.focus.contains(&true) {
                self.notable.push(index);
            }
        }
        self.outdated.drain(..).for_each(|index| self.entries.set(index, &slots[index].entry));
        self.listed = slots.len();
    }

    /// Gives up the list, and keeps what is made of it for reuse.
    pub fn finish(&mut self, content: impl FnOnce(Entries) -> Content) -> Arc<Content> {
        self.entries.truncate(self.listed);
        let content = Arc::new(content(std::mem::take(&mut self.entries)));
        self.recent.push_back(Arc::clone(&content));
        content
    }
}
