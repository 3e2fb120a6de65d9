//! Cases and their steps, as `case.schema.json` describes them.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::json::items;
use crate::needs::Needs;
use crate::spec::limit;

/// One promise of the spec, and the steps that check it.
#[derive(Debug, Clone)]
pub struct Case {
    /// The stable id, which starts with the case's area.
    pub id: String,
    /// The id of the rule that it checks.
    pub rule: String,
    /// Whose code it tests.
    pub tests: Subject,
    /// Who makes the promise.
    pub level: Level,
    /// Whether it has to sit out one of the spec's timeouts.
    pub slow: bool,
    pub(crate) profile: Profile,
    pub(crate) scene: Value,
    pub(crate) needs: Needs,
    /// Each step, beside the JSON that a report shows for it.
    pub(crate) steps: Vec<(Step, Value)>,
}

impl Case {
    /// Its steps, as they are written.
    pub fn written_steps(&self) -> impl Iterator<Item = &Value> {
        self.steps.iter().map(|(_, json)| json)
    }

    /// What it treats as secret: its scene's passwords, and what it types into them or marks as
    /// sensitive.
    pub(crate) fn secrets(&self) -> Vec<&str> {
        let mut parts: Vec<_> = self.written_steps().chain([&self.scene]).collect();
        let mut next = 0;
        while let Some(&part) = parts.get(next) {
            parts.extend(items(part));
            parts.extend(part.as_object().into_iter().flat_map(Map::values));
            next += 1;
        }
        let passwords: Vec<_> = parts.iter().filter(|it| it["secret"] == true).collect();
        let is_password = |id: &Value| passwords.iter().any(|widget| widget["id"] == *id);
        let holders = parts.iter().filter(|part| {
            part["secret"] == true || part["sensitive"] == true || is_password(&part["node"])
        });
        let holders = holders.flat_map(|&it| [it, &it["with"], &it["action"]]);
        let texts = holders.flat_map(|it| [&it["value"], &it["text"]]).filter_map(Value::as_str);
        let shortest = limit("minSecretChars");
        texts.filter(|text| text.chars().count() >= shortest).collect()
    }
}

/// Whose code a case tests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// The code that reads widgets and injects input.
    Adapter,
    /// The runtime that the adapter embeds.
    Runtime,
}

/// Who promises what a case checks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Upstream Gua and this implementation.
    Gua,
    /// Only this implementation.
    Strict,
}

/// The profile in which a case's fixture is started.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Profile {
    #[default]
    Debug,
    Player,
}

/// A step, and the connection that it uses.
#[derive(Debug, Clone, Deserialize)]
pub(crate) struct Step {
    pub on: Option<String>,
    #[serde(flatten)]
    pub kind: StepKind,
}

/// The first member of each variant names it. The schema has already refused unknown members.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub(crate) enum StepKind {
    Do {
        r#do: String,
        #[serde(flatten)]
        arguments: Arguments,
        #[serde(flatten)]
        expected: Expected,
    },
    Result {
        result: Value,
        #[serde(flatten)]
        expected: Expected,
    },
    Call {
        call: String,
        #[serde(default)]
        until: bool,
        #[serde(flatten)]
        arguments: Arguments,
        #[serde(flatten)]
        expected: Expected,
    },
    Send {
        send: String,
        r#as: Option<String>,
        times: Option<Value>,
        #[serde(flatten)]
        arguments: Arguments,
    },
    Receive {
        receive: String,
        #[serde(flatten)]
        expected: Expected,
    },
    Unanswered {
        unanswered: String,
    },
    Query {
        query: Value,
        #[serde(flatten)]
        expected: Expected,
    },
    Batch {
        batch: Vec<Value>,
        batch_id: Option<u64>,
        r#as: String,
    },
    Probe {
        probe: String,
        #[serde(flatten)]
        pattern: Map<String, Value>,
    },
    Spawn {
        spawn: String,
        r#as: String,
        #[serde(flatten)]
        arguments: Arguments,
    },
    Kill {
        kill: String,
    },
    Ended {
        ended: Value,
    },
    Pixels {
        pixels: Value,
        color: String,
    },
    Node {
        node: Value,
        count: Option<usize>,
        expect: Option<Value>,
    },
    Journal {
        journal: Value,
    },
    Frames {
        frames: u64,
    },
    Open {
        #[serde(rename = "open")]
        _gate: String,
    },
    Restart {
        #[serde(rename = "restart")]
        _fixture: String,
    },
    Sleep {
        sleep_ms: Value,
    },
    Connect {
        connect: String,
        times: Option<Value>,
        refused: Option<u16>,
        #[serde(flatten)]
        handshake: Handshake,
    },
    Disconnect {
        disconnect: String,
    },
    Raw {
        raw: Value,
        fragments: Option<usize>,
        reply: Option<Value>,
    },
    Frame {
        frame: FrameKind,
    },
    Closed {
        closed: Value,
    },
    Pushes {
        pushes: Value,
    },
    Mirror {
        mirror: Value,
    },
}

impl StepKind {
    /// The command that the step sends, if it names one.
    pub fn command(&self) -> Option<&str> {
        match self {
            Self::Do { r#do: name, .. }
            | Self::Call { call: name, .. }
            | Self::Spawn { spawn: name, .. }
            | Self::Send { send: name, .. } => Some(name),
            Self::Query { .. } | Self::Batch { .. } => Some("query_spatial_batch"),
            Self::Pixels { .. } => Some("capture_screenshot"),
            _ => None,
        }
    }

    /// Whether it expects both the error of a reply and its result. An action's event can be both.
    pub fn expects_the_impossible(&self) -> bool {
        matches!(
            self,
            Self::Call { expected, .. } | Self::Receive { expected, .. } | Self::Query { expected, .. }
                if expected.expect.is_some() && expected.error.is_some()
        )
    }
}

/// The fields of a command.
#[derive(Debug, Clone, Deserialize)]
pub(crate) struct Arguments {
    /// An id, or a pattern that one node matches; it becomes `nodeId`.
    pub node: Option<Value>,
    pub with: Option<Value>,
}

/// What should come of a command: success, unless `error` is set.
#[derive(Debug, Clone, Deserialize)]
pub(crate) struct Expected {
    #[serde(default, deserialize_with = "even_null")]
    pub expect: Option<Value>,
    pub error: Option<Value>,
}

/// `"expect": null` expects null; it does not mean that anything will do.
fn even_null<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(from).map(Some)
}

/// How a handshake differs from a good client's.
#[derive(Debug, Clone, Default, Deserialize)]
pub(crate) struct Handshake {
    pub origin: Option<Value>,
    pub host: Option<Value>,
    pub path: Option<Value>,
    /// Open the socket and say nothing.
    #[serde(default)]
    pub silent: bool,
}

/// A WebSocket frame that is not text.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FrameKind {
    Ping,
    Pong,
    Binary,
    Close,
}
