//! A search for many secrets at once, whose cost hardly grows with their number.
//!
//! An automaton would search faster, but have to be built again whenever one secret changes, which
//! may be in every frame.

use std::collections::BTreeMap;
use std::ops::Bound::{Included, Unbounded};
use std::ops::Range;

use gua_protocol::scrubbing::{is_in_a_mask, spellings};

/// A longer secret is looked for in pieces, which bounds the work at each place of a text.
const LONGEST_PIECE_BYTES: usize = 256;

pub(super) struct Index {
    /// Each piece, and how many secrets have it.
    pieces: BTreeMap<Box<[u8]>, usize>,
    /// How many pieces begin with each byte.
    starts: [u32; 256],
    has_grown: bool,
}

impl Default for Index {
    fn default() -> Self {
        Self { pieces: BTreeMap::new(), starts: [0; 256], has_grown: false }
    }
}

impl Index {
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn add(&mut self, secret: &str) {
        for piece in pieces(secret) {
            self.starts[usize::from(piece[0])] += 1;
            let count = self.pieces.entry(piece).or_default();
            self.has_grown |= *count == 0;
            *count += 1;
        }
    }

    /// Undoes one [`Index::add`].
    pub fn remove(&mut self, secret: &str) {
        for piece in pieces(secret) {
            self.starts[usize::from(piece[0])] -= 1;
            match self.pieces.get_mut(&piece) {
                Some(count @ 2..) => *count -= 1,
                _ => _ = self.pieces.remove(&piece),
            }
        }
    }

    /// Whether it has gained a secret since this was last asked.
    pub fn take_growth(&mut self) -> bool {
        std::mem::take(&mut self.has_grown)
    }

    /// The longest copy that starts at each place.
    pub fn copies(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let bytes = if self.is_empty() { &[] } else { text.as_bytes() };
        let starts = (0..bytes.len()).filter(|&at| self.starts[usize::from(bytes[at])] > 0);
        let copies = starts.filter_map(|at| Some(at..at + self.longest_start_of(&bytes[at..])?));
        copies.filter(|copy| !is_in_a_mask(text, copy))
    }

    /// The last piece that sorts before the text either starts it, or shows how little of it can.
    fn longest_start_of(&self, mut text: &[u8]) -> Option<usize> {
        loop {
            let (piece, _) =
                self.pieces.range::<[u8], _>((Unbounded, Included(text))).next_back()?;
            let shared = piece.iter().zip(text).take_while(|(a, b)| a == b).count();
            if shared == piece.len() {
                return Some(shared);
            }
            text = &text[..shared];
        }
    }
}

fn pieces(secret: &str) -> Vec<Box<[u8]>> {
    spellings(secret).iter().flat_map(|it| halves(it)).collect()
}

fn halves(text: &str) -> Vec<Box<[u8]>> {
    if text.len() <= LONGEST_PIECE_BYTES {
        return vec![text.as_bytes().into()];
    }
    let (head, tail) = text.split_at(text.floor_char_boundary(text.len() / 2));
    [halves(head), halves(tail)].concat()
}

#[cfg(test)]
mod tests {
    use gua_protocol::scrubbing::is_worth_finding;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_finds_what_a_plain_search_does(
            kept in vec("[aé]{2,6}", 0..8), removed in vec("[aé]{2,6}", 0..8), text in "[aéè]{0,24}",
        ) {
            let mut index = Index::default();
            kept.iter().chain(&removed).for_each(|secret| index.add(secret));
            removed.iter().for_each(|secret| index.remove(secret));

            let longest = |(at, _)| {
                let found = kept.iter().filter(|it| is_worth_finding(it) && text[at..].starts_with(*it));
                Some(at..at + found.map(String::len).max()?)
            };
            let expected: Vec<_> = text.char_indices().filter_map(longest).collect();
            prop_assert_eq!(Vec::from_iter(index.copies(&text)), expected);
        }
    }
}
