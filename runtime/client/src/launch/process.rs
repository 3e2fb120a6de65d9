//! One supervised process: waiting for it, being told to stop it, and ending it with all that it
//! started.

use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::family::Family;
use super::output::{Listener, Output};
use super::{IoContext, LaunchError};

/// How long processes have to end by themselves before they are killed.
const GRACE: Duration = Duration::from_secs(2);

/// Ends a launch, or the game that it started, from another thread.
#[derive(Clone, Default)]
pub struct Stopper(Arc<Alarm>);

/// Rings for a stop and for the end of a process, so that one wait covers both.
#[derive(Default)]
struct Alarm {
    stopped: Mutex<bool>,
    bell: Condvar,
}

impl Stopper {
    /// Makes [`Launcher::launch`](super::Launcher::launch) and
    /// [`LaunchedGame::wait`](super::LaunchedGame::wait) return.
    pub fn stop(&self) {
        *self.0.stopped.lock() = true;
        self.0.bell.notify_all();
    }

    /// Fails if there has been a stop.
    pub(crate) fn check(&self) -> Result<(), LaunchError> {
        if *self.0.stopped.lock() { Err(LaunchError::Stopped) } else { Ok(()) }
    }
}

/// Why a game is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// It ended by itself.
    Exited(ExitStatus),
    /// Its [`Stopper`] was used.
    Stopped,
}

/// Dropping it ends the process and its descendants.
pub(crate) struct Process {
    pub output: Output,
    family: Option<Family>,
    status: Arc<Mutex<Option<ExitStatus>>>,
    alarm: Arc<Alarm>,
}

/// What the processes of one launch share.
pub(crate) struct Supervisor<'a> {
    /// A temporary folder that outlives the processes.
    pub scratch: &'a Path,
    pub stopper: &'a Stopper,
    /// Masked in their output.
    pub secret: Option<&'a str>,
}

impl Supervisor<'_> {
    pub fn spawn(&self, mut command: Command, listener: Listener) -> Result<Process, LaunchError> {
        let program = command.get_program().to_owned();
        let start = || {
            let (output, pipe) = Output::open(self.secret.map(str::to_owned), listener)?;
            command.stdin(Stdio::null()).stdout(pipe.try_clone()?).stderr(pipe);
            let (family, mut child) = Family::spawn(command, self.scratch)?;
            let alarm = Arc::clone(&self.stopper.0);
            let process = Process {
                output,
                family: Some(family),
                status: Arc::default(),
                alarm: Arc::clone(&alarm),
            };
            let status = Arc::clone(&process.status);
            thread::Builder::new().name("gua-process".into()).spawn(move || {
                let ended = child.wait().unwrap_or_default();
                let _waiters_are_asleep = alarm.stopped.lock();
                *status.lock() = Some(ended);
                alarm.bell.notify_all();
            })?;
            std::io::Result::Ok(process)
        };
        start().trying_to("start", program)
    }
}

impl Process {
    /// Waits for the end of the process, or a stop. `None` means that the time ran out.
    pub fn wait_for(&self, timeout: Duration) -> Option<Ending> {
        let mut stopped = self.alarm.stopped.lock();
        self.alarm.bell.wait_while_for(
            &mut stopped,
            |stopped| !*stopped && self.is_running(),
            timeout,
        );
        if *stopped { Some(Ending::Stopped) } else { self.status.lock().map(Ending::Exited) }
    }

    fn is_running(&self) -> bool {
        self.status.lock().is_none()
    }

    fn wait_until_gone(&self, deadline: Instant) {
        self.alarm.bell.wait_while_until(
            &mut self.alarm.stopped.lock(),
            |_| self.is_running(),
            deadline,
        );
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let Some(mut family) = self.family.take() else { return };
        let deadline = Instant::now() + GRACE;
        family.terminate();
        self.wait_until_gone(deadline);
        self.output.drain(deadline);
        drop(family);
        self.wait_until_gone(Instant::now() + GRACE);
    }
}
