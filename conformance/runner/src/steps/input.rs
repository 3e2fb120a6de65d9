//! The steps that play: game input, the probes that show what the game saw of it, and clients that
//! die while they hold it.

use serde_json::{Map, Value, json};

use crate::case::{Arguments, Case, Expected};
use crate::client::Client;
use crate::failure::{Checked, failure};
use crate::json::{items, text_of};
use crate::needs::Need;
use crate::session::{MAIN, Session, result_of};
use crate::spec::{refusal, title};

/// The probes whose readings return to neutral.
const HOLDABLE: [&str; 5] = ["action", "key", "pointer_button", "gamepad_button", "gamepad_axis"];

/// The least `input` with which a fixture grants every kind, and so lists their capabilities.
pub(crate) fn granting_input() -> Value {
    let action = json!({
        "id": "any", "description": "", "valueType": "button", "holdable": true, "active": true,
        "bindings": [], "risk": "safe", "requiresConfirmation": false, "aliases": [], "tags": [],
        "agentExposure": "auto",
    });
    json!({ "actions": [action], "raw": true, "playerActions": true, "playerRaw": true })
}

impl Session<'_> {
    /// Queues input and sees it through. An expected error may come as a refusal or a result.
    pub(super) fn give_input(
        &mut self,
        command: &str,
        arguments: &Arguments,
        expected: &Expected,
    ) -> Checked {
        let fields = self.fields(arguments)?;
        let reply = self.request(command, &fields)?;
        if let Some(name) = refusal(&reply, "input_rejected") {
            return self.expect_outcome(Some(name), expected);
        }
        let receipt = result_of(command, reply)?;
        let result = self.eventually(|this| {
            let result = this.call("poll_game_input", &receipt)?;
            let late = || failure(format!("input {} got no result", receipt["requestId"]));
            Ok(if result["completed"] == true { Ok(result) } else { Err(late()) })
        })?;
        let code = &result["errorCode"];
        let consistent = json!({ "requestId": receipt["requestId"], "succeeded": code == 0 });
        self.variables.expect("the result", &consistent, &result)?;
        let name =
            title("InputError", code).or((code != 0).then_some("a code of the adapter's own"));
        self.expect_outcome(name, expected).map_err(|failure| failure.received(&result))
    }

    /// Waits until the record of a probe matches.
    pub(super) fn expect_probe(&mut self, id: &str, pattern: &Map<String, Value>) -> Checked {
        let pattern = Value::Object(pattern.clone());
        self.eventually(|this| {
            let record = record(&this.tree()?, id);
            Ok(record.and_then(|it| this.variables.expect(&format!("probe {id}"), &pattern, &it)))
        })
    }

    /// Waits for the game to end, and matches what its probes printed last, by id.
    pub(super) fn expect_end(&mut self, pattern: &Value, case: &Case) -> Checked {
        let status = self.fixture.await_exit(self.options.patience);
        let status = status.ok_or_else(|| failure("the game did not end"))?;
        if !status.success() {
            return Err(failure(format!("the game ended badly ({status})")));
        }
        let output = self.fixture.output();
        // First, or wrong readings would be reported as a crash too.
        self.restart(case)?;
        if !output.contains("probe ") {
            let why = "the fixture printed no readings; under `gua run`, that needs --show-output";
            return Err(failure(why));
        }
        let printed = output.lines().filter_map(|it| it.strip_prefix("probe ")?.split_once(' '));
        let records = printed.map(|(id, label)| Ok((id, read_label(id, label)?)));
        self.variables.expect("the last readings", pattern, &records.collect::<Checked<_>>()?)
    }

    pub(super) fn spawn(&mut self, command: &str, name: &str, arguments: &Arguments) -> Checked {
        let fields = self.fields(arguments)?;
        self.log.write(name, '>', &format!("from a process of its own: {command} {fields}"));
        let client = Client::spawn(self.options, &self.fixture.endpoint, command, fields)
            .map_err(|error| failure(format!("could not start the client `{name}`: {error}")))?;
        self.clients.insert(name.to_owned(), client);
        Ok(())
    }

    pub(super) fn kill(&mut self, name: &str) -> Checked {
        self.log.write(name, '-', "killed");
        let killed = self.clients.remove(name).map(drop);
        killed.ok_or_else(|| failure(format!("the case has spawned no client `{name}`")))
    }

    /// Ends what the case left frozen or held, which would otherwise reach the next one.
    pub(crate) fn let_go(&mut self, case: &Case) -> Checked {
        self.clients.clear();
        self.connections.clear();
        self.on = MAIN.into();
        if case.needs.includes(&Need::named("engine_step_v1")) {
            self.call("engine_resume", &json!({}))?;
        }
        let widgets = items(&case.scene["widgets"]).iter();
        let holdable = |widget: &&Value| HOLDABLE.iter().any(|it| widget["probe"]["reads"] == *it);
        let ids: Vec<_> = widgets.filter(holdable).filter_map(|it| it["id"].as_str()).collect();
        if ids.is_empty() {
            return Ok(());
        }
        let neutral = json!({ "last": { "$anyOf": [null, false, 0, "", { "x": 0, "y": 0 }] } });
        self.pass_frames(2)?;
        self.eventually(|this| {
            let tree = this.tree()?;
            Ok(ids.iter().try_for_each(|id| {
                let what = format!("after every client had left, probe {id}");
                this.variables.expect(&what, &neutral, &record(&tree, id)?)
            }))
        })
    }
}

fn record(tree: &Value, id: &str) -> Checked<Value> {
    read_label(id, text_of(tree, id).ok_or_else(|| failure(format!("there is no probe {id}")))?)
}

/// What a probe's label says, in the terms that a `probe` step matches.
fn read_label(id: &str, label: &str) -> Checked<Value> {
    if let Ok(count) = label.parse::<u64>() {
        return Ok(json!({ "counted": count }));
    }
    let entries: Vec<(f64, Value)> = serde_json::from_str(label).map_err(|error| {
        let message = format!("probe {id} shows no list of frames and readings: {error}");
        failure(message).received(&label.into())
    })?;
    let (at, saw): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
    let lasted: Vec<_> = at.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let text: String = saw.iter().filter_map(Value::as_str).collect();
    Ok(json!({ "saw": saw, "last": saw.last(), "at": at, "lasted": lasted, "text": text }))
}
