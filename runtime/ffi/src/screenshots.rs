//! Captures, from the adapter's side and from that of a test inside the game.

use std::ffi::{c_char, c_int};

use gua_host::Image;
use gua_host::protocol::{CaptureResult, CaptureUnavailable};

use crate::handle::{gua_runtime_t, guard, guard_void};
use crate::memory::{Buffer, Output, c_text, slot};
use crate::structs::{gua_screenshot_request_t, gua_text_t};

/// Takes every capture that is ready, as one request. Returns 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_consume_screenshot_request(
    runtime: Option<&gua_runtime_t>,
    request: *mut gua_screenshot_request_t,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let output = unsafe { Output::new(request) }?;
        let capture = runtime.host.take_capture()?;
        output.fill(&gua_screenshot_request_t {
            struct_size: 0,
            request_id: capture.request_id,
            session_epoch: capture.session_epoch,
            after_frame_sequence: capture.after_frame_sequence,
        });
        Some(true)
    })
}

/// Answers a request with rows of 8-bit RGBA, top row first. They are encoded off the game's thread.
///
/// Returns 1 if delivered, and 0 after a reset or a timeout. Returns -1, and leaves the request open,
/// if the pixels do not fill that size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_complete_screenshot_rgba(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    pixels: *const u8,
    size: usize,
    width: c_int,
    height: c_int,
) -> c_int {
    // SAFETY: the contract.
    let pixels = unsafe { gua_text_t { data: pixels, size }.bytes() }.unwrap_or_default();
    guard(runtime, |runtime| match Image::rgba(extent(width), extent(height), pixels.to_vec()) {
        Ok(image) => Some(runtime.host.complete_capture(request_id, Ok(image)).into()),
        Err(_) => Some(-1),
    })
}

/// Answers a request with a capture result and, if that is "available", a PNG as a data URI.
///
/// An unknown result, or one with no image, is "unsupported". Returns 0 after a reset or a timeout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_complete_screenshot_request(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    result: c_int,
    data_uri: *const c_char,
    width: c_int,
    height: c_int,
) -> c_int {
    guard(runtime, |runtime| {
        let result = CaptureResult::from_code(result);
        let is_available = result == Some(CaptureResult::Available);
        // SAFETY: the contract.
        let image =
            is_available.then(|| unsafe { encoded_image(data_uri, width, height) }).flatten();
        let reason = result.and_then(|result| CaptureUnavailable::from_name(result.name()));
        let outcome = image.ok_or(reason.unwrap_or(CaptureUnavailable::Unsupported));
        Some(runtime.host.complete_capture(request_id, outcome))
    })
}

/// Replaces the image that `get_screenshot` returns. A null or empty URI removes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_set_screenshot(
    runtime: Option<&gua_runtime_t>,
    data_uri: *const c_char,
    width: c_int,
    height: c_int,
) {
    // SAFETY: the contract.
    let image = unsafe { encoded_image(data_uri, width, height) };
    guard_void(runtime, |runtime| {
        runtime.host.with_session(|session, _| session.set_screenshot(image))
    });
}

/// Asks for a capture of a later frame than `after_frame`. Returns 1 and sets the id, or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_enqueue_screenshot_request(
    runtime: Option<&gua_runtime_t>,
    after_frame: u64,
    request_id: *mut u64,
) -> c_int {
    guard(runtime, |runtime| {
        // SAFETY: the contract.
        let output = unsafe { slot(request_id) }?;
        output.write(runtime.host.with_session(|session, _| session.enqueue_capture(after_frame))?);
        Some(true)
    })
}

/// Copies how a capture ended: a `CapturedScreenshot` or a `CaptureFailure` in JSON.
///
/// Returns the bytes needed, or 0 if it has not ended. It is forgotten once it has been copied in full.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gua_runtime_poll_screenshot_result_json(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
    buffer: *mut c_char,
    size: c_int,
) -> c_int {
    // SAFETY: the contract.
    let buffer = unsafe { Buffer::new(buffer, size) };
    guard(runtime, |gua_runtime_t { host, .. }| {
        let copy =
            match host.with_session(|session, _| session.capture_result(request_id))?.to_wire() {
                Ok(screenshot) => buffer.whole_json(&screenshot),
                Err(failure) => buffer.whole_json(&failure),
            }?;
        if copy.is_whole {
            host.with_session(|session, _| session.close_capture(request_id));
        }
        Some(copy.needed)
    })
}

/// Forgets a capture at any stage. Returns 0 if it is unknown.
#[unsafe(no_mangle)]
pub extern "C" fn gua_runtime_cancel_screenshot_request(
    runtime: Option<&gua_runtime_t>,
    request_id: u64,
) -> c_int {
    guard(runtime, |runtime| {
        Some(runtime.host.with_session(|session, _| session.close_capture(request_id)))
    })
}

/// # Safety
/// `data_uri` keeps the crate's contract.
unsafe fn encoded_image(data_uri: *const c_char, width: c_int, height: c_int) -> Option<Image> {
    // SAFETY: the caller's promise.
    let data_uri = unsafe { c_text(data_uri) }.filter(|uri| !uri.is_empty())?;
    Some(Image::data_uri(data_uri.into(), extent(width), extent(height)))
}

fn extent(pixels: c_int) -> u32 {
    pixels.try_into().unwrap_or(0)
}
