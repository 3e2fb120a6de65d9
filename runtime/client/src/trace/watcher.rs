//! A thread that looks at the game after each step, for as long as that takes a small share of the
//! test's time. Steps that come faster share a look.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::story::Occasion;

/// Looks may take this long in all, and beyond that one part in [`SHARE`] of the time.
const FREE: Duration = Duration::from_secs(2);
const SHARE: u32 = 10;

struct Call {
    occasion: Occasion,
    /// Dropped once the look is over.
    waiter: Option<Sender<()>>,
}

/// Its thread ends when this is dropped.
pub(super) struct Watcher(Sender<Call>);

pub(super) struct Looked(Receiver<()>);

impl Watcher {
    pub fn spawn(mut look: impl FnMut(Occasion) + Send + 'static) -> Self {
        let (sender, calls) = mpsc::channel();
        thread::spawn(move || {
            let (began, mut spent) = (Instant::now(), Duration::ZERO);
            while let Some(call) = next(&calls, began + spent.saturating_sub(FREE) * SHARE) {
                let started = Instant::now();
                look(call.occasion);
                spent += started.elapsed();
            }
        });
        Self(sender)
    }

    pub fn wake(&self, occasion: Occasion) {
        let _ = self.0.send(Call { occasion, waiter: None });
    }

    /// Has it look, whatever time it has taken already.
    pub fn wake_now(&self, occasion: Occasion) -> Looked {
        let (waiter, looked) = mpsc::channel();
        let _ = self.0.send(Call { occasion, waiter: Some(waiter) });
        Looked(looked)
    }
}

impl Looked {
    pub fn wait(self) {
        let _ = self.0.recv();
    }
}

/// The calls that come until `rested`, as one.
fn next(calls: &Receiver<Call>, rested: Instant) -> Option<Call> {
    let mut call = calls.recv().ok()?;
    while call.waiter.is_none() {
        match calls.recv_timeout(rested.saturating_duration_since(Instant::now())) {
            Ok(later) => call = Call { occasion: call.occasion.through(later.occasion), ..later },
            Err(RecvTimeoutError::Timeout) => break,
            Err(RecvTimeoutError::Disconnected) => return None,
        }
    }
    Some(call)
}
