//! A game with one button and much text, and a plain WebSocket client for it.

use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gua_host::protocol::Role;
use gua_host::{BridgeOptions, NodeView, Runtime};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Game {
    pub runtime: Arc<Runtime>,
    pub url: String,
    is_over: Arc<AtomicBool>,
    frames: Option<JoinHandle<()>>,
}

impl Game {
    pub fn start() -> Self {
        Self::with(BridgeOptions::default())
    }

    pub fn with(options: BridgeOptions) -> Self {
        let runtime = Arc::new(Runtime::new());
        runtime.skip_frame();
        let url = runtime.start_bridge(options).unwrap();
        let is_over = Arc::new(AtomicBool::new(false));
        let frames = thread::spawn({
            let (runtime, is_over) = (runtime.clone(), is_over.clone());
            let story = "word ".repeat(20_000);
            move || {
                while !is_over.load(Ordering::Relaxed) {
                    run_frame(&runtime, &story);
                    thread::sleep(Duration::from_millis(2));
                }
            }
        });
        Self { runtime, url, is_over, frames: Some(frames) }
    }

    pub fn connect(&self) -> Client {
        Client::connect(&self.url, &[]).unwrap()
    }
}

fn run_frame(runtime: &Runtime, story: &str) {
    if runtime.wants_tree() {
        runtime.begin_frame("title");
        runtime.register_node(&NodeView::new("ok", Role::Button, "OK"));
        runtime.register_node(&NodeView::new("quit", Role::Button, "Quit"));
        runtime.register_node(&NodeView::new("story", Role::Text, story));
        runtime.end_frame().unwrap();
    } else {
        runtime.skip_frame();
    }
    while let Some(request) = runtime.take_request() {
        runtime.complete_request(request.request_id, Ok(String::new()));
        if request.node_id.as_deref() == Some("quit") {
            runtime.stop_bridge();
        }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
        self.frames.take().unwrap().join().unwrap();
    }
}

pub fn port_of(url: &str) -> u16 {
    url.split([':', '/']).nth(4).unwrap().parse().unwrap()
}

pub fn open_socket(url: &str) -> std::io::Result<TcpStream> {
    let socket = TcpStream::connect(url.split('/').nth(2).unwrap())?;
    socket.set_read_timeout(Some(PATIENCE))?;
    Ok(socket)
}

pub fn click(id: &str) -> Value {
    json!({ "id": 1, "type": "act", "locator": { "id": id }, "action": { "type": "click" }, "timeoutMs": 60_000 })
}

pub struct Client(pub WebSocket<TcpStream>);

impl Client {
    /// The error is the HTTP status of a refusal.
    pub fn connect(url: &str, headers: &[(&'static str, &str)]) -> Result<Self, u16> {
        let mut request = url.into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        match tungstenite::client(request, open_socket(url).unwrap()) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(other) => panic!("{other}"),
        }
    }

    pub fn send(&mut self, request: &Value) {
        self.0.send(Message::text(request.to_string())).unwrap();
    }

    pub fn receive(&mut self) -> Value {
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }

    #[track_caller]
    pub fn assert_can_click(&mut self) {
        self.send(&click("ok"));
        assert_eq!(self.receive()["result"]["nodeId"], "ok");
    }

    #[track_caller]
    pub fn close_code(&mut self) -> u16 {
        match self.0.read().unwrap() {
            Message::Close(Some(frame)) => frame.code.into(),
            other => panic!("not a close: {other}"),
        }
    }
}
