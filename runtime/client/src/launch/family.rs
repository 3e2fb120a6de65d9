//! Ties a process and its descendants to our own life, so that they end even if we are killed.

pub(super) use system::Family;

/// A process group, led by a watchdog that ends the group when our end of its pipe closes.
///
/// The kernel closes that pipe however we die. Linux's parent-death signal would reach only the
/// first child, and macOS has none. The watchdog also keeps the group's id from being reused while
/// we may still signal it.
///
/// A descendant may leave the group, as those of Godot's `OS.create_process` do. On Linux it is then
/// known by a variable with a random name, which only the family has inherited.
#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::{Child, Command, Stdio};
    use std::{env, io};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// Kills each process that was started with the variable `$1`. With no /proc it finds none.
    const SWEEP: &str = r#"kill -KILL $(grep -lsxzF "$1=1" /proc/[0-9]*/environ | cut -d/ -f3)"#;

    pub struct Family {
        watchdog: Child,
        mark: String,
    }

    impl Family {
        /// Starts `command`. If we die first, `scratch` is deleted for us.
        pub fn spawn(mut command: Command, scratch: &Path) -> io::Result<(Self, Child)> {
            let mark = format!("GUA_FAMILY_{}", gua_discovery::new_token()?);
            let script = format!(
                r#"trap '' HUP TERM; read -r _; kill -TERM 0; sleep 0.5; {SWEEP}; rm -rf -- "$2"; kill -KILL 0"#
            );
            let watchdog = shell(&script, &mark).arg(scratch).stdin(Stdio::piped()).spawn()?;
            command.env(&mark, "1").process_group(watchdog.id().cast_signed());
            let family = Self { watchdog, mark };
            let child = command.spawn()?;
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
            let _ = shell(SWEEP, &self.mark).status();
        }
    }

    /// It is of no family, so it can finish its work while one that we belong to is being ended.
    fn shell(script: &str, mark: &str) -> Command {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script, "gua-watchdog", mark]).process_group(0);
        shell.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
        shell.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        shell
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
