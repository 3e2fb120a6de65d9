//! World frames: what is refused, what they cost, and when a read waits for one.

use gua_core::{ObjectView, Sample, Scalar, StateValue, Timing, Visibility, WorldError};
use gua_protocol::ObserveSource;
use serde_json::json;

use crate::table::*;

pub fn thing(id: &str) -> ObjectView<'_> {
    ObjectView::new(id, "thing", id)
}

#[test]
fn a_bad_object_refuses_the_frame_by_name_and_leaves_the_tree() {
    let (one, nan) = (StateValue::Number(1.0), StateValue::Number(f64::NAN));
    let (state, repeated, not_finite) = ([("a", one), ("b", one)], [("a", one); 2], [("a", nan)]);
    let policy = json!({ "fieldRules": [{ "path": "tags", "mode": "quantize", "quantum": 1 }] });
    let policy = serde_json::from_value(policy).unwrap();
    let faults = [
        (ObjectView { kind: "Bat", ..thing("bat") }, "kind"),
        (ObjectView { position: [0.0, 0.0, f64::INFINITY], ..thing("bat") }, "position"),
        (ObjectView { tags: &["a", "a"], ..thing("bat") }, "tag"),
        (ObjectView { state: &repeated, ..thing("bat") }, "repeated key"),
        (ObjectView { state: &not_finite, ..thing("bat") }, "not finite"),
        (ObjectView { parent_id: Some("cave"), ..thing("bat") }, "not in the frame"),
        (ObjectView { parent_id: Some("bat"), ..thing("bat") }, "cycle"),
        (ObjectView { policy: Some(&policy), ..thing("bat") }, "field rule"),
    ];
    let mut table = Table::new();
    table.show_world(&[ObjectView { state: &state, ..thing("bat") }]);
    let before = table.read("get_world_object_tree");

    for (object, fault) in faults {
        table.begin_world();
        let refusal = table.end_world(&[object]).unwrap_err().to_string();
        assert!(refusal.contains("\"bat\"") && refusal.contains(fault), "{refusal}");
        assert!(table.log().last().unwrap().contains(&refusal));
    }
    assert_eq!(table.read("get_world_object_tree"), before);
}

#[test]
fn the_tree_follows_objects_that_come_go_and_change_places() {
    let mut table = Table::new();
    for ids in [&["a", "b", "c"][..], &["a", "c"], &["c", "a", "d"], &["c"], &[], &["b"]] {
        table.show_world(&ids.iter().copied().map(thing).collect::<Vec<_>>());
        let tree = table.read("get_world_object_tree");
        let shown: Vec<_> =
            tree["objects"].as_array().unwrap().iter().map(|it| &it["id"]).collect();
        assert_eq!(json!(shown), json!(ids));
    }
}

#[test]
fn a_tree_that_is_not_enabled_is_unsupported() {
    let mut table = Table::new();
    table.show_world(&[thing("bat")]);
    table.session.set_world_enabled(false);

    assert_eq!(table.read("get_world_object_tree")["scene"], "unsupported");
    let result = table.read("query_world_objects");
    assert_eq!(result, json!({ "valid": false, "error": "unsupported", "matches": [] }));
    assert!(!table.read("get_version").to_string().contains("world_object_tree_v1"));
}

#[test]
fn an_unchanged_frame_of_objects_and_values_allocates_nothing() {
    let mut table = Table::new();
    let state = [("b", StateValue::Text("x")), ("a", StateValue::Number(0.5))];
    let objects = [ObjectView { state: &state, tags: &["small"], ..thing("bat") }, thing("ant")];
    let session = &mut table.session;
    let id =
        session.register_standing_value(ObserveSource::Object, "bat", "cry", Visibility::default());
    let mut frame = || {
        let cry = Sample::Scalar(Scalar::Text(b"eek"));
        table.session.sample(id.unwrap(), &cry, Timing::Staged).unwrap();
        table.show_world(&objects);
    };
    frame();

    assert_eq!(allocation_counter::measure(frame).count_total, 0);
}

#[test]
fn a_read_after_an_action_waits_for_the_world_frame_that_follows_the_ui_frame() {
    let mut table = Table::showing(&[button("go", "Go")]);
    table.show_world(&[thing("before")]);
    table.ask(json!({ "type": "click_node", "nodeId": "go" }));
    table.perform("");

    table.send(json!({ "type": "get_world_object_tree" }));
    table.show(&[button("go", "Go")]);
    assert_eq!(table.message(), None);
    table.show_world(&[thing("after")]);
    assert_eq!(table.result()["objects"][0]["id"], "after");
}

#[test]
fn a_reset_between_the_two_frames_does_not_show_an_empty_world_beside_a_full_screen() {
    let mut table = Table::new();
    table.show_world(&[thing("bat")]);
    table.reset_in_process(255);
    table.show(&[button("go", "Go")]);

    table.send(json!({ "type": "get_world_object_tree" }));
    table.show_world(&[thing("bat")]);
    assert_eq!(table.result()["objects"][0]["id"], "bat");
}

#[test]
fn a_reset_inside_a_world_frame_discards_it_and_reads_wait_for_the_next() {
    let mut table = Table::new();
    table.show_world(&[thing("bat")]);
    table.show(&[]);
    table.begin_world();
    table.reset_in_process(255);
    assert_eq!(table.end_world(&[thing("old")]), Err(WorldError::Reset));
    table.show(&[]);

    table.send(json!({ "type": "get_world_object_tree" }));
    table.show_world(&[thing("new")]);
    assert_eq!(table.result()["objects"][0]["id"], "new");
}
