//! One page's socket, which lasts for one visit to one game. The page opens another for the next.
//!
//! While a message is being written no request is read, and the queue of news soon fills. So a page
//! that stops reading costs little memory, and only until the write times out.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, bail};
use futures_util::{SinkExt, StreamExt};
use gua_client::Error;
use gua_client::protocol::limits;
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use serde_json::Value;
use tokio::sync::mpsc::{self, Receiver};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use crate::FindGame;
use crate::messages::Message;
use crate::visit::{Follower, Visit};

const QUEUED_NEWS: usize = 16;
const WRITE_TIMEOUT: Duration = Duration::from_millis(limits::WRITE_TIMEOUT_MS);

struct Page(WebSocketStream<TokioIo<Upgraded>>);

/// Whatever goes wrong with the socket, all that is left to do is to leave the game.
pub async fn serve(socket: TokioIo<Upgraded>, find_game: FindGame) {
    let config = WebSocketConfig::default()
        .max_message_size(Some(limits::MAX_REQUEST_BYTES))
        .max_frame_size(Some(limits::MAX_REQUEST_BYTES));
    let mut page = Page(WebSocketStream::from_raw_socket(socket, Role::Server, Some(config)).await);
    let _ = page.visit(find_game).await;
    let _ = timeout(WRITE_TIMEOUT, page.part()).await;
}

impl Page {
    async fn visit(&mut self, find_game: FindGame) -> anyhow::Result<()> {
        let (outbox, news) = mpsc::channel(QUEUED_NEWS);
        let ending = match spawn_blocking(move || Visit::begin(&find_game()?, outbox)).await? {
            Ok((visit, follower)) => {
                let visit = Arc::new(visit);
                let ending = self.converse(&visit, follower, news).await;
                visit.end();
                ending?
            }
            Err(error) => error,
        };
        let is_plain = matches!(ending, Error::NoGame | Error::Disconnected);
        self.send(Message::Gone { reason: (!is_plain).then(|| ending.to_string()) }).await
    }

    /// Gives the reason why the game is gone. It fails if the page goes first.
    async fn converse(
        &mut self,
        visit: &Arc<Visit>,
        follower: Follower,
        mut news: Receiver<Message>,
    ) -> anyhow::Result<Error> {
        let mut following = spawn_blocking(move || follower.follow());
        let mut replies = JoinSet::new();
        let ending = loop {
            tokio::select! {
                Some(message) = news.recv() => self.send(message).await?,
                Some(reply) = replies.join_next() => self.send(reply?).await?,
                frame = self.0.next() => match frame.transpose()? {
                    Some(Frame::Text(text)) => self.take(&text, visit, &mut replies).await?,
                    Some(Frame::Ping(_) | Frame::Pong(_)) => {}
                    _ => bail!("the page has closed, or sent something other than text"),
                },
                ending = &mut following => match ending? {
                    Err(ending) => break ending,
                    Ok(()) => bail!("the page no longer listens"),
                },
            }
        };

        // The last words of a game that crashed are wanted, and so is the click that quit it.
        visit.stop_replay();
        news.close();
        while let Some(message) = news.recv().await {
            self.send(message).await?;
        }
        while let Some(reply) = replies.join_next().await {
            self.send(reply?).await?;
        }
        if let Some(recorded) = visit.stop_recording() {
            self.send(recorded).await?;
        }
        Ok(ending)
    }

    async fn take(
        &mut self,
        text: &str,
        visit: &Arc<Visit>,
        replies: &mut JoinSet<Message>,
    ) -> anyhow::Result<()> {
        let value: Value = serde_json::from_str(text).unwrap_or_default();
        let id = value["id"].as_u64().unwrap_or_default();
        let refusal = match serde_json::from_value(value) {
            // Serde's own words could quote a secret.
            Err(_) => anyhow!("that is not one of the Inspector's requests"),
            Ok(_) if replies.len() >= limits::MAX_WAITS_PER_CONNECTION => {
                anyhow!("{} requests are unanswered already", replies.len())
            }
            Ok(request) => {
                let visit = Arc::clone(visit);
                replies.spawn_blocking(move || Message::reply(id, visit.answer(request)));
                return Ok(());
            }
        };
        self.send(Message::reply(id, Err(refusal))).await
    }

    /// Closing with requests unread resets the connection, and the last messages would be lost.
    async fn part(&mut self) -> anyhow::Result<()> {
        self.0.close(None).await?;
        while self.0.next().await.transpose()?.is_some() {}
        Ok(())
    }

    async fn send(&mut self, message: Message) -> anyhow::Result<()> {
        let frame = Frame::text(serde_json::to_string(&message)?);
        Ok(timeout(WRITE_TIMEOUT, self.0.send(frame)).await??)
    }
}
