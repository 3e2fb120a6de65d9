//! The virtual clock, and the gate of a frozen engine.

use std::thread;
use std::time::Duration;

use gua_host::protocol::ClockError;
use gua_runtime::structs::*;
use gua_runtime::*;

use crate::game::*;

fn steps(game: &Game) -> Vec<(f64, i32)> {
    let mut step: gua_clock_step_t = sized();
    std::iter::from_fn(|| {
        (unsafe { gua_runtime_clock_consume_step(game.handle(), &mut step) } == 1)
            .then_some((step.delta_ms, step.final_step))
    })
    .collect()
}

#[test]
fn the_clock_takes_real_time_while_it_runs_and_queued_time_while_it_is_paused() {
    let game = Game::empty();
    let it = game.handle();
    assert_eq!(gua_runtime_clock_pause(it), ClockError::NotInstalled.code());
    assert_eq!(gua_runtime_clock_install(it, 100.0, 0.0), ClockError::InvalidDuration.code());
    assert_eq!(gua_runtime_clock_install(it, 100.0, 10.0), GUA_CLOCK_OK);
    assert_eq!(gua_runtime_clock_advance(it, 15.0), GUA_CLOCK_OK);
    assert_eq!(gua_runtime_clock_pause(it), ClockError::InvalidState.code());
    assert_eq!(steps(&game), [(10.0, 0), (5.0, 1)]);

    assert_eq!(gua_runtime_clock_pause(it), GUA_CLOCK_OK);
    assert_eq!(gua_runtime_clock_advance(it, 15.0), ClockError::InvalidState.code());
    assert_eq!(gua_runtime_clock_run_for(it, 8.0, 4.0), GUA_CLOCK_OK);
    let mut status: gua_clock_status_t = sized();
    assert_eq!(unsafe { gua_runtime_clock_get_status(it, &mut status) }, 1);
    assert_eq!((status.installed, status.paused, status.generation), (1, 1, 1));
    assert_eq!((status.now_ms, status.default_step_ms, status.pending_ms), (115.0, 10.0, 8.0));
    assert_eq!(steps(&game), [(4.0, 0), (4.0, 1)]);
    assert_eq!(gua_runtime_clock_resume(it), GUA_CLOCK_OK);
    assert_eq!(game.document(gua_runtime_clock_copy_status_json)["state"], "running");
}

#[test]
fn the_clock_is_listed_only_once_it_is_enabled() {
    let game = Game::empty();
    let is_listed =
        || game.document(gua_runtime_copy_version_json).to_string().contains("virtual_clock_v1");
    assert!(!is_listed());
    gua_runtime_set_virtual_clock_enabled(game.handle(), 1);
    assert!(is_listed());
}

#[test]
fn a_game_with_no_runtime_is_never_held() {
    assert_eq!(gua_runtime_may_run_frame(None, f64::INFINITY), 1);
}

#[test]
fn a_rest_that_is_too_long_to_count_lasts_until_the_game_is_awaited() {
    for milliseconds in [f64::INFINITY, f64::MAX] {
        let game = Game::with_a_form();
        let it = game.handle();
        thread::scope(|scope| {
            let resting = scope.spawn(|| gua_runtime_rest(it, milliseconds));
            thread::sleep(Duration::from_millis(100));
            assert!(!resting.is_finished(), "{milliseconds:e}");
            assert_eq!(unsafe { gua_runtime_enqueue_click(it, c"buy".as_ptr()) }, 1);
        });
    }
}

#[test]
fn a_negative_time_and_nan_are_no_rest() {
    let game = Game::empty();
    for milliseconds in [-1.0, f64::NEG_INFINITY, f64::NAN] {
        gua_runtime_rest(game.handle(), milliseconds);
        assert_eq!(gua_runtime_may_run_frame(game.handle(), milliseconds), 1);
    }
}
