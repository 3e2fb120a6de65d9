//! Input and freezing in a game that knows nothing of Gua, as a launcher starts it.

use std::process::Command;
use std::time::Duration;

use gua_host::protocol::environment;
use serde_json::{Value, json};

use crate::project::{Client, Project, eventually};
use crate::{assert_no_complaints, boot_into};

fn frozen_walker(project: &Project) -> Command {
    let mut command = boot_into(project, "walker");
    command.env(environment::INPUT_ACTIONS, "walk=ui_left/ui_right,ui_accept,ui_cancel");
    command.env(environment::FROZEN, "1");
    command
}

fn shown(client: &mut Client) -> Value {
    serde_json::from_str(client.node("Walker")["text"].as_str().unwrap()).unwrap()
}

#[test]
fn with_a_fixed_timestep_a_timeline_gets_exactly_its_frames() {
    let project = Project::new("");
    let mut command = frozen_walker(&project);
    let _game =
        project.start(command.args(["--fixed-fps", "60"]).env(environment::FIXED_FPS, "60"));
    let mut client = project.connect();
    let walk = json!({"type": "set_game_input_action", "actionId": "walk", "value": 0.5});
    client
        .call(json!({"type": "play_input", "steps": [{"frame": 5, "frames": 30, "input": walk}]}));

    // The first frame, those of the timeline, and the one that sees its release.
    let shown = shown(&mut client);
    assert_eq!((&shown["distance"], &shown["ticks"]), (&json!(15.0), &json!(1 + 35 + 1)));
}

#[test]
fn the_frame_after_a_freeze_does_not_make_up_for_it() {
    let project = Project::new("");
    let _game = project.start(&mut frozen_walker(&project));
    let mut client = project.connect();
    let before = shown(&mut client)["ticks"].as_u64().unwrap();
    std::thread::sleep(Duration::from_millis(300));
    client.call(json!({"type": "engine_step"}));

    let after = shown(&mut client);
    assert_eq!(after["ticks"], before + 1);
    assert!(after["delta"].as_f64().unwrap() < 0.1, "{after}");
}

#[test]
fn a_step_that_ends_between_two_scenes_runs_no_further() {
    let project = Project::new("");
    let _game = project.start(&mut frozen_walker(&project));
    let mut client = project.connect();
    for frames in [100, 5] {
        client.call(json!({"type": "engine_step", "frames": frames}));
    }
    assert_eq!(shown(&mut client)["frame"], 105);
}

#[test]
fn a_press_that_changes_the_scene_succeeds_and_one_that_quits_ends_the_game_cleanly() {
    let project = Project::new("");
    let game = project.start(&mut frozen_walker(&project));
    let mut client = project.connect();
    let press = |id| json!({"type": "press_game_input_action", "actionId": id});
    let receipt = client.call(press("ui_accept"));
    let poll = json!({"type": "poll_game_input", "requestId": receipt["requestId"]});
    let result = eventually("the press completes", || {
        Some(client.call(poll.clone())).filter(|result| result["completed"] == true)
    });
    assert_eq!(result["succeeded"], true);

    client.call(press("ui_cancel"));
    let (status, output) = game.finish();
    assert!(status.success(), "{status}\n{output}");
    assert_no_complaints(&output);
}

#[test]
fn an_action_that_the_input_map_lacks_ends_the_game_and_is_named() {
    let project = Project::new("");
    let game = project.start(frozen_walker(&project).env(environment::INPUT_ACTIONS, "jmup"));
    let (status, output) = game.finish();
    assert_eq!(status.code(), Some(1), "{output}");
    assert!(output.contains("the InputMap has no \"jmup\""), "{output}");
}
