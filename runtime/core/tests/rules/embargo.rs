//! What waits for the next frame is late, and never lost.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Wake, Waker};

use gua_core::{ActionFailure, ObjectView};
use gua_protocol::{LogLevel, limits};
use serde_json::json;

use crate::secrets::password;
use crate::table::*;

#[derive(Default)]
struct Bell(AtomicBool);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[test]
fn the_inspector_follows_a_game_whose_world_frames_come_after_its_ui_frames() {
    let mut table = Table::new();
    table.client = table.session.connect(true);
    let mut frame = |label: &str| {
        table.show(&[password("hunter22"), button("ok", label)]);
        table.show_world(&[ObjectView::new("sign", "prop", label)]);
        table.message().expect("no push")["snapshot"].take()
    };
    frame("one");
    let snapshot = frame("two");
    assert_eq!(snapshot["uiTree"]["nodes"][1]["label"], "two");
    assert_eq!(snapshot["worldObjectTree"]["objects"][0]["label"], "one");

    table.pass_ms(limits::CATCH_UP_TIMEOUT_MS);
    let push = table.message().unwrap();
    assert_eq!(push["snapshot"]["worldObjectTree"]["objects"][0]["label"], "two");
}

#[test]
fn a_host_is_told_to_set_its_alarm_for_an_error_that_no_frame_may_come_to_release() {
    let mut table = Table::showing(&[button("ok", "OK")]);
    table.send(json!({ "type": "act", "locator": { "id": "ok" }, "action": { "type": "click" } }));
    let id = table.take().unwrap().request_id;
    let bell = Arc::new(Bell::default());
    assert!(table.session.poll_message(table.client, &Waker::from(bell.clone())).is_pending());

    table.session.complete_request(id, Err(ActionFailure::handler_failed("it broke")), table.now);
    assert!(bell.0.load(Ordering::Relaxed));
    assert_eq!(table.session.next_deadline(table.client).unwrap().as_millis(), 250);
    table.pass_ms(250);
    assert!(table.error().ends_with("it broke"));
}

#[test]
fn a_subscriber_gets_what_a_game_logs_as_it_quits() {
    let mut table = Table::showing(&[]);
    table.read("subscribe_tree");
    table.session.add_log(LogLevel::Info, "last words", table.now);
    table.session.conclude(table.now);
    let last = table.session.take_reply(table.client).expect("nothing is left to send");
    assert!(last.into_text().contains("last words"));
}
