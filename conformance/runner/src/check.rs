//! Checks any running game against the rules that reading can show.
//!
//! It sends only commands that leave the game as it was: none acts, resets, captures, takes an
//! event or runs a frozen engine. The game may change meanwhile, so two replies are held against
//! each other only when the tree's counters say that it did not.

mod findings;
mod lookalikes;
mod state;
mod transport;
mod tree;

use std::net::ToSocketAddrs;
use std::time::Duration;

use gua_spec::Spec;
use serde_json::{Value, json};
use tungstenite::http::Uri;

pub use self::findings::{Checkup, Finding};
use crate::connection::{Connection, Endpoint, Greeting};
use crate::json::items;
use crate::messages::ENVELOPE;
use crate::spec::refusal;
use crate::wire_log::WireLog;

/// Why a game could not be checked. No message holds the token.
#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    /// The URL is not a game's.
    #[error("a game's URL looks like ws://127.0.0.1:PORT/TOKEN, and this one does not")]
    BadUrl,
    /// Nothing took the connection.
    #[error("{0}")]
    Unreachable(String),
    /// The game has no tree to check, in its own words.
    #[error("{0}")]
    NoFrames(String),
}

/// Checks the game at a `ws://` URL. Each reply may take as long as `patience`.
pub fn check(url: &str, patience: Duration) -> Result<Checkup, CheckError> {
    let (endpoint, connection) = connect(url, patience)?;
    let mut examiner = Examiner {
        endpoint,
        connection,
        patience,
        capabilities: Vec::new(),
        checkup: Checkup::default(),
    };
    examiner.version();
    examiner.await_a_frame()?;
    let is_debug = examiner.observed_values().is_some_and(|profile| profile == "debug");
    examiner.ui(is_debug);
    examiner.state();
    examiner.transport();
    Ok(examiner.checkup.close())
}

/// Tries each address of the host, as `localhost` may name IPv6 first.
fn connect(url: &str, patience: Duration) -> Result<(Endpoint, Connection), CheckError> {
    let uri: Uri = url.trim().parse().map_err(|_| CheckError::BadUrl)?;
    let authority = uri.authority().filter(|_| uri.scheme_str() == Some("ws"));
    let addresses = authority.and_then(|it| it.as_str().to_socket_addrs().ok());
    let token = uri.path().trim_start_matches('/');
    let mut error = CheckError::BadUrl;
    for address in addresses.into_iter().flatten() {
        let endpoint = Endpoint { address, token: token.to_owned() };
        match Connection::open("", &endpoint, &Greeting::default(), patience, &WireLog::default()) {
            Ok(connection) => return Ok((endpoint, connection)),
            Err(why) => error = CheckError::Unreachable(format!("at {address}, {why}")),
        }
    }
    Err(error)
}

struct Examiner {
    endpoint: Endpoint,
    connection: Connection,
    patience: Duration,
    capabilities: Vec<Value>,
    checkup: Checkup,
}

impl Examiner {
    /// The reply, if it fits the schemas. One that does not is held against `rule`.
    fn request(&mut self, rule: &'static str, command: &str, fields: &Value) -> Option<Value> {
        if self.connection.is_lost {
            self.checkup.leave_unchecked(rule, "the game had stopped answering");
            return None;
        }
        let sent = self.connection.send(command, fields);
        match sent.and_then(|id| self.connection.reply(id, self.patience)) {
            Ok(reply) => {
                self.checkup.replies += 1;
                self.checkup.judge(ENVELOPE, None);
                Some(reply)
            }
            Err(failure) => {
                let own = if self.connection.is_lost { ENVELOPE } else { rule };
                self.checkup.judge(failure.breaks.unwrap_or(own), Some(failure.message));
                None
            }
        }
    }

    /// The result of a command, which must work if the game lists its capability.
    fn read(&mut self, rule: &'static str, command: &str, fields: &Value) -> Option<Value> {
        // Gua v0.18 lists the capability of this one, but predates the World.
        let sibling =
            if command == "get_world_object_tree" { "query_world_objects" } else { command };
        let capability = &Spec::embedded().catalog.command(sibling)?.capability;
        let listed = Value::from(capability.as_str());
        if !self.capabilities.contains(&listed) {
            self.checkup.leave_unchecked(rule, &format!("the game does not list {capability}"));
            return None;
        }
        let mut reply = self.request(rule, command, fields)?;
        let Some(error) = reply["error"].as_str() else {
            self.checkup.judge(rule, None);
            return Some(reply["result"].take());
        };
        // A game may have withdrawn a grant since it was asked.
        self.version();
        let is_false_claim =
            self.capabilities.contains(&listed) && refusal(&reply, "no_frames").is_none();
        let claim = || format!("{capability} is listed, but {command} fails: {error:.200}");
        self.checkup.judge("version.capabilities", is_false_claim.then(claim));
        self.checkup.leave_unchecked(rule, &format!("{command} failed"));
        None
    }

    fn version(&mut self) {
        const RULE: &str = "version.fields";
        let Some(reply) = self.request(RULE, "get_version", &json!({})) else { return };
        let version = &reply["result"];
        let fault = match reply["error"].as_str() {
            Some(error) => Some(format!("get_version failed: {error:.200}")),
            None => (version["godotPluginVersion"] != version["adapterVersions"]["godot"])
                .then(|| "godotPluginVersion is not adapterVersions.godot".into()),
        };
        self.checkup.judge(RULE, fault);
        self.checkup.judge("version.capabilities", None);
        self.capabilities = items(&version["capabilities"]).to_vec();
    }
}

/// Whether two documents that carry the tree's counters speak of the same tree.
fn is_same_tree(one: &Value, other: &Value) -> bool {
    ["sessionEpoch", "revision"].iter().all(|counter| one[counter] == other[counter])
}
