//! Text messages over a WebSocket, with deadlines. The URL is only ever used for the handshake, so
//! no error can quote it.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use gua_protocol::limits;
use tungstenite::http::{StatusCode, Uri};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{HandshakeError, Message, Utf8Bytes, WebSocket};

use crate::Error;

const HANDSHAKE_TIMEOUT: Duration = Duration::from_millis(limits::HANDSHAKE_TIMEOUT_MS);
const WRITE_TIMEOUT: Duration = Duration::from_millis(limits::WRITE_TIMEOUT_MS);
/// Room for the largest tree.
const LARGEST_REPLY: usize = 1 << 30;

pub(crate) struct Socket(WebSocket<TcpStream>);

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
            Ok((socket, _)) => Ok(Self(socket)),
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

    pub fn send(&mut self, text: String) -> Result<(), Error> {
        if text.len() > limits::MAX_REQUEST_BYTES {
            return Err(Error::TooLarge);
        }
        self.0.send(Message::text(text)).map_err(|_| Error::Disconnected)
    }

    /// The next message, or `None` at the deadline.
    pub fn receive(&mut self, deadline: Instant) -> Result<Option<Utf8Bytes>, Error> {
        loop {
            // A socket takes no timeout of zero. The shortest one still finds a message that has
            // already come.
            let left =
                deadline.saturating_duration_since(Instant::now()).max(Duration::from_micros(1));
            self.0.get_ref().set_read_timeout(Some(left)).map_err(|_| Error::Disconnected)?;
            match self.0.read() {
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
        let _ = self.0.close(None);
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
