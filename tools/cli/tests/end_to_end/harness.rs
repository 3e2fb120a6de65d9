//! A user with a home of their own, so that no test meets another's game or the real user's files.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use gua_client::protocol::environment;
use tempfile::TempDir;
use walkdir::WalkDir;

pub struct User(TempDir);

impl User {
    /// The user has a copy of the form in the folder `game`.
    pub fn new() -> Self {
        let user = Self(TempDir::with_prefix("gua user ").unwrap());
        fs::create_dir(user.path("temp")).unwrap();
        for (name, content) in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/form")) {
            user.write(Path::new("game").join(name), content);
        }
        user
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn edit(&self, name: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.path(name)).unwrap();
        assert!(text.contains(from));
        self.write(name, text.replace(from, to));
    }

    pub fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.0.path()).stdin(Stdio::null());
        for name in ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA"] {
            command.env(name, self.path("home"));
        }
        for name in [environment::BRIDGE_URL, environment::BRIDGE_PORT, environment::BRIDGE_TOKEN] {
            command.env_remove(name);
        }
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path("temp"))));
        command.env(environment::DISCOVERY_DIR, self.path("running"));
        command
    }

    pub fn gua_command(&self, arguments: &[&str]) -> Command {
        self.command(env!("CARGO_BIN_EXE_gua"), arguments)
    }

    pub fn gua(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.gua_command(arguments))
    }

    /// `gua run` with these arguments.
    pub fn start(&self, arguments: &[&str]) -> Running {
        self.start_command(self.gua_command(&["run"]).args(arguments))
    }

    /// The form, which needs no import.
    pub fn start_form(&self) -> Running {
        self.start(&["--headless", "--in-place", "game"])
    }

    pub fn start_command(&self, command: &mut Command) -> Running {
        let (log, path) = tempfile::NamedTempFile::new_in(self.0.path()).unwrap().keep().unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let url = BufReader::new(child.stdout.as_mut().unwrap()).lines().next();
        let running =
            Running { child, url: url.map(Result::unwrap).unwrap_or_default(), log: path };
        assert!(running.url.starts_with("ws://127.0.0.1:"), "{}", running.stderr());
        running
    }

    #[track_caller]
    pub fn expect_said(&self, text: &str) {
        self.gua(&["wait", "--id", "said", "--has-text", text]).succeeded();
    }
}

pub fn godot() -> String {
    std::env::var("GODOT_EXECUTABLE").unwrap_or_else(|_| "godot".into())
}

/// Every file below a folder, with its content.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files =
        WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    files
        .map(|file| {
            (file.path().strip_prefix(folder).unwrap().into(), fs::read(file.path()).unwrap())
        })
        .collect()
}

#[derive(Debug)]
#[must_use]
pub struct Outcome {
    status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }

    /// Standard output.
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.status, Some(0), "{self:#?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.succeeded()).unwrap()
    }

    #[track_caller]
    pub fn failed(&self, status: i32, cause: &str) {
        assert!(self.status == Some(status) && self.stderr.contains(cause), "{self:#?}");
    }
}

/// A `gua run`, which is killed when this is dropped.
pub struct Running {
    pub child: Child,
    pub url: String,
    log: PathBuf,
}

impl Running {
    pub fn stderr(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// The rest of the line that the game began with this word.
    pub fn printed(&self, word: &str) -> String {
        let stderr = self.stderr();
        stderr.lines().find_map(|line| line.strip_prefix(word)).expect(&stderr).trim().to_owned()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
