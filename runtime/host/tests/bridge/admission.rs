use std::io::Read;

use gua_host::protocol::{LogLevel, limits};
use gua_host::{BridgeError, BridgeOptions, Runtime};
use serde_json::json;

use crate::game::*;

#[test]
fn a_free_port_gets_a_token_of_its_own_and_refuses_every_other_path() {
    let (game, other) = (Game::start(), Game::start());
    let (address, token) = game.url.rsplit_once('/').unwrap();
    let (_, others_token) = other.url.rsplit_once('/').unwrap();

    for path in ["", others_token, &token[1..], &format!("{token}/x")] {
        assert_eq!(Client::connect(&format!("{address}/{path}"), &[]).err(), Some(403));
    }
    game.connect().assert_can_click();
}

#[test]
fn a_game_that_logs_its_url_does_not_log_its_token() {
    let game = Game::start();
    game.runtime.add_log(LogLevel::Info, &format!("Listening on {}", game.url));
    let (address, _) = game.url.rsplit_once('/').unwrap();
    let logs = game.runtime.with_session(|session, _| session.logs());
    assert_eq!(logs[0].message, format!("Listening on {address}/[redacted]"));
}

#[test]
fn a_log_entry_that_waits_for_a_frame_is_pushed_even_if_none_comes() {
    let runtime = Runtime::new();
    runtime.begin_frame("title");
    runtime.end_frame().unwrap();
    let url = runtime.start_bridge(BridgeOptions::default()).unwrap();
    let mut client = Client::connect(&url, &[]).unwrap();
    client.send(&json!({ "type": "subscribe_tree" }));
    client.receive();

    for message in ["last", "words"] {
        runtime.add_log(LogLevel::Info, message);
        assert_eq!(client.receive()["logs"][0]["message"], message);
    }
}

#[test]
fn an_origin_must_be_listed_exactly() {
    let listed = "http://127.0.0.1:1420";
    let game =
        Game::with(BridgeOptions { allowed_origins: vec![listed.into()], ..Default::default() });
    for origin in ["https://example.com", "http://127.0.0.1:14200", "null", ""] {
        assert_eq!(Client::connect(&game.url, &[("Origin", origin)]).err(), Some(403));
    }
    let mut inspector = Client::connect(&game.url, &[("Origin", listed)]).unwrap();
    assert_eq!(inspector.receive()["type"], "snapshot");
}

#[test]
fn the_host_must_name_loopback() {
    let game = Game::start();
    for host in ["localhost:1", "LOCALHOST", "[::1]:80", "127.0.0.1"] {
        assert!(Client::connect(&game.url, &[("Host", host)]).is_ok(), "{host}");
    }
    for host in ["example.com", "localhost.example.com", "127.0.0.1.example.com"] {
        assert_eq!(Client::connect(&game.url, &[("Host", host)]).err(), Some(403), "{host}");
    }
}

#[test]
fn one_client_too_many_is_told_so_and_the_others_go_on() {
    let game = Game::start();
    let mut clients: Vec<_> = (0..limits::MAX_CONNECTIONS).map(|_| game.connect()).collect();
    assert_eq!(Client::connect(&game.url, &[]).err(), Some(503));
    clients[0].assert_can_click();
}

#[test]
fn a_socket_that_never_shakes_hands_is_dropped_and_takes_no_seat() {
    let game = Game::start();
    let silent: Vec<_> =
        (0..limits::MAX_CONNECTIONS).map(|_| open_socket(&game.url).unwrap()).collect();
    game.connect().assert_can_click();
    assert_eq!((&silent[0]).read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_token_that_cannot_be_a_path_is_refused_without_being_quoted() {
    let options = BridgeOptions { token: Some("top secret".into()), ..Default::default() };
    let error = Runtime::new().start_bridge(options).unwrap_err();
    assert!(matches!(error, BridgeError::BadToken) && !error.to_string().contains("secret"));
}
