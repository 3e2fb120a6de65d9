use std::thread;
use std::time::Duration;

use gua_host::protocol::limits;
use serde_json::json;
use tungstenite::Message;

use crate::game::*;

/// Whether the game comes to have no client, within a minute.
fn everyone_leaves(game: &Game) -> bool {
    (0..600).any(|_| {
        thread::sleep(Duration::from_millis(100));
        !game.runtime.wants_tree()
    })
}

#[test]
fn malformed_json_is_refused_and_the_connection_goes_on() {
    let game = Game::start();
    let mut client = game.connect();
    client.0.send(Message::text("{\"id\":")).unwrap();
    assert_eq!(client.receive()["ok"], false);
    client.assert_can_click();
}

#[test]
fn a_request_may_fill_the_limit_and_one_byte_more_closes_only_its_own_connection() {
    let game = Game::start();
    let (mut client, mut bystander) = (game.connect(), game.connect());
    let padded = |bytes: usize| {
        let request = r#"{"type":"get_logs"}"#;
        Message::text(request.to_owned() + &" ".repeat(bytes - request.len()))
    };
    client.0.send(padded(limits::MAX_REQUEST_BYTES)).unwrap();
    assert_eq!(client.receive()["ok"], true);
    client.0.send(padded(limits::MAX_REQUEST_BYTES + 1)).unwrap();
    assert_eq!(client.close_code(), 1009);
    bystander.assert_can_click();
}

#[test]
fn a_client_that_stops_reading_is_dropped_while_the_game_and_others_go_on() {
    let game = Game::start();
    let mut stalled = game.connect();
    // 100 MB of replies, which no socket buffers.
    let requests = 1000;
    for id in 0..requests {
        stalled.send(&json!({ "id": id, "type": "get_ui_tree" }));
    }
    let mut bystander = game.connect();
    for _ in 0..20 {
        bystander.assert_can_click();
    }
    drop(bystander);

    assert!(everyone_leaves(&game));
    assert!(std::iter::from_fn(|| stalled.0.read().ok()).count() < requests);
}

#[test]
fn a_client_that_dies_with_a_full_backlog_is_noticed_before_its_command_ends() {
    let game = Game::start();
    let mut client = game.connect();
    client.assert_can_click();
    let timeout_ms = limits::MAX_CAPTURE_TIMEOUT_MS;
    client.send(&json!({ "type": "capture_screenshot", "timeoutMs": timeout_ms }));
    client.0.send(Message::text(" ".repeat(limits::MAX_REQUEST_BYTES))).unwrap();
    drop(client);
    assert!(everyone_leaves(&game));
}

#[test]
fn a_slow_command_holds_back_later_ones_and_a_wait_does_not() {
    let game = Game::start();
    let mut client = game.connect();
    client.send(
        &json!({ "id": 1, "type": "wait", "until": { "screen": "never" }, "timeoutMs": 60_000 }),
    );
    client.send(&json!({ "id": 2, "type": "capture_screenshot", "timeoutMs": 50 }));
    client.send(&json!({ "id": 3, "type": "cancel", "commandId": 1 }));
    assert_eq!([(); 3].map(|()| client.receive()["id"].take()), [2, 1, 3]);
}
