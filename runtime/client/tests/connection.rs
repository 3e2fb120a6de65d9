//! The client against a scripted peer, which misbehaves in ways that a real game cannot be made to
//! on demand.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use gua_client::protocol::{
    CaptureOptions, CaptureUnavailable, Commands, Condition, GameInput, InputError, Refusal,
    StepResult, TreeChanges, UiTree, WaitResult,
};
use gua_client::{Error, Game};
use serde_json::{Value, json};

const TOKEN: &str = "0123secret4567";
const AMPLE: Duration = Duration::from_secs(30);

struct Peer(tungstenite::WebSocket<TcpStream>);

impl Peer {
    fn request(&mut self) -> Value {
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }

    fn send(&mut self, message: Value) {
        self.0.send(message.to_string().into()).unwrap();
    }

    fn answer(&mut self, request: &Value, result: Value) {
        self.send(json!({ "id": request["id"], "ok": true, "result": result }));
    }

    fn refuse_next(&mut self, error: &str) {
        let request = self.request();
        self.send(json!({ "id": request["id"], "ok": false, "error": error }));
    }

    fn stay(&mut self) {
        while self.0.read().is_ok() {}
    }
}

fn listen(serve: impl FnOnce(TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("ws://{}/{TOKEN}", listener.local_addr().unwrap());
    thread::spawn(move || serve(listener.accept().unwrap().0));
    url
}

fn game(script: impl FnOnce(&mut Peer) + Send + 'static) -> Game {
    Game::connect(&listen(|stream| script(&mut Peer(tungstenite::accept(stream).unwrap()))))
        .unwrap()
}

fn tree(frame_sequence: u64, screen: &str) -> Value {
    json!(UiTree { frame_sequence, screen: screen.into(), ..UiTree::default() })
}

fn log(message: &str) -> Value {
    json!([{ "sequence": 1, "level": "info", "message": message }])
}

#[test]
fn a_game_that_dies_during_a_wait_ends_it_and_every_later_call() {
    let mut game = game(|peer| drop(peer.request()));
    assert!(matches!(game.wait_until(Condition::default(), AMPLE), Err(Error::Disconnected)));
    assert!(matches!(game.get_logs(), Err(Error::Disconnected)));
}

#[test]
fn a_silent_game_is_given_up_on_and_its_late_reply_is_not_taken_for_the_next() {
    let mut game = game(|peer| {
        let (first, second) = (peer.request(), peer.request());
        peer.answer(&first, log("late"));
        peer.answer(&second, log("fresh"));
        peer.stay();
    });
    game.set_patience(Duration::from_millis(20));
    assert_eq!(
        game.get_logs().unwrap_err().to_string(),
        "the game did not answer `get_logs` within 20ms"
    );
    game.set_patience(AMPLE);
    assert_eq!(game.get_logs().unwrap()[0].message, "fresh");
}

#[test]
fn a_wait_is_given_its_own_timeout_on_top_of_the_patience() {
    let mut game = game(Peer::stay);
    game.set_patience(Duration::from_millis(20));
    let error = game.wait_until(Condition::default(), Duration::from_millis(30)).unwrap_err();
    assert_eq!(error.to_string(), "the game did not answer `wait` within 50ms");
}

#[test]
fn no_error_of_connecting_holds_the_token() {
    let answering = |response: String| {
        listen(move |mut stream| {
            let _ = std::io::Read::read(&mut stream, &mut [0; 4096]);
            stream.write_all(response.as_bytes()).unwrap();
        })
    };
    let cases = [
        (
            answering(format!("HTTP/1.1 403 Forbidden\r\nLocation: /{TOKEN}\r\n\r\n{TOKEN}")),
            "token is wrong",
        ),
        (answering(format!("no such path as {TOKEN}\r\n\r\n")), "not a WebSocket server"),
        (listen(drop), "no game answers at 127.0.0.1:"),
        (listen(drop).replace("ws:", "http:"), "looks like ws://"),
        (format!("ws://127.0.0.1:port/{TOKEN}"), "looks like ws://"),
    ];
    for (url, cause) in cases {
        let error = Game::connect(&url).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
        assert!(!format!("{error} {error:?}").contains(TOKEN), "{error:?}");
    }
}

#[test]
fn the_first_tree_is_not_the_empty_one_from_before_the_first_frame() {
    let mut game = game(|peer| {
        let held = serde_json::to_value(WaitResult::default()).unwrap();
        for (command, result) in
            [("get_ui_tree", tree(0, "unknown")), ("wait", held), ("get_ui_tree", tree(1, "title"))]
        {
            let request = peer.request();
            assert_eq!(request["type"], command);
            peer.answer(&request, result);
        }
        peer.stay();
    });
    assert_eq!(game.first_tree().unwrap().screen, "title");
}

#[test]
fn refusals_keep_their_kind() {
    let mut game = game(|peer| {
        peer.refuse_next("timeout: nothing matched");
        peer.refuse_next(
            r#"{"requestId":1,"sessionEpoch":1,"frameSequence":2,"unavailable":"headless"}"#,
        );
        peer.stay();
    });
    assert_eq!(
        game.wait_until(Condition::default(), AMPLE).unwrap_err().refusal(),
        Some(Refusal::Timeout)
    );
    let error = game.capture_png(&CaptureOptions::default()).unwrap_err();
    assert!(matches!(error, Error::NoScreenshot(CaptureUnavailable::Headless)));
}

#[test]
fn a_request_that_is_too_large_is_not_sent_so_the_connection_lives() {
    let mut game = game(|peer| {
        let request = peer.request();
        peer.answer(&request, log(request["type"].as_str().unwrap()));
        peer.stay();
    });
    let huge = Condition { screen: Some("x".repeat(2 << 20)), ..Condition::default() };
    assert!(matches!(game.wait_until(huge, AMPLE), Err(Error::TooLarge)));
    assert_eq!(game.get_logs().unwrap()[0].message, "get_logs");
}

#[test]
fn a_subscription_keeps_the_pushes_that_come_during_a_command() {
    let game = game(|peer| {
        let request = peer.request();
        peer.answer(&request, tree(1, "title"));
        let request = peer.request();
        peer.send(json!({ "type": "snapshot", "snapshot": { "from": "upstream" } }));
        let changes = TreeChanges { screen: "level".into(), ..TreeChanges::default() };
        peer.send(json!({ "type": "tree_changes", "changes": changes, "logs": log("loaded"), "events": [] }));
        peer.answer(&request, json!([]));
        peer.stay();
    });
    let mut subscription = game.subscribe().unwrap();
    subscription.game().get_logs().unwrap();
    assert_eq!(subscription.tree().screen, "title");

    assert_eq!(subscription.receive(AMPLE).unwrap().unwrap().logs[0].message, "loaded");
    assert_eq!(subscription.tree().screen, "level");
    assert_eq!(subscription.receive(Duration::ZERO).unwrap(), None);
}

#[test]
fn a_step_outlasts_the_patience_for_as_long_as_the_game_answers() {
    let mut game = game(|peer| {
        let step = peer.request();
        for _ in 0..2 {
            let probe = peer.request();
            peer.answer(&probe, json!({}));
        }
        peer.answer(&step, json!(StepResult { frames: 7, ..StepResult::default() }));
        peer.stay();
    });
    game.set_patience(Duration::from_secs(1));
    assert_eq!(game.step(7).unwrap().frames, 7);
    assert!(matches!(game.step(7), Err(Error::Unanswered { .. })));
}

#[test]
fn input_is_polled_until_it_has_a_result_but_not_for_ever() {
    let mut game = game(|peer| {
        let (receipt, pending) = (json!({ "requestId": 4 }), json!({ "completed": false }));
        let failed = json!({ "completed": true, "succeeded": false, "errorCode": -3 });
        for result in [&receipt, &pending, &failed, &receipt] {
            let request = peer.request();
            peer.answer(&request, result.clone());
        }
        while let Ok(tungstenite::Message::Text(poll)) = peer.0.read() {
            peer.answer(&serde_json::from_str(&poll).unwrap(), pending.clone());
        }
    });
    let input = GameInput::ReleaseAllGameInputs;
    assert_eq!(game.send_input(&input).unwrap_err().input_error(), Some(InputError::Inactive));
    game.set_patience(Duration::from_millis(200));
    assert!(matches!(game.send_input(&input), Err(Error::Unanswered { .. })));
}
