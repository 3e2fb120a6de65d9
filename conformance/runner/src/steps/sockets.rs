//! The steps below the level of commands: handshakes, frames, closes and pushes.

use serde_json::{Value, json};
use tungstenite::Message;
use tungstenite::protocol::CloseFrame;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};

use crate::case::{FrameKind, Handshake};
use crate::connection::{Greeting, Refusal};
use crate::failure::{Checked, failure};
use crate::mirror;
use crate::session::Session;

impl Session<'_> {
    pub(super) fn expect_connect(
        &mut self,
        name: &str,
        times: u64,
        handshake: &Handshake,
        refused: Option<u16>,
    ) -> Checked {
        let text = |part: &Option<Value>| part.as_ref().map(|t| self.variables.text(t)).transpose();
        let greeting = Greeting {
            origin: text(&handshake.origin)?,
            host: text(&handshake.host)?,
            path: text(&handshake.path)?,
            silent: handshake.silent,
        };
        if let Some(status) = refused {
            let outcome = match self.connect_once(name, &greeting) {
                Err(Refusal::Http(got)) if got == status => return Ok(()),
                Err(other) => other.to_string(),
                Ok(_) => "the handshake was accepted".into(),
            };
            let message = format!("{outcome}, but should be refused with HTTP {status}");
            return Err(failure(message));
        }
        for number in 1..=times {
            let name = match number {
                1 => name.to_owned(),
                _ => format!("{name}-{number}"),
            };
            let opened = self.connect(&name, &greeting);
            let connection = opened.map_err(|why| failure(format!("`{name}`: {why}")))?;
            self.log.write(&name, '-', "connected");
            self.connections.insert(name, connection);
        }
        Ok(())
    }

    /// Drops the socket without a goodbye, as a client that crashed would.
    pub(super) fn disconnect(&mut self, name: &str) -> Checked {
        self.log.write(name, '-', "disconnected");
        let dropped = self.connections.remove(name).map(drop);
        dropped.ok_or_else(|| failure(format!("the case has no connection `{name}`")))
    }

    pub(super) fn send_raw(
        &mut self,
        template: &Value,
        fragments: usize,
        reply: Option<&Value>,
    ) -> Checked {
        let (text, patience) = (self.variables.text(template)?, self.options.patience);
        let connection = self.connection()?;
        let mut messages = split(text, fragments).into_iter();
        let sent = messages.try_for_each(|message| connection.write(message));
        // With no reply in view the game may hang up mid-message. A `closed` step judges that.
        let Some(pattern) = reply else { return Ok(()) };
        sent?;
        let reply = connection.raw_reply(patience)?;
        self.variables.expect("the reply", pattern, &reply)
    }

    pub(super) fn send_frame(&mut self, kind: FrameKind) -> Checked {
        let patience = self.options.patience;
        let connection = self.connection()?;
        match kind {
            FrameKind::Ping => {
                connection.write(Message::Ping("hello".into()))?;
                connection.pong(patience)
            }
            FrameKind::Pong => connection.write(Message::Pong("hello".into())),
            FrameKind::Binary => connection.write(Message::binary("{}")),
            FrameKind::Close => connection.write(Message::Close(Some(CloseFrame {
                code: CloseCode::Normal,
                reason: "".into(),
            }))),
        }
    }

    pub(super) fn expect_closed(&mut self, pattern: &Value) -> Checked {
        let patience = self.options.patience;
        let status = self.connection()?.closed(patience)?;
        self.connections.remove(&self.on);
        self.variables.expect("the close status", pattern, &status)
    }

    pub(super) fn expect_pushes(&mut self, pattern: &Value) -> Checked {
        self.eventually(|this| {
            // A round trip reads the pushes that were sent before it.
            this.call("get_version", &json!({}))?;
            let pushes = this.connection()?.pushes.clone().into();
            Ok(this.variables.expect("the pushes", pattern, &pushes))
        })
    }

    /// Waits until the pushes add up to the game's tree, and what they brought matches.
    pub(super) fn expect_mirror(&mut self, pattern: &Value) -> Checked {
        self.eventually(|this| {
            let tree = this.tree()?;
            let connection = this.connection()?;
            let unsubscribed = || failure("the case has not subscribed on this connection");
            let (first, earlier) = connection.subscription.as_ref().ok_or_else(unsubscribed)?;
            let mirror = mirror::replay(first, &connection.pushes[*earlier..])?;
            let keys = ["sessionEpoch", "revision", "screen", "nodes"].into_iter();
            let current = keys.map(|key| (key, json!({ "$is": tree[key] }))).collect();
            let what = "the subscriber's copy";
            let caught_up = this.variables.expect(what, &current, &mirror);
            Ok(caught_up.and_then(|()| this.variables.expect(what, pattern, &mirror)))
        })
    }
}

/// One text message, or that many frames of it.
fn split(text: String, fragments: usize) -> Vec<Message> {
    if fragments < 2 || text.is_empty() {
        return vec![Message::text(text)];
    }
    let pieces = text.as_bytes().chunks(text.len().div_ceil(fragments));
    let last = pieces.len() - 1;
    let frame = |(index, piece): (usize, &[u8])| {
        let kind = if index == 0 { Data::Text } else { Data::Continue };
        Frame::message(piece.to_vec(), OpCode::Data(kind), index == last)
    };
    pieces.enumerate().map(frame).map(Message::Frame).collect()
}
