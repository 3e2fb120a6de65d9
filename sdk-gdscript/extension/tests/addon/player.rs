//! A game that runs in the Player profile.

use gua_host::protocol::environment;
use serde_json::{Value, json};

use crate::project::{GAME, Project};
use crate::{AUTOLOAD, click};

/// What a Player is told of each node but its place, and what the game printed.
fn play(arguments: &[&str]) -> (Vec<Value>, String) {
    let project = Project::new(&format!("{AUTOLOAD}Secrets=\"*{GAME}/secrets.gd\"\n"));
    let game =
        project.start(project.godot(arguments).env(environment::OBSERVATION_PROFILE, "player"));
    let mut client = project.connect();
    let tree = client.call(json!({"type": "get_ui_tree"}));
    let mut nodes = tree["nodes"].as_array().unwrap().clone();
    nodes.iter_mut().for_each(|node| node["bounds"] = Value::Null);
    client.call(click("Quit"));
    (nodes, game.finish().1)
}

#[test]
fn ids_do_not_tell_of_private_nodes() {
    let (plain, _) = play(&[]);
    for id in ["play", "Secrets/Button@0", "Secrets/TabContainer@0$tab:0"] {
        assert!(plain.iter().any(|node| node["id"] == id), "no {id} in {plain:?}");
    }
    assert_eq!(play(&["++", "secrets"]).0, plain);
}

#[test]
fn a_bad_policy_is_logged_once() {
    let (nodes, output) = play(&[]);
    assert!(nodes.iter().all(|node| node["id"] != "Secrets/Odd"));
    let complaint =
        "hides /root/Secrets/Odd from Players, as it has a wrong gua_agent_allowed_actions";
    assert_eq!(output.matches(complaint).count(), 1, "{output}");
}

#[test]
fn a_player_may_ask_for_screenshots_only_if_the_project_allows_them() {
    let ask = |settings: &str| {
        let project = Project::new(&[AUTOLOAD, settings].concat());
        let _game =
            project.start(project.godot(&[]).env(environment::OBSERVATION_PROFILE, "player"));
        project.connect().ask(json!({"type": "capture_screenshot"})).to_string()
    };
    let (refused, tried) = (ask(""), ask("[gua]\nplayer/allow_screenshots=true\n"));
    assert!(refused.contains("unsupported"), "{refused}");
    assert!(tried.contains("headless"), "{tried}");
}
