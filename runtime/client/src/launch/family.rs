//! Ties a process and its descendants to our own life, so that they end even if we are killed.

pub(super) use system::Family;

/// A process group, led by a watchdog that ends the group when our end of its pipe closes.
///
/// The kernel closes that pipe however we die. Linux's parent-death signal would reach only the
/// first child, and macOS has none. The watchdog also keeps the group's id from being reused while
/// we may still signal it.
#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    const WATCHDOG: &str =
        r#"trap '' HUP TERM; read -r _; kill -TERM 0; sleep 0.5; rm -rf -- "$1"; kill -KILL 0"#;

    pub struct Family {
        watchdog: Child,
    }

    impl Family {
        /// Starts `command`. If we die first, `scratch` is deleted for us.
        pub fn spawn(mut command: Command, scratch: &Path) -> io::Result<(Self, Child)> {
            let watchdog = Command::new("/bin/sh")
                .args(["-c", WATCHDOG, "gua-watchdog"])
                .arg(scratch)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .process_group(0)
                .spawn()?;
            let family = Self { watchdog };
            let child = command.process_group(family.watchdog.id().cast_signed()).spawn()?;
            Ok((family, child))
        }

        /// Asks every member to end. Dropping the family leaves them no choice.
        pub fn terminate(&mut self) {
            self.signal(Signal::TERM);
        }

        fn signal(&self, signal: Signal) {
            // This fails only if every member has already ended.
            let _ = kill_process_group(Pid::from_child(&self.watchdog), signal);
        }
    }

    impl Drop for Family {
        fn drop(&mut self) {
            self.signal(Signal::KILL);
            let _ = self.watchdog.wait();
        }
    }
}

/// A job object that kills its processes when its last handle, which is ours, closes.
#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::path::Path;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    pub struct Family {
        job: Option<Job>,
    }

    impl Family {
        /// Starts `command`. If we die first, `_scratch` is left to the system's own clean-up of
        /// temporary files.
        pub fn spawn(mut command: Command, _scratch: &Path) -> io::Result<(Self, Child)> {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            let mut child = command.spawn()?;
            if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
                child.kill()?;
                return Err(error.into());
            }
            Ok((Self { job: Some(job) }, child))
        }

        /// Ends every member.
        pub fn terminate(&mut self) {
            drop(self.job.take());
        }
    }
}
