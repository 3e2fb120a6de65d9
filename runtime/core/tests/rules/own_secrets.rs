//! The secrets that no client sent: passwords that the game or a person entered, sensitive observed
//! values, and the token.

use gua_core::{
    ActionFailure, Elements, NodeView, ObjectView, Sample, Scalar, StateValue, Timing, Visibility,
};
use gua_protocol::{LogLevel, NodeState, ObservationProfile, ObserveSource, Role, ScalarType};
use serde_json::{Value, json};

use crate::arcade::{Arcade, FRAME_MS, key};
use crate::secrets::{field, password, text};
use crate::table::*;

const SECRET: &str = "hunter22";
const SENSITIVE: Visibility = Visibility { allow_player: true, sensitive: true };
const PUBLIC: Visibility = Visibility { allow_player: true, sensitive: false };

fn name(content: &str) -> NodeView<'_> {
    NodeView { id: "name", ..field("Name", content) }
}

fn saved(content: &str) -> NodeView<'_> {
    NodeView { state: NodeState::default(), ..password(content) }
}

fn label(table: &Table, id: &str) -> String {
    table.session.tree().node(id).unwrap().label.to_string()
}

fn observe(table: &mut Table, name: &str, visibility: Visibility) -> u64 {
    table.session.register_standing_value(ObserveSource::World, "", name, visibility).unwrap()
}

fn sample(table: &mut Table, id: u64, text: &str) {
    let sample = Sample::Scalar(Scalar::Text(text.as_bytes()));
    table.session.sample(id, &sample, Timing::Staged).unwrap();
}

fn log(table: &mut Table, message: &str) {
    table.session.add_log(LogLevel::Info, message, table.now);
}

/// Repeats the text everywhere, in the order of an adapter's frame: the password field comes last.
fn tattle(table: &mut Table, value: u64, copy: &str, in_field: &str) {
    let copy = &format!("it is {copy}");
    log(table, copy);
    sample(table, value, copy);
    let (tags, state) = ([copy.as_str()], [("said", StateValue::Text(copy.as_str()))]);
    let sign = ObjectView::new("sign", "prop", copy);
    let visible_to_player = true;
    table.show_world(&[ObjectView {
        description: copy,
        tags: &tags,
        state: &state,
        visible_to_player,
        ..sign
    }]);
    table.show(&[text("copy", copy), saved(in_field)]);
}

/// A table with a subscription to the public value, whose id comes with it.
fn watched() -> (Table, u64, Value) {
    let mut table = Table::new();
    let value = observe(&mut table, "copy", PUBLIC);
    tattle(&mut table, value, "nothing", "");
    let id = table.read("subscribe_observations")["subscriptionId"].take();
    (table, value, json!({ "type": "poll_observations", "subscriptionId": id }))
}

#[track_caller]
fn assert_scrubbed_everywhere(table: &mut Table, poll: Value, secret: &str) {
    let reads = ["get_ui_tree", "get_logs", "get_world_object_tree", "get_observe_snapshot"];
    for request in reads.map(|it| json!({ "type": it })).into_iter().chain([poll]) {
        let reply = table.ask(request).to_string();
        assert!(reply.contains("[redacted]") && !reply.contains(secret), "{reply}");
    }
}

#[test]
fn a_password_that_no_client_typed_is_scrubbed_in_the_frame_that_first_has_it() {
    let (mut table, value, poll) = watched();
    tattle(&mut table, value, SECRET, SECRET);
    assert_scrubbed_everywhere(&mut table, poll, SECRET);
}

#[test]
fn a_sensitive_value_is_scrubbed_in_the_frame_that_first_has_it() {
    let (mut table, value, poll) = watched();
    let vault = observe(&mut table, "vault", SENSITIVE);
    log(&mut table, SECRET);
    sample(&mut table, value, SECRET);
    sample(&mut table, vault, SECRET);
    tattle(&mut table, value, SECRET, "");
    assert_scrubbed_everywhere(&mut table, poll, SECRET);

    table.send(json!({ "type": "act", "locator": { "id": "pin" }, "action": { "type": "focus" } }));
    let id = table.take().unwrap().request_id;
    table.session.complete_request(id, Err(ActionFailure::handler_failed("swordfish")), table.now);
    sample(&mut table, vault, "swordfish");
    table.show(&[]);
    assert!(table.error().ends_with("[redacted]"));
}

#[test]
fn the_token_is_scrubbed_from_a_url_that_the_game_shows() {
    for token in ["0123456789abcdef0123456789abcdef", "game"] {
        let (mut table, value, poll) = watched();
        table.session.withhold_token(Some(token));
        tattle(&mut table, value, &format!("ws://127.0.0.1:9/{token}"), "");
        assert_scrubbed_everywhere(&mut table, poll, token);

        table.show(&[button("new", "New game")]);
        assert_eq!(label(&table, "new"), "New game");
    }
}

#[test]
fn each_text_of_a_sensitive_list_is_a_secret_however_long() {
    let mut table = Table::showing(&[]);
    let codes = observe(&mut table, "codes", SENSITIVE);
    let long: String = (0..2000).map(|it| format!("鍵{it}")).collect();
    let items = [SECRET, &long, "no"].map(|it| Scalar::Text(it.as_bytes()));
    let list = Elements { element_type: ScalarType::String, enum_type: b"", items: &items };
    table.session.sample(codes, &Sample::List(list), Timing::Staged).unwrap();
    table.show(&[text("copy", &format!("{SECRET}, {long}, no"))]);
    assert_eq!(label(&table, "copy"), "[redacted], [redacted], no");
}

#[test]
fn ten_times_the_copies_in_a_list_cost_about_ten_times_as_much() {
    let cost = |count: usize| {
        let mut table = Table::showing(&[]);
        let lists = [observe(&mut table, "codes", SENSITIVE), observe(&mut table, "copy", PUBLIC)];
        let codes = Vec::from_iter((0..=count).map(|it| format!("code {it:04}")));
        let items = Vec::from_iter(codes.iter().map(|it| Scalar::Text(it.as_bytes())));
        let mut show = |items| {
            let list = Elements { element_type: ScalarType::String, enum_type: b"", items };
            for id in lists {
                table.session.sample(id, &Sample::List(list), Timing::Staged).unwrap();
            }
            table.show(&[]);
        };
        show(&items[1..]);
        allocation_counter::measure(|| show(&items)).bytes_total
    };
    assert!(cost(400) < 20 * cost(40));
}

#[test]
fn a_long_sensitive_text_that_keeps_changing_is_not_kept_many_times_over() {
    let mut table = Table::showing(&[]);
    let save = observe(&mut table, "save", SENSITIVE);
    let version = |number: u32| format!("save {number}, ").repeat(10_000);
    let kept = allocation_counter::measure(|| {
        (0..20).for_each(|number| sample(&mut table, save, &version(number)));
    });
    assert!(kept.bytes_current < 500_000, "{kept:?}");
    table.show(&[text("late", &version(18))]);
    assert_eq!(label(&table, "late"), "[redacted]");
}

#[test]
fn a_password_that_is_part_of_the_mask_is_neither_uncovered_nor_told_by_it() {
    let mut table = Table::showing(&[]);
    for time in 0..3 {
        log(&mut table, "acted");
        table.show(&[saved("acted"), text("clock", &format!("acted {time}"))]);
        assert_eq!(label(&table, "clock"), format!("[redacted] {time}"));
    }
    log(&mut table, "acted");
    table.show(&[saved(SECRET)]);
    assert_eq!(table.log(), ["[redacted]"; 4]);
}

#[test]
fn a_password_is_found_in_the_json_that_a_game_logs() {
    let secret = r#"hun"ter\22"#;
    let mut table = Table::showing(&[saved(secret)]);
    log(&mut table, &json!({ "password": secret }).to_string());
    assert_eq!(table.log(), [r#"{"password":"[redacted]"}"#]);
}

#[test]
fn no_client_hears_of_a_log_entry_or_an_object_before_the_frame_that_may_show_it_to_be_secret() {
    let (mut table, _, _) = watched();
    table.read("subscribe_tree");
    log(&mut table, SECRET);
    table.show_world(&[ObjectView::new("sign", "prop", SECRET)]);
    table.send(json!({ "type": "wait", "until": { "object": { "id": "sign" } } }));
    table.send(json!({ "type": "get_logs" }));
    assert_eq!(table.message(), None);

    table.show(&[saved(SECRET)]);
    let heard = Vec::from_iter(std::iter::from_fn(|| table.message()).map(|it| it.to_string()));
    assert_eq!(heard.len(), 3);
    assert!(heard.iter().all(|it| it.contains("[redacted]") && !it.contains(SECRET)), "{heard:?}");
}

#[test]
fn a_subscriber_gets_the_tree_at_once_and_the_log_with_the_frame_of_the_first_password_field() {
    let mut table = Table::showing(&[]);
    table.read("subscribe_tree");
    table.show(&[button("login", "Log in")]);
    log(&mut table, SECRET);
    assert_eq!(table.message().unwrap()["logs"], json!([]));
    assert_eq!(table.message(), None);

    table.show(&[saved(SECRET)]);
    assert_eq!(table.message().unwrap()["logs"][0]["message"], "[redacted]");
}

#[test]
fn the_log_of_a_game_that_has_stopped_can_still_be_read() {
    let mut table = Table::showing(&[]);
    log(&mut table, "last words");
    table.send(json!({ "type": "get_logs" }));
    table.now = table.session.next_deadline(table.client).unwrap();
    table.pass_ms(0);
    assert_eq!(table.result()[0]["message"], "last words");
}

#[test]
fn what_was_logged_before_any_client_came_is_scrubbed_too() {
    let mut table = Table::new();
    log(&mut table, SECRET);
    table.session.skip_frame();
    table.pass_ms(1000);
    table.client = table.session.connect(false);
    table.send(json!({ "type": "get_logs" }));
    table.show(&[saved(SECRET)]);
    assert_eq!(table.result()[0]["message"], "[redacted]");
}

#[test]
fn a_password_that_is_typed_and_erased_stays_secret_and_its_beginnings_do_not() {
    let mut table = Table::showing(&[saved("")]);
    let mut last = "";
    for length in (1..=SECRET.len()).chain((0..SECRET.len()).rev()) {
        let (typed, clock) = (&SECRET[..length], format!("Treasure hunt {length}"));
        table.show(&[saved(typed), text("late", last), text("clock", &clock)]);
        assert_eq!(label(&table, "late"), if last.len() < 4 { last } else { "[redacted]" });
        assert_eq!(label(&table, "clock"), clock);
        last = typed;
    }
    table.show(&[]);
    table.show(&[text("next", &format!("A hunter, not {SECRET}"))]);
    assert_eq!(label(&table, "next"), "A hunter, not [redacted]");
}

#[test]
fn values_that_change_or_end_in_every_frame_displace_no_other_secret() {
    let mut table = Table::showing(&[saved(SECRET)]);
    let [vault, nonce] = ["vault", "nonce"].map(|it| observe(&mut table, it, SENSITIVE));
    sample(&mut table, vault, "swordfish");
    sample(&mut table, vault, "");
    for frame in 100..400 {
        let passing = observe(&mut table, "passing", SENSITIVE);
        sample(&mut table, passing, &format!("passing {frame}"));
        sample(&mut table, nonce, &format!("nonce {frame}"));
        table.show(&[]);
        table.session.unregister_value(passing).unwrap();
    }
    table.show(&[text("copy", &format!("{SECRET}, swordfish, nonce 399, nonce 100"))]);
    assert_eq!(label(&table, "copy"), "[redacted], [redacted], [redacted], nonce 100");
}

#[test]
fn a_frame_that_repeats_its_secrets_and_their_copies_allocates_nothing() {
    let (mut table, value, _) = watched();
    let vault = observe(&mut table, "vault", SENSITIVE);
    let mut frame = || {
        sample(&mut table, vault, "swordfish");
        sample(&mut table, value, "swordfish");
        table.show_world(&[ObjectView::new("sign", "prop", SECRET)]);
        table.show(&[saved(SECRET), text("copy", SECRET)]);
    };
    frame();
    frame();
    assert_eq!(allocation_counter::measure(frame).count_total, 0);
    assert_eq!(label(&table, "copy"), "[redacted]");
}

/// What a client hears after it has entered a guess, in a game that shows its secret on a clock.
fn hearing(secret: &str, guess: &str, enter: fn(&mut Arcade, &str) -> String) -> [Value; 3] {
    let mut arcade = Arcade::new();
    let show = |table: &mut Table, entered: &str, time: u8| {
        let (greeting, clock) = (format!("Hi {entered}"), format!("{secret} {time}"));
        log(table, "a frame");
        table.show(&[saved(secret), name(entered), text("hi", &greeting), text("clock", &clock)]);
        log(table, &greeting);
    };
    show(&mut arcade.table, "", 0);
    let entered = enter(&mut arcade, guess);
    let table = &mut arcade.table;
    (1..6).for_each(|time| show(table, &entered, time));
    table.pass_ms(1000);
    let until = json!({ "locator": { "id": "hi" }, "value": guess });
    table.send(json!({ "type": "wait", "until": until, "timeoutMs": 1 }));
    table.pass_ms(1);
    [table.error().into(), table.read("get_diagnostics"), table.read("poll_events")]
}

#[test]
fn a_right_guess_is_answered_like_a_wrong_one() {
    fn fill(arcade: &mut Arcade, guess: &str, kept: usize) -> String {
        arcade.submit(json!({ "type": "set_value", "nodeId": "name", "value": guess }));
        arcade.table.perform(&guess[..kept]);
        guess[..kept].to_owned()
    }
    let ways: [fn(&mut Arcade, &str) -> String; 4] = [
        |arcade, guess| fill(arcade, guess, guess.len()),
        |arcade, guess| fill(arcade, guess, guess.len().min(9)),
        |arcade, guess| {
            arcade.submit(json!({ "type": "text_input", "text": guess }));
            arcade.serve();
            guess.to_owned()
        },
        |arcade, guess| {
            for digit in guess.chars() {
                for command in ["key_down", "key_up"] {
                    arcade.submit(key(command, &format!("Digit{digit}")));
                    let Table { session, now, .. } = &mut arcade.table;
                    let input = session.take_input(*now).unwrap();
                    session.tick_input(FRAME_MS, *now);
                    session.complete_input(input.request_id, None, *now);
                }
            }
            guess.to_owned()
        },
    ];
    for (enter, guess) in ways.into_iter().flat_map(|it| [(it, "4711"), (it, "470947114712")]) {
        assert_eq!(hearing("4711", guess, enter), hearing("8086", guess, enter));
    }
}

#[test]
fn a_list_of_guesses_uncovers_no_later_copy() {
    let mut table = Table::showing(&[saved("4711"), name("")]);
    let guesses = "4710 4711 4712";
    table.ask(json!({ "type": "set_value", "nodeId": "name", "value": guesses }));
    table.perform(guesses);
    table.show(&[saved("4711"), name(guesses), text("status", guesses)]);
    table.show(&[saved("4711"), name(guesses), text("status", "It was 4711")]);
    assert_eq!(label(&table, "status"), "It was [redacted]");
}

#[test]
fn the_players_view_of_a_debug_game_does_not_depend_on_its_secrets() {
    let view = |secret| {
        let (mut table, value, _) = watched();
        let player = ObservationProfile::Player;
        let (subscription, _) = table.session.subscribe_observations(player);
        tattle(&mut table, value, SECRET, secret);
        let session = &mut table.session;
        json!([
            session.player_tree().to_wire(),
            session.world_tree(player).to_wire(),
            session.observe_snapshot(player).into_wire(),
            session.poll_observations(subscription).unwrap().into_wire(),
        ])
    };
    assert_eq!(view(SECRET), view("swordfish"));
}

#[test]
fn the_captions_of_a_sensitive_panel_are_not_hunted_on_screen() {
    let inside = NodeView { sensitive: true, role: Role::Button, ..text("inside", "Cancel") };
    let table = Table::showing(&[inside, button("outside", "Cancel")]);
    assert_eq!(label(&table, "outside"), "Cancel");
}

#[test]
fn a_timeline_says_whether_any_of_its_frames_showed_a_password_field() {
    let play = |field: NodeView| {
        let mut arcade = Arcade::new();
        let step = json!({ "frame": 2, "input": key("press_physical_key", "KeyA") });
        arcade.table.send(json!({ "type": "play_input", "steps": [step] }));
        arcade.run(1);
        arcade.table.show(&[field]);
        arcade.run(8);
        arcade.table.result()["sensitive"].take()
    };
    assert_eq!(play(password("")), true);
    assert_eq!(play(hidden(password(""))), Value::Null);
    assert_eq!(play(name("")), Value::Null);
}
