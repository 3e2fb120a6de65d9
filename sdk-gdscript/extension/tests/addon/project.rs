//! A throwaway Godot project that holds the addon, and the processes started from it.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs::{self, File};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use gua_discovery::RunningGame;
use gua_host::protocol::environment;
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::WebSocket;
use tungstenite::stream::MaybeTlsStream;

const PATIENCE: Duration = Duration::from_secs(120);
pub const GAME: &str = "res://extension/tests/game";

/// A tool that `tools/toolchain/env.sh` names.
pub fn tool(variable: &str) -> String {
    std::env::var(variable)
        .unwrap_or_else(|_| panic!("{variable} is not set: run `. tools/toolchain/env.sh`"))
}

pub fn library_name() -> String {
    format!("{DLL_PREFIX}gua_godot{DLL_SUFFIX}")
}

pub struct Project(TempDir);

impl Project {
    /// `settings` end its `project.godot`.
    pub fn new(settings: &str) -> Self {
        let project = Self(TempDir::with_prefix("gua project ").unwrap());
        let sdk = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        for folder in ["addons/gua", "extension/tests/game"] {
            copy_folder(&sdk.join(folder), &project.path("game").join(folder));
        }
        let library = std::env::current_exe().unwrap().with_file_name(library_name());
        fs::copy(library, project.library()).unwrap();
        let common = format!(
            "config_version=5\n[application]\nrun/main_scene=\"{GAME}/menu.tscn\"\n\
             [display]\nwindow/size/viewport_width=800\nwindow/size/viewport_height=600\n"
        );
        fs::write(project.path("game/project.godot"), common + settings).unwrap();
        project
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn library(&self) -> PathBuf {
        self.path("game/addons/gua/bin").join(library_name())
    }

    /// Runs a program headless, apart from the user's own files and games.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        for variable in ["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "APPDATA"] {
            command.env(variable, self.path("home"));
        }
        command.env(environment::DISCOVERY_DIR, self.path("discovery"));
        command.env_remove(environment::BRIDGE_PORT).env_remove(environment::BRIDGE_TOKEN);
        command.arg("--headless");
        command
    }

    pub fn godot(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(tool("GODOT_EXECUTABLE"));
        command.arg("--path").arg(self.path("game")).args(arguments);
        command
    }

    pub fn start(&self, command: &mut Command) -> Process {
        let output = self.path("output");
        let file = File::create(&output).unwrap();
        let child = command.stdout(file.try_clone().unwrap()).stderr(file).spawn().unwrap();
        Process { child, output }
    }

    /// What the command printed. It must succeed.
    pub fn run(&self, command: &mut Command) -> String {
        let (status, output) = self.start(command).finish();
        assert!(status.success(), "{status}\n{output}");
        output
    }

    pub fn listeners(&self) -> Vec<RunningGame> {
        gua_discovery::running_games_in(&self.path("discovery")).unwrap()
    }

    /// Connects to the game as soon as it listens.
    pub fn connect(&self) -> Client {
        let game = eventually("a game listens", || self.listeners().pop());
        Client(tungstenite::connect(game.url).unwrap().0)
    }
}

pub struct Process {
    child: Child,
    output: PathBuf,
}

impl Process {
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.output).unwrap()).into_owned()
    }

    pub fn finish(mut self) -> (ExitStatus, String) {
        (eventually("the game ends", || self.child.try_wait().unwrap()), self.output())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("Godot printed:\n{}", self.output());
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A WebSocket, and nothing of ours.
pub struct Client(WebSocket<MaybeTlsStream<TcpStream>>);

impl Client {
    /// The whole reply, be it a refusal or not.
    pub fn ask(&mut self, mut request: Value) -> Value {
        request["id"] = json!(1);
        self.0.send(request.to_string().into()).unwrap();
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }

    pub fn call(&mut self, request: Value) -> Value {
        let reply = self.ask(request.clone());
        assert_eq!(reply["ok"], true, "{request} got {reply}");
        reply["result"].clone()
    }

    pub fn node(&mut self, id: &str) -> Value {
        let tree = self.call(json!({"type": "get_ui_tree"}));
        let node = tree["nodes"].as_array().unwrap().iter().find(|node| node["id"] == id);
        node.unwrap_or_else(|| panic!("no {id} in {tree}")).clone()
    }
}

pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.file_type().unwrap().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}
