//! How a list differs from the one of the frame before, as `src/runtime/mirror.ts` finds it.

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Edit<Item> {
    length: usize,
    /// In rising order, with every place beyond the old length.
    places: Vec<usize>,
    items: Vec<Item>,
}

impl<Item> Edit<Item> {
    pub fn touches(&self, list: &[Item]) -> bool {
        self.length != list.len() || !self.items.is_empty()
    }

    pub fn apply(self, list: &mut Vec<Item>) {
        list.truncate(self.length);
        for (place, item) in self.places.into_iter().zip(self.items) {
            match list.get_mut(place) {
                Some(old) => *old = item,
                None => list.push(item),
            }
        }
    }
}
