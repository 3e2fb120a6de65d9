//! The Player profile, and policies on nodes.

use gua_host::protocol::{Action, ActionError, ObservationProfile};
use gua_runtime::structs::*;
use gua_runtime::*;

use crate::game::*;

const DEBUG: i32 = ObservationProfile::Debug.code();
const PLAYER: i32 = ObservationProfile::Player.code();

/// `buy` has no policy, `cheat` is private, and `sell` may only be focused.
fn shop() -> Game {
    let game = Game::empty();
    let allowed_actions = 1 << Action::Focus.code();
    let focus_only = gua_agent_policy_v1_t { has_allowed_actions: 1, allowed_actions, ..sized() };
    let mut cheat: gua_node_descriptor_v4_t = sized();
    (cheat.base, cheat.agent_policy) = (sized(), gua_agent_policy_v1_t { exposure: 1, ..sized() });
    let (id, role) = (c"cheat".as_ptr(), c"button".as_ptr());
    cheat.base.base = gua_node_descriptor_v2_t { id, role, visible: 1, enabled: 1, ..sized() };
    assert!(game.frame(|it| unsafe {
        gua_runtime_add_node(it, &node("buy", "button"));
        gua_runtime_register_node_v4(it, &cheat);
        gua_runtime_add_node_with_policy(it, &node("sell", "button"), &focus_only);
    }));
    game
}

#[test]
fn a_debug_runtime_can_look_and_act_as_a_player() {
    let game = shop();
    let seen = game.document(gua_runtime_copy_player_ui_tree_json);
    assert_eq!(game.nodes().as_array().unwrap().len(), 3);
    assert_eq!(seen["nodes"][1]["actions"], serde_json::json!(["focus"]));
    assert!(!seen.to_string().contains("cheat"));

    let mut id = 0;
    for (node_id, status) in [
        (c"cheat", ActionError::NodeNotFound.code()),
        (c"sell", ActionError::Unsupported.code()),
        (c"buy", GUA_ACTION_ACCEPTED),
    ] {
        let (action, node_id) = (Action::Click.code(), node_id.as_ptr());
        let click = gua_action_request_descriptor_t { action, node_id, ..sized() };
        let it = game.handle();
        assert_eq!(unsafe { gua_runtime_enqueue_player_action(it, &click, &mut id) }, status);
    }
    assert_eq!(gua_runtime_get_action_request_observation_profile(game.handle(), id), PLAYER);
}

#[test]
fn a_runtime_that_became_a_players_stays_so_and_has_no_screenshots_until_allowed() {
    let game = shop();
    let (it, mut id) = (game.handle(), 0);
    assert_eq!(gua_runtime_set_observation_profile(it, PLAYER), 1);
    assert_eq!(gua_runtime_set_observation_profile(it, DEBUG), 0);
    assert_eq!(gua_runtime_get_observation_profile(it), PLAYER);
    assert_eq!(game.nodes().as_array().unwrap().len(), 2);

    assert_eq!(unsafe { gua_runtime_enqueue_screenshot_request(it, 0, &mut id) }, 0);
    assert_eq!(gua_runtime_set_player_screenshot_enabled(it, 1), 1);
    assert_eq!(unsafe { gua_runtime_enqueue_screenshot_request(it, 0, &mut id) }, 1);
}

#[test]
fn a_policy_that_cannot_be_read_costs_the_frame() {
    let (game, unknown) = (shop(), gua_agent_policy_v1_t { exposure: 7, ..sized() });
    for policy in [&raw const unknown, std::ptr::null()] {
        assert!(!game.frame(|it| unsafe {
            assert_eq!(gua_runtime_add_node_with_policy(it, &node("cheat", "button"), policy), 0);
        }));
    }
}
