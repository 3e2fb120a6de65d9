//! Observed values: the adapter's calls, and that a subscriber is never quietly misled.

use std::collections::BTreeMap;

use gua_core::{Elements, NodeView, Sample, Scalar, Timing, Visibility};
use gua_protocol::{
    EnumDefinition, ObservationProfile, ObserveFault, ObserveSource, ScalarType, ValueError,
};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use crate::properties::seeded;
use crate::table::*;
use crate::world::thing;

const PLAIN: Visibility = Visibility { allow_player: false, sensitive: false };

fn integer(value: i64) -> Sample<'static> {
    Sample::Scalar(Scalar::Integer(value))
}

fn with_a_value() -> (Table, u64) {
    let mut table = Table::new();
    let owner = table.session.create_owner(ObserveSource::World, "").unwrap();
    let id = table.session.register_value(owner, "score", PLAIN).unwrap();
    (table, id)
}

fn only_entry(table: &mut Table) -> Value {
    table.read("get_observe_snapshot")["document"]["entries"][0].take()
}

#[test]
fn a_sample_that_is_no_value_has_the_code_of_its_fault() {
    let of = |element_type, items| Elements { element_type, enum_type: b"", items };
    let zeros = [Scalar::Number(0.0), Scalar::Number(-0.0)];
    let faults = [
        (integer(1 << 53), ValueError::Range),
        (Sample::Scalar(Scalar::Number(f64::NAN)), ValueError::NonFinite),
        (Sample::Scalar(Scalar::Text(b"\xff")), ValueError::Unicode),
        (Sample::Enum { enum_type: b"Tide", member: b"Ebb" }, ValueError::Structure),
        (Sample::Enum { enum_type: b"port.Tide", member: b"Ebb" }, ValueError::EnumUnknown),
        (Sample::List(of(ScalarType::Integer, &zeros)), ValueError::ElementType),
        (Sample::Set(of(ScalarType::Number, &zeros)), ValueError::Duplicate),
    ];
    let (mut table, id) = with_a_value();
    for (sample, error) in faults {
        table.session.sample(id, &sample, Timing::Immediate).unwrap();
        assert_eq!(only_entry(&mut table)["error"], error.code(), "{sample:?}");
    }
}

#[test]
fn documents_read_the_same_as_json_and_as_types() {
    let (mut table, id) = with_a_value();
    let session = &mut table.session;
    session.set_source_id("[]");
    let (subscription, _) = session.subscribe_observations(ObservationProfile::Debug);
    let items = [Scalar::Text(b"]"), Scalar::Text(b"[]")];
    let list = Elements { element_type: ScalarType::String, enum_type: b"", items: &items };
    for sample in [integer(1), Sample::List(list)] {
        session.sample(id, &sample, Timing::Immediate).unwrap();
    }

    let changes = session.poll_observations(subscription).unwrap();
    assert_eq!(changes.to_json(), json!(changes.into_wire()).to_string());
    let [one, other] = [(); 2].map(|()| session.observe_snapshot(ObservationProfile::Debug));
    assert_eq!(one.into_json(), json!(other.into_wire()).to_string());
}

#[test]
fn an_enum_type_keeps_its_first_members() {
    let mut table = Table::new();
    let mut register = |members: &[&str]| {
        let members = members.iter().map(|&it| it.to_owned()).collect();
        table.session.register_enum(EnumDefinition { enum_type: "port.Tide".into(), members })
    };
    assert_eq!(register(&["Ebb", "Ebb"]), Err(ValueError::Duplicate));
    assert_eq!(register(&["Ebb", "Flood"]).and(register(&["Flood", "Ebb"])), Ok(()));
    assert_eq!(register(&["Ebb"]), Err(ValueError::EnumConflict));
    assert_eq!(table.session.enums().enums[0].members, ["Ebb", "Flood"]);
}

#[test]
fn a_staged_sample_needs_its_frame_and_is_lost_with_it() {
    let (mut table, id) = with_a_value();
    assert_eq!(
        table.session.sample(id, &integer(1), Timing::Staged),
        Err(ObserveFault::NoOpenFrame)
    );

    table.begin_world();
    table.session.sample(id, &integer(1), Timing::Staged).unwrap();
    table.end_world(&[thing("twin"), thing("twin")]).unwrap_err();
    table.show_world(&[]);
    assert_eq!(only_entry(&mut table)["error"], ValueError::NotSampled.code());

    table.begin_world();
    table.session.sample(id, &integer(2), Timing::Staged).unwrap();
    table.session.sample(id, &integer(3), Timing::Immediate).unwrap();
    table.end_world(&[]).unwrap();
    assert_eq!(only_entry(&mut table)["value"]["value"], 3);
}

#[test]
fn an_owner_needs_its_object_and_stays_dead_when_that_returns() {
    let mut table = Table::new();
    let create = |table: &mut Table| table.session.create_owner(ObserveSource::Object, "bat");
    assert_eq!(create(&mut table), Err(ObserveFault::Stale));
    table.show_world(&[thing("bat")]);
    let owner = create(&mut table).unwrap();
    assert_eq!(create(&mut table), Err(ObserveFault::Duplicate));

    table.show_world(&[]);
    table.show_world(&[thing("bat")]);
    assert_eq!(table.session.register_value(owner, "cry", PLAIN), Err(ObserveFault::Stale));
}

#[test]
fn only_an_owner_of_the_games_own_makes_it_collect_for_nobody() {
    let mut table = Table::new();
    table.session.register_standing_value(ObserveSource::World, "", "score", PLAIN).unwrap();
    table.show(&[]);
    table.session.disconnect(table.client);
    assert!(!table.session.wants_tree());

    table.session.create_owner(ObserveSource::World, "").unwrap();
    assert!(table.session.wants_tree());
}

#[test]
fn a_player_sees_the_value_of_a_node_only_while_it_is_shown() {
    let mut table = Table::new();
    let for_players = Visibility { allow_player: true, ..Visibility::default() };
    table.session.register_standing_value(ObserveSource::Ui, "bag", "coins", for_players).unwrap();
    let seen = [true, false, true].map(|visible| {
        table.show(&[NodeView { visible, ..button("bag", "Bag") }]);
        let snapshot = table.session.observe_snapshot(ObservationProfile::Player);
        snapshot.into_wire().document.entries.len()
    });
    assert_eq!(seen, [1, 0, 1]);
}

#[test]
fn a_subscription_has_a_gap_only_once_an_unread_event_is_evicted() {
    let (mut table, id) = with_a_value();
    table.session.set_observe_history(2, usize::MAX).unwrap();
    let subscription = table.read("subscribe_observations")["subscriptionId"].take();
    let mut poll_after = |values: &[i64]| {
        for &value in values {
            table.session.sample(id, &integer(value), Timing::Immediate).unwrap();
        }
        let poll = json!({ "type": "poll_observations", "subscriptionId": subscription });
        table.ask(poll)["document"]["status"].take()
    };
    assert_eq!([&[1, 2][..], &[3, 4, 5], &[]].map(&mut poll_after), ["ok", "gap", "gap"]);
}

#[derive(Clone, Debug)]
enum Step {
    /// The objects that there are, each with whether a player sees it.
    Frame(Vec<&'static str>, bool),
    Register {
        owner: &'static str,
        name: &'static str,
        visibility: Visibility,
        is_standing: bool,
    },
    Unregister(usize),
    Sample(usize, Option<i64>, Timing),
    Reset,
    Poll,
}

fn step() -> impl Strategy<Value = Step> {
    let flags = (any::<bool>(), prop::bool::weighted(0.1), any::<bool>());
    let register = (select(&["", "bat", "ant"]), select(&["a", "b"]), flags).prop_map(
        |(owner, name, (allow_player, sensitive, is_standing))| Step::Register {
            owner,
            name,
            visibility: Visibility { allow_player, sensitive },
            is_standing,
        },
    );
    let sample =
        (0..8_usize, prop::option::of(0..3_i64), select(&[Timing::Staged, Timing::Immediate]));
    prop_oneof![
        6 => (subsequence(&["bat", "ant"], 1..=2), prop::bool::weighted(0.9)).prop_map(|(ids, seen)| Step::Frame(ids, seen)),
        6 => register,
        2 => (0..8_usize).prop_map(Step::Unregister),
        12 => sample.prop_map(|(index, value, timing)| Step::Sample(index, value, timing)),
        1 => Just(Step::Reset),
        5 => Just(Step::Poll),
    ]
}

/// A client's copy of the values, by registration id.
struct Mirror {
    subscription: Value,
    sequence: u64,
    states: BTreeMap<u64, [Value; 2]>,
}

fn states(snapshot: &Value) -> BTreeMap<u64, [Value; 2]> {
    assert_valid("WrappedSnapshot", snapshot);
    let entries = snapshot["document"]["entries"].as_array().unwrap().iter();
    entries.map(|it| (id_of(it), [it["value"].clone(), it["error"].clone()])).collect()
}

fn id_of(item: &Value) -> u64 {
    item["registrationId"].as_u64().unwrap()
}

impl Mirror {
    fn new(table: &mut Table) -> Self {
        let reply = table.read("subscribe_observations");
        let sequence = reply["snapshot"]["document"]["sequence"].as_u64().unwrap();
        Self {
            subscription: reply["subscriptionId"].clone(),
            sequence,
            states: states(&reply["snapshot"]),
        }
    }

    fn catch_up(&mut self, table: &mut Table) {
        let changes =
            table.ask(json!({ "type": "poll_observations", "subscriptionId": self.subscription }));
        assert_valid("WrappedChanges", &changes);
        if changes["document"]["status"] != "ok" {
            return *self = Self::new(table);
        }
        for event in changes["document"]["events"].as_array().unwrap() {
            self.sequence += 1;
            assert_eq!(event["sequence"], self.sequence);
            let side = |side: &str| {
                let state = [event[side].clone(), event[&format!("{side}Error")].clone()];
                event.get(format!("{side}Status")).map(|_| state)
            };
            assert_eq!(self.states.remove(&id_of(event)), side("before"));
            self.states.extend(side("after").map(|after| (id_of(event), after)));
        }
        assert_eq!(changes["document"]["sequence"], self.sequence);
        assert_eq!(self.states, states(&table.read("get_observe_snapshot")));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_snapshot_plus_its_changes_is_the_later_snapshot_or_the_subscription_says_so(
        steps in prop::collection::vec(step(), 0..50),
        is_player in any::<bool>(),
        history in select(&[3, 1024]),
    ) {
        let mut table = Table::new();
        if is_player {
            table.session.restrict_to_player();
        }
        table.session.set_observe_history(history, usize::MAX).unwrap();
        let (mut mirror, mut owners, mut ids) = (Mirror::new(&mut table), BTreeMap::new(), Vec::new());
        let pick = |ids: &[u64], index: usize| ids.get(index % ids.len().max(1)).copied().unwrap_or(0);
        for step in steps {
            let session = &mut table.session;
            match step {
                Step::Frame(objects, visible_to_player) => {
                    let object = |id| gua_core::ObjectView { visible_to_player, ..thing(id) };
                    table.show_world(&objects.into_iter().map(object).collect::<Vec<_>>());
                }
                Step::Register { owner, name, visibility, is_standing } => {
                    let source = if owner.is_empty() { ObserveSource::World } else { ObserveSource::Object };
                    if is_standing {
                        ids.extend(session.register_standing_value(source, owner, name, visibility));
                    } else {
                        owners.extend(session.create_owner(source, owner).map(|id| (owner, id)));
                        ids.extend(session.register_value(*owners.get(owner).unwrap_or(&0), name, visibility));
                    }
                }
                Step::Unregister(index) => _ = session.unregister_value(pick(&ids, index)),
                Step::Sample(index, value, timing) => {
                    let sample = value.map_or(Sample::Failed(ValueError::GetterFailed), integer);
                    let _ = session.sample(pick(&ids, index), &sample, timing);
                }
                Step::Reset => table.reset_in_process(255),
                Step::Poll => mirror.catch_up(&mut table),
            }
        }
        mirror.catch_up(&mut table);
    }
}

#[test]
fn a_wait_compares_a_large_set_whatever_its_order() {
    let size = 50_000;
    let (mut table, id) = with_a_value();
    let items = Vec::from_iter((0..size).map(Scalar::Integer));
    let set = Elements { element_type: ScalarType::Integer, enum_type: b"", items: &items };
    table.session.sample(id, &Sample::Set(set), Timing::Immediate).unwrap();
    table.show(&[]);

    for (first, is_equal) in [(0, true), (1, false), (-1, false)] {
        let members = Vec::from_iter((first..size).rev());
        let observed = json!({ "name": "score", "is": { "equalTo": members } });
        table.send(json!({ "type": "wait", "until": { "observed": observed } }));
        assert_eq!(table.message().map(|reply| reply["ok"] == true), is_equal.then_some(true));
    }
}
