//! A queue that forgets its oldest items, so that nobody has to read it.

use std::collections::VecDeque;
use std::sync::Arc;

use gua_protocol::limits;

/// Bounded both in items and in the text that they hold. Items are shared, so that copying the
/// ring out of a locked session copies no text.
pub(crate) struct Ring<T> {
    items: VecDeque<(Arc<T>, usize)>,
    capacity: usize,
    bytes: usize,
    pushed: u64,
}

/// A point in a ring's life, to ask later what came after it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mark(u64);

impl<T> Ring<T> {
    pub fn new(capacity: usize) -> Self {
        Self { items: VecDeque::new(), capacity, bytes: 0, pushed: 0 }
    }

    pub fn push(&mut self, item: impl Into<Arc<T>>, bytes: usize) {
        self.items.push_back((item.into(), bytes));
        self.bytes += bytes;
        self.pushed += 1;
        self.trim();
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    pub fn set_capacity(&mut self, capacity: usize) {
        self.capacity = capacity;
        self.trim();
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn oldest(&self) -> Option<&T> {
        self.items.front().map(|(item, _)| &**item)
    }

    /// The oldest item that is wanted.
    pub fn find(&self, is_wanted: impl Fn(&T) -> bool) -> Option<&T> {
        self.items.iter().map(|(item, _)| &**item).find(|item| is_wanted(item))
    }

    pub fn all(&self) -> Vec<Arc<T>> {
        self.since(Mark(0))
    }

    pub fn mark(&self) -> Mark {
        Mark(self.pushed)
    }

    /// Not for a ring that is also taken from.
    pub fn since(&self, mark: Mark) -> Vec<Arc<T>> {
        self.between(mark, self.mark())
    }

    pub fn between(&self, earlier: Mark, later: Mark) -> Vec<Arc<T>> {
        let items = self.items.range(self.index_at(earlier)..self.index_at(later));
        items.map(|(item, _)| Arc::clone(item)).collect()
    }

    /// Replaces each item after the mark for which there is another, which comes with its bytes.
    pub fn rewrite_since(&mut self, mark: Mark, rewrite: impl Fn(&T) -> Option<(T, usize)>) {
        for (item, bytes) in self.items.range_mut(self.index_at(mark)..) {
            if let Some((new, new_bytes)) = rewrite(item) {
                self.bytes = self.bytes - *bytes + new_bytes;
                (*item, *bytes) = (new.into(), new_bytes);
            }
        }
    }

    /// Removes the oldest item that is wanted.
    pub fn take(&mut self, is_wanted: impl Fn(&T) -> bool) -> Option<Arc<T>> {
        let index = self.items.iter().position(|(item, _)| is_wanted(item))?;
        let (item, bytes) = self.items.remove(index)?;
        self.bytes -= bytes;
        Some(item)
    }

    pub fn retain(&mut self, is_kept: impl Fn(&T) -> bool) {
        self.items.retain(|(item, _)| is_kept(item));
        self.bytes = self.items.iter().map(|(_, bytes)| bytes).sum();
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.bytes = 0;
    }

    fn index_at(&self, mark: Mark) -> usize {
        let newer = usize::try_from(self.pushed - mark.0).unwrap_or(usize::MAX);
        self.items.len().saturating_sub(newer)
    }

    fn trim(&mut self) {
        while self.items.len() > self.capacity || self.bytes > limits::MAX_RING_BYTES {
            self.take(|_| true);
        }
    }
}

/// Deep copies of shared items, for a generated type that owns its members.
pub(crate) fn owned<T: Clone>(items: Vec<Arc<T>>) -> Vec<T> {
    items.into_iter().map(Arc::unwrap_or_clone).collect()
}
