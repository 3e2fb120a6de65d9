//! Captures, from request to result.

use std::ptr::null;

use gua_host::protocol::CaptureResult;
use gua_runtime::structs::*;
use gua_runtime::*;
use serde_json::{Value, json};

use crate::game::*;

fn ask(game: &Game, after_frame: u64) -> u64 {
    let mut id = 0;
    assert_eq!(
        unsafe { gua_runtime_enqueue_screenshot_request(game.handle(), after_frame, &mut id) },
        1
    );
    id
}

fn take(game: &Game) -> Option<gua_screenshot_request_t> {
    let mut request = sized();
    (unsafe { gua_runtime_consume_screenshot_request(game.handle(), &mut request) } == 1)
        .then_some(request)
}

fn result(game: &Game, id: u64) -> Value {
    parse(game.copy(|it, buffer, size| unsafe {
        gua_runtime_poll_screenshot_result_json(it, id, buffer, size)
    }))
}

fn send_pixels(game: &Game, id: u64, width: i32) -> i32 {
    let pixels = [255; 8];
    unsafe { gua_runtime_complete_screenshot_rgba(game.handle(), id, pixels.as_ptr(), 8, width, 1) }
}

#[test]
fn pixels_answer_the_whole_batch_once_they_fill_their_size() {
    let game = Game::with_a_form();
    let (first, second, later) = (ask(&game, 0), ask(&game, 0), ask(&game, 1));
    assert_eq!(take(&game).unwrap().request_id, first);
    assert_eq!([3, -2, 2].map(|width| send_pixels(&game, first, width)), [-1, -1, 1]);

    let capture = result(&game, second);
    assert_eq!((&capture["requestId"], &capture["width"]), (&json!(second), &json!(2)));
    assert!(capture["dataUri"].as_str().unwrap().starts_with("data:image/png;base64,iVBOR"));
    assert_eq!(game.document(gua_runtime_copy_screenshot_json)["dataUri"], capture["dataUri"]);
    assert_eq!([second, later].map(|id| result(&game, id)), [Value::Null, Value::Null]);
}

#[test]
fn an_adapter_without_an_image_says_why() {
    let game = Game::with_a_form();
    let answers = [
        (CaptureResult::Headless.code(), "headless"),
        (CaptureResult::RenderingDisabled.code(), "rendering_disabled"),
        (CaptureResult::Available.code(), "unsupported"),
        (99, "unsupported"),
    ];
    for (code, reason) in answers {
        let id = ask(&game, 0);
        take(&game).unwrap();
        assert_eq!(
            unsafe {
                gua_runtime_complete_screenshot_request(game.handle(), id, code, null(), 0, 0)
            },
            1
        );
        assert_eq!(result(&game, id)["unavailable"], reason);
    }
}

#[test]
fn an_image_that_comes_after_a_reset_or_a_cancel_is_dropped() {
    let game = Game::with_a_form();
    let cancelled = ask(&game, 0);
    take(&game).unwrap();
    assert_eq!(gua_runtime_cancel_screenshot_request(game.handle(), cancelled), 1);
    assert_eq!(send_pixels(&game, cancelled, 2), 0);

    let stale = ask(&game, 0);
    take(&game).unwrap();
    game.reset(0);
    assert_eq!(send_pixels(&game, stale, 2), 0);
    assert_eq!(result(&game, stale)["unavailable"], "stale_session");
}

#[test]
fn a_stored_image_has_no_negative_size() {
    let (game, uri) = (Game::empty(), c"data:image/png;base64,AA==");
    unsafe { gua_runtime_set_screenshot(game.handle(), uri.as_ptr(), 4, -1) };
    let stored = json!({ "dataUri": uri.to_str().unwrap(), "width": 4, "height": 0 });
    assert_eq!(game.document(gua_runtime_copy_screenshot_json), stored);
}
