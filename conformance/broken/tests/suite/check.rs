//! A check of a running game finds each lie, and leaves the game as it was.

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use gua_conformance::{CheckError, Checkup, check};
use gua_host::{BridgeOptions, Runtime};
use gua_reference::{Faithful, Fixture};
use serde_json::{Value, json};
use tungstenite::WebSocket;
use tungstenite::stream::MaybeTlsStream;

const PATIENCE: Duration = Duration::from_secs(30);
const TOKEN: &str = "0123456789abcdef0123456789abcdef";

/// The reference adapter, in a thread.
struct Game {
    url: String,
    is_over: Arc<AtomicBool>,
}

impl Game {
    fn start() -> Self {
        let rect = |y| json!({ "x": 0, "y": y, "w": 90, "h": 30 });
        let scene = json!({ "sceneVersion": 1, "clock": true, "widgets": [
            { "id": "start", "role": "button", "label": "Start", "rect": rect(0),
              "effects": [{ "type": "log", "text": "one" }, { "type": "log", "text": "two" }] },
            { "id": "box", "role": "panel", "hidden": true, "rect": rect(40), "children": [
                { "id": "back", "role": "button", "label": "Start", "rect": rect(0) },
            ] },
        ]});
        let is_over = Arc::new(AtomicBool::new(false));
        let (announce, url) = mpsc::channel();
        let ends = is_over.clone();
        thread::spawn(move || {
            let mut fixture = Fixture::new(Faithful);
            fixture.show(serde_json::from_value(scene).unwrap());
            announce.send(listen(fixture.runtime())).unwrap();
            while !ends.load(Ordering::Relaxed) {
                fixture.frame();
                thread::sleep(Duration::from_millis(2));
            }
        });
        Self { url: url.recv().unwrap(), is_over }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
    }
}

fn listen(runtime: &Arc<Runtime>) -> String {
    runtime.start_bridge(BridgeOptions::default()).unwrap()
}

struct Client(WebSocket<MaybeTlsStream<TcpStream>>);

impl Client {
    fn connect(url: &str) -> Self {
        Self(tungstenite::connect(url).unwrap().0)
    }

    fn request(&mut self, request: &Value) -> Value {
        self.0.send(request.to_string().into()).unwrap();
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }

    fn call(&mut self, mut request: Value) -> Value {
        request["id"] = 1.into();
        let mut reply = self.request(&request);
        assert_eq!(reply["ok"], true, "{reply}");
        reply["result"].take()
    }

    fn click_start(&mut self) {
        self.call(
            json!({ "type": "act", "locator": { "id": "start" }, "action": { "type": "click" } }),
        );
    }
}

/// Checks the game through a relay that lets `lie` change each reply to `command`.
fn check_with(
    game: &Game,
    command: &'static str,
    mut lie: impl FnMut(&mut Value) + Send + 'static,
) -> Checkup {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let url = format!("ws://{}/{TOKEN}", listener.local_addr().unwrap());
    let mut upstream = Client::connect(&game.url);
    thread::spawn(move || {
        let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        // The check's later handshakes are hung up on.
        thread::spawn(move || listener.incoming().take(3).for_each(drop));
        while let Ok(message) = socket.read() {
            let request: Value = serde_json::from_str(message.to_text().unwrap()).unwrap();
            let mut reply = upstream.request(&request);
            if request["type"] == command {
                lie(&mut reply);
            }
            if reply.is_null() || socket.send(reply.to_string().into()).is_err() {
                break;
            }
        }
    });
    check(&url, PATIENCE).unwrap()
}

fn broken_rules(checkup: &Checkup) -> Vec<&str> {
    checkup.violations.iter().map(|violation| violation.rule).collect()
}

#[test]
fn the_reference_adapter_breaks_no_rule() {
    let checkup = check(&Game::start().url, PATIENCE).unwrap();

    assert!(checkup.ok && checkup.warnings.is_empty() && checkup.nodes == 3, "{checkup:#?}");
    for rule in
        ["tree.shape", "selectors.criteria", "clock.offered", "transport.origin", "transport.token"]
    {
        assert!(checkup.checked.contains(rule), "{checkup:#?}");
    }
    assert!(checkup.unchecked["spatial.grant"].contains("does not list spatial_read_r1"));
    let mut cited = checkup.checked.iter().chain(checkup.unchecked.keys());
    assert_eq!(cited.find(|id| gua_spec::Spec::embedded().rule(id).is_none()), None);
}

#[test]
fn a_frozen_game_keeps_its_frame_its_unread_events_its_log_and_its_image() {
    let game = Game::start();
    let mut other = Client::connect(&game.url);
    other.click_start();
    let receipt = other.call(json!({ "type": "click_node", "nodeId": "start" }));
    other.call(json!({ "type": "capture_screenshot" }));
    other.call(json!({ "type": "engine_freeze" }));
    other.call(json!({ "type": "engine_step", "frames": 5 }));
    let before = other.call(json!({ "type": "get_diagnostics" }));

    assert!(check(&game.url, PATIENCE).unwrap().ok);

    // A frame that the check's leaving set off would come within this.
    thread::sleep(Duration::from_millis(100));
    assert_eq!(other.call(json!({ "type": "get_diagnostics" })), before);
    let event = other.call(json!({ "type": "poll_events" }));
    assert_eq!(event["requestId"], receipt["requestId"]);
    other.call(json!({ "type": "engine_resume" }));
}

#[test]
fn each_lie_is_held_against_its_rule() {
    let object = json!({
        "id": "a", "parentId": "gone", "kind": "prop", "label": "", "space": "world2d", "position": { "x": 0, "y": 0 },
        "visibleToPlayer": true, "active": true, "agentExposure": "auto", "tags": [], "state": {},
    });
    let lies = [
        ("get_version", "/result/godotPluginVersion", json!("1.0"), "version.fields"),
        ("get_ui_tree", "/result/nodes/0/bounds/w", json!(-1), "tree.shape"),
        ("get_ui_tree", "/result/nodes/2/id", json!("start"), "tree.shape"),
        ("get_ui_tree", "/result/nodes/0/actions", json!(["click"]), "tree.actions"),
        ("get_ui_tree", "/result/nodes/1/actions", json!(["click"]), "tree.actions"),
        ("get_ui_tree", "/result/nodes/0/enabled", json!(false), "tree.actions"),
        ("get_ui_tree", "/result/nodes/2/visible", json!(true), "tree.hidden-nodes-stay"),
        ("get_ui_tree", "/result/screen", json!(TOKEN), "transport.token"),
        ("query_nodes", "/result/matches", json!([]), "selectors.criteria"),
        ("query_nodes", "/result", json!({ "valid": true, "matches": [] }), "selectors.invalid"),
        ("get_context_status", "/result/nodeCount", json!(9), "diagnostics.status"),
        ("get_logs", "/result/0/sequence", json!(99), "diagnostics.logs"),
        ("get_logs", "/ok", json!("yes"), "transport.envelope"),
        ("get_logs", "", Value::Null, "transport.envelope"),
        ("get_diagnostics", "/result/revision", json!(99), "diagnostics.read-only"),
        ("get_screenshot", "/result/width", json!(640), "screenshots.stored"),
        (
            "get_screenshot",
            "/result/dataUri",
            json!("data:image/png;base64,AAAA"),
            "screenshots.stored",
        ),
        ("get_world_object_tree", "/result/objects", json!([object]), "world.objects"),
        ("get_observe_snapshot", "/result/document/kind", json!("news"), "observe.values"),
        ("get_clock", "/result/nowMs", json!("noon"), "clock.offered"),
        ("no_such_command", "/error", json!("what?"), "transport.unknown-command"),
    ];
    let game = Game::start();
    Client::connect(&game.url).click_start();
    assert!(check_with(&game, "get_logs", |_| {}).ok);
    for (command, place, value, rule) in lies {
        let lie = move |reply: &mut Value| *reply.pointer_mut(place).unwrap() = value.clone();
        let checkup = check_with(&game, command, lie);

        let is_found = !checkup.ok && broken_rules(&checkup).contains(&rule);
        assert!(is_found, "{command} {place}: {checkup:#?}");
        assert!(!format!("{checkup:?}").contains(TOKEN));
    }
}

#[test]
fn a_listed_capability_whose_command_fails_is_a_false_claim() {
    let refuse =
        |it: &mut Value| *it = json!({ "id": it["id"], "ok": false, "error": "unsupported" });

    assert_eq!(
        broken_rules(&check_with(&Game::start(), "get_clock", refuse)),
        ["version.capabilities"]
    );
}

/// A lie for `get_ui_tree`: each reply lacks one more node, and its revision gains `step`.
fn shrinking(step: u64) -> impl FnMut(&mut Value) {
    let mut reads = 0;
    move |reply| {
        reads += 1;
        let tree = &mut reply["result"];
        tree["nodes"].as_array_mut().unwrap().truncate(3 - reads as usize);
        (tree["frameSequence"], tree["revision"]) =
            ((10 * reads).into(), (1 + step * reads).into());
    }
}

#[test]
fn a_tree_that_changes_meanwhile_is_no_violation_unless_its_revision_stands_still() {
    let game = Game::start();

    let honest = check_with(&game, "get_ui_tree", shrinking(1));
    assert!(honest.ok && honest.unchecked["selectors.criteria"].contains("changed"), "{honest:#?}");
    let stale = check_with(&game, "get_ui_tree", shrinking(0));
    assert!(broken_rules(&stale).contains(&"tree.revisions"), "{stale:#?}");
}

#[test]
fn a_server_that_lets_anyone_in_and_talks_nonsense_is_told_so() {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let url = format!("ws://{}/{TOKEN}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for stream in listener.incoming().take(4) {
            let mut socket = tungstenite::accept(stream.unwrap()).unwrap();
            thread::spawn(
                move || while socket.read().is_ok() && socket.send("hello".into()).is_ok() {},
            );
        }
    });

    let checkup = check(&url, PATIENCE).unwrap();
    assert_eq!(
        broken_rules(&checkup),
        ["transport.envelope", "transport.origin", "transport.host", "transport.token"]
    );
}

#[test]
fn a_game_that_runs_no_frame_cannot_be_checked() {
    let runtime = Arc::new(Runtime::new());

    assert!(matches!(check(&listen(&runtime), PATIENCE), Err(CheckError::NoFrames(_))));
}
