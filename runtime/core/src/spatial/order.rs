//! The commands, read as strictly as Gua reads them.

use std::collections::HashSet;
use std::fmt;

use gua_protocol::{Command, CommandKind, Refusal, SpatialSubmission};
use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::Batch;

const BATCH: &str = "batch";

/// A faulty batch is kept, as a game that offers no queries says that first.
pub(crate) enum Order {
    Describe,
    Submit(Result<Batch, String>),
    Poll(u64),
    Cancel(u64),
    /// Submits, and replies with the result.
    Run(Result<Batch, String>),
}

impl Order {
    pub fn run(submission: SpatialSubmission) -> Self {
        Self::Run(Batch::new(submission.batch))
    }

    /// The id for the reply, and the order or its refusal.
    pub fn parse(kind: CommandKind, text: &str) -> (u64, Result<Self, String>) {
        let mut fields: Map<String, Value> = serde_json::from_str(text).unwrap_or_default();
        let is_id = |id: &f64| id.fract() == 0.0 && (1.0..=i32::MAX.into()).contains(id);
        let id = fields.remove("id").and_then(|id| id.as_f64()).filter(is_id);
        fields.remove("type");
        let is_well_formed = id.is_some() && serde_json::from_str::<NoKeyTwice>(text).is_ok();
        let order = is_well_formed.then(|| Self::from_fields(kind, fields)).flatten();
        (id.unwrap_or(0.0) as u64, order.ok_or_else(|| Refusal::InvalidRequest.to_string()))
    }

    fn from_fields(kind: CommandKind, fields: Map<String, Value>) -> Option<Self> {
        let is_submission = kind == CommandKind::QuerySpatialBatch && fields.keys().eq([BATCH]);
        match Command::parse(kind, Value::Object(fields)) {
            Ok(Command::GetSpatialInfo(_)) => Some(Self::Describe),
            Ok(Command::QuerySpatialBatch(it)) => Some(Self::Submit(Batch::new(it.batch))),
            Ok(Command::PollSpatialBatch(ticket)) => Some(Self::Poll(ticket.batch_id)),
            Ok(Command::CancelSpatialBatch(ticket)) => Some(Self::Cancel(ticket.batch_id)),
            Ok(_) => None,
            Err(fault) => is_submission.then(|| Self::Submit(Err(fault.to_string()))),
        }
    }
}

/// Any JSON in which no object repeats a key.
struct NoKeyTwice;

impl<'de> Deserialize<'de> for NoKeyTwice {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($method:ident($($scalar:ty)?)),*) => {$(
        fn $method<E>(self $(, _: $scalar)?) -> Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'de> Visitor<'de> for NoKeyTwice {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON")
    }

    accept!(visit_unit(), visit_bool(bool), visit_str(&str));
    accept!(visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Self, A::Error> {
        let mut keys = HashSet::new();
        while let Some((key, Self)) = members.next_entry::<String, Self>()? {
            if !keys.insert(key) {
                return Err(A::Error::custom("a key is repeated"));
            }
        }
        Ok(self)
    }
}
