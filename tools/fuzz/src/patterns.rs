//! Regular expressions from a grammar, since random text is hardly ever one. A few bytes of
//! pattern can take any amount of time or memory, which libFuzzer's caps turn into a failure.

use gua_core::{FrameBuilder, NodeView};
use gua_protocol::Role;
use serde_json::json;

use crate::Dice;
use crate::dice::NAMES;
use crate::game::Game;
use crate::wire::Client;

const ATOMS: &[&str] = &[
    "a", "b", "字", " ", ".", "", "[a-z]", "[^a]", r"\w", r"\d", r"\pL", r"\b", r"\B", "^", "$",
    r"\1", r"\2", r"\g<1>", r"\K", r"\R", r"\Z", "(?i)",
];
const OPENINGS: &[&str] = &["(", "(?:", "(?i:", "(?=", "(?!", "(?<=", "(?<!", "(?>", "(?(1)"];
const COUNTS: &[&str] =
    &["?", "*", "+", "*?", "++", "{0}", "{2}", "{2,}", "{0,30}", "{999}", "{1,999}", "{9,1}"];
const PHRASES: &[&str] = &["", "a", "ab", "A 1", "字", "aab\n"];
const MAX_DEPTH: usize = 5;

/// One pattern, as a selector's and as a locator's.
pub fn search(dice: &mut Dice) {
    let pattern = alternatives(dice, 0);
    let (mut game, mut frame) = (Game::default(), FrameBuilder::default());
    frame.begin("screen", game.session.start_frame());
    for id in NAMES {
        let label = dice.pick(PHRASES).repeat(*dice.pick(&[1, 3, 40])) + *dice.pick(PHRASES);
        frame.register(&NodeView::new(id, Role::Button, &label));
    }
    game.session.publish(frame.finish(), game.now).expect("it is valid");

    let mut client = Client::new(&mut game, false);
    let until = json!({ "locator": { "name": pattern, "match": "regex" } });
    for request in [
        json!({ "id": 1, "type": "query_nodes", "name": pattern, "nameMatch": 2 }),
        json!({ "id": 2, "type": "wait", "until": until }),
    ] {
        client.send(&request.to_string(), &mut game);
        client.read(&mut game);
    }
    client.outwait(&mut game, dice);
}

fn alternatives(dice: &mut Dice, depth: usize) -> String {
    let sequence = |dice: &mut Dice| (0..=dice.below(3)).map(|_| term(dice, depth)).collect();
    let first: String = sequence(dice);
    if dice.one_in(4) { format!("{first}|{}", sequence(dice)) } else { first }
}

fn term(dice: &mut Dice, depth: usize) -> String {
    let atom = match depth < MAX_DEPTH && dice.one_in(3) {
        true => format!("{}{})", dice.pick(OPENINGS), alternatives(dice, depth + 1)),
        false => (*dice.pick(ATOMS)).to_owned(),
    };
    if dice.one_in(3) { atom + *dice.pick(COUNTS) } else { atom }
}
