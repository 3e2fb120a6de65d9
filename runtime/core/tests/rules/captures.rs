use gua_core::Image;
use serde_json::{Value, json};

use crate::table::*;

fn pixel() -> Image {
    Image::rgba(1, 1, vec![1, 2, 3, 255]).unwrap()
}

#[test]
fn captures_that_are_ready_together_share_one_image() {
    let mut table = Table::showing(&[]);
    let ids = [0, 1, 2].map(|after| table.session.enqueue_capture(after).unwrap());
    let request = table.session.take_capture().unwrap();
    assert_eq!((request.request_id, request.after_frame_sequence), (ids[0], 1));

    assert!(table.session.complete_capture(request.request_id, Ok(pixel()), table.now));
    let ended =
        ids.map(|id| table.session.capture_result(id).map(|it| it.to_wire().unwrap().request_id));
    assert_eq!(ended, [Some(1), Some(2), None]);
}

#[test]
fn an_image_that_was_taken_before_a_reset_is_neither_delivered_nor_stored() {
    let mut table = Table::showing(&[]);
    table.send(json!({ "type": "capture_screenshot" }));
    let request = table.session.take_capture().unwrap();
    table.reset_in_process(0);

    assert!(!table.session.complete_capture(request.request_id, Ok(pixel()), table.now));
    let failure: Value = serde_json::from_str(&table.error()).unwrap();
    assert_eq!(
        failure,
        json!({ "requestId": 1, "sessionEpoch": 2, "frameSequence": 0, "unavailable": "stale_session" })
    );
    assert!(table.session.screenshot().is_none());
}

#[test]
fn a_capture_is_withdrawn_when_it_times_out_or_its_client_leaves() {
    let mut table = Table::showing(&[]);
    table.send(json!({ "type": "capture_screenshot", "timeoutMs": 0 }));
    table.pass_ms(1);
    assert_eq!(table.error(), "capture_screenshot timed out");

    table.send(json!({ "type": "capture_screenshot" }));
    table.session.disconnect(table.client);
    assert!(table.session.take_capture().is_none());
}

#[test]
fn pixels_must_fill_their_size() {
    assert!(Image::rgba(2, 1, vec![0; 4]).is_err());
    assert!(Image::rgba(0, 0, Vec::new()).is_err());
}
