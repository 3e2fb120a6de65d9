//! Whole requests and replies. A reply does not name its command, so it is paired with its request.

use std::collections::{HashMap, VecDeque};

use serde_json::Value;

use super::{Fault, UNRECOGNISED, check, runtime, shapes};
use crate::messages::{ERROR_REPLY, Exchange, REQUEST_HEADER, SUCCESS_REPLY};
use crate::reading::members;

type Known = Option<&'static Exchange<'static>>;

/// The name of the schema that was used, and what it found.
type Checked = (String, Vec<Fault>);

/// The messages of one connection so far.
#[derive(Default)]
pub(super) struct Traffic {
    /// The requests that await a reply, oldest first, by id.
    unanswered: HashMap<u64, VecDeque<Known>>,
}

impl Traffic {
    pub fn request(&mut self, exchange: Known, request: &Value, text: &str) -> Checked {
        let id = id_of(request);
        let waiting = self.unanswered.entry(id).or_default();
        // Only requests with no id share one. Another is used again after a reply that the log lacks.
        if id != 0 {
            waiting.clear();
        }
        waiting.push_back(exchange);
        let mut faults = check(REQUEST_HEADER, request, "");
        let Some(exchange) = exchange else {
            faults.push(Fault::new("/type", "is not a known command", "transport.unknown-command"));
            return (REQUEST_HEADER.to_owned(), faults);
        };
        if request["type"].as_str().is_some_and(|name| name != exchange.name) {
            let message = format!("must be {:?}", exchange.name);
            faults.push(Fault::new("/type", message, "transport.envelope"));
        }
        let fields = members(request).filter(|(name, _)| !matches!(*name, "id" | "type"));
        let fields = fields.map(|(name, value)| (name, value.clone())).collect();
        faults.extend(check(exchange.fields, &fields, ""));
        if faults.is_empty() {
            faults.extend(runtime::refusal(text));
        }
        (exchange.request_name(), faults)
    }

    pub fn reply(&mut self, named: Known, reply: &Value) -> Checked {
        let exchange = named.or(self.answer(id_of(reply)));
        let is_error = reply["ok"].as_bool().map_or(reply.get("error").is_some(), |ok| !ok);
        let envelope = if is_error { ERROR_REPLY } else { SUCCESS_REPLY };
        let mut faults = check(envelope, reply, "");
        let result = reply.get("result").filter(|_| !is_error);
        let (used, definition) = match (exchange, result) {
            (Some(exchange), _) => (exchange.reply_name(), Some(exchange.command.result.as_str())),
            (None, Some(result)) if !result.is_null() => {
                match shapes::closest(result, |_| true)[..] {
                    [plain] => (format!("{envelope} with {plain}"), Some(plain)),
                    _ => {
                        let doubt =
                            "answers no known request; name its schema with --schema COMMAND.reply";
                        faults.push(Fault::new("/result", doubt, UNRECOGNISED));
                        (envelope.to_owned(), None)
                    }
                }
            }
            (None, _) => (envelope.to_owned(), None),
        };
        if let Some((definition, result)) = definition.zip(result) {
            faults.extend(check(definition, result, "/result"));
        }
        (used, faults)
    }

    fn answer(&mut self, id: u64) -> Known {
        let waiting = self.unanswered.get_mut(&id)?;
        let oldest = waiting.pop_front().flatten();
        if waiting.is_empty() {
            self.unanswered.remove(&id);
        }
        oldest
    }
}

/// A request without a usable id is answered with 0.
fn id_of(message: &Value) -> u64 {
    message["id"].as_u64().unwrap_or(0)
}
