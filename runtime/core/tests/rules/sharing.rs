//! Frames share and reuse what has not changed. Whatever came before, each must read as it would
//! in a new session, for as long as a reader holds it.

use gua_core::{ObjectView, StateValue, WorldTree};
use gua_protocol::ObservationProfile::{Debug, Player};
use gua_protocol::{AgentPolicy, Selector, WorldSpace};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use crate::properties::seeded;
use crate::table::*;
use crate::world::thing;

fn policy(path: &str) -> AgentPolicy {
    let rule = json!({ "path": path, "mode": "quantize", "quantum": 2 });
    serde_json::from_value(json!({ "fieldRules": [rule] })).unwrap()
}

fn read_world(trees: &[WorldTree; 2]) -> [serde_json::Value; 2] {
    trees.each_ref().map(|tree| {
        assert_eq!(tree.to_json(), serde_json::to_string(&tree.to_wire()).unwrap());
        json!(tree.to_wire().objects)
    })
}

fn show_world(table: &mut Table, objects: &[ObjectView]) -> [WorldTree; 2] {
    table.show_world(objects);
    [Debug, Player].map(|profile| table.session.world_tree(profile))
}

/// Each is undone by doing it again, or changes something every time.
const OBJECT_CHANGES: [fn(&mut ObjectView); 14] = [
    |it| it.position[0] += 1.0,
    |it| it.active = !it.active,
    |it| it.visible_to_player = !it.visible_to_player,
    |it| it.kind = if it.kind == "thing" { "bat" } else { "thing" },
    |it| (it.label, it.description) = (it.description, it.label),
    |it| (it.description, it.domain_id) = (it.domain_id, it.description),
    |it| (it.domain_id, it.related_ui_node_id) = (it.related_ui_node_id, it.domain_id),
    |it| it.space = WorldSpace::World3d,
    |it| it.parent_id = it.parent_id.xor(Some("root")).filter(|_| it.id != "root"),
    |it| it.tags = if it.tags.len() == 1 { &["a", "b"] } else { &["ab"] },
    |it| it.state = &[("a", StateValue::Null)],
    |it| {
        it.state = if it.active {
            &[("a", StateValue::Bool(true))]
        } else {
            &[("a", StateValue::Bool(false))]
        }
    },
    |it| {
        it.state = if it.active {
            &[("a", StateValue::Number(1.0))]
        } else {
            &[("a", StateValue::Number(2.0))]
        }
    },
    |it| {
        it.state = if it.active {
            &[("a", StateValue::Text("1"))]
        } else {
            &[("a", StateValue::Text("2"))]
        }
    },
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    #[test]
    fn a_tree_whose_nodes_keep_changing_reads_like_a_new_one(
        frames in vec((vec(0..12_u8, 3), prop::bool::weighted(0.1)), 40),
    ) {
        let coarse = policy("bounds.x");
        let mut nodes = ["a", "b", "c"].map(|id| button(id, "Buy"));
        let (mut table, mut held) = (Table::new(), Vec::new());
        let sell = Selector { name: Some("Sell".into()), ..Selector::default() };
        for (changes, is_held) in frames {
            for (index, change) in changes.into_iter().enumerate() {
                let node = &mut nodes[index];
                match change {
                    0 => {}
                    1 | 2 => node.label = if node.label == "Buy" { "Sell" } else { "Buy" },
                    3 => node.policy = node.policy.xor(Some(&coarse)),
                    4 if index == 1 => nodes.swap(0, 2),
                    _ => node.bounds.x += 1.0,
                }
            }
            table.show(&nodes);
            let [trees, new] = [&mut table, &mut Table::showing(&nodes)]
                .map(|it| [it.session.tree(), it.session.player_tree()]);
            held.extend(trees.into_iter().zip(new));
            for (tree, new) in &held {
                let nodes_of = |json: String| json.split_once("\"nodes\"").unwrap().1.to_owned();
                prop_assert_eq!(nodes_of(tree.to_json()), nodes_of(new.to_json()));
                prop_assert_eq!(tree.query(&sell).matches, new.query(&sell).matches);
            }
            held.truncate(held.len() - if is_held { 0 } else { 2 });
        }
    }

    #[test]
    fn a_world_whose_objects_keep_changing_reads_like_a_new_one(
        frames in vec((0..OBJECT_CHANGES.len() + 4, prop_oneof![Just(35), Just(35), 0..40_usize], any::<Index>()), 12),
    ) {
        let (coarse, ids) = (policy("position.x"), Vec::from_iter((1..40).map(|n| format!("n{n}"))));
        let mut objects: Vec<_> = (["root"].into_iter().chain(ids.iter().map(String::as_str)))
            .map(|id| ObjectView { visible_to_player: true, domain_id: "d", ..thing(id) })
            .collect();
        let mut table = Table::new();
        let mut earlier = show_world(&mut table, &objects);
        for (change, index, other) in frames {
            let (read_then, index) = (read_world(&earlier), index.min(objects.len() - 1));
            match change.checked_sub(OBJECT_CHANGES.len()) {
                None => OBJECT_CHANGES[change](&mut objects[index]),
                Some(0) => objects[index].policy = objects[index].policy.xor(Some(&coarse)),
                Some(1) => objects.swap(index, other.index(index + 1)),
                Some(2) if objects[index].id != "root" => _ = objects.remove(index),
                _ => {
                    table.begin_world();
                    prop_assert!(table.end_world(&[thing("root"), thing("root")]).is_err());
                }
            }
            let trees = show_world(&mut table, &objects);
            prop_assert_eq!(read_world(&trees), read_world(&show_world(&mut Table::new(), &objects)));
            prop_assert_eq!(read_world(&earlier), read_then);
            earlier = trees;
        }
    }

    #[test]
    fn the_nearest_objects_are_the_first_of_all_that_match_by_distance_and_id(
        others in vec(([-6..6_i8, -6..6_i8], prop::bool::weighted(0.3)), 0..120),
        reach in 0..10_u8,
        limit in prop::option::of(1..12_usize),
    ) {
        let ids = Vec::from_iter((0..others.len()).map(|n| format!("n{n}")));
        let (mut objects, mut expected) = (vec![ObjectView { kind: "bat", ..thing("hero") }], Vec::new());
        for (id, (place, is_bat)) in ids.iter().zip(others) {
            let [x, y] = place.map(f64::from);
            let kind = if is_bat { "bat" } else { "rock" };
            objects.push(ObjectView { kind, position: [x, y, 0.0], ..thing(id) });
            expected.extend((is_bat && x.hypot(y) <= reach.into()).then_some((x.hypot(y), id.clone())));
        }
        expected.sort_by(|a, b| a.partial_cmp(b).unwrap());
        let is_truncated = limit.is_some_and(|limit| expected.len() > limit);
        expected.truncate(limit.unwrap_or(usize::MAX));

        let selector = json!({ "kind": "bat", "relativeToObjectId": "hero", "maxDistance": reach, "limit": limit });
        let [tree, _] = show_world(&mut Table::new(), &objects);
        let found = tree.query(&serde_json::from_value(selector).unwrap());
        let spatial = found.spatial.unwrap();
        prop_assert!(found.matches.iter().map(|it| &it.id).eq(expected.iter().map(|it| &it.1)));
        prop_assert!(spatial.distances.into_iter().map(|it| (it.distance, it.object_id)).eq(expected));
        prop_assert_eq!(spatial.truncated, is_truncated);
    }
}

#[test]
fn a_change_to_any_one_member_of_an_object_is_published() {
    let mut table = Table::new();
    let mut objects = [thing("root"), ObjectView { domain_id: "d", ..thing("bat") }];
    // The second round starts from other values.
    for change in OBJECT_CHANGES.iter().flat_map(|it| [it, &OBJECT_CHANGES[1], it]) {
        change(&mut objects[1]);
        let trees = show_world(&mut table, &objects);
        assert_eq!(read_world(&trees), read_world(&show_world(&mut Table::new(), &objects)));
    }
}

#[test]
fn what_keeps_moving_allocates_nothing_of_its_own() {
    let allocations = |count: usize| {
        let ids = Vec::from_iter((0..count).map(|n| format!("n{n}")));
        let mut table = Table::new();
        let frames = (0..9).map(f64::from).map(|x| {
            let nodes = Vec::from_iter(ids.iter().map(|id| at(x, button(id, "Row"))));
            let objects = ids.iter().map(|id| ObjectView { position: [x; 3], ..thing(id) });
            let objects = Vec::from_iter(objects);
            allocation_counter::measure(|| {
                table.show(&nodes);
                table.show_world(&objects);
            })
        });
        frames.fold(0, |_, frame| frame.count_total)
    };
    assert_eq!(allocations(100), allocations(1));
}
