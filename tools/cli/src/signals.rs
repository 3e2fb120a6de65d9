//! The signals that ask a long-running command to end in good order.

use anyhow::Context;

/// Calls `stop` on SIGINT and SIGTERM. A hang-up is left alone, so that `nohup` works. If it ends
/// us, a launched game goes too, as it does when we are killed.
#[cfg(unix)]
pub fn on_stop(stop: impl Fn() + Send + 'static) -> anyhow::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]).context(DEAF)?;
    std::thread::spawn(move || signals.forever().for_each(|_| stop()));
    Ok(())
}

/// Calls `stop` on Ctrl-C.
#[cfg(windows)]
pub fn on_stop(stop: impl Fn() + Send + 'static) -> anyhow::Result<()> {
    ctrlc::set_handler(stop).context(DEAF)
}

const DEAF: &str = "could not listen for signals";
