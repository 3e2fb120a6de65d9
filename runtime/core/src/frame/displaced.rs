//! The rest of the frame before, once the order of the nodes has turned out to differ.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::slot::Slot;
use super::texts::Texts;
use crate::count;

#[derive(Default)]
pub(super) struct Displaced {
    /// In their old order. None where one has been taken.
    slots: Vec<Option<Slot>>,
    by_id: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// The place after the one last taken. A node that comes or goes only shifts the others.
    likeliest: usize,
}

impl Displaced {
    /// It must be empty.
    pub fn fill(&mut self, slots: impl Iterator<Item = Slot>, texts: &Texts) {
        self.slots.extend(slots.map(Some));
        let hash = |&index: &u32| self.hasher.hash_one(id_at(&self.slots, index as usize, texts));
        self.by_id.reserve(self.slots.len(), hash);
        for index in 0..count(self.slots.len()) {
            self.by_id.insert_unique(hash(&index), index, hash);
        }
    }

    pub fn take(&mut self, id: &[u8], texts: &Texts) -> Option<Slot> {
        let is_at = |index: usize| id_at(&self.slots, index, texts) == Some(id);
        let look_up = || self.by_id.find(self.hasher.hash_one(Some(id)), |&it| is_at(it as usize));
        let index = if is_at(self.likeliest) { self.likeliest } else { *look_up()? as usize };
        self.likeliest = index + 1;
        self.slots[index].take()
    }

    pub fn clear(&mut self) {
        self.slots.clear();
        self.by_id.clear();
        self.likeliest = 0;
    }
}

fn id_at<'a>(slots: &[Option<Slot>], index: usize, texts: &'a Texts) -> Option<&'a [u8]> {
    Some(slots.get(index)?.as_ref()?.sketch.id(texts))
}
