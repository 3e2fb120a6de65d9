//! What asks a long-running command to end in good order: a signal, or the end of its input.

use std::{io, thread};

use anyhow::Context;

const DEAF: &str = "could not listen for signals";

/// Calls `stop` on SIGINT and SIGTERM. A hang-up is left alone, so that `nohup` works. If it ends
/// us, a launched game goes too, as it does when we are killed.
#[cfg(unix)]
pub fn on_stop(stop: impl Fn() + Send + 'static) -> anyhow::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]).context(DEAF)?;
    thread::spawn(move || signals.forever().for_each(|_| stop()));
    Ok(())
}

/// Calls `stop` on Ctrl-C.
#[cfg(windows)]
pub fn on_stop(stop: impl Fn() + Send + 'static) -> anyhow::Result<()> {
    ctrlc::set_handler(stop).context(DEAF)
}

/// Calls `stop` once standard input closes. One that cannot be read is as good as closed.
pub fn on_end_of_input(stop: impl FnOnce() + Send + 'static) {
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        stop();
    });
}
