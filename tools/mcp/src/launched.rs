//! A game that this server started, from its launch to its end.

use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use anyhow::{Context, Result, bail};
use gua_client::launch::{Ending, LaunchError, Launcher, Stopper};

/// Dropping it ends the game, and returns once that is done.
pub struct Launched {
    progress: Progress,
    keeper: Option<JoinHandle<()>>,
}

/// How far the game has come.
#[derive(Clone)]
pub struct Progress {
    stopper: Stopper,
    url: Arc<OnceLock<String>>,
    /// Why it is over, and what to do next.
    epitaph: Arc<OnceLock<String>>,
}

impl Launched {
    pub fn start(launcher: Launcher) -> Self {
        let progress =
            Progress { stopper: launcher.stopper(), url: Arc::default(), epitaph: Arc::default() };
        let Progress { url, epitaph, .. } = progress.clone();
        let keeper = thread::spawn(move || {
            let ending = launcher.launch().map(|game| {
                url.get_or_init(|| game.url().to_owned());
                game.wait()
            });
            epitaph.get_or_init(|| account(ending));
        });
        Self { progress, keeper: Some(keeper) }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl Drop for Launched {
    fn drop(&mut self) {
        self.progress.stop();
        self.keeper.take().map(JoinHandle::join);
    }
}

impl Progress {
    pub fn is_starting(&self) -> bool {
        self.url.get().is_none() && self.epitaph.get().is_none()
    }

    /// Where the game listens, if it is running. The URL holds the token.
    pub fn url(&self) -> Result<String> {
        if let Some(epitaph) = self.epitaph.get() {
            bail!("{epitaph}");
        }
        self.url.get().cloned().context("the game is still starting")
    }

    pub fn stop(&self) {
        self.stopper.stop();
    }
}

fn account(ending: Result<Ending, LaunchError>) -> String {
    match ending {
        Ok(Ending::Exited(status)) => {
            format!("the launched game has ended ({status}); `restart` starts it again")
        }
        Ok(Ending::Stopped) => "the launched game was stopped; `restart` starts it again".into(),
        Err(error @ LaunchError::BrokenScript(_)) => {
            format!("{error}\nMend it and `restart`, or pass ignoreScriptErrors.")
        }
        Err(error) => error.to_string(),
    }
}
