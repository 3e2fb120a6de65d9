//! Waiting for what the protocol has only a poll for.

use std::thread;
use std::time::{Duration, Instant};

/// The pause between two polls doubles from the first to the last, which is about one frame.
const FIRST_PAUSE: Duration = Duration::from_micros(250);
const LONGEST_PAUSE: Duration = Duration::from_millis(16);

/// Asks until there is an answer or an error. `None` means that the time is up.
pub fn poll<T, E>(
    timeout: Duration,
    mut ask: impl FnMut() -> Result<Option<T>, E>,
) -> Result<Option<T>, E> {
    let (began, mut pause) = (Instant::now(), FIRST_PAUSE);
    loop {
        let answer = ask()?;
        if answer.is_some() || began.elapsed() >= timeout {
            return Ok(answer);
        }
        thread::sleep(pause);
        pause = LONGEST_PAUSE.min(pause * 2);
    }
}
