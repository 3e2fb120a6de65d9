//! Publishing nodes, and reading them back.

use std::ffi::{CStr, c_char};
use std::ptr::null;

use gua_runtime::structs::*;
use gua_runtime::*;
use serde_json::json;

use crate::game::*;

fn descriptor(id: &CStr) -> gua_node_descriptor_v4_t {
    let base = gua_node_descriptor_v2_t { id: id.as_ptr(), role: c"slider".as_ptr(), ..sized() };
    gua_node_descriptor_v4_t {
        base: gua_node_descriptor_v3_t { base, ..sized() },
        agent_policy: sized(),
        ..sized()
    }
}

fn frame_error(game: &Game) -> Option<String> {
    game.copy(|runtime, buffer, size| unsafe {
        gua_runtime_copy_frame_error(runtime, buffer, size)
    })
}

#[test]
fn each_bit_of_the_mask_reveals_its_own_members() {
    let mut node = descriptor(c"volume").base;
    node.base = gua_node_descriptor_v2_t { focused: 1, pressed: 7, selected: 1, ..node.base };
    (node.caret_position, node.selection_start, node.selection_end) = (1, 2, 3);
    (node.scroll_x, node.scroll_y, node.scroll_max_x, node.scroll_max_y) = (4.5, 5.5, 6.5, 7.5);
    (node.range_value, node.range_min, node.range_max, node.selected_index) = (8.5, 0.5, 9.5, -1);
    let states = [
        json!({ "focused": true }),
        json!({ "hovered": false }),
        json!({ "pressed": true }),
        json!({ "checked": false }),
        json!({ "selected": true }),
        json!({ "caretPosition": 1 }),
        json!({ "selectionStart": 2, "selectionEnd": 3 }),
        json!({ "scrollX": 4.5, "scrollY": 5.5 }),
        json!({ "scrollMaxX": 6.5, "scrollMaxY": 7.5 }),
        json!({ "rangeValue": 8.5 }),
        json!({ "rangeMin": 0.5 }),
        json!({ "rangeMax": 9.5 }),
        json!({ "selectedIndex": -1 }),
    ];
    let game = Game::empty();
    for (bit, state) in (3..).zip(states) {
        node.base.known_mask = 1 << bit;
        assert!(game.frame(|it| assert_eq!(unsafe { gua_runtime_register_node_v3(it, &node) }, 1)));
        assert_eq!(game.nodes()[0]["state"], state);
    }
}

#[test]
fn every_form_of_registration_publishes_the_same_node() {
    let bounds = gua_bounds_t { x: 0.1, y: 2.0, w: 3.0, h: 4.0 };
    let mut v4 = descriptor(c"volume");
    v4.base.base = gua_node_descriptor_v2_t { bounds, visible: 1, ..v4.base.base };
    // Debug ignores a policy, and a string whose bit is not set is never read.
    v4.agent_policy.exposure = 1;
    v4.base.base.text = std::ptr::dangling();
    let ours = gua_node_t { bounds, enabled: 0, label: text(""), ..node("volume", "slider") };
    let (id, role) = (v4.base.base.id, v4.base.base.role);
    let forms: [&dyn Fn(Handle); 5] = [
        &|it| unsafe { gua_runtime_register_node(it, id, role, null(), bounds, 1, 0) },
        &|it| assert_eq!(unsafe { gua_runtime_register_node_v2(it, &v4.base.base) }, 1),
        &|it| assert_eq!(unsafe { gua_runtime_register_node_v3(it, &v4.base) }, 1),
        &|it| assert_eq!(unsafe { gua_runtime_register_node_v4(it, &v4) }, 1),
        &|it| assert_eq!(unsafe { gua_runtime_add_node(it, &ours) }, 1),
    ];
    for register in forms {
        let game = Game::empty();
        assert!(game.frame(register));
        let expected = json!([{
            "id": "volume", "role": "slider", "label": "", "visible": true, "enabled": false,
            "bounds": { "x": 0.1, "y": 2.0, "w": 3.0, "h": 4.0 }, "actions": [],
        }]);
        assert_eq!(game.nodes(), expected);
    }
}

#[test]
fn a_bad_descriptor_costs_the_frame_and_says_why() {
    type Spoil = fn(&mut gua_node_descriptor_v4_t);
    let faults: [(Spoil, &str); 7] = [
        (|node| node.base.base.id = null(), "empty id"),
        (|node| node.base.base.role = null(), "\"volume\" has no role"),
        (|node| node.base.base.label = c"\xff".as_ptr(), "not UTF-8"),
        (|node| node.base.base.bounds.w = f32::NAN, "not finite"),
        (|node| node.base.base.struct_size -= 1, "struct_size"),
        (|node| node.base.struct_size -= 1, "struct_size"),
        (|node| node.agent_policy.struct_size -= 1, "struct_size"),
    ];
    let game = Game::with_a_form();
    let before = game.document(gua_runtime_copy_ui_tree_json);
    for (spoil, reason) in faults {
        let mut node = descriptor(c"volume");
        spoil(&mut node);
        assert!(
            !game.frame(|it| assert_eq!(unsafe { gua_runtime_register_node_v4(it, &node) }, 0))
        );
        assert!(frame_error(&game).unwrap().contains(reason), "{:?}", frame_error(&game));
        assert_eq!(game.document(gua_runtime_copy_ui_tree_json), before);
    }
    assert!(game.publish(&[]));
    assert_eq!(frame_error(&game), None);
}

#[test]
fn a_short_struct_is_refused_and_a_longer_one_is_accepted() {
    let (game, mut longer) = (Game::empty(), [node("buy", "button"); 2]);
    longer[0].struct_size += 8;
    let short = gua_node_t { struct_size: longer[1].struct_size - 1, ..node("short", "button") };
    assert!(game.frame(|runtime| unsafe {
        assert_eq!(gua_runtime_add_node(runtime, &short), 0);
        assert_eq!(gua_runtime_add_node(runtime, longer.as_ptr()), 1);
    }));
    assert_eq!(game.nodes().as_array().unwrap().len(), 1);
}

#[test]
fn an_unknown_role_is_a_panel_with_one_warning() {
    let game = Game::empty();
    assert!(game.publish(&[node("a", "gizmo"), node("b", "gizmo")]));
    assert_eq!(game.nodes()[1]["role"], "panel");
    let logs = game.document(gua_runtime_copy_logs_json);
    assert_eq!((logs.as_array().unwrap().len(), &logs[0]["level"]), (1, &json!("warn")));
}

#[test]
fn text_may_hold_nul_and_a_sensitive_node_withholds_its_own() {
    let game = Game::empty();
    let note = gua_node_t { text: text("a\0b"), ..node("note", "text") };
    let pin = gua_node_t { value: text("4471"), sensitive: 1, ..node("pin", "textbox") };
    assert!(game.publish(&[note, pin]));
    assert_eq!(game.nodes()[0]["text"], "a\0b");
    assert_eq!(game.nodes()[1].get("value"), None);
}

#[test]
fn skipped_and_repeated_frames_count_without_a_revision() {
    let game = Game::with_a_form();
    assert_eq!(gua_runtime_wants_tree(game.handle()), 0);
    gua_runtime_skip_frame(game.handle());
    assert_eq!(gua_runtime_repeat_frame(game.handle()), 1);
    let tree = game.document(gua_runtime_copy_ui_tree_json);
    assert_eq!((&tree["frameSequence"], &tree["revision"]), (&json!(3), &json!(1)));
}

#[test]
fn a_buffer_of_any_size_gets_a_terminated_prefix_and_nothing_past_its_end() {
    let game = Game::with_a_form();
    let whole =
        unsafe { CStr::from_ptr(gua_runtime_get_ui_tree_json(game.handle())) }.to_str().unwrap();
    for size in -1..whole.len() as i32 + 3 {
        let mut buffer: Vec<c_char> = vec![1; whole.len() + 4];
        let needed =
            unsafe { gua_runtime_copy_ui_tree_json(game.handle(), buffer.as_mut_ptr(), size) };
        let (given, beyond) = buffer.split_at(size.max(0) as usize);
        assert_eq!(needed as usize, whole.len() + 1);
        assert!(beyond.iter().all(|&byte| byte == 1));
        assert!(given.is_empty() || read(given) == &whole[..whole.len().min(given.len() - 1)]);
    }
}

#[test]
fn a_selector_finds_nodes_and_a_bad_one_is_not_valid() {
    let game = Game::empty();
    let child = gua_node_t { parent_id: text("bag"), ..node("buy-more", "button") };
    assert!(game.publish(&[node("buy", "button"), node("bag", "panel"), child]));
    let query = |selector: gua_selector_v1_t| {
        parse(game.copy(|it, buffer, size| unsafe {
            gua_runtime_query_nodes_json(it, &selector, buffer, size)
        }))
    };
    let selector = gua_selector_v1_t {
        name: c"^bu".as_ptr(),
        name_match: 2,
        parent_id: c"bag".as_ptr(),
        ..sized()
    };
    let found =
        json!([{ "id": "buy-more", "role": "button", "label": "buy-more", "parentId": "bag" }]);
    assert_eq!(query(selector)["matches"], found);
    assert_eq!(
        query(gua_selector_v1_t { name_match: -1, ..selector })["error"],
        "unknown match mode"
    );
    assert_eq!(query(gua_selector_v1_t { struct_size: 8, ..selector })["valid"], false);
}

#[test]
fn a_found_id_is_given_whole_or_not_at_all() {
    let (game, mut id) = (Game::with_a_form(), [1; 5]);
    let (runtime, out) = (game.handle(), id.as_mut_ptr());
    unsafe {
        assert_eq!(gua_runtime_find_node_by_id(runtime, c"name".as_ptr(), out, 4), 0);
        assert_eq!(
            gua_runtime_find_node_by_role(runtime, c"button".as_ptr(), c"Sell".as_ptr(), out, 5),
            0
        );
        assert_eq!(gua_runtime_find_node_by_text(runtime, c"list".as_ptr(), out, 5), 1);
        assert_eq!(CStr::from_ptr(out), c"list");
        assert_eq!(gua_runtime_find_node_by_role(runtime, c"textbox".as_ptr(), null(), out, 5), 1);
        assert_eq!(CStr::from_ptr(out), c"name");
    }
}

#[test]
fn a_nodes_state_is_read_unless_its_text_would_be_cut() {
    let (game, longest, too_long) = (Game::empty(), "x".repeat(255), "x".repeat(256));
    let checked =
        gua_state_t { known_mask: GUA_NODE_KNOWN_CHECKED, checked: 1, ..Default::default() };
    assert!(game.publish(&[
        gua_node_t { value: text(&longest), state: checked, ..node("a", "checkbox") },
        gua_node_t { value: text(&too_long), ..node("b", "checkbox") },
    ]));
    let mut state: gua_node_state_v2_t = sized();
    assert_eq!(
        unsafe { gua_runtime_get_node_state_v2(game.handle(), c"b".as_ptr(), &mut state) },
        0
    );
    assert_eq!(
        unsafe { gua_runtime_get_node_state_v2(game.handle(), c"a".as_ptr(), &mut state) },
        1
    );
    assert_eq!(state.known_mask, GUA_NODE_KNOWN_VALUE | GUA_NODE_KNOWN_CHECKED);
    assert_eq!((state.struct_size, state.checked, read(&state.value)), (688, 1, &*longest));

    let mut flags = gua_node_state_t::default();
    assert_eq!(unsafe { gua_runtime_get_node_state(game.handle(), c"b".as_ptr(), &mut flags) }, 1);
    assert_eq!((flags.visible, flags.enabled), (1, 1));
}
