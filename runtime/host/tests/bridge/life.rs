use gua_host::{BridgeOptions, Runtime};

use crate::game::*;

#[test]
fn a_click_that_quits_the_game_is_still_answered() {
    for _ in 0..20 {
        let game = Game::start();
        let mut client = game.connect();
        client.send(&click("quit"));
        assert_eq!(client.receive()["ok"], true);
        assert_eq!(client.close_code(), 1001);
    }
}

#[test]
fn a_port_in_use_is_named_and_a_stopped_bridge_frees_it() {
    let game = Game::start();
    let port = port_of(&game.url);
    let same_port = || BridgeOptions { port, ..Default::default() };
    let second = Runtime::new();
    let clash = second.start_bridge(same_port()).unwrap_err().to_string();
    assert!(clash.starts_with(&format!("cannot listen on 127.0.0.1:{port}: ")), "{clash}");

    let _connected = game.connect();
    game.runtime.stop_bridge();
    assert_eq!(second.start_bridge(same_port()).unwrap(), format!("ws://127.0.0.1:{port}"));
}

#[test]
fn a_game_is_announced_for_as_long_as_it_listens() {
    let folder = tempfile::tempdir().unwrap();
    let game = Game::with(BridgeOptions {
        discovery_dir: Some(folder.path().into()),
        ..Default::default()
    });
    assert_eq!(gua_discovery::running_games_in(folder.path()).unwrap()[0].url, game.url);
    drop(game);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_first_read_sees_a_frame_that_was_collected_for_it() {
    let game = Game::start();
    assert_eq!(game.runtime.tree().nodes().len(), 0);
    let mut client = game.connect();
    client.send(&serde_json::json!({ "type": "get_ui_tree" }));
    assert_eq!(client.receive()["result"]["screen"], "title");
}
