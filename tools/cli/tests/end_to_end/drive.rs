//! The commands that drive a game. Each is checked by what the game's own handlers say.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use gua_client::protocol::environment;
use gua_client::visual::Picture;

use crate::harness::{Outcome, User};

#[test]
fn the_outline_shows_what_a_locator_needs() {
    let user = User::new();
    let _game = user.start_form();
    assert_eq!(
        user.gua(&["tree"]).succeeded(),
        r#"# res://form.tscn
screen "root"
  text "nothing"
  textbox "Password"
  checkbox "Music" checked
  button "Load" nth=0
  button "Load" nth=1
  button "Locked" disabled
  scrollarea "Page" scroll-y=0/200
  button "Shout"
  button "Quit"
"#
    );
    let part = user.gua(&["tree", "--json", "--name", "Second"]).json();
    assert_eq!(part["nodes"].as_array().unwrap().len(), 2);
    assert!(part["nodes"][0].get("parentId").is_none());
    assert_eq!(part["nodes"][1]["label"], "Load");
}

#[test]
fn two_matches_fail_until_a_scope_or_a_place_picks_one() {
    let user = User::new();
    let _game = user.start_form();
    user.gua(&["click", "--name", "Load"]).failed(1, "Form/Second/Load");
    user.expect_said("nothing");

    user.gua(&["click", "--name", "Load", "--within-name", "First"]).succeeded();
    user.expect_said("first");
    user.gua(&["click", "--name", "^Loa", "--match", "regex", "--nth", "-1"]).succeeded();
    user.expect_said("second");
}

#[test]
fn the_exit_status_tells_a_failure_from_what_could_not_be_tried() {
    let user = User::new();
    let _game = user.start_form();
    user.gua(&["click", "--name", "Locked", "--timeout", "200ms"]).failed(1, "timeout");
    user.gua(&["wait", "--name", "Music", "--unchecked", "--timeout", "200ms"])
        .failed(1, "timeout");
    user.gua(&["click", "--id", "said"]).failed(1, "gua click --raw");
    user.gua(&["click"]).failed(2, "say which node");
    user.gua(&["wait", "--enabled"]).failed(2, "say which node");
    user.gua(&["click", "--name", "(", "--match", "regex"]).failed(2, "invalid_request");
    user.gua(&["screenshot"]).failed(2, "the game is headless\nStart it without --headless");
    user.gua(&["screenshot", "game/form.gd"]).failed(2, "must end in .png");
    let fill = user.gua(&["fill", "--id", "said", "x"]);
    fill.failed(1, "takes no action");
    assert!(!fill.stderr.contains("gua click"), "{fill:?}");
    user.gua(&["call", "get_logs", "[]"]).failed(2, "JSON object");

    let unknown = user.gua(&["call", "dance", "--json"]);
    unknown.failed(2, "Unsupported command");
    assert_eq!(unknown.stdout, "{\"error\":\"Unsupported command: dance\"}\n");
}

#[test]
fn actions_reach_the_game_and_can_show_what_they_changed() {
    let user = User::new();
    let _game = user.start_form();
    user.gua(&["focus", "--name", "Music"]).succeeded();
    assert_eq!(
        user.gua(&["uncheck", "--name", "Music", "--changes"]).succeeded(),
        "unchecked Form/Music\n~ checkbox \"Music\" focused (was checked)\n"
    );
    user.gua(&["press", "Ctrl+Shift+F5"]).succeeded();
    user.expect_said("key Ctrl+Shift+F5");
    user.gua(&["scroll", "--name", "Page", "--down", "30"]).succeeded();
    let page = user.gua(&["wait", "--role", "scrollarea", "--json"]).json();
    assert_eq!(page["nodes"][0]["state"]["scrollY"].as_f64(), Some(30.0));
    let found = user.gua(&["call", "query_nodes", r#"{"role": "checkbox"}"#]).json();
    assert_eq!(found["matches"][0]["id"], "Form/Music");
}

#[test]
fn standard_input_may_be_in_utf_16_as_powershell_saves_it() {
    let user = User::new();
    let _game = user.start_form();
    let given = |text: &str, arguments: &[&str]| {
        let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
        user.write("input", units.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        Outcome::of(user.gua_command(arguments).stdin(File::open(user.path("input")).unwrap()))
    };
    let found = given(r#"{"role": "checkbox"}"#, &["call", "query_nodes", "-"]).json();
    assert_eq!(found["matches"][0]["id"], "Form/Music");
    given("hunter2\r\n", &["fill", "--name", "Password", "--secret-stdin"]).succeeded();
    user.expect_said("digest 2ab96390c7dbe3439de74d0c9b0b1767");
}

#[test]
fn gestures_reach_a_node_that_has_no_actions() {
    let user = User::new();
    let _game = user.start_form();
    for (gesture, said) in [
        (&["hover"][..], "entered"),
        (&["click", "--raw"], "button 1 at (200, 20)"),
        (&["click", "--right", "--at", "5,6"], "button 2 at (5, 6)"),
        (&["drag", "--at", "50,10", "--by", "-20,5"], "button 1 at (30, 15)"),
        (&["tap"], "touch"),
        (&["click", "--double"], "double"),
    ] {
        user.gua(&[gesture, &["--name", "Pad"]].concat()).succeeded();
        user.expect_said(said);
    }
}

#[test]
fn a_secret_reaches_the_game_and_no_output() {
    let user = User::new();
    let _game = user.start_form();
    let fill = |source: &[&str]| {
        user.gua_command(&[&["fill", "--name", "Password", "--json", "-c"], source].concat())
    };

    let mut seen = Outcome::of(fill(&["--secret-env", "WORD"]).env("WORD", "password")).succeeded();
    user.expect_said("digest 5f4dcc3b5aa765d61d8327deb882cf99");
    user.write("secret.txt", "\u{feff}hunter2\r\n");
    seen +=
        &Outcome::of(fill(&["--secret-stdin"]).stdin(File::open(user.path("secret.txt")).unwrap()))
            .succeeded();
    user.expect_said("digest 2ab96390c7dbe3439de74d0c9b0b1767");

    seen += &user.gua(&["call", "get_diagnostics"]).succeeded();
    assert!(!seen.contains("password") && !seen.contains("hunter2"), "{seen}");
}

#[test]
fn the_games_text_never_reaches_the_terminal_as_escape_sequences() {
    let user = User::new();
    let game = user.start(&["--headless", "--in-place", "--show-output", "game"]);
    let outputs = [
        user.gua(&["click", "--name", "Shout", "--changes"]).succeeded(),
        user.gua(&["tree"]).succeeded(),
        user.gua(&["tree", "--json"]).succeeded(),
        user.gua(&["logs"]).succeeded(),
        user.gua(&["call", "get_logs"]).succeeded(),
        user.gua(&["wait", "--id", "said", "--has-text", "calm", "--timeout", "0.5"]).stderr,
    ];
    for output in &outputs {
        assert!(output.contains("]0;title"), "{output}");
    }
    assert!(!(outputs.concat() + &game.stderr()).contains(['\x1b', '\x07', '\u{9b}']));
}

#[test]
fn following_the_log_shows_each_entry_once_and_ends_with_the_game() {
    let user = User::new();
    let game = user.start_form();
    user.gua(&["click", "--name", "Shout"]).succeeded();
    let mut follow = user.gua_command(&["logs", "--follow", "--level", "warn", "--json"]);
    let mut follower = follow.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(follower.stdout.take().unwrap()).lines().map(Result::unwrap);

    let earlier = lines.next().unwrap();
    user.gua(&["click", "--name", "Shout"]).succeeded();
    let later = lines.next().unwrap();
    assert!(earlier.contains("shouted") && later.contains("shouted") && earlier != later);
    drop(game);
    assert_eq!(lines.next(), None);
    assert!(follower.wait().unwrap().success());
}

#[test]
fn one_of_several_games_is_chosen_by_url_variable_or_process_id() {
    let user = User::new();
    let [first, second] = [user.start_form(), user.start_form()];
    let several = user.gua(&["tree"]);
    several.failed(2, "several games are running");
    assert_eq!(several.stderr.matches("res://form.tscn").count(), 2, "{several:?}");

    let mut click = user.gua_command(&["click", "--name", "Load", "--nth", "0"]);
    Outcome::of(click.env(environment::BRIDGE_URL, &first.url)).succeeded();
    Outcome::of(
        user.gua_command(&["wait", "--text", "nothing", "--url", &second.url])
            .env(environment::BRIDGE_URL, &first.url),
    )
    .succeeded();
    let pids = several.stderr.split(|c: char| !c.is_ascii_digit()).filter(|pid| !pid.is_empty());
    let trees = pids.map(|pid| user.gua(&["tree", "--pid", pid]).succeeded());
    assert_eq!(trees.filter(|tree| tree.contains("text \"first\"")).count(), 1);
}

#[test]
fn bounds_are_drawn_on_the_edge_of_the_control_in_the_screenshot() {
    let user = User::new();
    let _game = user.start(&["--in-place", "game", "--", "--audio-driver", "Dummy"]);
    user.gua(&["screenshot", "shot.png", "--bounds", "--name", "Pad"]).succeeded();

    let picture = Picture::decode(&fs::read(user.path("shot.png")).unwrap()).unwrap();
    let [inside, edge, outside] = [38, 39, 40].map(|y| picture.pixels()[y * 400 + 200]);
    assert_eq!((inside, edge), ([255, 0, 255, 255], [64, 176, 255, 255]));
    assert!(outside != inside && outside != edge);
}

#[test]
fn a_screenshot_of_a_frozen_game_takes_no_frame_and_replaces_its_file_in_one_step() {
    let user = User::new();
    let _game = user.start(&["--in-place", "--frozen", "game", "--", "--audio-driver", "Dummy"]);
    let frame = || user.gua(&["step", "0", "--json"]).json()["frameSequence"].as_u64().unwrap();
    user.write("shot.png", "old");
    let (reader, before) = (File::open(user.path("shot.png")).unwrap(), frame());
    user.gua(&["screenshot", "shot.png"]).succeeded();

    assert_eq!(frame(), before);
    assert!(Picture::decode(&fs::read(user.path("shot.png")).unwrap()).is_ok());
    assert_eq!(std::io::read_to_string(reader).ok().as_deref(), Some("old"));
}
