//! Two games that differ only in private or sensitive data look the same to a Player.

use gua_core::{
    ActionFailure, ActionReport, NodeView, ObjectView, Sample, Scalar, StateValue, Timing,
    Visibility,
};
use gua_protocol::{Action, AgentPolicy, LogLevel, NodeState, ObserveSource, Role};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::properties::seeded;
use crate::table::*;

const WORDS: [&str; 4] = ["Start", "Stars", "swordfish", "Quit"];
const IDS: [&str; 7] = ["menu", "start", "pin", "gold", "cheats", "god-mode", "closed"];

/// What a Player may know.
#[derive(Clone, Debug)]
struct Public {
    label: &'static str,
    is_enabled: bool,
    gold_hundreds: u8,
}

/// What it may not.
#[derive(Clone, Debug)]
struct Private {
    word: &'static str,
    has_cheats: bool,
    is_focused: bool,
    gold_units: u8,
}

#[derive(Clone, Debug)]
enum Step {
    Frame(Public, [Private; 2]),
    Request(Value),
    Perform { is_covered: bool },
    Wait,
}

fn private() -> impl Strategy<Value = Private> {
    (select(&WORDS), any::<bool>(), any::<bool>(), 0..100_u8).prop_map(
        |(word, has_cheats, is_focused, gold_units)| Private {
            word,
            has_cheats,
            is_focused,
            gold_units,
        },
    )
}

fn request() -> impl Strategy<Value = Value> {
    (select(&IDS), select(&WORDS)).prop_flat_map(|(id, word)| {
        let click = json!({ "type": "click" });
        select(vec![
            json!({ "type": "get_ui_tree" }),
            json!({ "type": "get_diagnostics" }),
            json!({ "type": "get_context_status" }),
            json!({ "type": "get_logs" }),
            json!({ "type": "get_world_object_tree" }),
            json!({ "type": "query_world_objects", "label": word }),
            json!({ "type": "query_world_objects", "relativeToObjectId": id, "maxDistance": 150 }),
            json!({ "type": "get_observe_snapshot" }),
            json!({ "type": "subscribe_observations" }),
            json!({ "type": "poll_observations", "subscriptionId": 1 }),
            json!({ "type": "poll_observations", "subscriptionId": 8 }),
            json!({ "type": "wait", "until": { "observed": { "name": "word", "is": { "equalTo": word } } } }),
            json!({ "type": "wait", "until": { "observed": { "name": "words" } } }),
            json!({ "type": "wait", "until": { "object": { "id": "cheat" } } }),
            json!({ "type": "wait", "until": { "object": { "id": id, "field": "position.x", "is": { "above": 50 } } } }),
            json!({ "type": "poll_events" }),
            json!({ "type": "subscribe_tree" }),
            json!({ "type": "query_nodes", "text": word }),
            json!({ "type": "query_nodes", "parentId": id }),
            json!({ "type": "click_node", "nodeId": id }),
            json!({ "type": "set_value", "nodeId": id, "value": word }),
            json!({ "type": "press_key", "key": "a" }),
            json!({ "type": "reset_context", "expectedSessionEpoch": 1, "flags": 255 }),
            json!({ "type": "act", "locator": { "name": word }, "action": click, "returnChanges": true }),
            json!({ "type": "act", "locator": { "id": id }, "action": click }),
            json!({ "type": "wait", "until": { "locator": { "id": id }, "value": word } }),
            json!({ "type": "wait", "until": { "locator": { "role": "button" }, "count": 2 } }),
        ])
    })
}

fn step() -> impl Strategy<Value = Step> {
    let public = (select(&WORDS), any::<bool>(), 0..2_u8)
        .prop_map(|(label, is_enabled, gold_hundreds)| Public { label, is_enabled, gold_hundreds });
    prop_oneof![
        3 => (public, [private(), private()]).prop_map(|(public, private)| Step::Frame(public, private)),
        5 => request().prop_map(Step::Request),
        2 => any::<bool>().prop_map(|is_covered| Step::Perform { is_covered }),
        1 => Just(Step::Wait),
    ]
}

fn show(table: &mut Table, value_ids: &mut Vec<u64>, public: &Public, private: &Private) {
    let policy = |json| serde_json::from_value::<AgentPolicy>(json).unwrap();
    let withheld = policy(json!({ "exposure": "private" }));
    let coarse = policy(json!({ "fieldRules": [
        { "path": "label", "mode": "omit" },
        { "path": "bounds.x", "mode": "omit" },
        { "path": "state.rangeValue", "mode": "quantize", "quantum": 100 },
    ] }));
    let gold = f64::from(public.gold_hundreds) * 100.0 + f64::from(private.gold_units);
    let child = |parent, node| NodeView { parent_id: Some(parent), ..node };
    let focus = NodeState { focused: Some(private.is_focused), ..NodeState::default() };

    let mut nodes = vec![
        panel("menu", None),
        child("menu", NodeView { enabled: public.is_enabled, ..button("start", public.label) }),
        NodeView {
            value: Some(private.word),
            sensitive: true,
            ..NodeView::new("pin", Role::Textbox, "PIN")
        },
        NodeView {
            policy: Some(&coarse),
            state: NodeState { range_value: Some(gold), ..NodeState::default() },
            ..at(gold, NodeView::new("gold", Role::Slider, private.word))
        },
        child("menu", hidden(button("closed", private.word))),
    ];
    if private.has_cheats {
        nodes.insert(
            0,
            child("menu", NodeView { policy: Some(&withheld), ..panel("cheats", None) }),
        );
        nodes.push(child("cheats", NodeView { state: focus, ..button("god-mode", private.word) }));
    }
    show_state(table, value_ids, public, private, gold);
    table.show(&nodes);

    table.session.add_log(LogLevel::Info, private.word, table.now);
    if private.has_cheats {
        let (action, node_id, value) = (Action::Click, "god-mode", private.word);
        let input =
            ActionReport { request_id: 0, action, node_id, value, failure: None, sensitive: false };
        table.session.report_action(input, table.now);
    }
}

/// Registering again what is registered fails, so each frame can name all of its values.
fn show_state(
    table: &mut Table,
    ids: &mut Vec<u64>,
    public: &Public,
    private: &Private,
    gold: f64,
) {
    let policy = |json| serde_json::from_value::<AgentPolicy>(json).unwrap();
    let withheld = policy(json!({ "exposure": "private" }));
    let coarse = policy(json!({ "fieldRules": [
        { "path": "label", "mode": "redact" },
        { "path": "position.x", "mode": "quantize", "quantum": 100 },
        { "path": "state.word", "mode": "omit" },
    ] }));
    let seen = |id| ObjectView { visible_to_player: true, ..ObjectView::new(id, "thing", id) };
    let state = [("word", StateValue::Text(private.word))];
    let mut objects = vec![
        seen("menu"),
        ObjectView {
            label: private.word,
            position: [gold, 0.0, 0.0],
            state: &state,
            policy: Some(&coarse),
            ..seen("gold")
        },
    ];
    if private.has_cheats {
        objects.insert(0, ObjectView { policy: Some(&withheld), ..seen("cheats") });
        objects.push(ObjectView { parent_id: Some("cheats"), ..seen("god-mode") });
    }
    // Out of sight, it may or may not exist.
    if public.is_enabled || private.is_focused {
        objects.push(ObjectView { active: public.is_enabled, ..seen("start") });
    }

    let shown = Visibility { allow_player: true, sensitive: false };
    let start_word = if public.is_enabled { public.label } else { private.word };
    let values = [
        (ObserveSource::Object, "god-mode", "word", shown, private.word),
        (ObserveSource::Ui, "closed", "word", shown, private.word),
        (ObserveSource::World, "", "word", Visibility::default(), private.word),
        (ObserveSource::World, "", "pin", Visibility { sensitive: true, ..shown }, private.word),
        (ObserveSource::Object, "start", "word", shown, start_word),
        (ObserveSource::World, "", "label", shown, public.label),
    ];
    for (index, (source, id, name, visibility, word)) in values.into_iter().enumerate() {
        ids.extend(table.session.register_standing_value(source, id, name, visibility));
        let sample = Sample::Scalar(Scalar::Text(word.as_bytes()));
        table.session.sample(ids[index], &sample, Timing::Staged).unwrap();
    }
    table.show_world(&objects);
}

/// Everything that a client hears from one of the two games.
fn transcript(steps: &[Step], game: usize, is_player: bool) -> Vec<Value> {
    let mut table = Table::new();
    if is_player {
        table.session.restrict_to_player();
    }
    let (mut heard, mut word) = (Vec::new(), "");
    let mut value_ids = Vec::new();
    for step in steps {
        match step {
            Step::Frame(public, private) => {
                show(&mut table, &mut value_ids, public, &private[game]);
                word = private[game].word;
            }
            Step::Request(request) => table.send(request.clone()),
            Step::Perform { is_covered } => {
                if let Some(request) = table.take() {
                    let value = if request.node_id.as_deref() == Some("start") { "" } else { word };
                    let outcome =
                        if *is_covered { Err(ActionFailure::covered_by(word)) } else { Ok(value) };
                    table.session.complete_request(request.request_id, outcome, table.now);
                }
            }
            Step::Wait => table.pass_ms(5000),
        }
        heard.extend(std::iter::from_fn(|| table.message()));
    }
    heard
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_player_cannot_tell_the_games_apart(steps in prop::collection::vec(step(), 0..40)) {
        prop_assert_eq!(transcript(&steps, 0, true), transcript(&steps, 1, true));
    }
}

#[test]
fn a_debug_client_can() {
    let secret = |word| Private { word, has_cheats: true, is_focused: false, gold_units: 0 };
    let public = Public { label: "Start", is_enabled: true, gold_hundreds: 0 };
    let steps = [
        Step::Frame(public, [secret("a"), secret("b")]),
        Step::Request(json!({ "type": "get_ui_tree" })),
    ];
    assert_ne!(transcript(&steps, 0, false), transcript(&steps, 1, false));
}
