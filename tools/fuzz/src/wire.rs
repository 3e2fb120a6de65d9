//! Clients that send a game requests which are nearly right, and check every reply.

use std::collections::BTreeMap;
use std::task::{Poll, Waker};
use std::time::Duration;

use gua_core::{ConnectionId, Request};
use gua_spec::Spec;
use gua_spec::catalog::Command;
use serde_json::{Value, json};

use crate::Dice;
use crate::documents::{assert_valid, damage, example, written};
use crate::game::{Game, vector};

/// Every command.
pub fn requests(dice: &mut Dice) {
    run(dice, |_| true);
}

/// The commands that read or wait for observed values.
pub fn values(dice: &mut Dice) {
    let others = ["wait", "engine_step", "reset_context"];
    run(dice, |it| it.capability == "observe_v1" || others.contains(&&*it.name));
}

/// The commands that query physics.
pub fn spatial(dice: &mut Dice) {
    run(dice, |it| it.name.contains("spatial"));
}

fn run(dice: &mut Dice, is_wanted: impl Fn(&Command) -> bool) {
    let commands: Vec<_> =
        Spec::embedded().catalog.commands.iter().filter(|it| is_wanted(it)).collect();
    let mut game = Game::new(dice);
    let mut clients = [Client::new(&mut game, false), Client::new(&mut game, true)];
    while !dice.is_spent() {
        let client = &mut clients[usize::from(dice.one_in(4))];
        match dice.below(16) {
            15 => {
                game.session.disconnect(client.id);
                *client = Client::new(&mut game, dice.any());
            }
            14 => game.now += Duration::from_millis(*dice.pick(&[1, 100, 6000])),
            12 | 13 => game.read_physics(dice),
            9..=11 => game.change_a_value(dice),
            6..=8 => game.run_frame(dice),
            _ if client.is_blocked => {}
            _ => {
                let command = *dice.pick(&commands);
                client.send_some(command, &mut game, dice);
            }
        }
        game.session.advance(game.now);
        clients.iter_mut().for_each(|client| client.read(&mut game));
    }
    for mut client in clients {
        client.outwait(&mut game, dice);
        game.session.disconnect(client.id);
    }
    (0..64).for_each(|_| {
        if !game.held.is_empty() {
            game.run_frame(dice)
        }
    });
    assert!(game.held.is_empty(), "{:?} outlived every client", game.held);
}

pub struct Client {
    id: ConnectionId,
    last_request: u64,
    /// What each request's result must be, if its text was left whole.
    results: BTreeMap<u64, &'static str>,
    unanswered: usize,
    is_blocked: bool,
}

impl Client {
    pub fn new(game: &mut Game, has_origin: bool) -> Self {
        let id = game.session.connect(has_origin);
        Self {
            id,
            last_request: 1 << 20,
            results: BTreeMap::new(),
            unanswered: 0,
            is_blocked: false,
        }
    }

    fn send_some(&mut self, command: &'static Command, game: &mut Game, dice: &mut Dice) {
        let guarded = command.guarded_name().zip(command.guarded_request.as_ref());
        let guarded = guarded.filter(|_| dice.one_in(3));
        let (name, fields) = guarded.unwrap_or((command.name.clone(), &command.request));
        let mut request = example(fields, dice);
        aim(&mut request, game, dice);
        damage(&mut request, dice);
        self.last_request += 1;
        if let Some(members) = request.as_object_mut() {
            members.extend([("id".into(), self.last_request.into()), ("type".into(), name.into())]);
        }
        let text = String::from_utf8_lossy(&written(&request, dice)).into_owned();
        if text.as_bytes() == request.to_string().as_bytes() {
            self.results.insert(self.last_request, &command.result);
        }
        self.send(&text, game);
    }

    pub fn send(&mut self, text: &str, game: &mut Game) {
        let request = Request::parse(text);
        self.is_blocked = request.is_in_order();
        self.unanswered += 1;
        game.session.receive(self.id, request, game.now);
    }

    pub fn read(&mut self, game: &mut Game) {
        while let Poll::Ready(message) = game.session.poll_message(self.id, Waker::noop()) {
            self.is_blocked &= !message.ends_in_order_request();
            let message: Value = serde_json::from_str(&message.into_text()).expect("it is JSON");
            let Some(id) = message["id"].as_u64() else { continue };
            self.unanswered = self.unanswered.checked_sub(1).expect("a reply has a request");
            match self.results.remove(&id) {
                _ if message["ok"] == false => assert_valid("ErrorReply", &message),
                Some(result) => assert_valid(result, &message["result"]),
                None => assert_valid("SuccessReply", &message),
            }
        }
    }

    /// Lets every deadline pass.
    pub fn outwait(&mut self, game: &mut Game, dice: &mut Dice) {
        for _ in 0..4 {
            if self.unanswered > 0 {
                game.run_frame(dice);
                game.now += Duration::from_secs(24 * 60 * 60);
                game.session.advance(game.now);
                self.read(game);
            }
        }
        assert_eq!(self.unanswered, 0, "among {:?}", self.results);
    }
}

/// Makes an example speak of this game, as it would otherwise be refused at the door.
fn aim(value: &mut Value, game: &Game, dice: &mut Dice) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| aim(item, game, dice)),
        Value::Object(members) => {
            let provider = || game.session.version().spatial.map(|it| it.provider);
            for (name, member) in members {
                match &**name {
                    "nodeId" | "actionId" | "id" | "name" => *member = dice.text().into(),
                    "sessionEpoch" | "expectedSessionEpoch" => {
                        *member = game.session.status().session_epoch.into()
                    }
                    "spaceId" => *member = json!(provider().map(|it| it.space_id)),
                    "queryPolicyId" => {
                        *member = json!(provider().and_then(|it| it.policies.into_iter().next()))
                    }
                    "deadlineMs" => *member = (*dice.pick(&[900, 900, 1])).into(),
                    "spaceEpoch" => *member = json!(provider().map(|it| it.space_epoch)),
                    "batchId" | "subscriptionId" => *member = (1 + dice.below(2)).into(),
                    "requestId" => *member = (1 + dice.below(8)).into(),
                    "from" | "to" | "center" | "delta" if member.get("z").is_some() => {
                        *member = json!(vector(dice))
                    }
                    _ => aim(member, game, dice),
                }
            }
        }
        _ => {}
    }
}
