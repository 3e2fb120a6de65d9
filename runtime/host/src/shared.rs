//! The session as the game's threads and the bridge's share it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gua_core::Session;
use parking_lot::{Condvar, Mutex};

pub(crate) struct Shared {
    session: Mutex<Session>,
    created: Instant,
    changed: Condvar,
    // Copies of what an adapter asks most often, so that asking takes no lock.
    wants_tree: AtomicBool,
    has_queued_request: AtomicBool,
}

impl Shared {
    pub fn new() -> Self {
        Self {
            session: Mutex::default(),
            created: Instant::now(),
            changed: Condvar::new(),
            wants_tree: AtomicBool::new(false),
            has_queued_request: AtomicBool::new(false),
        }
    }

    /// The way to the session. `call` also gets the time.
    pub fn with<T>(&self, call: impl FnOnce(&mut Session, Duration) -> T) -> T {
        let mut session = self.session.lock();
        let result = call(&mut session, self.created.elapsed());
        self.wants_tree.store(session.wants_tree(), Ordering::Release);
        self.has_queued_request.store(session.has_queued_request(), Ordering::Release);
        drop(session);
        self.changed.notify_all();
        result
    }

    /// For a call that is made thousands of times a frame, and changes nothing that anyone awaits.
    #[inline]
    pub fn quietly<T>(&self, call: impl FnOnce(&mut Session) -> T) -> T {
        call(&mut self.session.lock())
    }

    pub fn wants_tree(&self) -> bool {
        self.wants_tree.load(Ordering::Acquire)
    }

    pub fn has_queued_request(&self) -> bool {
        self.has_queued_request.load(Ordering::Acquire)
    }

    pub fn sleep_until(&self, holds: fn(&Session) -> bool, longest: Duration) {
        let mut session = self.session.lock();
        self.changed.wait_while_for(&mut session, |session| !holds(session), longest);
    }

    /// The moment at which the session's clock reads `time`.
    pub fn instant_of(&self, time: Duration) -> Instant {
        self.created + time
    }
}
