//! The fixture's process.
//!
//! The process gets a group (on Windows, a job) of its own, so that dropping a [`Fixture`] ends
//! whatever the command started, such as the engine under a launcher.

mod folder;

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::net::{Ipv4Addr, TcpListener};
use std::process::{Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use serde_json::Value;

use self::folder::Folder;
pub(crate) use self::folder::{JOURNAL, with_journal};
use crate::case::Profile;
use crate::connection::{Connection, Endpoint, Greeting};
use crate::excerpt;
use crate::failure::{Checked, failure};
use crate::json::parse_json;
use crate::options::Options;
use crate::spec::{validate, variable};
use crate::wire_log::WireLog;

/// The one origin that a fixture is told to let in.
pub(crate) const ALLOWED_ORIGIN: &str = "http://inspector.test";

const MAX_OUTPUT_BYTES: u64 = 4000;
#[cfg(unix)]
const SIGTERM: i32 = 15;
const POLL: Duration = Duration::from_millis(5);

#[derive(Debug)]
pub(crate) struct Fixture {
    child: Box<dyn ChildWrapper>,
    pub endpoint: Endpoint,
    pub profile: Profile,
    folder: Folder,
    /// How much the fixture had printed when its current scene was written.
    output_start: u64,
}

impl Fixture {
    /// Starts the command with an empty scene.
    pub fn spawn(options: &Options, profile: Profile) -> io::Result<Self> {
        let folder = Folder::create()?;
        let endpoint = Endpoint {
            address: TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?,
            token: format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?),
        };
        let output = File::create(folder.output())?;
        let (program, arguments) = options.command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .env(variable("bridgePort"), endpoint.address.port().to_string())
            .env(variable("bridgeToken"), &endpoint.token)
            .env(variable("allowedOrigins"), ALLOWED_ORIGIN)
            .env(variable("discoveryDir"), folder.games())
            .env(variable("fixtureScene"), folder.scene())
            .env(variable("fixtureManifest"), folder.manifest())
            .env_remove(variable("observationProfile"))
            .stdin(Stdio::null())
            .stdout(output.try_clone()?)
            .stderr(output);
        if profile == Profile::Player {
            command.env(variable("observationProfile"), "player");
        }
        Ok(Self { child: contained(command).spawn()?, endpoint, profile, folder, output_start: 0 })
    }

    /// Waits until the fixture takes a connection.
    pub fn await_listener(&mut self, options: &Options) -> Checked {
        let limit = options.startup_timeout;
        let deadline = Instant::now() + limit;
        let (greeting, log) = (Greeting::default(), WireLog::default());
        let patience = options.patience.min(limit);
        while let Err(why) = Connection::open("", &self.endpoint, &greeting, patience, &log) {
            if let Some(status) = self.await_exit(POLL) {
                let message = format!("the fixture ended ({status}) before it listened");
                return Err(failure(message));
            }
            let port = variable("bridgePort");
            if why.is_final() {
                let message = format!("the fixture listens on {port}, but not as a game: {why}");
                return Err(failure(message));
            }
            if Instant::now() > deadline || options.is_interrupted() {
                let message = format!("the fixture did not listen on {port} in {limit:?}: {why}");
                return Err(failure(message));
            }
        }
        Ok(())
    }

    /// What the fixture can build. A launcher may listen before the game's own code has run.
    pub fn await_manifest(&mut self, options: &Options) -> Checked<Value> {
        let deadline = Instant::now() + options.patience;
        loop {
            let manifest = self.manifest();
            let is_over = Instant::now() > deadline || options.is_interrupted();
            if manifest.is_ok() || is_over || self.await_exit(POLL).is_some() {
                return manifest;
            }
        }
    }

    fn manifest(&self) -> Checked<Value> {
        let name = variable("fixtureManifest");
        let bytes = fs::read(self.folder.manifest()).map_err(|_| {
            failure(format!(
                "the program listens, but is no fixture: it wrote no manifest to {name}"
            ))
        })?;
        let invalid = |why: String| failure(format!("the manifest is not valid: {why}"));
        let manifest = parse_json(&bytes).map_err(invalid)?;
        validate("FixtureManifest", &manifest).map_err(|e| invalid(e.to_string()))?;
        Ok(manifest)
    }

    /// Asks for a scene, with its gate shut. Returns the first line of its journal, which no other
    /// scene of this process has.
    pub fn show(&mut self, scene: &Value) -> Checked<String> {
        self.output_start = fs::metadata(self.folder.output()).map_or(0, |file| file.len());
        let heading = self.folder.write_scene(scene);
        heading.map_err(|error| failure(format!("could not write the scene: {error}")))
    }

    pub fn open_gate(&self) {
        // It may be open already.
        let _ = fs::remove_file(self.folder.gate());
    }

    /// How the process ended, if it does within `limit`.
    pub fn await_exit(&mut self, limit: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + limit;
        loop {
            let status = self.child.try_wait().ok().flatten();
            if status.is_some() || Instant::now() >= deadline {
                return status;
            }
            sleep(POLL);
        }
    }

    /// The end of what the fixture printed since its scene was written, without the token.
    pub fn output(&self) -> String {
        let mut bytes = Vec::new();
        let is_cut = File::open(self.folder.output()).and_then(|mut file| {
            let tail = file.metadata()?.len().saturating_sub(MAX_OUTPUT_BYTES);
            file.seek(SeekFrom::Start(tail.max(self.output_start)))?;
            file.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes)?;
            Ok(tail > self.output_start)
        });
        let text = String::from_utf8_lossy(&bytes);
        let without_token = |text: &str| excerpt::mask(text, &[&self.endpoint.token], "[token]");
        match is_cut {
            Ok(true) => without_token(&excerpt::tail(&text)),
            Ok(false) => without_token(&text),
            Err(error) => format!("(the output could not be read: {error})"),
        }
    }
}

impl Drop for Fixture {
    fn drop(&mut self) {
        self.open_gate();
        // A launcher gets the chance to clean up after itself.
        #[cfg(unix)]
        if self.child.signal(SIGTERM).is_ok() {
            self.await_exit(Duration::from_secs(2));
        }
        // This fails only if nothing is left to kill.
        let _ = self.child.kill();
    }
}

fn contained(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::default());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject).wrap(process_wrap::std::KillOnDrop);
    command
}
