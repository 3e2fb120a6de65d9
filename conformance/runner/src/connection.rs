//! One raw WebSocket to the fixture. It pairs replies with requests and checks every message.

use std::collections::{HashMap, VecDeque};
use std::io::ErrorKind;
use std::net::{SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::failure::{Checked, Failure, failure};
use crate::messages::{self, ENVELOPE};
use crate::wire_log::WireLog;

pub(crate) const HTTP_BUSY: u16 = 503;
/// Room for the largest tree.
const MAX_MESSAGE_BYTES: usize = 1 << 30;
/// A shorter token may be in a game's text by chance.
const SHORTEST_TELLING_TOKEN: usize = 16;
/// How soon a wait notices an interruption.
const READ_SLICE: Duration = Duration::from_millis(100);

/// Where a game listens.
#[derive(Debug, Clone)]
pub(crate) struct Endpoint {
    pub address: SocketAddr,
    pub token: String,
}

/// How to open a connection. The socket goes to the fixture, whatever the headers say.
#[derive(Debug, Default)]
pub(crate) struct Greeting {
    pub origin: Option<String>,
    pub host: Option<String>,
    pub path: Option<String>,
    pub silent: bool,
}

/// Why there is no connection.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the handshake was refused with HTTP {0}")]
    Http(u16),
    #[error("could not connect: {0}")]
    Socket(#[from] std::io::Error),
    #[error("the handshake failed: {0}")]
    Handshake(#[from] Error),
    #[error("the handshake got no answer")]
    Silence,
}

impl Refusal {
    /// Whether something answered that a later attempt would not change.
    pub fn is_final(&self) -> bool {
        use tungstenite::error::ProtocolError::HandshakeIncomplete;
        match self {
            Self::Http(status) => *status != HTTP_BUSY,
            Self::Handshake(Error::Io(_) | Error::Protocol(HandshakeIncomplete)) => false,
            Self::Handshake(_) => true,
            Self::Socket(_) | Self::Silence => false,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Connection {
    name: String,
    socket: WebSocket<TcpStream>,
    token: String,
    log: WireLog,
    last_id: u64,
    /// The command of each request that has no reply yet.
    open: HashMap<u64, String>,
    replies: HashMap<u64, Value>,
    /// How many replies are owed to raw text, whose ids the connection does not know.
    raw_owed: usize,
    raw_replies: VecDeque<Value>,
    pongs: usize,
    /// Once this is set, every wait ends.
    pub interrupted: Arc<AtomicBool>,
    /// Whether it has ended, or has let a wait run out.
    pub is_lost: bool,
    /// Every push so far.
    pub pushes: Vec<Value>,
    /// The result of the last `subscribe_tree`, and how many pushes came before it.
    pub subscription: Option<(Value, usize)>,
}

impl Connection {
    pub fn open(
        name: &str,
        endpoint: &Endpoint,
        greeting: &Greeting,
        patience: Duration,
        log: &WireLog,
    ) -> Result<Self, Refusal> {
        let stream = TcpStream::connect_timeout(&endpoint.address, patience)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(patience))?;
        stream.set_write_timeout(Some(patience))?;
        Ok(Self {
            name: name.to_owned(),
            socket: shake_hands(stream, endpoint, greeting)?,
            token: endpoint.token.clone(),
            log: log.clone(),
            last_id: 0,
            open: HashMap::new(),
            replies: HashMap::new(),
            raw_owed: 0,
            raw_replies: VecDeque::new(),
            pongs: 0,
            interrupted: Arc::default(),
            is_lost: false,
            pushes: Vec::new(),
            subscription: None,
        })
    }

    /// Sends a command without waiting, and returns its `id`.
    pub fn send(&mut self, command: &str, fields: &Value) -> Checked<u64> {
        self.last_id += 1;
        let mut request = json!({ "id": self.last_id, "type": command });
        for (key, value) in fields.as_object().into_iter().flatten() {
            request[key] = value.clone();
        }
        self.open.insert(self.last_id, command.to_owned());
        self.write(Message::text(request.to_string()))?;
        Ok(self.last_id)
    }

    pub fn write(&mut self, message: Message) -> Checked {
        match &message {
            Message::Text(text) => self.log.write(&self.name, '>', text),
            other => self.log.write(&self.name, '>', &format!("{other:?}")),
        }
        let sent = self.socket.send(message);
        self.is_lost |= sent.is_err();
        sent.map_err(|error| failure(format!("could not send: {error}")))
    }

    /// Waits for the reply to the request `id`.
    pub fn reply(&mut self, id: u64, patience: Duration) -> Checked<Value> {
        let command = self.open.get(&id).map_or("a request", String::as_str);
        let what = format!("reply to {command}");
        self.read_until(&what, patience, |this| this.replies.remove(&id))
    }

    /// The reply to the request `id`, if it has been read.
    pub fn reply_so_far(&self, id: u64) -> Option<&Value> {
        self.replies.get(&id)
    }

    /// Waits for the reply to raw text that was just written.
    pub fn raw_reply(&mut self, patience: Duration) -> Checked<Value> {
        self.raw_owed += 1;
        self.read_until("reply", patience, |this| this.raw_replies.pop_front())
    }

    pub fn pong(&mut self, patience: Duration) -> Checked {
        self.pongs = 0;
        self.read_until("pong", patience, |this| (this.pongs > 0).then_some(()))
    }

    /// Skips messages until the other side ends the connection. Returns its status, or `"dropped"`
    /// if it sent no close frame, or null if the frame had no status.
    pub fn closed(&mut self, patience: Duration) -> Checked<Value> {
        let deadline = Instant::now() + patience;
        loop {
            match self.read(deadline) {
                Ok(Some(Message::Close(frame))) => {
                    return Ok(json!(frame.map(|frame| u16::from(frame.code))));
                }
                Ok(Some(_)) => {}
                Ok(None) => return Err(failure(format!("still connected after {patience:?}"))),
                Err(_) => return Ok("dropped".into()),
            }
        }
    }

    fn read_until<T>(
        &mut self,
        what: &str,
        patience: Duration,
        mut take: impl FnMut(&mut Self) -> Option<T>,
    ) -> Checked<T> {
        let deadline = Instant::now() + patience;
        let ended = |how: String| -> Box<Failure> {
            failure(format!("the connection ended before the {what}: {how}"))
        };
        loop {
            if let Some(found) = take(self) {
                return Ok(found);
            }
            let message = self.read(deadline);
            self.is_lost |= matches!(message, Err(_) | Ok(None | Some(Message::Close(_))));
            match message.map_err(|e| ended(e.to_string()))? {
                Some(Message::Text(text)) => self.accept(&text)?,
                Some(Message::Pong(_)) => self.pongs += 1,
                Some(Message::Binary(_)) => {
                    return Err(failure("a binary message came").breaking(ENVELOPE));
                }
                Some(Message::Close(Some(frame))) => {
                    let mut failure = ended(frame.to_string());
                    self.telling_token().inspect(|token| failure.mask(&[token], "[token]"));
                    return Err(failure);
                }
                Some(_) => {}
                None => return Err(failure(format!("no {what} came within {patience:?}"))),
            }
        }
    }

    /// The next message, or `None` at the deadline.
    fn read(&mut self, deadline: Instant) -> Result<Option<Message>, Error> {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() || self.interrupted.load(Ordering::Relaxed) {
                return Ok(None);
            }
            // macOS refuses this on a socket that the peer has shut; the read then ends at once.
            let _ = self.socket.get_ref().set_read_timeout(Some(left.min(READ_SLICE)));
            match self.socket.read() {
                Err(Error::Io(error)) if is_timeout(&error) => {}
                other => return other.map(Some),
            }
        }
    }

    /// The token, unless a game's text could hold it by chance.
    pub fn telling_token(&self) -> Option<&str> {
        Some(self.token.as_str()).filter(|token| token.len() >= SHORTEST_TELLING_TOKEN)
    }

    fn accept(&mut self, text: &str) -> Checked {
        if self.telling_token().is_some_and(|token| text.contains(token)) {
            return Err(failure("a message holds the game's token").breaking("transport.token"));
        }
        self.log.write(&self.name, '<', text);
        let message: Value = serde_json::from_str(text).map_err(|error| {
            let failure = failure(format!("a message is not JSON: {error}"));
            failure.received(&text.into()).breaking(ENVELOPE)
        })?;
        let Some(id) = message.get("id") else {
            messages::check_push(&message)?;
            self.pushes.push(message);
            return Ok(());
        };
        match id.as_u64().and_then(|id| self.open.remove_entry(&id)) {
            Some((id, command)) => {
                messages::check_reply(Some(&command), &message)?;
                if command == "subscribe_tree" {
                    self.subscription = Some((message["result"].clone(), self.pushes.len()));
                }
                self.replies.insert(id, message);
            }
            None if self.raw_owed > 0 => {
                messages::check_reply(None, &message)?;
                self.raw_owed -= 1;
                self.raw_replies.push_back(message);
            }
            None => {
                let stray = failure("a reply came to no open request");
                return Err(stray.received(&message).breaking(ENVELOPE));
            }
        }
        Ok(())
    }
}

fn shake_hands(
    stream: TcpStream,
    endpoint: &Endpoint,
    greeting: &Greeting,
) -> Result<WebSocket<TcpStream>, Refusal> {
    let config = WebSocketConfig::default().max_message_size(Some(MAX_MESSAGE_BYTES));
    let config = Some(config.max_frame_size(config.max_message_size));
    if greeting.silent {
        return Ok(WebSocket::from_raw_socket(stream, Role::Client, config));
    }
    let own_path = format!("/{}", endpoint.token);
    let path = greeting.path.as_ref().unwrap_or(&own_path);
    let mut request = format!("ws://{}{path}", endpoint.address).into_client_request()?;
    for (header, value) in [("Origin", &greeting.origin), ("Host", &greeting.host)] {
        if let Some(value) = value {
            let value = value.parse().map_err(Error::from)?;
            request.headers_mut().insert(header, value);
        }
    }
    match tungstenite::client::client_with_config(request, stream, config) {
        Ok((socket, _)) => Ok(socket),
        Err(HandshakeError::Failure(Error::Http(response))) => {
            Err(Refusal::Http(response.status().as_u16()))
        }
        Err(HandshakeError::Failure(error)) => Err(error.into()),
        Err(HandshakeError::Interrupted(_)) => Err(Refusal::Silence),
    }
}

fn is_timeout(error: &std::io::Error) -> bool {
    use ErrorKind::{Interrupted, TimedOut, WouldBlock};
    matches!(error.kind(), WouldBlock | TimedOut | Interrupted)
}
