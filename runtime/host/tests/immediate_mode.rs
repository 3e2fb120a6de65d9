//! An immediate-mode adapter takes a widget's requests in the middle of its frame.

use gua_host::protocol::{Action, ObservationProfile, Role};
use gua_host::{ActionRequest, NodeView, ObjectView, Runtime};

const SECRET: &str = "hunter22";

/// A field with a greeting after it, and a second field before it that never changes.
fn run_frame(runtime: &Runtime, content: &mut String) {
    let field = |id, value| NodeView { value: Some(value), ..NodeView::new(id, Role::Textbox, "") };
    runtime.begin_frame("login");
    runtime.register_node(&field("early", "12"));
    if let Some((id, _)) = runtime.take_request_for(Action::SetValue, "early") {
        runtime.complete_request(id, Ok(String::new()));
    }
    if let Some((id, request)) = runtime.take_request_for(Action::SetValue, "pin") {
        content.clone_from(&request.value);
        runtime.complete_request(id, Ok(String::new()));
    }
    runtime.register_node(&field("pin", content));
    runtime.register_node(&NodeView::new("greeting", Role::Text, &format!("Hello {content}")));
    runtime.end_frame().unwrap();
}

fn fill_secretly(runtime: &Runtime, id: &str, value: &str) {
    let plain = ActionRequest::new(Action::SetValue, id);
    let request = ActionRequest { value: value.to_owned(), sensitive: true, ..plain };
    runtime.with_session(|session, now| session.enqueue(request, now)).unwrap();
}

#[test]
fn a_secret_is_kept_out_of_the_very_frame_in_which_it_is_typed() {
    let (runtime, mut content) = (Runtime::new(), String::new());
    run_frame(&runtime, &mut content);
    fill_secretly(&runtime, "pin", SECRET);
    for _ in 0..2 {
        run_frame(&runtime, &mut content);
        let tree = runtime.tree().to_json();
        assert!(!tree.contains(SECRET) && tree.contains("Hello [redacted]"), "{tree}");
    }
}

#[test]
fn a_control_that_was_registered_before_it_got_a_secret_is_masked_in_the_next_frame() {
    let (runtime, mut content) = (Runtime::new(), String::new());
    run_frame(&runtime, &mut content);
    fill_secretly(&runtime, "early", "12");
    run_frame(&runtime, &mut content);
    assert!(!runtime.repeat_frame());

    run_frame(&runtime, &mut content);
    assert_eq!(runtime.tree().node("early").unwrap().value, None);
}

#[test]
fn a_secret_is_kept_out_of_a_world_frame_that_is_open_when_it_is_typed() {
    let (runtime, mut content) = (Runtime::new(), String::new());
    runtime.set_world_enabled(true);
    run_frame(&runtime, &mut content);
    fill_secretly(&runtime, "pin", SECRET);

    runtime.begin_world_frame("lobby").unwrap();
    run_frame(&runtime, &mut content);
    let tags = ["[redacted]", &content, "hero"];
    runtime.register_object(&ObjectView { tags: &tags, ..ObjectView::new("me", "hero", &content) });
    runtime.end_world_frame().unwrap();

    let world = runtime.with_session(|session, _| session.world_tree(ObservationProfile::Debug));
    let hero = world.to_wire().objects.remove(0);
    assert_eq!(hero.label.unwrap(), "[redacted]");
    assert_eq!(hero.tags.unwrap(), ["[redacted]", "hero"]);
}
