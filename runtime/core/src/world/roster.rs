//! The facts of a scene's objects, in blocks that frames share.
//!
//! In most frames a few objects change and the rest at most move. A plain list would count a
//! reference to each of the rest, and in a large scene every count waits for memory.

use std::sync::Arc;

use super::object::Facts;

const BLOCK: usize = 32;

/// None where a profile may not see the object.
type Listed = Option<Arc<Facts>>;

#[derive(Debug, Default)]
pub(super) struct Roster {
    blocks: Vec<Arc<[Listed]>>,
}

impl Roster {
    /// Lists these facts, sharing with `self` the blocks that would be the same.
    pub fn followed_by(&self, all: &[Option<&Arc<Facts>>]) -> Arc<Self> {
        let block = |(index, wanted): (usize, &[Option<&Arc<Facts>>])| {
            let address = |facts: Option<&Arc<Facts>>| facts.map(Arc::as_ptr);
            let known = self.blocks.get(index).filter(|known| {
                known
                    .iter()
                    .map(Option::as_ref)
                    .map(address)
                    .eq(wanted.iter().copied().map(address))
            });
            known.cloned().unwrap_or_else(|| wanted.iter().map(|facts| facts.cloned()).collect())
        };
        Arc::new(Self { blocks: all.chunks(BLOCK).enumerate().map(block).collect() })
    }

    pub fn at(&self, index: usize) -> Option<&Arc<Facts>> {
        self.blocks[index / BLOCK][index % BLOCK].as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = Option<&Arc<Facts>>> {
        self.blocks.iter().flat_map(|block| block.iter().map(Option::as_ref))
    }
}
