//! A frame's entries in order, with an index that spares a search from visiting most of them.
//!
//! Entries lie all over the heap, so in a large tree each visit waits for memory.

use std::ops::Deref;
use std::sync::Arc;

use gua_protocol::{Bounds, Role};

use super::{Entry, Node};

/// How much of a label its digest covers.
const DIGESTED_BYTES: usize = 32;

/// What most searches ask of a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    role: Role,
    label: u16,
}

impl Key {
    pub fn of(node: &Node) -> Self {
        Self { role: node.role, label: digest(&node.label) }
    }
}

/// White space does not count, since locators overlook its differences.
fn digest(label: &str) -> u16 {
    let bytes = label.bytes().filter(|byte| !byte.is_ascii_whitespace()).take(DIGESTED_BYTES);
    bytes.fold(0, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into()))
}

#[derive(Debug, Default)]
pub(crate) struct Entries {
    list: Vec<Arc<Entry>>,
    keys: Vec<Key>,
}

impl Entries {
    /// The index is at most the length.
    #[inline]
    pub fn set(&mut self, index: usize, entry: &Arc<Entry>) {
        match self.list.get_mut(index) {
            Some(other) => (*other, self.keys[index]) = (Arc::clone(entry), entry.key),
            None => self.push(entry),
        }
    }

    #[inline]
    pub fn room_at(&mut self, index: usize) -> Room<'_> {
        Room(self.list.get_mut(index).zip(self.keys.get_mut(index)))
    }

    pub fn truncate(&mut self, length: usize) {
        self.list.truncate(length);
        self.keys.truncate(length);
    }

    /// Every node that has such a role and this label, and a few that have another label.
    pub fn candidates(
        &self,
        is_wanted: impl Fn(Role) -> bool,
        label: Option<&str>,
    ) -> impl Iterator<Item = usize> {
        let label = label.map(digest);
        let fits = move |key: &Key| label.is_none_or(|it| it == key.label) && is_wanted(key.role);
        self.keys.iter().enumerate().filter(move |(_, key)| fits(key)).map(|(index, _)| index)
    }

    /// The nodes' JSON in pieces, with commas between.
    pub fn write_json(&self, mut write: impl FnMut(&str)) {
        for (index, entry) in self.list.iter().enumerate() {
            Entry::prepare_to_write(|turns| self.list.get(index + turns));
            if index > 0 {
                write(",");
            }
            entry.write_json(&mut write);
        }
    }

    fn push(&mut self, entry: &Arc<Entry>) {
        self.list.push(Arc::clone(entry));
        self.keys.push(entry.key);
    }
}

/// A place in the list of a frame that nobody reads any more. If no other frame shares its entry,
/// a new one takes over that memory: so a node that changes in every frame goes round a few
/// entries, and does not scatter them over the heap.
pub(crate) struct Room<'a>(Option<(&'a mut Arc<Entry>, &'a mut Key)>);

impl Room<'_> {
    pub fn fill(self, entry: Entry) -> Arc<Entry> {
        if let Some((shared, key)) = self.0
            && let Some(unread) = Arc::get_mut(shared)
        {
            (*key, *unread) = (entry.key, entry);
            return Arc::clone(shared);
        }
        Arc::new(entry)
    }

    #[inline]
    pub fn fill_with_moved(mut self, entry: &Entry, bounds: Bounds) -> Arc<Entry> {
        if let Some((shared, _)) = &mut self.0
            && shared.differs_only_in_bounds_from(entry)
            && let Some(unread) = Arc::get_mut(shared)
        {
            unread.move_to(bounds);
            return Arc::clone(shared);
        }
        self.fill(entry.moved(bounds))
    }
}

impl<'a> FromIterator<&'a Arc<Entry>> for Entries {
    fn from_iter<All: IntoIterator<Item = &'a Arc<Entry>>>(all: All) -> Self {
        let mut entries = Self::default();
        all.into_iter().for_each(|entry| entries.push(entry));
        entries
    }
}

impl Deref for Entries {
    type Target = [Arc<Entry>];

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.list
    }
}
