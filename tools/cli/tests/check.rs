//! `gua check` as a user runs it, on the reference adapter.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use gua_client::protocol::environment;
use serde_json::{Value, json};
use tempfile::TempDir;

const GUA: &str = env!("CARGO_BIN_EXE_gua");

/// A home for games, in which `gua` finds no others.
struct Desk {
    folder: TempDir,
    game: Option<Child>,
}

impl Desk {
    fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), game: None }
    }

    fn with_game(widgets: &[(&str, &str, &str)]) -> Self {
        let mut desk = Self::new();
        let widget = |(row, (id, role, label))| {
            let rect = json!({ "x": 0, "y": row * 40, "w": 90, "h": 30 });
            json!({ "id": id, "role": role, "label": label, "rect": rect })
        };
        let widgets: Vec<_> = (0..).zip(widgets.iter().copied()).map(widget).collect();
        let scene = desk.folder.path().join("scene.json");
        fs::write(&scene, json!({ "sceneVersion": 1, "widgets": widgets }).to_string()).unwrap();
        let mut run = desk.gua(&["run", "--", GUA, "reference-fixture"]);
        run.env(environment::FIXTURE_SCENE, scene).stdout(Stdio::piped());
        let output = desk.game.insert(run.spawn().unwrap()).stdout.as_mut().unwrap();
        BufReader::new(output).read_line(&mut String::new()).unwrap();
        desk
    }

    fn gua(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(GUA);
        command.args(arguments).env_remove(environment::BRIDGE_URL);
        command.env(environment::DISCOVERY_DIR, self.folder.path().join("games"));
        command
    }

    /// The exit status, standard output and standard error.
    fn run(&self, arguments: &[&str]) -> (Option<i32>, String, String) {
        let output = self.gua(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code(), text(output.stdout), text(output.stderr))
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        if let Some(game) = &mut self.game {
            let _ = game.kill().and_then(|()| game.wait());
        }
    }
}

#[test]
fn lookalikes_are_warned_of_with_their_ids_and_a_remedy_and_fail_nothing() {
    let desk = Desk::with_game(&[("yes", "button", "OK"), ("no\x1b[2J", "button", "OK")]);

    let (status, printed, _) = desk.run(&["check"]);
    assert_eq!(status, Some(0), "{printed}");
    let warning = "warning locators.strict: 2 controls of role button are named \"OK\"\n  yes\n";
    for words in [warning, r"no\u001b[2J", "accessible name", "on 2 nodes: 0 violations, 1 warning"]
    {
        assert!(printed.contains(words), "{words} is not in:\n{printed}");
    }
    let json: Value = serde_json::from_str(&desk.run(&["check", "--json"]).1).unwrap();
    assert_eq!((&json["ok"], &json["warnings"][0]["nodes"][0]), (&json!(true), &json!("yes")));
}

#[test]
fn with_a_locator_it_turns_a_checkbox_on_and_without_one_it_does_not() {
    let desk = Desk::with_game(&[("music", "checkbox", "Music")]);
    let is_on = || desk.run(&["tree", "--json"]).1.contains(r#""checked":true"#);

    assert_eq!((desk.run(&["check"]).0, is_on()), (Some(0), false));
    let (status, _, error) = desk.run(&["check", "--timeout", "1"]);
    assert!(status == Some(2) && error.contains("say which node"), "{error}");
    assert_eq!((desk.run(&["check", "--name", "Music"]).0, is_on()), (Some(0), true));
}

#[test]
fn a_broken_rule_exits_with_1_and_is_quoted() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("ws://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming() {
            let _ = tungstenite::accept(stream.unwrap()).map(|mut it| it.read().map(drop).is_ok());
        }
    });

    let (status, printed, _) = Desk::new().run(&["check", "--url", &url]);
    assert_eq!(status, Some(1));
    for words in ["BROKEN transport.envelope: the connection ended", "It gets exactly one reply"] {
        assert!(printed.contains(words), "{words} is not in:\n{printed}");
    }
}

#[test]
fn with_no_game_it_exits_with_2_and_says_what_to_do() {
    let (status, printed, error) = Desk::new().run(&["check", "--json"]);

    assert_eq!(status, Some(2));
    assert!(printed.starts_with(r#"{"error":"no game is running"#) && error.contains("gua run"));
}
