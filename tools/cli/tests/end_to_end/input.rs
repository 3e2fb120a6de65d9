//! Game input, freezing and stepping, judged by what the code of a game with no Gua in it sees.

use std::fs::File;
use std::process::Stdio;

use serde_json::Value;

use crate::harness::*;

const YARD: &str = r#"[gd_scene format=3]
[ext_resource type="Script" path="res://yard.gd" id="yard"]
[node name="Yard" type="VBoxContainer"]
script = ExtResource("yard")
[node name="Said" type="Label" parent="."]
[node name="Down" type="Label" parent="."]
[node name="Frames" type="Label" parent="."]
[node name="Chat" type="LineEdit" parent="."]
"#;

/// Counts the frames in which the right arrow's action is down, and notes where a jump came in them.
const SCRIPT: &str = r#"extends VBoxContainer
var frames := 0
var walked := 0
func _physics_process(_delta: float) -> void:
	frames += 1
	$Frames.text = "%d frames, %d walked" % [frames, walked + int(Input.is_action_pressed("ui_right"))]
	if Input.is_action_just_pressed("ui_select"):
		$Said.text = "jumped after %d" % walked
	walked += int(Input.is_action_pressed("ui_right"))
	$Down.text = "walking" if Input.is_action_pressed("ui_right") else "standing"
	if $Chat.text:
		$Said.text = "typed %d" % $Chat.text.length()
func _input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed:
		$Said.text = "button %d at %s" % [event.button_index, Vector2i(event.position)]
	elif event is InputEventJoypadMotion and event.axis_value != 0.0:
		$Said.text = "pad %d axis %d at %s" % [event.device, event.axis, event.axis_value]
"#;

const ACTIONS: [&str; 4] = ["--action", "jump=ui_select", "--action", "move=ui_left/ui_right"];

fn start(flags: &[&[&str]]) -> (User, Running) {
    let user = User::new();
    user.write("game/yard.gd", SCRIPT);
    user.write("game/yard.tscn", YARD);
    let project = ["--headless", "--in-place", "game", "res://yard.tscn"];
    let game = user.start(&[&flags.concat()[..], &project].concat());
    (user, game)
}

/// What the game has counted: its frames, and those in which it walked.
fn counts(user: &User) -> [u32; 2] {
    let tree = user.gua(&["call", "get_ui_tree", "--json"]).json();
    let labels = tree["nodes"].as_array().unwrap().iter().filter_map(|node| node["label"].as_str());
    let label = labels.into_iter().find(|label| label.ends_with("walked")).unwrap();
    let numbers: Vec<_> = label.split(' ').filter_map(|word| word.parse().ok()).collect();
    numbers.try_into().unwrap()
}

#[track_caller]
fn expect_text(user: &User, text: &str) {
    user.gua(&["wait", "--text", text, "--timeout", "30"]).succeeded();
}

#[test]
fn freezing_stepping_and_reading_work_from_separate_processes() {
    let (user, _game) = start(&[&["--fixed-fps", "60"]]);
    assert!(user.gua(&["step"]).stderr.contains("not frozen"));
    assert!(user.gua(&["freeze"]).succeeded().starts_with("frozen at frame "));
    let [before, _] = counts(&user);
    assert!(user.gua(&["step", "10"]).succeeded().starts_with("ran 10 frames, "));
    assert_eq!(counts(&user)[0], before + 10);
    user.gua(&["step"]).succeeded();
    assert_eq!(counts(&user)[0], before + 11);

    let text_at = |frames| format!("{} frames, 0 walked", before + frames);
    assert_eq!(user.gua(&["step", "--text", &text_at(40), "--json"]).json()["frames"], 29);
    user.gua(&["step", "5", "--text", "never"]).failed(1, "did not hold within 5 frames");
    user.gua(&["step", "--enabled"]).failed(2, "say which node");
    assert_eq!(counts(&user)[0], before + 45);

    user.gua(&["resume"]).succeeded();
    assert_eq!(user.gua(&["step", "--json"]).json()["frozen"], Value::Bool(false));
}

#[test]
fn a_timeline_is_exact_to_the_frame_from_arguments_and_from_standard_input() {
    let (user, _game) = start(&[&ACTIONS, &["--frozen", "--raw-input"]]);
    user.gua(&["play", "move=1+30", "jump@12"]).succeeded();
    expect_text(&user, "jumped after 12");
    assert_eq!(counts(&user)[1], 30);

    user.write("walk", "\u{feff}# By keyboard\r\nkey:ArrowRight@3+7\r\nkey:Space@5\r\n");
    let mut play = user.gua_command(&["play", "--file", "-"]);
    Outcome::of(play.stdin(File::open(user.path("walk")).unwrap())).succeeded();
    expect_text(&user, "jumped after 32");
    user.gua(&["input", "hold", "move=1", "--frames", "4"]).succeeded();
    assert_eq!(counts(&user)[1], 41);
    user.gua(&["input", "hold", "move=1", "--for", "1"]).failed(2, "--frames");

    let as_powershell_saves_it = "\u{feff}jump\nkey:Hyper\n".encode_utf16();
    user.write("walk", as_powershell_saves_it.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    user.gua(&["play", "--file", "walk"]).failed(2, "walk: line 2");
    user.gua(&["play", "move=1+30", "fly@2"])
        .failed(1, "action_not_found: step 1 (fly), at frame 2");
    user.write("walk", "# A typo\njump\n\njmp@3\n");
    user.gua(&["play", "--file", "walk"]).failed(1, "line 4 (jmp), at frame 3");
    user.gua(&["step", "2"]).succeeded();
    expect_text(&user, "standing");
}

#[test]
fn a_hold_ends_when_its_time_is_up_or_its_process_is_killed() {
    let (user, _game) = start(&[&["--raw-input"]]);
    user.gua(&["input", "hold", "key:ArrowRight", "--for", "100ms"]).succeeded();
    expect_text(&user, "standing");
    assert!(counts(&user)[1] > 0);
    user.gua(&["input", "hold", "key:ArrowRight", "--for", "61"]).failed(2, "60s");

    let mut hold = user.gua_command(&["input", "hold", "key:ArrowRight", "--for", "60"]);
    let mut hold = hold.stdout(Stdio::null()).spawn().unwrap();
    expect_text(&user, "walking");
    hold.kill().and(hold.wait()).unwrap();
    expect_text(&user, "standing");
}

#[test]
fn the_pointer_a_gamepad_and_typing_reach_the_game() {
    let (user, _game) = start(&[&["--raw-input"]]);
    user.gua(&["input", "point", "300,200", "--click=secondary"]).succeeded();
    expect_text(&user, "button 2 at (300, 200)");
    user.gua(&["input", "point", "-100,5", "--by"]).succeeded();
    user.gua(&["input", "wheel", "0,1"]).succeeded();
    expect_text(&user, "button 5 at (200, 205)");
    user.gua(&["input", "press", "pad1:left_stick_y=-0.5"]).succeeded();
    expect_text(&user, "pad 1 axis 1 at -0.5");

    let longer_than_one_request = "谷へようこそ, traveller. ".repeat(4);
    user.gua(&["focus", "--role", "textbox"]).succeeded();
    user.gua(&["input", "type", &longer_than_one_request]).succeeded();
    user.gua(&["wait", "--role", "textbox", "--value", &longer_than_one_request]).succeeded();
}

#[test]
fn only_what_the_flags_grant_is_listed_and_taken() {
    let (user, _game) = start(&[&ACTIONS, &["--player"]]);
    let ids = |arguments: &[&str]| -> Vec<String> {
        let listing = user.gua(arguments).succeeded();
        listing.lines().skip(1).map(|line| line.split(' ').next().unwrap().to_owned()).collect()
    };
    assert_eq!(ids(&["actions"]), ["jump", "move"]);
    assert_eq!(ids(&["actions", "um"]), ["jump"]);
    assert_eq!(ids(&["actions", "--type", "axis1d"]), ["move"]);

    user.gua(&["input", "press", "key:Space"]).failed(2, "--raw-input");
    let unpublished = user.gua(&["input", "press", "ui_cancel"]);
    unpublished.failed(1, "(ui_cancel)");
    unpublished.failed(1, "gua actions");
    user.gua(&["input", "hold", "jmp", "--for", "1"]).failed(1, "could not hold jmp");
    user.gua(&["input", "press", "move"]).failed(1, "Only a button");
    user.gua(&["freeze"]).failed(2, "Player");
    user.gua(&["input", "press", "jump"]).succeeded();
    expect_text(&user, "jumped after 0");
}

#[test]
fn an_action_that_asks_for_confirmation_shows_that_and_needs_it() {
    let user = User::new();
    user.gua(&["install", "godot", "game"]).succeeded();
    let publishing = r#"func _ready() -> void:
	var gua := $/root/Gua
	gua.configure_game_input_actions("camp", [{"id": "burn", "description": "Burn it down",
		"risk": "dangerous", "requires_confirmation": true, "tags": ["fire"]}])
	gua.game_input_action_changed.connect(func(id: String, down: bool) -> void: if down: _say(id))"#;
    user.edit("game/form.gd", "func _ready() -> void:", publishing);
    let _game = user.start(&["--headless", "game"]);

    assert_eq!(
        user.gua(&["actions", "--tag", "fire"]).succeeded(),
        "# camp\nburn  button press-only dangerous needs-confirmation #fire  \"Burn it down\"\n"
    );
    user.gua(&["input", "press", "burn"]).failed(1, "--confirm");
    user.gua(&["play", "burn@2"]).failed(1, "--confirm");
    user.expect_said("nothing");
    user.gua(&["input", "press", "burn", "--confirm"]).succeeded();
    user.expect_said("burn");
    user.gua(&["play", "burn@2", "--confirm"]).succeeded();
}

#[test]
fn a_typed_secret_reaches_the_game_and_no_tree() {
    let (user, _game) = start(&[&["--raw-input"]]);
    user.gua(&["focus", "--role", "textbox"]).succeeded();
    let mut typing = user.gua_command(&["input", "type", "--secret-env", "WORD"]);
    Outcome::of(typing.env("WORD", "open sesame")).succeeded();
    expect_text(&user, "typed 11");
    assert!(!user.gua(&["call", "get_ui_tree"]).succeeded().contains("sesame"));
}
