//! `gua run`: what it starts, what it leaves alone, and how it fails.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::Path;
use std::process::Stdio;

use gua_client::protocol::environment;

use crate::harness::{Outcome, User, files, godot};

const IMPORTING: &str = "Importing a copy";

/// Gives the form what runs only after an import: a picture, a class name, and a main scene named
/// by uid.
fn needs_import() -> User {
    let user = User::new();
    let picture = r#"<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>"#;
    user.write("game/art/icon.svg", picture);
    user.write("game/art/icon.svg.import", "[remap]\n\nimporter=\"texture\"\n");
    user.write("game/words.gd", "class_name Words\nconst WORD := \"wide\"\n");
    let greeting =
        "func _ready() -> void:\n\t_say(Words.WORD + str(preload(\"art/icon.svg\").get_width()))";
    user.edit("game/form.gd", "func _ready() -> void:", greeting);
    user.edit("game/form.tscn", "format=3]", "format=3 uid=\"uid://b1x2y3m4n5k6\"]");
    user.edit("game/project.godot", "res://form.tscn", "uid://b1x2y3m4n5k6");
    user
}

#[test]
fn a_project_is_imported_once_per_change_and_none_of_its_files_is_touched() {
    let user = needs_import();
    let sidecar = user.path("game/art/icon.svg.import");
    let mut read_only = fs::metadata(&sidecar).unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(sidecar, read_only).unwrap();
    let before = files(&user.path("game"));
    let imports = |said: &str| {
        let game = user.start(&["--headless", "game"]);
        user.gua(&["wait", "--url", &game.url, "--id", "said", "--has-text", said]).succeeded();
        game.stderr().contains(IMPORTING)
    };

    assert!(imports("wide7"));
    assert!(!imports("wide7"));
    assert_eq!(files(&user.path("game")), before);

    fs::remove_file(user.path("game/words.gd")).unwrap();
    user.write("game/moved.gd", "class_name Words\nconst WORD := \"width \"\n");
    user.edit("game/art/icon.svg", "7", "12");
    assert!(imports("width 12"));
}

#[test]
fn a_project_that_the_editor_has_imported_runs_where_it_is() {
    let user = needs_import();
    Outcome::of(&mut user.command(&godot(), &["--headless", "--path", "game", "--import"]))
        .succeeded();
    let before = files(&user.path("game"));

    let game = user.start(&["--headless", "game/project.godot"]);
    user.expect_said("wide7");
    assert!(!game.stderr().contains(IMPORTING));
    assert_eq!(files(&user.path("game")), before);
}

#[test]
fn a_command_waits_for_the_game_that_is_still_being_imported() {
    let user = User::new();
    let mut run = user.gua_command(&["run", "--headless", "game"]);
    let mut run = run.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(run.stderr.as_mut().unwrap()).lines().next();
    let quit = user.gua(&["click", "--name", "Quit"]);
    run.kill().and_then(|()| run.wait()).unwrap();

    assert!(first_line.unwrap().unwrap().starts_with(IMPORTING));
    quit.succeeded();
}

#[test]
fn a_scene_a_seed_and_arguments_reach_the_game() {
    let user = User::new();
    fs::rename(user.path("game/form.tscn"), user.path("game/other form.tscn")).unwrap();
    let start = |seed| {
        let options = ["--headless", "--in-place", "--fixed-fps", "60", "--seed", seed];
        user.start(
            &[&options[..], &["game", "other form.tscn", "--", "++", "--level", "a b"]].concat(),
        )
    };
    let games = ["5", "5", "6"].map(start);

    assert_eq!(games[0].printed("arguments"), r#"["--level", "a b"]"#);
    assert_eq!(games[0].printed("random"), games[1].printed("random"));
    assert_ne!(games[0].printed("random"), games[2].printed("random"));
}

#[test]
fn saves_go_to_a_temporary_folder_unless_one_is_named() {
    let user = User::new();
    let is_in = |saves: &str, folder| {
        fs::canonicalize(saves).unwrap().starts_with(fs::canonicalize(user.path(folder)).unwrap())
    };
    let mut game = user.start_form();
    let saves = game.printed("saves");
    assert!(is_in(&saves, "temp"));
    user.gua(&["click", "--name", "Quit"]).succeeded();
    game.child.wait().unwrap();
    assert!(!Path::new(&saves).exists());

    let game = user.start(&["--headless", "--in-place", "--user-dir", "kept", "game"]);
    assert!(is_in(&game.printed("saves"), "kept"));
}

#[test]
fn a_game_that_ends_with_an_error_ends_the_command_with_one() {
    let user = User::new();
    let mut game = user.start_form();
    user.gua(&["click", "--name", "Quit", "--changes"]).succeeded();

    assert_eq!(game.child.wait().unwrap().code(), Some(1));
    assert!(game.printed("error: the game failed").ends_with("3)"));
    assert!(game.stderr().contains("--show-output"));
    user.gua(&["tree"]).failed(2, "no game is running");
    user.gua(&["tree", "--url", &game.url]).failed(2, "no game answers at 127.0.0.1");
}

#[test]
fn a_projects_option_is_refused_for_a_program_with_the_way_to_pass_it() {
    let run = User::new().gua(&["run", "--seed", "0", "--", &godot(), "--version"]);
    run.failed(2, "its own options after its name");
}

#[test]
fn the_token_is_printed_in_the_url_and_nowhere_else() {
    let user = User::new();
    let game = user.start_form();
    let token = game.url.rsplit('/').next().unwrap();
    assert_eq!(game.printed("bridge"), "***");

    let wrong = user.gua(&["tree", "--url", &format!("{}0", game.url)]);
    wrong.failed(2, "token is wrong");
    let help =
        Outcome::of(user.gua_command(&["tree", "--help"]).env(environment::BRIDGE_URL, &game.url));
    assert!(![wrong.stderr, help.succeeded(), game.stderr()].concat().contains(token));
}

#[test]
fn a_secret_that_the_game_prints_is_shown_only_on_request() {
    let user = User::new();
    user.edit("game/form.gd", "\t_say(\"digest", "\tprint(\"typed \", text)\n\t_say(\"digest");
    let output = |flags: &[&str]| {
        let mut game = user.start(&[flags, &["--headless", "--in-place", "game"]].concat());
        let mut fill = user.gua_command(&["fill", "--name", "Password", "--secret-env", "WORD"]);
        Outcome::of(fill.env("WORD", "hunter2")).succeeded();
        assert!(user.gua(&["logs"]).succeeded().contains("typed [redacted]"));
        user.gua(&["click", "--name", "Quit"]).succeeded();
        game.child.wait().unwrap();
        game.stderr()
    };
    let by_default = output(&[]);
    assert!(by_default.contains("random") && !by_default.contains("hunter2"), "{by_default}");
    assert!(output(&["--show-output"]).contains("typed hunter2"));
}

#[test]
fn a_project_with_its_own_main_loop_is_refused_and_runs_with_the_addon() {
    let user = User::new();
    let script = "class_name Loop extends SceneTree\nfunc _init() -> void: print(\"loop own\")\n";
    user.write("game/loop.gd", script);
    let own = "[application]\nrun/main_loop_type=\"Loop\"";
    user.edit("game/project.godot", "[application]", own);
    user.gua(&["run", "--headless", "game"]).failed(2, "a main loop of its own");

    let mut import = user.command(&godot(), &["--headless", "--path", "game", "--import"]);
    Outcome::of(&mut import).succeeded();
    user.gua(&["install", "godot", "game"]).succeeded();
    let game = user.start(&["--", &godot(), "--headless", "--path", "game"]);
    assert_eq!(game.printed("loop"), "own");
}

#[test]
fn a_fixed_port_is_passed_on_and_a_game_that_holds_it_is_not_taken_for_ours() {
    let user = User::new();
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut run = user.gua_command(&["run", "--headless", "--in-place", "game"]);
    let mut again = user.gua_command(&["run", "--headless", "--in-place", "game"]);
    let game = user.start_command(run.env(environment::BRIDGE_PORT, port.to_string()));
    assert_eq!(game.url.trim_end_matches('/'), format!("ws://127.0.0.1:{port}"));

    Outcome::of(again.env(environment::BRIDGE_PORT, port.to_string()))
        .failed(2, "ended before it was ready");
}

#[test]
fn a_script_that_does_not_parse_fails_the_start_with_godots_own_error() {
    let user = User::new();
    user.edit("game/form.gd", "extends VBoxContainer", "extends VBoxContainer\nfunc (");
    let outcome = user.gua(&["run", "--headless", "--in-place", "--quiet", "game"]);
    outcome.failed(2, "Parse Error: Expected function name");
    outcome.failed(2, "res://form.gd:2");
    assert_eq!(outcome.stdout, "");

    let _game = user.start(&["--headless", "--in-place", "--ignore-script-errors", "game"]);
    user.expect_said("nothing");
}

#[test]
fn a_scene_whose_uid_is_unknown_fails_the_start_with_godots_own_error() {
    let run = ["run", "--headless", "--quiet", "game", "uid://c50snxy83byec"];
    let outcome = User::new().gua(&run);
    outcome.failed(2, "Unrecognized UID");
    assert_eq!(outcome.stdout, "");
}

#[test]
fn whatever_else_keeps_a_game_from_starting_is_named() {
    let user = User::new();
    let run = |more: &[&str]| {
        user.gua_command(&[&["run", "--headless", "--in-place", "--quiet"], more].concat())
    };
    Outcome::of(&mut run(&["temp"])).failed(2, "has no project.godot");
    Outcome::of(&mut run(&["game", "res://no.tscn"])).failed(2, "Cannot open file 'res://no.tscn'");
    Outcome::of(run(&["game"]).env("GODOT_EXECUTABLE", "no-such-godot")).failed(2, "no-such-godot");
    Outcome::of(run(&["game"]).env("GODOT_EXECUTABLE", env!("CARGO_BIN_EXE_gua")))
        .failed(2, "4.5 or later");
    user.gua(&["run", "--", "no-such-game"]).failed(2, "could not start no-such-game");

    user.edit(
        "game/form.gd",
        "func _ready() -> void:",
        "func _ready() -> void:\n\tOS.delay_msec(600000)",
    );
    Outcome::of(&mut run(&["--timeout", "1", "game"])).failed(2, "within 1s");
    user.edit("game/project.godot", "run/main_scene", "run/other");
    Outcome::of(&mut run(&["game"])).failed(2, "no main scene");
    assert_eq!(fs::read_dir(user.path("temp")).unwrap().count(), 0);
}
