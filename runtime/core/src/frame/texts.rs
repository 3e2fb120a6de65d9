//! The texts of all sketches in one block, in the order of their nodes.
//!
//! A frame compares every text, and a large tree's do not fit the processor's caches. Read from
//! front to back, they are fetched ahead of their use.

use std::ops::Range;

/// Room is given in these steps, so that a text that grows a little keeps its place.
const GRAIN: usize = 16;

/// The room of one node's texts.
pub(super) type Place = Range<usize>;

#[derive(Default)]
pub(super) struct Texts {
    bytes: Vec<u8>,
    /// How long the block was when it was last packed, and how much has been out of place since.
    packed: usize,
    astray: usize,
    /// How much has been put out of place by an order that may not last.
    reordered: usize,
}

impl Texts {
    #[inline]
    pub fn at(&self, place: &Place) -> &[u8] {
        &self.bytes[place.clone()]
    }

    /// Writes the pieces over what is `outdated` if they fit there, and else at the end.
    pub fn store(&mut self, pieces: &[&[u8]], outdated: Option<&Place>) -> Place {
        let length: usize = pieces.iter().map(|piece| piece.len()).sum();
        let fitting = outdated.filter(|it| (length..=2 * length + GRAIN).contains(&it.len()));
        let place = fitting.cloned().unwrap_or_else(|| {
            let place = self.bytes.len()..self.bytes.len() + length.next_multiple_of(GRAIN);
            self.bytes.resize(place.end, 0);
            self.astray += place.len();
            place
        });
        let mut at = place.start;
        for piece in pieces {
            self.bytes[at..at + piece.len()].copy_from_slice(piece);
            at += piece.len();
        }
        place
    }

    /// Notes that a node now comes after another.
    pub fn note_order(&mut self, earlier: &Place, later: &Place) {
        if earlier.end != later.start {
            self.reordered = self.bytes.len().min(self.reordered + later.len());
        }
    }

    /// An order that changes in every frame is not worth following.
    pub fn note_lasting_order(&mut self) {
        self.astray += std::mem::take(&mut self.reordered);
    }

    /// Closes the gaps and restores the order, once that is worth a copy of the whole.
    pub fn pack<'a>(&mut self, all_in_use: impl Iterator<Item = &'a mut Place>) {
        if self.astray <= self.packed / 2 {
            return;
        }
        let mut bytes = Vec::with_capacity(self.bytes.len());
        for place in all_in_use {
            let start = bytes.len();
            bytes.extend_from_slice(self.at(place));
            *place = start..bytes.len();
        }
        *self = Self { packed: bytes.len(), astray: 0, reordered: 0, bytes };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_that_come_and_go_stay_whole_and_take_bounded_room() {
        let mut texts = Texts::default();
        let mut written: Vec<_> = (0..20).map(|_| (texts.store(&[], None), Vec::new())).collect();
        for round in 0..2_000_usize {
            let (place, text) = &mut written[round * 7 % 20];
            *text = vec![round as u8; round * 37 % 100];
            let (start, end) = text.split_at(text.len() / 2);
            *place = texts.store(&[start, end], Some(place));
            texts.pack(written.iter_mut().map(|(place, _)| place));

            assert!(written.iter().all(|(place, text)| texts.at(place).starts_with(text)));
            assert!(texts.bytes.len() < 20 * 200, "{} bytes", texts.bytes.len());
        }
    }
}
