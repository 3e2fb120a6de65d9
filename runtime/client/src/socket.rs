//! Text messages over a WebSocket, with deadlines. The URL is only ever used for the handshake, so
//! no error can quote it.

use std::io::{self, ErrorKind};
use std::net::{Shutdown, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use gua_protocol::{MessageId, limits};
use tungstenite::http::{StatusCode, Uri};
use tungstenite::protocol::{Role, WebSocketConfig};
use tungstenite::{HandshakeError, Message, Utf8Bytes, WebSocket};

use crate::Error;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_millis(limits::HANDSHAKE_TIMEOUT_MS);
const WRITE_TIMEOUT: Duration = Duration::from_millis(limits::WRITE_TIMEOUT_MS);
/// Room for the largest tree.
const LARGEST_REPLY: usize = 1 << 30;

/// What carries a [`Game`](crate::Game)'s messages: a socket of its own, or a share of one.
pub(crate) trait Link: Send + Sync {
    /// An id that no open request on the socket has.
    fn next_id(&mut self) -> MessageId;
    fn send(&mut self, text: String) -> Result<(), Error>;
    /// The next message, or `None` at the deadline.
    fn receive(&mut self, deadline: Instant) -> Result<Option<Utf8Bytes>, Error>;
}

pub(crate) struct Socket {
    stream: WebSocket<TcpStream>,
    last_id: MessageId,
}

impl Socket {
    pub fn connect(url: &str) -> Result<Self, Error> {
        let uri: Uri = url.trim().parse().map_err(|_| Error::BadUrl)?;
        let (Some("ws"), Some(host), Some(port)) = (uri.scheme_str(), uri.host(), uri.port_u16())
        else {
            return Err(Error::BadUrl);
        };
        let address = format!("{host}:{port}");
        let unreachable = |cause| Error::Unreachable { address: address.clone(), cause };
        let stream = open(&address).map_err(unreachable)?;
        let config = WebSocketConfig::default()
            .max_message_size(Some(LARGEST_REPLY))
            .max_frame_size(Some(LARGEST_REPLY));
        match tungstenite::client::client_with_config(uri, stream, Some(config)) {
            Ok((stream, _)) => Ok(Self { stream, last_id: 0 }),
            Err(HandshakeError::Interrupted(_)) => Err(unreachable(ErrorKind::TimedOut.into())),
            Err(HandshakeError::Failure(tungstenite::Error::Io(cause))) => Err(unreachable(cause)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                let reason = match response.status() {
                    StatusCode::FORBIDDEN => {
                        "the URL's token is wrong or missing; each start has a new one".into()
                    }
                    StatusCode::SERVICE_UNAVAILABLE => "it has too many clients".into(),
                    status => format!("HTTP {status}"),
                };
                Err(Error::Rejected { address, reason })
            }
            Err(HandshakeError::Failure(_)) => {
                Err(unreachable(io::Error::other("it is not a WebSocket server")))
            }
        }
    }

    /// A second end of the same connection, so that one thread can read while others write.
    pub fn try_clone(&self) -> Result<Self, Error> {
        let raw = self.stream.get_ref().try_clone().map_err(|_| Error::Disconnected)?;
        let config = Some(*self.stream.get_config());
        Ok(Self { stream: WebSocket::from_raw_socket(raw, Role::Client, config), last_id: 0 })
    }
}

/// Ends a connection from another thread, whatever call is under way on it.
pub struct HangUp(TcpStream);

impl HangUp {
    pub(crate) fn of(socket: &Socket) -> Result<Self, Error> {
        socket.stream.get_ref().try_clone().map(Self).map_err(|_| Error::Disconnected)
    }

    /// That call and all later ones fail as [`Error::Disconnected`].
    pub fn now(self) {
        let _ = self.0.shutdown(Shutdown::Both);
    }
}

impl Link for Socket {
    fn next_id(&mut self) -> MessageId {
        self.last_id = self.last_id % i32::MAX.cast_unsigned() + 1;
        self.last_id
    }

    fn send(&mut self, text: String) -> Result<(), Error> {
        if text.len() > limits::MAX_REQUEST_BYTES {
            return Err(Error::TooLarge);
        }
        self.stream.send(Message::text(text)).map_err(|_| Error::Disconnected)
    }

    fn receive(&mut self, deadline: Instant) -> Result<Option<Utf8Bytes>, Error> {
        loop {
            // A socket takes no timeout of zero. The shortest one still finds a message that has
            // already come.
            let left =
                deadline.saturating_duration_since(Instant::now()).max(Duration::from_micros(1));
            self.stream.get_ref().set_read_timeout(Some(left)).map_err(|_| Error::Disconnected)?;
            match self.stream.read() {
                Ok(Message::Text(text)) => return Ok(Some(text)),
                Ok(Message::Close(_)) => return Err(Error::Disconnected),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error)) if is_only_a_pause(&error) => {}
                Err(_) => return Err(Error::Disconnected),
            }
            if Instant::now() >= deadline {
                return Ok(None);
            }
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.stream.close(None);
    }
}

fn is_only_a_pause(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}

/// Tries each address of the host, as `localhost` may name IPv6 first.
fn open(address: &str) -> io::Result<TcpStream> {
    let mut attempt = Err(ErrorKind::AddrNotAvailable.into());
    for candidate in address.to_socket_addrs()? {
        attempt = attempt.or_else(|_| TcpStream::connect_timeout(&candidate, HANDSHAKE_TIMEOUT));
    }
    let stream = attempt?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(HANDSHAKE_TIMEOUT))?;
    stream.set_write_timeout(Some(WRITE_TIMEOUT))?;
    Ok(stream)
}
