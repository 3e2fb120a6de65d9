//! The steps that send commands and judge their replies and events.

use serde_json::{Value, json};

use crate::case::{Arguments, Expected};
use crate::failure::{Checked, failure};
use crate::session::{Session, result_of};
use crate::spec::{constant, refusal, title};

/// Enough for the tree to have been collected after an action, whenever in its frame that came.
const FRAMES_TO_SHOW_AN_ACTION: u64 = 2;

impl Session<'_> {
    pub(super) fn fields(&mut self, arguments: &Arguments) -> Checked<Value> {
        let with = arguments.with.as_ref();
        let mut fields = with.map_or(Ok(json!({})), |with| self.variables.fill(with))?;
        if let Some(node) = &arguments.node {
            fields["nodeId"] = self.node_id(node)?;
        }
        Ok(fields)
    }

    /// Queues an action and sees it through. An expected error may come as a refusal or an event.
    pub(super) fn perform(
        &mut self,
        command: &str,
        arguments: &Arguments,
        expected: &Expected,
    ) -> Checked {
        let fields = self.fields(arguments)?;
        let reply = self.request(command, &fields)?;
        match refusal(&reply, "action_rejected") {
            Some(name) => self.expect_outcome(Some(name), expected)?,
            None => {
                let request = result_of(command, reply)?["requestId"].take();
                let mut own =
                    json!({ "action": constant("Action", command.trim_end_matches("_node")) });
                if let Some(node) = fields.get("nodeId").filter(|id| id.is_string()) {
                    own["nodeId"] = node.clone();
                }
                let event = self.expect_event(&request, expected)?;
                self.variables.expect("the event", &own, &event)?;
            }
        }
        self.pass_frames(FRAMES_TO_SHOW_AN_ACTION)
    }

    pub(super) fn expect_result(&mut self, request: &Value, expected: &Expected) -> Checked {
        self.expect_event(&self.variables.fill(request)?, expected).map(drop)
    }

    fn expect_event(&mut self, request: &Value, expected: &Expected) -> Checked<Value> {
        let query = json!({ "requestId": request });
        let event = self.eventually(|this| {
            Ok(match this.call("poll_events", &query)? {
                Value::Null => Err(failure(format!("request {request} got no result"))),
                event => Ok(event),
            })
        })?;
        let consistent = json!({ "requestId": request, "succeeded": event["error"] == 0 });
        self.variables.expect("the event", &consistent, &event)?;
        let name = title("ActionError", &event["error"]);
        self.expect_outcome(name, expected).map_err(|failure| failure.received(&event))?;
        if let Some(pattern) = &expected.expect {
            self.variables.expect("the event", pattern, &event)?;
        }
        Ok(event)
    }

    pub(super) fn expect_outcome(&mut self, error: Option<&str>, expected: &Expected) -> Checked {
        match (error, &expected.error) {
            (None, None) => Ok(()),
            (Some(name), Some(pattern)) => {
                let what = "the action's error";
                self.variables.expect(what, pattern, &name.into())
            }
            (Some(name), None) => Err(failure(format!("the action failed with {name}"))),
            (None, Some(pattern)) => {
                Err(failure(format!("the action succeeded, but should fail with {pattern}")))
            }
        }
    }

    pub(super) fn expect_call(
        &mut self,
        command: &str,
        until: bool,
        arguments: &Arguments,
        expected: &Expected,
    ) -> Checked {
        let fields = self.fields(arguments)?;
        let attempt = |this: &mut Self| {
            let reply = this.request(command, &fields)?;
            Ok(this.expect_reply(command, reply, expected))
        };
        if until { self.eventually(attempt) } else { attempt(self)? }
    }

    pub(super) fn expect_reply(
        &mut self,
        command: &str,
        reply: Value,
        expected: &Expected,
    ) -> Checked {
        let Some(wanted) = &expected.error else {
            let result = result_of(command, reply)?;
            let what = format!("the result of {command}");
            let pattern = expected.expect.as_ref();
            return pattern.map_or(Ok(()), |p| self.variables.expect(&what, p, &result));
        };
        let Some(error) = reply.get("error") else {
            let message = format!("{command} succeeded, but should fail");
            return Err(failure(message).expected(wanted).received(&reply));
        };
        let pattern = match wanted {
            Value::String(_) => &json!({ "$startsWith": wanted }),
            pattern => pattern,
        };
        let what = format!("the error of {command}");
        self.variables.expect(&what, pattern, error)
    }

    /// Sends without waiting. `name` stands for the last request, and is saved as its `id`.
    pub(super) fn send(
        &mut self,
        command: &str,
        name: Option<&str>,
        times: u64,
        arguments: &Arguments,
    ) -> Checked {
        let fields = self.fields(arguments)?;
        for _ in 0..times {
            let id = self.connection()?.send(command, &fields)?;
            if let Some(name) = name {
                self.sent.insert(name.to_owned(), (self.on.clone(), id));
                self.variables.set(name, id);
            }
        }
        Ok(())
    }

    /// Moves to the connection of a named request, and returns its `id`.
    fn turn_to(&mut self, name: &str) -> Checked<u64> {
        let unknown = || failure(format!("the case sent nothing as `{name}`"));
        let (connection, id) = self.sent.get(name).ok_or_else(unknown)?;
        self.on.clone_from(connection);
        Ok(*id)
    }

    pub(super) fn receive(&mut self, name: &str, expected: &Expected) -> Checked {
        let (id, patience) = (self.turn_to(name)?, self.options.patience);
        let reply = self.connection()?.reply(id, patience)?;
        self.expect_reply(&format!("`{name}`"), reply, expected)
    }

    /// A later command on the same connection must be answered while the named one is not.
    pub(super) fn expect_unanswered(&mut self, name: &str) -> Checked {
        let id = self.turn_to(name)?;
        self.call("get_version", &json!({}))?;
        match self.connection()?.reply_so_far(id) {
            Some(reply) => Err(failure(format!("`{name}` was answered too soon")).received(reply)),
            None => Ok(()),
        }
    }
}
