//! Who the Inspector's server lets in.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::{Arc, RwLock};
use std::thread;

use gua_inspector::{Inspector, MAX_PAGES};

const HANDSHAKE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\n\
    Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

struct Server {
    address: String,
    token: String,
    /// The search for a game lasts while this is locked for writing.
    search: Arc<RwLock<()>>,
}

impl Server {
    fn start() -> Self {
        let inspector = Inspector::bind(0).unwrap();
        let (address, token) = inspector.url()["http://".len()..].split_once('/').unwrap();
        let server = Self { address: address.into(), token: token.into(), search: Arc::default() };
        let search = Arc::clone(&server.search);
        thread::spawn(move || {
            inspector.serve(move || {
                drop(search.read());
                Err(gua_client::Error::NoGame)
            })
        });
        server
    }

    /// The status, and the socket with the rest of the answer.
    fn ask(&self, start: &str, headers: &str) -> (u16, TcpStream) {
        let mut socket = TcpStream::connect(&self.address).unwrap();
        socket.write_all(format!("{start} HTTP/1.1\r\n{headers}\r\n").as_bytes()).unwrap();
        let mut line = [0; "HTTP/1.1 200".len()];
        socket.read_exact(&mut line).unwrap();
        (str::from_utf8(&line[9..]).unwrap().parse().unwrap(), socket)
    }

    /// For the page, for its script and for its socket.
    fn statuses(&self, path: &str, headers: &str) -> [u16; 3] {
        [("", ""), ("?page.js", ""), ("", HANDSHAKE)].map(|(query, more)| {
            self.ask(&format!("GET /{path}{query}"), &format!("{headers}{more}")).0
        })
    }

    fn host(&self) -> String {
        format!("Host: {}\r\n", self.address)
    }
}

#[test]
fn each_start_listens_on_loopback_behind_a_new_token() {
    let (first, second) = (Server::start(), Server::start());
    assert!(first.address.starts_with("127.0.0.1:"));
    assert_eq!(first.statuses(&first.token, &first.host()), [200, 200, 101]);
    for path in ["", &second.token, &first.token[1..], &format!("{}/page.js", first.token)] {
        assert_eq!(first.statuses(path, &first.host()), [403; 3], "/{path}");
    }
}

#[test]
fn a_host_that_is_not_loopback_is_refused_even_with_the_token() {
    let server = Server::start();
    assert_eq!(server.statuses(&server.token, "Host: localhost\r\n"), [200, 200, 101]);
    for host in ["", "Host: example.test\r\n", "Host: 127.0.0.1.example.test\r\n"] {
        assert_eq!(server.statuses(&server.token, host), [403; 3], "{host}");
    }
}

#[test]
fn only_its_own_page_may_ask_from_a_browser() {
    let server = Server::start();
    let from = |origin: &str| {
        server.statuses(&server.token, &format!("{}Origin: {origin}\r\n", server.host()))
    };
    assert_eq!(from(&format!("http://{}", server.address)), [200, 200, 101]);
    for origin in ["null", "http://example.test", "http://127.0.0.1:1", "http://127.0.0.1"] {
        assert_eq!(from(origin), [403; 3], "{origin}");
    }
}

#[test]
fn a_refusal_names_its_cause_but_not_the_token_and_ends_the_connection() {
    let server = Server::start();
    let mut answer = String::new();
    server.ask("GET /", &server.host()).1.read_to_string(&mut answer).unwrap();
    assert!(answer.contains("new token") && answer.contains("connection: close"), "{answer}");
    assert!(!answer.contains(&server.token));
}

#[test]
fn nothing_is_served_but_the_page() {
    let server = Server::start();
    let status = |start: String| server.ask(&start, &server.host()).0;
    assert_eq!(status(format!("GET /{}?../Cargo.toml", server.token)), 404);
    assert_eq!(status(format!("POST /{}", server.token)), 405);
}

#[test]
fn one_page_too_many_is_refused() {
    let server = Server::start();
    let _searching = server.search.write().unwrap();
    let open = || server.ask(&format!("GET /{}", server.token), &(server.host() + HANDSHAKE));
    let pages: Vec<_> = (0..MAX_PAGES).map(|_| open()).collect();
    assert!(pages.iter().all(|(status, _)| *status == 101));
    assert_eq!(open().0, 503);
}

#[test]
fn a_page_with_no_game_is_told_so_and_gives_up_its_place() {
    let server = Server::start();
    for _ in 0..2 * MAX_PAGES {
        let url = format!("ws://{}/{}", server.address, server.token);
        let (mut page, _) = tungstenite::connect(url).unwrap();
        assert_eq!(page.read().unwrap().to_text().unwrap(), r#"{"type":"gone","reason":null}"#);
    }
}
