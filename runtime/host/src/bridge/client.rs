//! One client's socket, from its handshake to its end.
//!
//! While a message is being written, no request is read and no push is made. So a client that stops
//! reading holds one message's worth of memory, and only until the write times out.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use gua_core::{ConnectionId, Message, Request};
use gua_protocol::limits;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message as Frame, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, accept_hdr_async_with_config};

use super::gate::{Admission, Gate};
use crate::shared::Shared;

/// How long a client that is being refused may go on sending, and still read why.
const LINGER: Duration = Duration::from_secs(1);
/// How often a client that is not being read is written to, to learn whether it is still there.
const HEARTBEAT: Duration = Duration::from_millis(250);
/// The default of 128 KiB is zeroed before every read, which costs more than a request does.
const READ_BUFFER_BYTES: usize = 16 * 1024;

pub(super) async fn serve(
    socket: TcpStream,
    gate: Arc<Gate>,
    shared: Arc<Shared>,
    mut stopped: watch::Receiver<()>,
) {
    let admitted = tokio::select! {
        admitted = handshake(socket, &gate) => admitted,
        _ = stopped.changed() => None,
    };
    let Some((mut socket, admission)) = admitted else { return };
    let ending = Client::join(&mut socket, shared, admission).converse(stopped).await;
    let _ = timeout(LINGER, part(socket, ending)).await;
}

async fn handshake(
    socket: TcpStream,
    gate: &Gate,
) -> Option<(WebSocketStream<TcpStream>, Admission)> {
    socket.set_nodelay(true).ok()?;
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(Some(limits::MAX_REQUEST_BYTES))
        .max_frame_size(Some(limits::MAX_REQUEST_BYTES));
    let mut admission = None;
    let check = |request: &_, response| {
        admission = Some(gate.admit(request).map_err(|refusal| *refusal)?);
        Ok(response)
    };
    let accepting = accept_hdr_async_with_config(socket, check, Some(config));
    let socket = timeout(Duration::from_millis(limits::HANDSHAKE_TIMEOUT_MS), accepting).await;
    Some((socket.ok()?.ok()?, admission?))
}

enum Ending {
    /// The socket is broken, or the client does not read it.
    Lost,
    ClosedByClient,
    GameStopping,
    Refused(CloseCode, String),
}

async fn part(mut socket: WebSocketStream<TcpStream>, ending: Ending) -> Result<(), Error> {
    let frame = |code, reason: &str| Some(CloseFrame { code, reason: reason.into() });
    match ending {
        Ending::Lost => Ok(()),
        Ending::ClosedByClient => socket.flush().await,
        Ending::GameStopping => socket.close(frame(CloseCode::Away, "the game is stopping")).await,
        Ending::Refused(code, reason) => {
            socket.close(frame(code, &reason)).await?;
            // Closing with data unread resets the connection, and the reason would be lost.
            socket.get_mut().shutdown().await?;
            tokio::io::copy(socket.get_mut(), &mut tokio::io::sink()).await?;
            Ok(())
        }
    }
}

/// A client for as long as the session knows it.
struct Client<'a> {
    socket: &'a mut WebSocketStream<TcpStream>,
    shared: Arc<Shared>,
    id: ConnectionId,
    /// An in-order request is unanswered.
    is_blocked: bool,
    /// Requests read meanwhile. Reading on is how a client's death is noticed, until this is full.
    backlog: VecDeque<Utf8Bytes>,
    backlog_bytes: usize,
    _admission: Admission,
}

impl<'a> Client<'a> {
    fn join(
        socket: &'a mut WebSocketStream<TcpStream>,
        shared: Arc<Shared>,
        admission: Admission,
    ) -> Self {
        let id = shared.with(|session, _| session.connect(admission.has_origin));
        let backlog = VecDeque::new();
        Self {
            socket,
            shared,
            id,
            is_blocked: false,
            backlog,
            backlog_bytes: 0,
            _admission: admission,
        }
    }

    async fn converse(mut self, mut stopped: watch::Receiver<()>) -> Ending {
        loop {
            self.submit_backlog();
            let (shared, id) = (&self.shared, self.id);
            let deadline = shared.with(|session, _| session.next_deadline(id));
            let alarm = sleep_until(shared.instant_of(deadline.unwrap_or_default()).into());
            // None if the alarm has to be set again.
            let message = poll_fn(|cx| {
                shared.with(|session, _| match session.poll_message(id, cx.waker()) {
                    Poll::Pending if session.next_deadline(id) != deadline => Poll::Ready(None),
                    polled => polled.map(Some),
                })
            });
            let has_room = self.backlog_bytes < limits::MAX_REQUEST_BYTES;

            let step = tokio::select! {
                message = message => match message {
                    Some(message) => self.send(message).await,
                    None => Ok(()),
                },
                frame = self.socket.next(), if has_room => self.receive(frame),
                // Unlike a ping, a pong asks for no answer that would pile up unread.
                () = sleep(HEARTBEAT), if !has_room => self.write(Frame::Pong(Bytes::new())).await,
                () = alarm, if deadline.is_some() => {
                    self.shared.with(|session, now| session.advance(now));
                    Ok(())
                }
                _ = stopped.changed() => self.send_last_replies().await.and(Err(Ending::GameStopping)),
            };
            if let Err(ending) = step {
                return ending;
            }
        }
    }

    fn receive(&mut self, frame: Option<Result<Frame, Error>>) -> Result<(), Ending> {
        let refused = |code, reason: &str| Err(Ending::Refused(code, reason.to_owned()));
        match frame {
            Some(Ok(Frame::Text(text))) => {
                self.backlog_bytes += cost(&text);
                self.backlog.push_back(text);
                Ok(())
            }
            Some(Ok(Frame::Ping(_) | Frame::Pong(_) | Frame::Frame(_))) => Ok(()),
            Some(Ok(Frame::Close(_))) => Err(Ending::ClosedByClient),
            Some(Ok(Frame::Binary(_))) => refused(CloseCode::Unsupported, "requests are text"),
            Some(Err(Error::Capacity(_))) => {
                let limit = limits::MAX_REQUEST_BYTES;
                refused(CloseCode::Size, &format!("a request may have {limit} bytes"))
            }
            Some(Err(Error::Utf8(_))) => refused(CloseCode::Invalid, "the text is not UTF-8"),
            Some(Err(Error::Protocol(_))) => refused(CloseCode::Protocol, "a frame is malformed"),
            Some(Err(_)) | None => Err(Ending::Lost),
        }
    }

    fn submit_backlog(&mut self) {
        while !self.is_blocked
            && let Some(text) = self.backlog.pop_front()
        {
            self.backlog_bytes -= cost(&text);
            let request = Request::parse(&text);
            self.is_blocked = request.is_in_order();
            self.shared.with(|session, now| session.receive(self.id, request, now));
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), Ending> {
        self.is_blocked &= !message.ends_in_order_request();
        let text = if message.may_be_slow() {
            let written = tokio::task::spawn_blocking(|| message.into_text()).await;
            written
                .map_err(|_| Ending::Refused(CloseCode::Error, "the runtime failed".to_owned()))?
        } else {
            message.into_text()
        };
        self.write(Frame::text(text)).await
    }

    async fn write(&mut self, frame: Frame) -> Result<(), Ending> {
        let patience = Duration::from_millis(limits::WRITE_TIMEOUT_MS);
        match timeout(patience, self.socket.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(Ending::Lost),
        }
    }

    /// A click on "Quit" has succeeded, and its client is to hear so, and what the game logged last.
    async fn send_last_replies(&mut self) -> Result<(), Ending> {
        while let Some(reply) = self.shared.with(|session, _| session.take_reply(self.id)) {
            self.send(reply).await?;
        }
        Ok(())
    }
}

impl Drop for Client<'_> {
    fn drop(&mut self) {
        self.shared.with(|session, _| session.disconnect(self.id));
    }
}

/// An empty message takes room too.
fn cost(text: &Utf8Bytes) -> usize {
    text.len() + size_of::<Utf8Bytes>()
}
