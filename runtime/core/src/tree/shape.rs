//! How the nodes of a frame relate: who has which id, and who lies under whom.
//!
//! Frames share a shape for as long as their ids, parents and order stay the same. Building one
//! takes linear time and no recursion, whatever the depth.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::hash_table::Entry as Slot;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::Entry;
use crate::count;
use crate::frame::FrameError;

const NONE: u32 = u32::MAX;

#[derive(Debug, Default)]
pub(crate) struct Shape {
    hasher: DefaultHashBuilder,
    by_id: HashTable<u32>,
    /// Of each id.
    hashes: Vec<u64>,
    parents: Vec<u32>,
    /// Numbered depth first, a node is the start of its range and its descendants are the rest.
    subtrees: Vec<Range<u32>>,
}

impl Shape {
    /// The shape of any `total` things, of which `links` gives the ids and the parents' ids.
    pub fn linking<'a, Id: AsRef<[u8]> + ?Sized + 'a>(
        total: usize,
        links: impl Fn(usize) -> (&'a Id, Option<&'a Id>),
    ) -> Result<Self, FrameError> {
        let mut shape = Self { by_id: HashTable::with_capacity(total), ..Self::default() };
        shape.index_ids(total, |index| links(index).0.as_ref())?;
        let parent_of = |(id, parent): (&Id, Option<&Id>)| {
            let Some(parent) = parent else { return Ok(NONE) };
            let index = shape.find(parent, |index| Some(links(index).0));
            let missing = || FrameError::MissingParent { id: name(id), parent: name(parent) };
            index.map(count).ok_or_else(missing)
        };
        shape.parents = (0..total).map(&links).map(parent_of).collect::<Result<_, _>>()?;
        shape.subtrees = number_subtrees(&shape.parents);
        match shape.subtrees.iter().position(Range::is_empty) {
            Some(unreached) => Err(FrameError::Cycle(name(links(unreached).0))),
            None => Ok(shape),
        }
    }

    /// The shape of these nodes alone, among which are all their ancestors.
    pub fn among(&self, survivors: &[usize]) -> Self {
        let hashes: Vec<_> = survivors.iter().map(|&index| self.hashes[index]).collect();
        let mut by_id = HashTable::with_capacity(survivors.len());
        let mut places = vec![NONE; self.parents.len()];
        for (place, &index) in survivors.iter().enumerate() {
            by_id.insert_unique(hashes[place], count(place), |&it| hashes[it as usize]);
            places[index] = count(place);
        }
        let parent_of = |&index: &usize| self.parent(index).map_or(NONE, |parent| places[parent]);
        let parents: Vec<_> = survivors.iter().map(parent_of).collect();
        let subtrees = number_subtrees(&parents);
        Self { hasher: self.hasher.clone(), by_id, hashes, parents, subtrees }
    }

    pub fn index_of(&self, entries: &[Arc<Entry>], id: &str) -> Option<usize> {
        self.find(id, |index| Some(&*entries[index].node.id))
    }

    /// Where `id` is, among the things whose ids `id_at` gives.
    pub fn find<'a, Id: AsRef<[u8]> + ?Sized + 'a>(
        &self,
        id: &Id,
        id_at: impl Fn(usize) -> Option<&'a Id>,
    ) -> Option<usize> {
        let id = id.as_ref();
        let is_it = |&index: &u32| id_at(index as usize).map(Id::as_ref) == Some(id);
        self.by_id.find(self.hasher.hash_one(id), is_it).map(|&index| index as usize)
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        Some(self.parents[index]).filter(|&parent| parent != NONE).map(|parent| parent as usize)
    }

    /// The node's place in a depth-first walk.
    pub fn rank(&self, index: usize) -> u32 {
        self.subtrees[index].start
    }

    /// The ranks of the node's descendants.
    pub fn descendants(&self, index: usize) -> Range<u32> {
        self.subtrees[index].start + 1..self.subtrees[index].end
    }

    /// The nodes that are neither excluded nor under one that is, in order.
    pub fn outside_subtrees(&self, is_excluded: impl Fn(usize) -> bool) -> Vec<usize> {
        let everything = 0..self.subtrees.len();
        // For each rank, the first rank after it that no excluded subtree so far reaches.
        let mut resumes_at = vec![0; everything.len()];
        for index in everything.clone().filter(|&index| is_excluded(index)) {
            resumes_at[self.rank(index) as usize] = self.subtrees[index].end;
        }
        for rank in everything.clone().skip(1) {
            resumes_at[rank] = resumes_at[rank].max(resumes_at[rank - 1]);
        }
        everything
            .filter(|&index| resumes_at[self.rank(index) as usize] <= self.rank(index))
            .collect()
    }

    fn index_ids<'a>(
        &mut self,
        total: usize,
        id_of: impl Fn(usize) -> &'a [u8],
    ) -> Result<(), FrameError> {
        let id_at = |index: &u32| id_of(*index as usize);
        self.hashes = (0..total).map(|index| self.hasher.hash_one(id_of(index))).collect();
        let hash_at = |index: &u32| self.hashes[*index as usize];
        for index in 0..count(total) {
            let id = id_at(&index);
            match self.by_id.entry(hash_at(&index), |other| id_at(other) == id, hash_at) {
                Slot::Occupied(_) => return Err(FrameError::DuplicateId(name(id))),
                Slot::Vacant(slot) => slot.insert(index),
            };
        }
        Ok(())
    }
}

fn name(id: &(impl AsRef<[u8]> + ?Sized)) -> String {
    String::from_utf8_lossy(id.as_ref()).into_owned()
}

/// A node that no root leads to keeps an empty range.
fn number_subtrees(parents: &[u32]) -> Vec<Range<u32>> {
    let mut first_child = vec![NONE; parents.len()];
    let mut next_sibling = vec![NONE; parents.len()];
    let mut first_root = NONE;
    for (index, &parent) in parents.iter().enumerate().rev() {
        let first = first_child.get_mut(parent as usize).unwrap_or(&mut first_root);
        next_sibling[index] = std::mem::replace(first, count(index));
    }

    let mut subtrees = vec![0..0; parents.len()];
    let (mut at, mut rank) = (first_root, 0);
    while at != NONE {
        subtrees[at as usize].start = rank;
        rank += 1;
        let mut next = first_child[at as usize];
        while next == NONE && at != NONE {
            subtrees[at as usize].end = rank;
            next = next_sibling[at as usize];
            at = parents[at as usize];
        }
        at = next;
    }
    subtrees
}
