//! The addon in real Godot: how it gets into a game, and how it stays out of a release.
//!
//! How it reads and operates controls is the conformance suite's to check, but for what only Godot
//! has, which the scripts in `game/` test.

mod player;
mod playing;
mod project;

use std::fs;

use gua_host::protocol::environment;
use serde_json::json;

use project::{GAME, Project, eventually};

const PLUGIN: &str =
    "[editor_plugins]\nenabled=PackedStringArray(\"res://addons/gua/plugin.cfg\")\n";
const AUTOLOAD: &str = "[autoload]\nGua=\"*res://addons/gua/gua.gd\"\n";

fn assert_no_complaints(output: &str) {
    // Debian's release template says this of any container, with or without the addon.
    let mut lines = output.lines().filter(|line| !line.contains("nonexistent connection"));
    assert!(!lines.any(|line| line.contains("ERROR") || line.contains("WARNING")), "{output}");
}

fn boot(project: &Project) -> std::process::Command {
    boot_into(project, "menu")
}

fn boot_into(project: &Project, scene: &str) -> std::process::Command {
    let mut command = project.godot(&["--scene", &format!("{GAME}/{scene}.tscn"), "--script"]);
    command.arg(project.path("game/addons/gua/boot.gd"));
    command
}

fn click(name: &str) -> serde_json::Value {
    json!({"type": "act", "locator": {"name": name}, "action": {"type": "click"}})
}

#[test]
fn enabling_the_plugin_is_the_whole_set_up() {
    let project = Project::new(PLUGIN);
    project.run(&mut project.godot(&["--import"]));
    let _game = project.start(&mut project.godot(&[]));
    let mut client = project.connect();

    assert_eq!(client.node("root")["bounds"], json!({"x": 0.0, "y": 0.0, "w": 800.0, "h": 600.0}));
    assert_eq!(client.node("Menu/Sound")["state"]["checked"], false);
    let receipt = client.call(json!({"type": "click_node", "nodeId": "Menu/Sound"}));
    let poll = json!({"type": "poll_events", "requestId": receipt["requestId"]});
    let event = eventually("the click completes", || {
        Some(client.call(poll.clone())).filter(|event| !event.is_null())
    });
    assert_eq!(event["succeeded"], true);
    assert_eq!(client.node("Menu/Sound")["state"]["checked"], true);
}

#[test]
fn input_that_quits_the_game_is_answered_and_the_game_ends_cleanly() {
    let escape = json!({"type": "act", "action": {"type": "press_key", "key": "Escape"}});
    for request in [click("Quit"), escape] {
        let project = Project::new(AUTOLOAD);
        let game = project.start(&mut project.godot(&[]));
        project.connect().call(request);
        let (status, output) = game.finish();
        assert!(status.success(), "{status}\n{output}");
        assert_no_complaints(&output);
        assert!(fs::read_dir(project.path("discovery")).unwrap().next().is_none());
    }
}

#[test]
fn without_its_library_the_game_warns_and_runs() {
    let project = Project::new(AUTOLOAD);
    fs::remove_file(project.library()).unwrap();
    let output = project.run(&mut project.godot(&["--quit-after", "5"]));
    assert_eq!(output.matches("Gua is off").count(), 1, "{output}");
    assert!(output.contains("menu is ready") && !output.contains("SCRIPT ERROR"), "{output}");
}

#[test]
fn boot_and_the_plugin_share_one_listener() {
    let project = Project::new(AUTOLOAD);
    let game = project.start(&mut boot(&project));
    let mut client = project.connect();
    assert_eq!(client.node("Menu/Quit")["label"], "Quit");
    assert_eq!(project.listeners().len(), 1);
    client.call(click("Quit"));
    assert_no_complaints(&game.finish().1);
}

#[test]
fn boot_ends_the_game_when_its_port_is_taken() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let project = Project::new("");
    let game = project.start(boot(&project).env(environment::BRIDGE_PORT, &port));
    let (status, output) = game.finish();
    assert_eq!(status.code(), Some(1), "{output}");
    assert!(output.contains(&port), "{output}");
}

#[test]
fn a_seed_fixes_the_games_first_random_number() {
    let project = Project::new("");
    let roll = |seed: &str| {
        let output =
            project.run(boot(&project).args(["--quit-after", "1"]).env(environment::SEED, seed));
        output.lines().find(|line| line.starts_with("rolled")).unwrap().to_owned()
    };
    assert_eq!(roll("7"), roll("7"));
    assert_ne!(roll("7"), roll("8"));
}

#[test]
fn the_tests_inside_godot_pass() {
    let project = Project::new("");
    let script = format!("{GAME}/run_tests.gd");
    let output = project.run(&mut project.godot(&["--fixed-fps", "60", "--script", &script]));
    assert!(output.contains(" passed, 0 failed"), "{output}");
}

#[cfg(target_os = "linux")]
mod exports {
    use super::project::{library_name, tool};
    use super::*;

    /// Exports the project, and returns the command that runs the export.
    fn export(project: &Project, kind: &str, options: &str) -> std::process::Command {
        let presets = format!(
            "[preset.0]\nname=\"Linux\"\nplatform=\"Linux\"\nexport_filter=\"all_resources\"\n\
             include_filter=\"\"\nexclude_filter=\"\"\n[preset.0.options]\n\
             custom_template/debug={:?}\ncustom_template/release={:?}\n{options}",
            tool("GODOT_TEMPLATE_DEBUG"),
            tool("GODOT_TEMPLATE_RELEASE"),
        );
        fs::write(project.path("game/export_presets.cfg"), presets).unwrap();
        fs::create_dir(project.path("export")).unwrap();
        let program = project.path("export/game.x86_64");
        project.run(project.godot(&[kind, "Linux"]).arg(&program));
        project.command(program)
    }

    #[test]
    fn a_debug_export_listens() {
        let project = Project::new(&[PLUGIN, AUTOLOAD].concat());
        let game = project.start(&mut export(&project, "--export-debug", ""));
        let mut client = project.connect();
        assert_eq!(client.node("Menu/Cheat")["label"], "Cheat");
        client.call(click("Quit"));
        assert_no_complaints(&game.finish().1);
    }

    #[test]
    fn a_release_for_players_agents_listens_as_a_player_whatever_the_environment_says() {
        let project = Project::new(&[PLUGIN, AUTOLOAD].concat());
        let mut command = export(&project, "--export-release", "gua/player_agents=true\n");
        command.env(environment::OBSERVATION_PROFILE, "debug");
        for grant in [environment::FROZEN, environment::RAW_INPUT, environment::PHYSICS_QUERIES] {
            command.env(grant, "1");
        }
        let game = project.start(command.args(["++", "listen"]));
        let mut client = project.connect();

        let tree = client.call(json!({"type": "get_ui_tree"})).to_string();
        assert!(tree.contains("Quit") && !tree.contains("Cheat"), "{tree}");
        assert_eq!(client.call(json!({"type": "get_logs"})), json!([]));
        let offered = client.call(json!({"type": "get_version"}))["capabilities"].to_string();
        for withheld in ["clock", "engine_step", "input", "spatial"] {
            assert!(!offered.contains(withheld), "{offered}");
        }
        client.call(click("Quit"));
        let (status, output) = game.finish();
        assert!(status.success() && output.contains("listening: true"), "{status}\n{output}");
    }

    #[test]
    fn a_release_export_has_no_library_no_listener_and_no_errors() {
        let project = Project::new(&[PLUGIN, AUTOLOAD].concat());
        let mut command = export(&project, "--export-release", "");
        let beside = project.path("export").join(library_name());
        assert!(!beside.exists());

        // Not even a library put there by hand, and a game that asks in code, make it listen.
        fs::copy(project.library(), beside).unwrap();
        let output = project.run(command.args(["--quit-after", "5", "++", "listen"]));
        assert!(output.contains("listening: false"), "{output}");
        assert!(!project.path("discovery").exists());
        assert_no_complaints(&output);
    }
}
