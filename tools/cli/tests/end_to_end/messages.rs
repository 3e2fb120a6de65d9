//! What a newcomer's mistakes are answered with: the cause, one next step, and the right status.

use crate::harness::User;

const CLOAK: &str = r#"[node name="Cloak" type="OptionButton" parent="."]
item_count = 2
popup/item_0/text = "Ember"
popup/item_1/text = "Moss"

[node name="Quit""#;

#[test]
fn a_mistake_in_the_arguments_is_named() {
    let user = User::new();
    user.gua(&["click", "Reset All"]).failed(2, "as in --name");
    assert!(!user.gua(&["logs", "all"]).stderr.contains("--name"));
    for command in ["click", "wait", "screenshot", "run"] {
        user.gua(&[command, "--timeout", "-1"]).failed(2, "expected a time");
    }
    user.gua(&["fill", "--name", "Password", "--secret-env", "GUA_UNSET"]).failed(2, "is not set");
}

#[test]
fn a_refused_action_has_one_hint_in_the_words_of_the_command_line() {
    let user = User::new();
    user.edit("game/form.tscn", r#"[node name="Quit""#, CLOAK);
    let _game = user.start_form();
    for (arguments, hint) in [
        (&["click", "--name", "Load"][..], "Choose one with --role"),
        (&["click", "--role", "combobox"], "Use `gua select`"),
        (&["click", "--name", "Pad"], "takes `gua click --raw`"),
        (&["focus", "--name", "Pad"], "takes it from `gua click --raw`"),
        (&["select", "--role", "combobox", "Tide"], r#"Its choices are "Ember", "Moss"."#),
    ] {
        let outcome = user.gua(arguments);
        outcome.failed(1, hint);
        assert!(!["Narrow", "left_click"].iter().any(|it| outcome.stderr.contains(it)));
    }
    assert!(user.gua(&["values"]).stderr.starts_with("No value is observed"));
}

#[test]
fn what_a_game_withholds_is_named_and_could_not_be_tried() {
    let user = User::new();
    let _game = user.start(&["--headless", "--in-place", "--player", "game"]);
    for (arguments, cause) in [
        (&["actions"][..], "not granted any action\n`gua run --action"),
        (&["play", "jump"], "not granted game input\n`gua run --action"),
        (&["input", "press", "key:W"], "not granted game input"),
        (&["input", "hold", "key:W", "--for", "1"], "--raw-input"),
        (&["screenshot"], "not granted screenshots\nA Player"),
        (&["hover", "--name", "Pad"], "without --player"),
        (&["ray", "--from", "0,1,0", "--to", "0,0,0"], "A Player never"),
    ] {
        user.gua(arguments).failed(2, cause);
    }
}
