//! A map for the ids that the runtime counts out.
//!
//! Bindings sample their values in the order of registration. So neighbouring ids share a stretch
//! of the table, and a frame reads it in runs and not at random.

use std::hash::{BuildHasherDefault, Hasher};

pub(super) type IdMap<Value> = hashbrown::HashMap<u64, Value, BuildHasherDefault<Neighbourly>>;

/// How many ids stay together.
const RUN: u64 = 32;
/// Fibonacci hashing: it spreads consecutive numbers evenly, and best in its high bits.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;
/// The table finds a place by the low bits of a hash, and tells neighbours apart by the top seven
/// of a `usize`, which has 32 in WebAssembly.
const PLACE: u64 = u32::MAX as u64 >> 7;

#[derive(Default)]
pub(super) struct Neighbourly(u64);

impl Hasher for Neighbourly {
    #[inline]
    fn write_u64(&mut self, id: u64) {
        self.0 = id;
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |id, &byte| id << 8 | u64::from(byte));
    }

    #[inline]
    fn finish(&self) -> u64 {
        let start_of_run = (self.0 / RUN).wrapping_mul(SPREAD) >> 32;
        self.0.wrapping_mul(SPREAD) & !PLACE | (start_of_run + self.0 % RUN) & PLACE
    }
}
