//! Asking for memory a little before it is read.
//!
//! A large tree does not fit the processor's caches, and the processor cannot look ahead by itself
//! through a pointer or past a lock. A hint changes no result, whatever the address.

use std::sync::Arc;

/// How many turns of a loop it takes for memory to arrive.
pub(crate) const LOOKAHEAD: usize = 8;
/// The same for calls that find a node unchanged, which are far quicker than most turns.
pub(crate) const CALLS_AHEAD: usize = 40;
const CACHE_LINE: usize = 64;
/// The processor does follow a long run of bytes by itself.
const MOST_BYTES: usize = 4096;

/// Tells a run of changes, whose neighbours will mostly change too, from a lone one.
#[derive(Debug, Default)]
pub(crate) struct Run {
    next: usize,
}

impl Run {
    #[inline]
    pub fn goes_on_at(&mut self, index: usize) -> bool {
        std::mem::replace(&mut self.next, index + 1) == index
    }
}

/// Hints that all of `value` is about to be read.
#[inline]
pub fn prefetch<T: ?Sized>(value: &T) {
    prefetch_bytes(std::ptr::from_ref(value).cast(), size_of_val(value));
}

/// For a call that is made with each item in turn, in case the caller keeps those in an array.
#[inline]
pub fn prefetch_later_item<T>(item: *const T) {
    prefetch_bytes(item.wrapping_add(CALLS_AHEAD).cast(), size_of::<T>());
}

/// Hints that so many bytes are about to be read.
#[inline]
pub fn prefetch_bytes(start: *const u8, length: usize) {
    for offset in (0..length.min(MOST_BYTES)).step_by(CACHE_LINE) {
        branches::prefetch_read_data::<_, 1>(start.wrapping_add(offset));
    }
}

/// Hints that `shared` is about to be cloned or dropped. Its counts lie just before its value.
#[inline]
pub(crate) fn prefetch_count<T: ?Sized>(shared: &Arc<T>) {
    prefetch_bytes(Arc::as_ptr(shared).cast::<u8>().wrapping_sub(size_of::<[usize; 2]>()), 1);
}
