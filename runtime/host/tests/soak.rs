//! A game that runs flat out while clients connect, die in the middle of a request, stall and
//! reset. Its secrets keep changing, and it repeats them everywhere. `SOAK_FRAMES` makes it longer.

#[allow(dead_code, reason = "the bridge's tests use the rest")]
#[path = "bridge/game.rs"]
mod game;

use std::alloc::System;
use std::collections::{BTreeSet, HashSet};
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, thread};

use fastrand::Rng;
use game::Client;
use gua_host::protocol::{
    Action, AdapterHook, InputGrant, InputOperation, LogLevel, ObservationProfile, ObserveSource,
    ResetOptions, Role, limits,
};
use gua_host::{
    ActionRequest, BridgeOptions, FrameError, Image, InputRequest, NodeView, ObjectView, Runtime,
    Sample, Scalar, Timing, Visibility, WorldError,
};
use serde_json::{Value, json};

#[global_allocator]
static MEMORY: cap::Cap<System> = cap::Cap::new(System, 1 << 30);

const SECRET: &str = "hush";
const ROUNDS: u64 = 10;
const CLIENTS: u64 = 6;
/// What the bridge's idle threads and the spare room of queues may differ by.
const SLACK_BYTES: usize = 256 << 10;

#[derive(Default)]
struct Engine {
    frames: u64,
    last_request: u64,
    injected: Vec<u64>,
    held: HashSet<String>,
    /// A sensitive value, and a public one.
    values: [u64; 2],
}

impl Engine {
    fn run_frame(&mut self, runtime: &Runtime) {
        let [password, code] = [("password", 16), ("code", 1)]
            .map(|(name, lifetime)| format!("{SECRET} {name} {}.", self.frames / lifetime));
        let copy = &format!("{password} and {code}");
        for (id, text) in self.values.into_iter().zip([&code, copy]) {
            runtime
                .sample(id, &Sample::Scalar(Scalar::Text(text.as_bytes())), Timing::Staged)
                .unwrap();
        }
        runtime.begin_world_frame("level").unwrap();
        runtime.register_object(&ObjectView::new("sign", "prop", copy));
        assert!(matches!(runtime.end_world_frame(), Ok(()) | Err(WorldError::Reset)));

        runtime.begin_frame("level");
        let field = NodeView::new("password", Role::Textbox, "");
        runtime.register_node(&NodeView { sensitive: true, value: Some(&*password), ..field });
        runtime.register_node(&NodeView::new("copy", Role::Text, copy));
        runtime.register_node(&NodeView::new("ok", Role::Button, "OK"));
        runtime.register_node(&NodeView::new(&format!("spark {}", self.frames), Role::Text, ""));
        if self.frames % 64 < 32 {
            runtime.register_node(&NodeView::new("fleeting", Role::Button, ""));
        }
        assert!(matches!(runtime.end_frame(), Ok(()) | Err(FrameError::Reset)));
        runtime.add_log(LogLevel::Info, &code);
        runtime.tick_input(16.0);
        for id in self.injected.drain(..) {
            runtime.complete_input(id, Ok(()));
        }
        self.frames += 1;
        loop {
            self.serve(runtime);
            if runtime.may_run_frame(Duration::from_millis(1)) {
                break;
            }
        }
    }

    fn serve(&mut self, runtime: &Runtime) {
        while let Some(request) = runtime.take_request() {
            assert!(request.request_id > self.last_request, "the game got a request twice");
            self.last_request = request.request_id;
            runtime.complete_request(request.request_id, Ok(String::new()));
        }
        while let Some(input) = runtime.take_input() {
            let change = InputRequest::of_change(input.change);
            match change.operation {
                InputOperation::Down => self.held.insert(change.target),
                _ => self.held.remove(&change.target),
            };
            self.injected.push(input.request_id);
        }
        if let Some(capture) = runtime.take_capture() {
            runtime
                .complete_capture(capture.request_id, Ok(Image::rgba(1, 1, vec![0; 4]).unwrap()));
        }
    }
}

fn some_request(rng: &mut Rng) -> Value {
    let (code, node) = (["KeyW", "KeyA"][rng.usize(..2)], ["ok", "fleeting"][rng.usize(..2)]);
    let hold = json!({ "type": "key_down", "code": code, "leaseMs": 60_000 });
    match rng.u32(..15) {
        0 | 1 => hold,
        2 => json!({ "type": "press_physical_key", "code": code }),
        3 => {
            json!({ "type": "play_input", "frames": 9, "steps": [{ "frame": 0, "input": hold }] })
        }
        4 => json!({ "type": "click_node", "nodeId": node }),
        5 | 6 => {
            json!({ "type": "act", "locator": { "id": node }, "action": { "type": "click" }, "timeoutMs": 20 })
        }
        7 => json!({ "type": "wait", "until": { "screen": "never" }, "timeoutMs": 2 }),
        8 => json!({ "type": "capture_screenshot", "timeoutMs": 20 }),
        9 => json!({ "type": "subscribe_tree" }),
        10 => json!({ "type": "cancel", "commandId": rng.u32(1..9) }),
        11 => json!({ "type": "engine_step", "frames": 3 }),
        12 => json!({ "type": "get_logs" }),
        13 => json!({ "type": "get_observe_snapshot" }),
        _ => json!({ "type": "get_ui_tree" }),
    }
}

impl Client {
    fn reply(&mut self) -> Value {
        let reply = std::iter::repeat_with(|| self.receive())
            .inspect(|it| assert!(!it.to_string().contains(SECRET), "{it}"))
            .find(|it| it["id"].is_u64())
            .unwrap();
        assert!(
            !reply["error"].as_str().is_some_and(|it| it.starts_with("invalid_request")),
            "{reply}"
        );
        reply
    }

    fn ask(&mut self, request: Value) -> Value {
        self.send(&request);
        let mut reply = self.reply();
        assert_eq!(reply["id"], 0, "a request was answered twice");
        reply["result"].take()
    }

    fn epoch(&mut self) -> Value {
        self.ask(json!({ "type": "get_context_status" }))["sessionEpoch"].take()
    }

    /// Only a reset may take the result of one of Gua's own actions away.
    fn click_and_poll(&mut self) {
        let epoch = self.epoch();
        let id = self.ask(json!({ "type": "click_node", "nodeId": "ok" }))["requestId"].take();
        let poll = json!({ "type": "poll_events", "requestId": id });
        for _ in 0..100_000 {
            if id.is_null() || self.epoch() != epoch {
                return;
            }
            if !self.ask(poll.clone()).is_null() {
                return assert!(self.ask(poll).is_null(), "an action got two results");
            }
        }
        panic!("an action got no result");
    }
}

/// One connection's life. Returns how many requests it sent.
fn visit(url: &str, rng: &mut Rng) -> u64 {
    let mut client = Client::connect(url, &[]).unwrap();
    let count = rng.u64(1..9);
    for id in 1..=count {
        let mut request = some_request(rng);
        request["id"] = id.into();
        client.send(&request);
    }
    match rng.u32(..12) {
        0 | 1 => {}
        2 => client.0.get_mut().write_all(&[0x81, 0xfe, 1, 0, 0, 0, 0, 0, b'{']).unwrap(),
        3 => {
            (0..50).for_each(|_| client.send(&json!({ "type": "get_diagnostics" })));
            thread::sleep(Duration::from_millis(30));
        }
        manner => {
            let answered: BTreeSet<_> =
                (0..count).map(|_| client.reply()["id"].as_u64().unwrap()).collect();
            assert_eq!(answered, (1..=count).collect());
            match manner {
                4 => {
                    let epoch = client.epoch();
                    client.ask(json!({ "type": "reset_context", "expectedSessionEpoch": epoch }));
                }
                5 => drop(client.ask(json!({ "type": "engine_freeze" }))),
                _ => client.click_and_poll(),
            }
        }
    }
    count
}

#[test]
fn every_request_gets_one_result_no_input_stays_held_and_memory_is_flat() {
    let frames: u64 = env::var("SOAK_FRAMES").map_or(20_000, |it| it.parse().unwrap());
    let (runtime, mut engine) = (Runtime::new(), Engine::default());
    runtime.set_adapter_hooks(&[AdapterHook::EngineStep]);
    runtime.grant_input(ObservationProfile::Debug, &InputGrant::ALL);
    runtime.set_world_enabled(true);
    engine.values = [("code", true), ("copy", false)].map(|(name, sensitive)| {
        let visibility = Visibility { allow_player: false, sensitive };
        runtime
            .with_session(|session, _| {
                session.register_standing_value(ObserveSource::World, "", name, visibility)
            })
            .unwrap()
    });
    let url = runtime.start_bridge(BridgeOptions::default()).unwrap();

    // The ring of recent events outlives a reset, and would look like growth until it is full.
    for _ in 0..limits::MAX_UNREAD_EVENTS {
        engine.run_frame(&runtime);
        let click = ActionRequest::new(Action::Click, "ok");
        runtime.with_session(|session, now| session.enqueue(click, now)).unwrap();
    }

    let (mut memory, mut requests) = (Vec::new(), 0);
    for round in 1..=ROUNDS {
        let (is_over, url) = (&AtomicBool::new(false), &url);
        let end = engine.frames + frames / ROUNDS;
        thread::scope(|scope| {
            let client = |seed| {
                let mut rng = Rng::with_seed(round * CLIENTS + seed);
                let visits =
                    move || (!is_over.load(Ordering::Relaxed)).then(|| visit(url, &mut rng));
                scope.spawn(|| std::iter::from_fn(visits).sum::<u64>())
            };
            let clients: Vec<_> = (0..CLIENTS).map(client).collect();
            while !clients.iter().all(|it| it.is_finished()) || runtime.wants_tree() {
                engine.run_frame(&runtime);
                is_over.store(engine.frames >= end, Ordering::Relaxed);
            }
            requests += clients.into_iter().map(|it| it.join().unwrap()).sum::<u64>();
        });
        // No lease of a minute runs out in these frames.
        (0..4).for_each(|_| engine.run_frame(&runtime));
        assert_eq!(engine.held, HashSet::new());
        let status = runtime.with_session(|session, _| session.status());
        assert_eq!((status.pending_request_count, status.in_flight_request_count), (0, 0));

        let everything = ResetOptions {
            flags: Some(63),
            flags_version: None,
            expected_session_epoch: 0,
            strict: None,
        };
        runtime.with_session(|session, now| session.reset(&everything, now));
        memory.push(MEMORY.allocated());
    }
    println!("{} frames, {requests} requests; bytes after each round: {memory:?}", engine.frames);
    assert!(requests > ROUNDS * CLIENTS);
    assert!(memory[memory.len() - 1] < memory[1] + SLACK_BYTES, "{memory:?}");
}
