//! Settings, logs, status, resets and the bridge.

use std::ffi::CStr;
use std::net::{Ipv4Addr, TcpListener};
use std::ptr::null;

use gua_host::protocol::ResetResult;
use gua_runtime::structs::*;
use gua_runtime::*;
use serde_json::json;

use crate::game::*;

fn bridge_error(game: &Game) -> String {
    game.copy(|it, buffer, size| unsafe { gua_runtime_copy_bridge_error(it, buffer, size) })
        .unwrap()
}

#[test]
fn settings_and_logs_reach_the_diagnostics() {
    let game = Game::empty();
    let runtime = game.handle();
    unsafe {
        gua_runtime_set_adapter_version(runtime, c"unity".as_ptr(), c"6.0".as_ptr());
        gua_runtime_set_adapter_version(runtime, c"Not A Name".as_ptr(), c"1".as_ptr());
        gua_runtime_set_godot_plugin_version(runtime, c"2.0".as_ptr());
        assert_eq!(gua_runtime_set_diagnostics_history_limit(runtime, 7), 1);
        assert_eq!(
            gua_runtime_set_diagnostics_environment_json(runtime, c"{\"os\":1}".as_ptr()),
            1
        );
        assert_eq!(gua_runtime_set_diagnostics_environment_json(runtime, c"{oops}".as_ptr()), 0);
        assert_eq!(gua_runtime_set_adapter_hooks(runtime, c"hit_test, gestures".as_ptr()), 1);
        assert_eq!(gua_runtime_set_adapter_hooks(runtime, c"hit_test,flying".as_ptr()), 0);
        gua_runtime_add_log(runtime, 3, c"low gold".as_ptr());
        gua_runtime_add_log(runtime, 3, null());
        gua_runtime_add_log(runtime, 99, c"caf\xe9".as_ptr());
    }
    let diagnostics = game.document(gua_runtime_copy_diagnostics_json);
    assert_eq!(diagnostics["version"], game.document(gua_runtime_copy_version_json));
    assert_eq!(
        diagnostics["version"]["adapterVersions"],
        json!({ "godot": "2.0", "unity": "6.0" })
    );
    assert_eq!(
        (&diagnostics["historyLimit"], &diagnostics["environment"]),
        (&json!(7), &json!({ "os": 1 }))
    );
    let logs = json!([
        { "sequence": 1, "level": "warn", "message": "low gold" },
        { "sequence": 2, "level": "info", "message": "caf\u{fffd}" },
    ]);
    assert_eq!(diagnostics["logs"], logs);
}

#[test]
fn each_borrowed_document_outlives_a_call_for_another() {
    let game = Game::with_a_form();
    let getters = [
        gua_runtime_get_ui_tree_json,
        gua_runtime_get_logs_json,
        gua_runtime_get_screenshot_json,
        gua_runtime_get_diagnostics_json,
    ];
    let copiers = [
        gua_runtime_copy_ui_tree_json,
        gua_runtime_copy_logs_json,
        gua_runtime_copy_screenshot_json,
        gua_runtime_copy_diagnostics_json,
    ];
    for (borrowed, copy) in getters.map(|get| get(game.handle())).into_iter().zip(copiers) {
        let borrowed = unsafe { CStr::from_ptr(borrowed) }.to_string_lossy();
        assert_eq!(parse(Some(borrowed.into())), game.document(copy));
    }
}

#[test]
fn an_older_status_is_filled_only_as_far_as_it_goes() {
    let game = Game::with_a_form();
    unsafe { gua_runtime_enqueue_click(game.handle(), c"buy".as_ptr()) };
    let mut status = gua_context_status_t { struct_size: 319, world_frame_sequence: 77, ..sized() };
    assert_eq!(unsafe { gua_runtime_get_context_status(game.handle(), &mut status) }, 0);
    status.struct_size = 320;
    assert_eq!(unsafe { gua_runtime_get_context_status(game.handle(), &mut status) }, 1);
    assert_eq!((status.node_count, status.pending_request_count), (3, 1));
    assert_eq!((read(&status.first_pending_node_id), status.world_frame_sequence), ("buy", 77));
}

#[test]
fn older_reset_options_are_read_only_as_far_as_they_go() {
    let game = Game::with_a_form();
    let reset = |options: gua_reset_options_t| {
        let mut report =
            gua_reset_report_t { struct_size: 324, discarded_world_object_count: 77, ..sized() };
        let result = unsafe { gua_runtime_reset_context(game.handle(), &options, &mut report) };
        assert_eq!(report.discarded_world_object_count, 77);
        (ResetResult::from_code(result).unwrap(), report.session_epoch, report.discarded_node_count)
    };
    let options = gua_reset_options_t { flags: 15, flags_version: 99, ..sized() };
    let older = gua_reset_options_t { struct_size: 24, ..options };

    assert_eq!(reset(options), (ResetResult::InvalidArgument, 0, 0));
    assert_eq!(
        reset(gua_reset_options_t { struct_size: 23, ..older }),
        (ResetResult::InvalidArgument, 0, 0)
    );
    assert_eq!(
        reset(gua_reset_options_t { expected_session_epoch: 5, ..older }),
        (ResetResult::StaleEpoch, 1, 0)
    );
    assert_eq!(reset(older), (ResetResult::Done, 2, 3));
}

#[test]
fn a_port_that_cannot_be_had_is_explained() {
    let (game, rival) = (Game::empty(), TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap());
    for port in [rival.local_addr().unwrap().port().into(), 65_536, -1] {
        assert_eq!(gua_runtime_start_inspector_bridge(game.handle(), port), 0);
        assert!(bridge_error(&game).contains(&port.to_string()), "{}", bridge_error(&game));
    }
    assert_eq!(gua_runtime_inspector_bridge_running(game.handle()), 0);
}
