//! Copies of metadata, to compare with what it holds in later frames.
//!
//! The instances of a scene mostly say the same. They share one copy, which stays in the
//! processor's caches where thousands would not.

use godot::prelude::*;
use hashbrown::HashMap;

use super::reading::frozen;

/// It lasts for one frame, so that it keeps nothing of the game's alive.
#[derive(Default)]
pub struct Copies {
    latest: HashMap<StringName, Variant>,
    latest_keys: Option<Array<StringName>>,
}

impl Copies {
    /// A copy of the value: the last one made for this key, if that is equal.
    pub fn of(&mut self, key: &StringName, value: &Variant) -> Variant {
        let latest = self.latest.entry(key.clone()).or_default();
        if latest != value {
            *latest = frozen(value);
        }
        latest.clone()
    }

    /// The same for a node's list of keys, which is a copy already.
    pub fn of_keys(&mut self, keys: Array<StringName>) -> Array<StringName> {
        self.latest_keys.take_if(|latest| *latest != keys);
        self.latest_keys.get_or_insert(keys).clone()
    }
}
