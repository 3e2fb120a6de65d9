//! What the page and its server say to each other. `page/model/messages.ts` is the other half.

use std::collections::BTreeMap;

use gua_client::Error;
use gua_client::protocol::{GameInput, Push};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

/// It has no `Debug`, as it may hold secrets. A `file` is a recording's bytes in base64.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Request {
    /// A command that only looks.
    Read {
        command: String,
        fields: Map<String, Value>,
    },
    /// A command on the connection that owns the page's input and freeze.
    Operate {
        command: String,
        fields: Map<String, Value>,
    },
    Input {
        input: GameInput,
    },
    Locate {
        node_id: String,
    },
    StartRecording,
    StopRecording,
    CheckRecording {
        file: String,
    },
    Replay {
        file: String,
        secrets: BTreeMap<String, String>,
    },
    StopReplay,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Reply {
        id: u64,
        result: Option<Box<RawValue>>,
        error: Option<String>,
        /// The error is only that the game has gone, which the page is about to hear anyway.
        gone: bool,
    },
    Joined,
    /// The last message on a socket. There is no reason if the game has simply ended or not begun.
    Gone {
        reason: Option<String>,
    },
    Recorded {
        json: String,
        omitted: Vec<String>,
    },
    Played {
        steps: usize,
    },
    #[serde(untagged)]
    Push(Box<Push>),
}

impl Message {
    pub fn reply(id: u64, outcome: anyhow::Result<Box<RawValue>>) -> Self {
        let error = outcome.as_ref().err().map(|error| format!("{error:#}"));
        let gone = outcome
            .as_ref()
            .is_err_and(|it| matches!(it.downcast_ref(), Some(Error::Disconnected)));
        Self::Reply { id, result: outcome.ok(), error, gone }
    }
}
