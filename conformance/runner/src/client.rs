//! A client in a process of its own, so that a case can kill it.

use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::connection::{Connection, Endpoint, Greeting};
use crate::options::Options;
use crate::wire_log::WireLog;

/// The one argument with which [`Options::client`] is started. It must then call [`run_client`].
pub const CLIENT_ARGUMENT: &str = "conformance-client";

const SENT: &str = "sent\n";

/// What the client is to do. It comes on standard input, where no other user can read the token.
#[derive(Serialize, Deserialize)]
struct Errand {
    address: SocketAddr,
    token: String,
    patience: Duration,
    command: String,
    fields: Value,
}

/// Sends the one command that the runner asks for, and stays connected for as long as it is let.
pub fn run_client() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let Errand { address, token, patience, command, fields } = serde_json::from_str(&line)?;
    let (endpoint, log) = (Endpoint { address, token }, WireLog::default());
    let opened = Connection::open("", &endpoint, &Greeting::default(), patience, &log);
    let mut connection = opened.map_err(io::Error::other)?;
    connection.send(&command, &fields).map_err(|failure| io::Error::other(failure.message))?;
    io::stdout().write_all(SENT.as_bytes())?;
    // Standard input ends with the runner, so the process cannot outlive it.
    io::stdin().read_line(&mut line).map(drop)
}

/// A running client. Dropping it kills the process, which gets no chance to say goodbye.
#[derive(Debug)]
pub(crate) struct Client(Child);

impl Client {
    /// Returns once the process has sent the command.
    pub fn spawn(
        options: &Options,
        endpoint: &Endpoint,
        command: &str,
        fields: Value,
    ) -> io::Result<Self> {
        let program = options.client.clone().map_or_else(env::current_exe, Ok)?;
        let mut process = Command::new(program);
        process.arg(CLIENT_ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut client = Self(process.spawn()?);
        let Endpoint { address, token } = endpoint.clone();
        let errand =
            Errand { address, token, patience: options.patience, command: command.into(), fields };
        let Child { stdin: Some(input), stdout: Some(output), .. } = &mut client.0 else {
            unreachable!("both were piped");
        };
        writeln!(input, "{}", serde_json::to_string(&errand)?)?;
        let mut answer = String::new();
        BufReader::new(output).read_line(&mut answer)?;
        if answer == SENT { Ok(client) } else { Err(io::Error::other("it sent nothing")) }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
