//! One profile's events, and the cursors that read them.
//!
//! A cursor is only a position, so a reader costs the game nothing however far behind it is. It
//! never moves past a hole, which is what makes `gap` permanent.

use std::collections::VecDeque;
use std::sync::Arc;

use gua_protocol::{ChangesStatus, ObserveBoundary, ObserveSource, limits};

use super::value::State;
use crate::tree::Stamp;

/// The keys and numbers of an event's JSON.
const EVENT_BYTES: usize = 400;

/// Which registration something speaks of, in one profile's ids.
#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub owner_id: u64,
    pub registration_id: u64,
    pub source: ObserveSource,
    pub runtime_id: Arc<str>,
    pub name: Arc<str>,
}

/// The counters of a document or an event.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub sequence: u64,
    pub revision: u64,
    pub ui: Stamp,
    pub world: Stamp,
}

/// A registration's state before and after. None where the registration did not exist.
#[derive(Clone)]
pub(super) struct Change {
    pub identity: Arc<Identity>,
    pub boundary: ObserveBoundary,
    pub before: Option<State>,
    pub after: Option<State>,
}

pub(super) struct Event {
    pub header: Header,
    pub change: Change,
}

/// How far a subscriber has read.
pub(crate) struct Cursor {
    epoch: u64,
    wipes: u64,
    sequence: u64,
}

pub(super) struct History {
    sequence: u64,
    wipes: u64,
    /// The sequence at the last UI frame.
    settled: u64,
    events: VecDeque<Arc<Event>>,
    bytes: usize,
    max_events: usize,
    max_bytes: usize,
}

impl Default for History {
    fn default() -> Self {
        Self {
            sequence: 0,
            wipes: 0,
            settled: 0,
            events: VecDeque::new(),
            bytes: 0,
            max_events: limits::DEFAULT_OBSERVE_HISTORY_EVENTS,
            max_bytes: limits::DEFAULT_OBSERVE_HISTORY_BYTES,
        }
    }
}

impl History {
    pub fn header(&self, (ui, world): (Stamp, Stamp)) -> Header {
        Header { sequence: self.sequence, revision: self.sequence + self.wipes, ui, world }
    }

    pub fn record(&mut self, change: Change, stamps: (Stamp, Stamp)) {
        self.sequence += 1;
        self.bytes += change.bytes();
        self.events.push_back(Arc::new(Event { header: self.header(stamps), change }));
        self.trim();
    }

    pub fn settle(&mut self) {
        self.settled = self.sequence;
    }

    /// Lets each change since the last UI frame be replaced.
    pub fn rewrite_unsettled(&mut self, rewrite: impl Fn(&Change) -> Change) {
        let unsettled = self.events.iter_mut().rev();
        for event in unsettled.take_while(|event| event.header.sequence > self.settled) {
            let change = rewrite(&event.change);
            self.bytes = self.bytes - event.change.bytes() + change.bytes();
            *event = Arc::new(Event { header: event.header, change });
        }
    }

    /// Breaks every subscription, without saying why.
    pub fn wipe(&mut self) {
        self.wipes += 1;
        self.events.clear();
        self.bytes = 0;
    }

    pub fn restart(&mut self) {
        *self = Self { max_events: self.max_events, max_bytes: self.max_bytes, ..Self::default() };
    }

    pub fn set_limits(&mut self, events: usize, bytes: usize) {
        (self.max_events, self.max_bytes) = (events, bytes);
        self.trim();
    }

    pub fn cursor(&self, epoch: u64) -> Cursor {
        Cursor { epoch, wipes: self.wipes, sequence: self.sequence }
    }

    /// Every event after the cursor, which then moves; or why they cannot all be had.
    pub fn read(&self, cursor: &mut Cursor, epoch: u64) -> Result<Vec<Arc<Event>>, ChangesStatus> {
        if cursor.epoch != epoch {
            return Err(ChangesStatus::StaleSession);
        }
        let unread = usize::try_from(self.sequence - cursor.sequence).unwrap_or(usize::MAX);
        let first = self.events.len().checked_sub(unread).filter(|_| cursor.wipes == self.wipes);
        let events = self.events.range(first.ok_or(ChangesStatus::Gap)?..).cloned().collect();
        cursor.sequence = self.sequence;
        Ok(events)
    }

    fn trim(&mut self) {
        while (self.events.len() > self.max_events || self.bytes > self.max_bytes)
            && let Some(oldest) = self.events.pop_front()
        {
            self.bytes -= oldest.change.bytes();
        }
    }
}

impl Change {
    /// An estimate, since the game's thread writes no JSON.
    fn bytes(&self) -> usize {
        let values = [&self.before, &self.after].into_iter().flatten().flatten();
        let names = self.identity.runtime_id.len() + self.identity.name.len();
        EVENT_BYTES + names + values.map(|value| value.bytes()).sum::<usize>()
    }
}
