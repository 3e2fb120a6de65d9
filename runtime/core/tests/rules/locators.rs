use gua_core::{ActionFailure, NodeView};
use gua_protocol::{ActionError, limits};
use serde_json::{Value, json};

use crate::table::*;

fn click(locator: Value) -> Value {
    json!({ "id": 1, "type": "act", "locator": locator, "action": { "type": "click" } })
}

fn wait(until: Value) -> Value {
    json!({ "id": 1, "type": "wait", "until": until })
}

fn start() -> NodeView<'static> {
    button("title/start", "Start")
}

#[test]
fn act_queues_its_action_in_the_first_frame_that_is_ready_and_not_before() {
    let mut table = Table::showing(&[]);
    table.send(click(json!({ "name": "Start" })));
    for not_ready in [hidden(start()), disabled(start()), at(1.0, start()), at(2.0, start())] {
        table.show(&[not_ready]);
        assert!(table.take().is_none());
    }
    table.show(&[at(2.0, start())]);
    table.perform("");

    assert_eq!(table.result()["nodeId"], "title/start");
    assert_eq!(table.session.status().unconsumed_event_count, 0);
}

#[test]
fn a_timeout_tells_the_story_of_the_wait() {
    let cover = || panel("fade", None);
    let mut table = Table::showing(&[]);
    table.send(click(json!({ "role": "button", "name": "Start" })));
    table.show(&[]);
    for _ in 0..3 {
        table.show(&[disabled(start()), cover()]);
    }
    table.show(&[start(), cover()]);
    let id = table.take().unwrap().request_id;
    table.session.complete_request(id, Err(ActionFailure::covered_by("fade")), table.now);
    table.pass_ms(limits::DEFAULT_WAIT_TIMEOUT_MS);

    let story = r#"timeout: could not click button "Start" within 5 s
  frames 2-3  no node matched
  frames 4-6  matched "title/start", but it was disabled
  frame 7     matched "title/start", but it was covered by panel "fade" (id "fade")
Nothing was done."#;
    assert_eq!(table.error(), story);
}

#[test]
fn a_timeout_suggests_near_matches() {
    let mut table = Table::showing(&[button("quit", "Quit"), button("go", "Start game")]);
    table.send(click(json!({ "name": "start" })));
    table.pass_ms(limits::DEFAULT_WAIT_TIMEOUT_MS);
    let ending = "Near matches:\n  button \"Start game\" (id \"go\")\nNothing was done.";
    assert!(table.error().ends_with(ending));
}

#[test]
fn an_action_that_was_not_taken_in_time_never_fires() {
    let mut table = Table::showing(&[start()]);
    table.send(click(json!({ "name": "Start" })));
    table.pass_ms(limits::DEFAULT_WAIT_TIMEOUT_MS);

    assert!(table.error().contains("the game did not take the action"));
    assert!(table.take().is_none());
}

#[test]
fn an_action_that_the_game_has_taken_may_end_after_the_timeout() {
    let mut table = Table::showing(&[start()]);
    table.send(click(json!({ "name": "Start" })));
    let id = table.take().unwrap().request_id;
    table.pass_ms(limits::DEFAULT_WAIT_TIMEOUT_MS);
    assert_eq!(table.ask(json!({ "type": "cancel", "commandId": 1 }))["cancelled"], false);

    table.session.complete_request(id, Ok(""), table.now);
    assert_eq!(table.result()["nodeId"], "title/start");
}

#[test]
fn a_client_that_leaves_takes_its_queued_act_with_it() {
    let mut table = Table::showing(&[start()]);
    table.send(click(json!({ "name": "Start" })));
    table.session.disconnect(table.client);
    assert!(table.take().is_none() && !table.session.wants_tree());
}

#[test]
fn a_locator_ignores_a_frame_whose_collection_began_before_the_last_action_ended() {
    let mut table = Table::showing(&[start()]);
    table.send(click(json!({ "name": "Start" })));
    table.begin();
    table.frames.register(&start());
    table.perform("");
    table.result();

    table.send(wait(json!({ "locator": { "name": "Start" } })));
    table.end().unwrap();
    assert!(table.message().is_none());
    table.show(&[start()]);
    assert_eq!(table.result()["nodes"][0]["id"], "title/start");
}

#[test]
fn the_empty_tree_of_a_new_epoch_does_not_count_as_gone() {
    let mut table = Table::showing(&[start()]);
    table.reset_in_process(1);
    table.send(wait(json!({ "locator": { "name": "Start" }, "present": false })));
    table.show(&[start()]);
    assert!(table.message().is_none());
}

#[test]
fn two_visible_matches_are_listed_and_a_hidden_twin_is_no_rival() {
    let mut table = Table::showing(&[button("a", "Back"), button("b", "Back")]);
    let error = table.refusal(click(json!({ "name": "Back" })));
    assert!(
        error.starts_with("ambiguous: ")
            && error.contains("id \"a\"")
            && error.contains("id \"b\"")
    );

    table.show(&[hidden(button("a", "Back")), button("b", "Back")]);
    table.send(click(json!({ "name": "Back" })));
    assert_eq!(table.perform("").node_id.unwrap(), "b");
}

#[test]
fn returned_changes_run_from_the_tree_that_was_acted_on() {
    let mut table = Table::showing(&[start()]);
    let mut request = click(json!({ "name": "Start" }));
    request["returnChanges"] = json!(true);
    table.send(request);
    table.perform("");
    assert!(table.message().is_none());

    table.show(&[button("level", "")]);
    let result = table.result();
    assert_valid("ActResult", &result);
    assert_eq!(result["changes"]["removed"], json!(["title/start"]));
    assert_eq!(result["changes"]["added"][0]["node"]["id"], "level");
}

#[test]
fn a_click_that_quits_the_game_is_answered_though_no_frame_follows() {
    let mut table = Table::showing(&[start()]);
    let mut request = click(json!({ "name": "Start" }));
    request["returnChanges"] = json!(true);
    table.send(request);
    table.perform("");

    table.session.conclude(table.now);
    let result = table.result();
    assert_eq!(result["nodeId"], "title/start");
    assert_eq!(result["changes"]["removed"], json!([]));
}

#[test]
fn a_value_that_never_rests_makes_a_short_story() {
    let mut table = Table::new();
    table.send(wait(json!({ "locator": { "id": "score" }, "text": "done" })));
    for score in 0..1000 {
        table.show(&[button("score", &score.to_string())]);
    }
    table.pass_ms(limits::DEFAULT_WAIT_TIMEOUT_MS);
    let error = table.error();
    assert!(error.lines().count() == 10 && error.ends_with("its text was \"999\""), "{error}");
}

#[test]
fn a_retry_that_is_in_flight_at_the_timeout_ends_it_with_the_whole_story() {
    let mut table = Table::showing(&[start(), panel("fade", None)]);
    table.send(click(json!({ "name": "Start" })));
    let id = table.take().unwrap().request_id;
    table.pass_ms(limits::DEFAULT_WAIT_TIMEOUT_MS);
    table.session.complete_request(id, Err(ActionFailure::covered_by("fade")), table.now);

    assert!(table.error().ends_with("covered by panel \"fade\" (id \"fade\")\nNothing was done."));
}

#[test]
fn an_action_that_failed_after_the_game_had_its_input_is_not_tried_again() {
    for is_player in [false, true] {
        let mut table = Table::new();
        if is_player {
            table.session.restrict_to_player();
        }
        table.show(&[start()]);
        table.send(click(json!({ "name": "Start" })));
        table.show(&[start()]);
        let id = table.take().unwrap().request_id;
        let swallowed = ActionFailure::from(ActionError::Hidden).after_input();
        table.session.complete_request(id, Err(swallowed), table.now);
        table.show(&[start()]);

        assert!(table.take().is_none());
        assert!(table.error().starts_with("hidden: could not click"));
    }
}

#[test]
fn a_line_break_in_a_label_counts_as_a_space() {
    let mut table = Table::showing(&[button("a", " Dodge the\r\n  Creeps"), button("b", "Dodge")]);
    for locator in
        [json!({ "name": "Dodge the Creeps" }), json!({ "text": "the Cr", "match": "contains" })]
    {
        assert_eq!(table.ask(wait(json!({ "locator": locator })))["nodes"][0]["id"], "a");
    }
}
