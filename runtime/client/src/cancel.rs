//! Lets one thread ask another to give up.

use std::sync::Arc;
use std::time::Instant;

use parking_lot::{Condvar, Mutex};

/// A request to stop, which every clone shares. It cannot be taken back.
#[derive(Debug, Clone, Default)]
pub struct Cancel(Arc<(Mutex<bool>, Condvar)>);

impl Cancel {
    /// Asks to stop.
    pub fn cancel(&self) {
        let (is_cancelled, sleepers) = &*self.0;
        *is_cancelled.lock() = true;
        sleepers.notify_all();
    }

    /// Whether anyone has asked.
    pub fn is_cancelled(&self) -> bool {
        *self.0.0.lock()
    }

    /// Returns at the deadline, or as soon as anyone asks to stop.
    pub(crate) fn sleep_until(&self, deadline: Instant) {
        let (is_cancelled, sleepers) = &*self.0;
        sleepers.wait_while_until(&mut is_cancelled.lock(), |it| !*it, deadline);
    }
}
