//! Input far past each limit, in a process with little memory and little processor time. Past
//! either cap the process dies, which a busy machine cannot cause.

#![cfg(unix)]

#[allow(dead_code, reason = "the bridge's tests use the rest")]
#[path = "bridge/game.rs"]
mod game;

use std::alloc::System;
use std::io::{Read, Write};

use game::{Client, Game, open_socket};
use gua_host::protocol::{Action, LogLevel, Role, limits};
use gua_host::{ActionRequest, NodeView, Runtime};
use rustix::process::{Resource, Rlimit, setrlimit};
use serde_json::json;
use tungstenite::Message;

#[global_allocator]
static MEMORY: cap::Cap<System> = cap::Cap::new(System, 384 << 20);
/// For all of these tests together, without optimization.
const PROCESSOR_SECONDS: u64 = 60;

fn capped<T>(start: fn() -> T) -> T {
    setrlimit(
        Resource::Cpu,
        Rlimit { current: Some(PROCESSOR_SECONDS), maximum: Some(PROCESSOR_SECONDS) },
    )
    .unwrap();
    start()
}

fn showing_a_button() -> Runtime {
    let runtime = Runtime::new();
    runtime.begin_frame("title");
    runtime.register_node(&NodeView::new("ok", Role::Button, "OK"));
    runtime.end_frame().unwrap();
    runtime
}

#[test]
fn a_request_of_a_terabyte_is_refused_on_its_first_bytes() {
    let game = capped(Game::start);
    let mut client = game.connect();
    let header = [&[0x81, 0xff][..], &(1_u64 << 40).to_be_bytes(), &[0; 4]].concat();
    client.0.get_mut().write_all(&header).unwrap();
    assert_eq!(client.close_code(), 1009);
}

#[test]
fn half_a_million_levels_are_refused() {
    let game = capped(Game::start);
    let mut client = game.connect();
    let nest = "[".repeat(500_000) + &"]".repeat(500_000);
    for command in
        ["act", "get_logs", "get_observe_snapshot", "query_spatial_batch", "guarded_click_node"]
    {
        client
            .0
            .send(Message::text(format!(r#"{{"id":1,"type":"{command}","batch":{nest}}}"#)))
            .unwrap();
        assert_eq!(client.receive()["ok"], false, "{command}");
    }
    client.assert_can_click();
}

#[test]
fn connections_past_the_limit_are_refused() {
    let game = capped(Game::start);
    let mut admitted: Vec<_> = (0..limits::MAX_CONNECTIONS).map(|_| game.connect()).collect();
    for _ in 0..1000 {
        assert_eq!(Client::connect(&game.url, &[]).err(), Some(503));
    }
    admitted[0].assert_can_click();
}

#[test]
fn a_handshake_that_never_ends_is_dropped() {
    let game = capped(Game::start);
    let (mut silent, mut endless) =
        (open_socket(&game.url).unwrap(), open_socket(&game.url).unwrap());
    endless.write_all(b"GET / HTTP/1.1\r\nName: ").unwrap();
    assert!((0..1 << 20).any(|_| endless.write_all(&[b'a'; 4096]).is_err()));
    assert_eq!(silent.read(&mut [0]).unwrap(), 0);
}

#[test]
fn requests_that_the_game_never_takes_are_refused_past_their_count_or_bytes() {
    for (bytes, most) in
        [(1, limits::MAX_OPEN_REQUESTS), (1 << 20, limits::MAX_OPEN_REQUEST_BYTES >> 20)]
    {
        let runtime = capped(showing_a_button);
        let is_queued = |_: &usize| {
            let request = ActionRequest {
                value: "a".repeat(bytes),
                ..ActionRequest::new(Action::Click, "ok")
            };
            runtime.with_session(|session, now| session.enqueue(request, now)).is_ok()
        };
        assert!((most - 1..=most).contains(&(0..10 * most).filter(is_queued).count()));
    }
}

#[test]
fn a_frame_of_ten_times_the_nodes_is_refused_and_the_last_one_stays() {
    let runtime = capped(showing_a_button);
    runtime.begin_frame("title");
    for index in 0..10 * limits::MAX_NODES {
        runtime.register_node(&NodeView::new(&index.to_string(), Role::Text, ""));
    }
    assert!(runtime.end_frame().unwrap_err().to_string().contains(&limits::MAX_NODES.to_string()));
    assert_eq!(runtime.tree().nodes().len(), 1);
}

#[test]
fn patterns_that_would_run_for_years_get_an_answer() {
    let game = capped(Game::start);
    let mut client = game.connect();
    for pattern in [
        r"^(\w+\s?)*(?=!)\1",
        r"((\w{99}){99}){99}",
        r"(.*)(.*)(.*)\3\2\1!",
        r"(a\g<1>?\g<1>?\g<1>?\g<1>?)",
        r"()(?:\1{1000000}){1000000}(?=!)",
        r"()(?:(?=\1{0,500000})\1){0,500000}(?=!)",
    ] {
        client.send(&json!({ "type": "query_nodes", "name": pattern, "nameMatch": 2 }));
        let reply = client.receive();
        assert_eq!(reply["result"]["valid"], false, "{pattern}: {reply}");
        let locator = json!({ "name": pattern, "match": "regex" });
        client.send(&json!({ "type": "wait", "until": { "locator": locator } }));
        assert!(client.receive()["error"].as_str().unwrap().starts_with("invalid"), "{pattern}");
    }
}

#[test]
fn so_do_those_that_would_compile_or_loop_without_backtracking() {
    let runtime = capped(Runtime::new);
    runtime.begin_frame("title");
    runtime.register_node(&NodeView::new("long", Role::Text, &"a".repeat(64)));
    runtime.end_frame().unwrap();
    let chain =
        |link: &str| String::from_iter((1..18).map(|it| link.replace('k', &it.to_string())));
    for pattern in [
        "(?<=".repeat(40) + "a" + &"a*)".repeat(40),
        "(?:(?=".repeat(30) + "." + &").){3}".repeat(30),
        "(?i)()".to_owned() + &chain(r"(\k\k\k\k\k\k)"),
        "(a)".to_owned() + &chain(r"((?(1)(?(1)\k|\k)|(?(1)\k|\k)))"),
        r"()(?:\1a{1,0}){999999999999999}".to_owned(),
    ] {
        let selector = serde_json::from_value(json!({ "name": pattern, "nameMatch": 2 })).unwrap();
        assert!(!runtime.tree().query(&selector).valid, "{pattern}");
    }
}

#[test]
fn a_gigabyte_of_log_and_unread_events_leave_only_the_newest() {
    let runtime = capped(showing_a_button);
    let line = "a".repeat(limits::MAX_LOG_MESSAGE_BYTES);
    for _ in 0..(1 << 30) / line.len() {
        runtime.add_log(LogLevel::Info, &line);
        runtime
            .with_session(|it, now| it.enqueue(ActionRequest::new(Action::Click, "ok"), now))
            .unwrap();
        runtime.complete_request(runtime.take_request().unwrap().request_id, Ok(String::new()));
    }
    let status = runtime.with_session(|session, _| session.status());
    assert!(status.log_count as usize <= limits::MAX_RING_BYTES / line.len());
    assert_eq!(status.unconsumed_event_count as usize, limits::MAX_UNREAD_EVENTS);
}
