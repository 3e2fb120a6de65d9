//! The protocol with nothing around it: JSON on a WebSocket.

use std::net::TcpStream;

use anyhow::{Context, Result, ensure};
use gua_protocol::CommandKind;
use serde_json::Value;
use tungstenite::WebSocket;
use tungstenite::http::Uri;

pub struct Wire {
    socket: WebSocket<TcpStream>,
    last_id: u32,
}

impl Wire {
    pub fn connect(url: &str) -> Result<Self> {
        let uri: Uri = url.parse()?;
        let stream = TcpStream::connect(uri.authority().context("the URL has no host")?.as_str())?;
        stream.set_nodelay(true)?;
        Ok(Self { socket: tungstenite::client(uri, stream)?.0, last_id: 0 })
    }

    pub fn send(&mut self, command: CommandKind, fields: &Value) -> Result<()> {
        self.last_id += 1;
        let mut request = fields.clone();
        (request["id"], request["type"]) = (self.last_id.into(), command.name().into());
        Ok(self.socket.send(request.to_string().into())?)
    }

    /// Receives the whole reply, and reads only how it begins.
    pub fn call(&mut self, command: CommandKind, fields: &Value) -> Result<()> {
        self.send(command, fields)?;
        let reply = self.socket.read()?.into_text()?;
        let success = format!(r#"{{"id":{},"ok":true"#, self.last_id);
        ensure!(reply.starts_with(&success), "the reply was {:.300}", reply.as_str());
        Ok(())
    }

    pub fn into_stream(self) -> TcpStream {
        self.socket.into_inner()
    }
}
