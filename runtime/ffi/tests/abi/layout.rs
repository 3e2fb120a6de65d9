//! Sizes and offsets on 64-bit systems. Programs that are already compiled depend on each number.

#![cfg(target_pointer_width = "64")]

use gua_runtime::structs::*;

macro_rules! layout {
    ($name:ty, $size:literal: $($member:ident @ $offset:literal),+) => {
        assert_eq!(size_of::<$name>(), $size, stringify!($name));
        $(assert_eq!(std::mem::offset_of!($name, $member), $offset, stringify!($name.$member));)+
    };
}

#[test]
fn guas_structs_are_laid_out_as_in_gua() {
    layout!(gua_bounds_t, 16: x@0, h@12);
    layout!(gua_event_t, 132: r#type@0, node_id@4);
    layout!(gua_node_state_t, 8: visible@0, enabled@4);
    layout!(gua_node_descriptor_v2_t, 112: known_mask@8, id@16, parent_id@24, role@32, label@40,
        text@48, value@56, bounds@64, visible@80, enabled@84, focused@88, hovered@92, pressed@96,
        checked@100, selected@104);
    layout!(gua_node_descriptor_v3_t, 208: base@8, caret_position@120, selection_start@128,
        selection_end@136, scroll_x@144, scroll_y@152, scroll_max_x@160, scroll_max_y@168,
        range_value@176, range_min@184, range_max@192, selected_index@200);
    layout!(gua_node_descriptor_v4_t, 256: base@8, agent_policy@216);
    layout!(gua_agent_policy_v1_t, 40: exposure@4, has_allowed_actions@8, allowed_actions@16,
        field_rules@24, field_rule_count@32);
    layout!(gua_agent_field_rule_v1_t, 56: path@8, mode@16, replacement_type@20, string_value@24,
        number_value@32, bool_value@40, quantum@48);
    layout!(gua_world_state_value_v1_t, 48: key@8, r#type@16, string_value@24, number_value@32,
        bool_value@40);
    layout!(gua_world_object_descriptor_v1_t, 144: id@8, description@40, space@48, position_x@56,
        visible_to_player@80, agent_exposure@88, domain_id@96, related_ui_node_id@104, tags@112,
        tag_count@120, state_values@128, state_value_count@136);
    layout!(gua_world_object_descriptor_v2_t, 192: base@8, agent_policy@152);
    layout!(gua_world_selector_v1_t, 104: id@8, id_match@16, kind@24, label@40, tag@56,
        tag_match@64, parent_id@72, direct_child@80, active@88, state@96);
    layout!(gua_world_near_v1_t, 24: relative_to_object_id@8, max_distance@16);
    layout!(gua_world_selector_v2_t, 128: base@8, near@112, limit@120);
    layout!(gua_node_state_v2_t, 688: known_mask@8, visible@16, selected@40, parent_id@44, text@172,
        value@428);
    layout!(gua_selector_v1_t, 96: id@8, id_match@16, role@24, role_match@32, name@40,
        name_match@48, text@56, text_match@64, parent_id@72, direct_child@80, visible@84,
        enabled@88);
    layout!(gua_action_request_descriptor_t, 64: action@4, node_id@8, value@16, delta_x@24,
        delta_y@28, bool_value@32, key@40, modifiers@48, sensitive@52, scroll_unit@56);
    layout!(gua_action_request_t, 496: request_id@8, action@16, node_id@20, value@148, delta_x@404,
        delta_y@408, bool_value@412, key@416, modifiers@480, sensitive@484, scroll_unit@488);
    layout!(gua_action_result_t, 56: request_id@8, action@16, status@20, error_code@24, node_id@32,
        value@40, sensitive@48);
    layout!(gua_event_v2_t, 416: request_id@8, action@16, status@20, error_code@24, node_id@28,
        value@156, sensitive@412);
    layout!(gua_event_v3_t, 448: base@8, session_epoch@424, frame_sequence@432, revision@440);
    layout!(gua_screenshot_request_t, 32: request_id@8, session_epoch@16, after_frame_sequence@24);
    layout!(gua_context_status_t, 344: session_epoch@8, frame_sequence@16, revision@24,
        node_count@32, log_count@48, has_screenshot@52, first_pending_action@56,
        first_pending_node_id@60, first_event_action@188, first_event_node_id@192,
        world_frame_sequence@320, world_object_count@336);
    layout!(gua_reset_options_t, 32: flags@4, strict@8, expected_session_epoch@16,
        flags_version@24);
    layout!(gua_reset_report_t, 328: result@4, previous_session_epoch@8, session_epoch@16,
        pending_request_count@24, discarded_node_count@36, discarded_log_count@52,
        discarded_screenshot@56, first_pending_action@60, first_pending_node_id@64,
        first_event_action@192, first_event_node_id@196, discarded_world_object_count@324);
}

#[test]
fn the_structs_of_game_input_and_the_clock_are_laid_out_as_in_gua() {
    layout!(gua_game_input_action_descriptor_v1_t, 88: id@8, description@16, value_type@24,
        minimum@32, maximum@40, has_range@48, holdable@52, active@56, bindings_json@64, risk@72,
        requires_confirmation@80);
    layout!(gua_game_input_action_descriptor_v2_t, 136: base@8, category@96, aliases@104,
        alias_count@112, tags@120, tag_count@128, agent_exposure@132);
    layout!(gua_game_input_action_descriptor_v3_t, 160: base@8, value_schema_json@144,
        examples_json@152);
    layout!(gua_game_input_action_selector_v1_t, 64: id@8, query@16, value_type@24, active@28,
        context@32, category@40, tags@48, tag_count@56, limit@60);
    layout!(gua_game_input_request_descriptor_v1_t, 72: owner_id@8, kind@16, operation@20,
        target@24, value_json@32, x@40, y@48, lease_ms@56, device_index@60, sensitive@64);
    layout!(gua_game_input_request_descriptor_v2_t, 72: owner_id@8, kind@16, operation@20,
        target@24, value_json@32, x@40, y@48, lease_ms@56, device_index@60, sensitive@64,
        confirmed@68);
    layout!(gua_game_input_request_v1_t, 704: request_id@8, owner_id@16, kind@24, operation@28,
        target@32, value_json@160, x@672, y@680, lease_ms@688, device_index@692, sensitive@696);
    layout!(gua_clock_status_t, 48: installed@4, paused@8, now_ms@16, default_step_ms@24,
        pending_ms@32, generation@40);
    layout!(gua_clock_step_t, 32: delta_ms@8, final_step@16, generation@24);
}

#[test]
fn our_structs_keep_their_layout() {
    layout!(gua_text_t, 16: data@0, size@8);
    layout!(gua_state_t, 120: known_mask@0, focused@8, selected@24, caret_position@32, scroll_x@56,
        selected_index@112);
    layout!(gua_node_t, 248: visible@4, enabled@8, sensitive@12, id@16, parent_id@32, role@48,
        label@64, text@80, value@96, bounds@112, state@128);
}

#[test]
fn the_structs_of_physics_queries_keep_their_layout() {
    layout!(gua_vector_t, 24: x@0, z@16);
    layout!(gua_physics_query_t, 176: probe@4, shape@8, policy@12, limit@16, a@24, b@48, radius@72,
        axis_x@80, axis_y@104, axis_z@128, delta@152);
    layout!(gua_physics_hit_t, 80: flags@0, position@8, normal@32, collider@56, world_object@64);
    layout!(gua_physics_findings_t, 40: flags@4, hits@8, hit_count@16, free_fraction@24,
        touching_fraction@32);
}
