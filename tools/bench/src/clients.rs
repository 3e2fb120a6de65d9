//! The clients that sit on the bridge while frames are timed.

use std::io::Read;
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use gua_protocol::CommandKind;
use serde_json::json;
use tungstenite::http::Uri;

/// Connects and sends the commands. What comes back is left on the socket.
fn connect(url: &str, commands: &[CommandKind]) -> Result<TcpStream> {
    let uri: Uri = url.parse()?;
    let stream = TcpStream::connect(uri.authority().context("the URL has no host")?.as_str())?;
    let (mut socket, _) = tungstenite::client(uri, stream.try_clone()?)?;
    for (id, command) in (1..).zip(commands) {
        socket.send(json!({ "id": id, "type": command.name() }).to_string().into())?;
    }
    Ok(stream)
}

/// A client that sends the commands and then reads all that it is sent. Returns its count of bytes.
pub fn reading(url: &str, commands: &[CommandKind]) -> Result<Arc<AtomicU64>> {
    let mut stream = connect(url, commands)?;
    let received = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&received);
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 20];
        while let Ok(count @ 1..) = stream.read(&mut buffer) {
            counter.fetch_add(count as u64, Ordering::Relaxed);
        }
    });
    Ok(received)
}

/// A client that asks for more trees than the socket can hold, reads none, and leaves after `stall`.
pub fn stalled(url: &str, stall: Duration) -> Result<()> {
    let stream = connect(url, &[CommandKind::GetUiTree; 200])?;
    thread::spawn(move || {
        thread::sleep(stall);
        drop(stream);
    });
    Ok(())
}
