//! Which schema a document gets, and what is found wrong with it.

use std::time::Duration;

use gua_core::{Request, Session};
use gua_schemas::validate::SchemaName;
use serde_json::{Value, json};

use crate::{EXAMPLES, example, faults, report};

fn used(schema: &str, document: &Value) -> String {
    report(schema, &document.to_string()).schemas.into_keys().collect()
}

/// Each fault's pointer and rule.
fn breaches(document: &Value) -> Vec<String> {
    let faults = report("", &document.to_string()).faults.into_iter();
    faults.map(|it| format!("{} {}", it.pointer, it.rule)).collect()
}

fn lines(documents: &[Value]) -> String {
    documents.iter().map(|document| format!("{document}\n")).collect()
}

fn tree(nodes: &[(&str, Option<&str>, bool)]) -> Value {
    let node = |&(id, parent, focused): &(&str, Option<&str>, bool)| {
        let mut node = json!({
            "id": id, "role": "panel", "visible": true, "enabled": true, "bounds": {}, "actions": [],
            "state": { "focused": focused },
        });
        parent.into_iter().for_each(|parent| node["parentId"] = json!(parent));
        node
    };
    let mut tree = example("UiTree");
    tree["nodes"] = nodes.iter().map(node).collect();
    tree
}

#[test]
fn every_example_gets_the_verdict_that_the_spec_gives_it() {
    for (name, examples) in EXAMPLES.iter() {
        for (valid, _) in examples.round_trips() {
            assert_eq!(faults(name, &valid.to_string()), [""; 0], "{name}: {valid}");
        }
        for invalid in examples.invalid.iter().map(|it| examples.document(it).unwrap()) {
            assert_eq!(report(name, &invalid.to_string()).invalid, 1, "{name}: {invalid}");
        }
    }
}

#[test]
fn a_whole_document_is_recognised() {
    let plain = [
        "UiTree",
        "Version",
        "WorldObjectTree",
        "Diagnostics",
        "ActionEvent",
        "InputActionMap",
        "InputActionMatches",
        "ObserveDocument",
        "SpatialDocument",
        "Push",
        "Scene",
        "Recording",
        "ClockStatus",
        "LogEntry",
    ];
    for name in plain {
        for valid in &EXAMPLES[name].valid {
            assert_eq!(used("", valid), name, "{valid}");
        }
    }
    assert_eq!(used("", &json!([example("LogEntry")])), "Logs");
}

#[test]
fn a_few_faults_do_not_disguise_a_document() {
    let mut tree = tree(&[]);
    tree["schemaVersion"] = json!(1);
    tree.as_object_mut().unwrap().remove("screen");
    let expected = ["1:/schemaVersion must be 2", "1:/screen is required"];
    let mut found = faults("", &tree.to_string());
    found.sort();
    assert_eq!(found, expected);
}

#[test]
fn a_document_that_is_not_plain_is_not_guessed_at() {
    for text in ["{}", "[]", "7", r#"{"name":"x","version":"1"}"#, r#"{"requestId":1}"#] {
        let report = report("", text);
        assert_eq!((report.unrecognised, report.schemas.len()), (1, 0), "{text}");
        assert!(report.faults[0].message.ends_with("--schema"));
    }
}

#[test]
fn a_files_name_covers_its_own_documents_and_no_others() {
    let cases = [
        ("version_v1", example("Version"), "Version"),
        ("ui_tree", example("UiTree"), "UiTree"),
        ("actions", example("ActionEvent"), "ActionEvent"),
        ("actions", example("ActionReceipt"), "ActionReceipt"),
        ("actions", json!({ "type": "click_node", "nodeId": "a" }), "click_node.request"),
        ("observe_v1", example("WrappedChanges"), "ObserveDocument"),
        ("game_input", example("InputState"), "InputState"),
        ("spatial", example("SpatialGrant"), "SpatialDocument"),
        ("envelope", example("ErrorReply"), "ErrorReply"),
    ];
    for (schema, document, expected) in cases {
        assert_eq!(used(schema, &document), expected);
        assert_eq!(faults(schema, &document.to_string()), [""; 0]);
        assert_eq!(report("scene", &document.to_string()).invalid, 1);
    }
    assert!("ui_trees".parse::<SchemaName>().is_err_and(|it| it.to_string().contains("ui_tree,")));
}

#[test]
fn the_runtime_finds_each_fault_in_how_nodes_relate() {
    let tree = tree(&[
        ("root", None, true),
        ("twin", Some("root"), false),
        ("twin", None, false),
        ("orphan", Some("lost"), true),
        ("loop", Some("loop"), false),
    ]);
    let mut found = breaches(&tree);
    found.sort();
    let places = ["2/id", "3/parentId", "3/state/focused", "4/parentId"];
    assert_eq!(found, places.map(|place| format!("/nodes/{place} tree.shape")));
}

#[test]
fn a_tree_is_judged_wherever_it_stands() {
    let orphan = tree(&[("orphan", Some("lost"), false)]);
    let push = json!({ "type": "tree_snapshot", "tree": orphan, "logs": [], "events": [] });
    assert_eq!(breaches(&push), ["/tree/nodes/0/parentId tree.shape"]);
    let reply = json!({ "id": 1, "ok": true, "result": orphan });
    assert_eq!(breaches(&reply), ["/result/nodes/0/parentId tree.shape"]);
}

#[test]
fn a_chain_of_many_nodes_is_valid_whatever_their_order() {
    let ids: Vec<_> = (0..20_000).map(|index| index.to_string()).collect();
    let links =
        ids.iter().enumerate().map(|(at, id)| (&**id, ids.get(at + 1).map(|it| &**it), false));
    assert_eq!(breaches(&tree(&links.collect::<Vec<_>>())), [""; 0]);
}

#[test]
fn the_runtime_finds_a_repeated_object_action_query_or_enum() {
    let repeated = |definition: &str, list: &str| {
        let mut valid = EXAMPLES[definition].valid.iter();
        let mut document = valid.find(|it| it[list].get(0).is_some()).unwrap().clone();
        document[list] = json!([document[list][0], document[list][0]]);
        document
    };
    assert_eq!(breaches(&repeated("WorldObjectTree", "objects")), ["/objects/1/id world.objects"]);
    assert_eq!(breaches(&repeated("InputActionMap", "actions")), ["/actions/1 input.map"]);
    let submission = json!({ "id": 1, "type": "run_spatial_batch", "batch": repeated("SpatialBatch", "queries") });
    assert_eq!(breaches(&submission), ["/batch/queries/1 spatial.requests"]);
    let mut enums = repeated("EnumDefinitions", "enums");
    enums["enums"][1]["members"] = json!(["Other"]);
    assert!(faults("EnumDefinitions", &enums.to_string())[0].starts_with("1:/enums/1 defines"));
}

#[test]
fn the_runtime_finds_impossible_geometry() {
    let mut ray = example("SpatialRequest");
    ray["segment"]["to"] = ray["segment"]["from"].clone();
    assert_eq!(breaches(&ray), [" spatial.requests"]);
    let mut binding = example("SpatialBinding");
    binding["registration"]["provider"]["up"] = json!({ "x": 0, "y": 2, "z": 0 });
    assert_eq!(breaches(&binding), [" spatial.grant"]);
}

#[test]
fn a_request_is_checked_as_a_whole() {
    let check = |schema, request: Value| faults(schema, &request.to_string()).concat();
    assert_eq!(check("", json!({ "id": 1, "type": "clik" })), "1:/type is not a known command");
    assert_eq!(check("", json!({ "id": -1, "type": "get_logs" })), "1:/id must be at least 0");
    assert_eq!(
        check("", json!({ "type": "scroll", "modifiers": 16 })),
        "1:/modifiers must be at most 15"
    );
    assert_eq!(check("scroll.request", json!({ "type": "select" })), r#"1:/type must be "scroll""#);
    let too_deep = (0..70).fold(json!({ "id": "a" }), |inner, _| json!({ "within": inner }));
    let refusal = check("", json!({ "id": 1, "type": "wait", "until": { "locator": too_deep } }));
    assert!(refusal.contains("would be refused by any game: limit_exceeded"), "{refusal}");
}

#[test]
fn a_reply_is_checked_as_the_answer_to_the_request_with_its_id() {
    let reply = |id| json!({ "id": id, "ok": true, "result": example("UiTree") });
    let log = lines(&[
        json!({ "id": 1, "type": "get_logs" }),
        json!({ "id": 2, "type": "get_ui_tree" }),
        reply(2),
        reply(1),
    ]);
    assert_eq!(faults("", &log), ["4:/result must be an array"]);
}

#[test]
fn a_result_that_went_unchecked_is_not_called_valid() {
    let reply = |result| json!({ "id": 1, "ok": true, "result": result });
    assert_eq!(breaches(&reply(json!({ "junk": 1 }))), ["/result unrecognised"]);
    assert_eq!(report("", &reply(json!({ "junk": 1 })).to_string()).unrecognised, 1);
    assert_eq!(breaches(&reply(json!(null))), [""; 0]);
    assert_eq!(faults("envelope", &reply(json!({ "junk": 1 })).to_string()), [""; 0]);
}

#[test]
fn a_reply_that_lacks_its_ok_is_still_a_reply() {
    let log = lines(&[json!({ "id": 1, "type": "get_logs" }), json!({ "id": 1, "result": [] })]);
    assert_eq!(faults("", &log), ["2:/ok is required"]);
    assert_eq!(faults("", r#"{"id":1,"error":"no"}"#), ["1:/ok is required"]);
}

#[test]
fn a_recording_that_a_replay_would_not_read_is_invalid() {
    let mut recording = example("Recording");
    let step = recording["steps"][0].clone();
    recording["steps"] = json!([step, step]);
    assert_eq!(breaches(&recording), [""; 0]);
    recording["steps"][1]["relativeMilliseconds"] = json!(0);
    assert_eq!(breaches(&recording), ["/steps/1 recording"]);
}

#[test]
fn a_reply_that_the_log_lacks_does_not_upset_the_later_ones() {
    let request = |id, command| json!({ "id": id, "type": command });
    let reply = |id, result| json!({ "id": id, "ok": true, "result": example(result) });
    let reused = [request(1, "get_logs"), request(1, "get_ui_tree"), reply(1, "UiTree")];
    let unnumbered = [request(0, "get_logs"), request(0, "get_ui_tree"), reply(0, "Logs")];
    assert_eq!(faults("", &(lines(&reused) + &lines(&unnumbered))), [""; 0]);
}

#[test]
fn the_runtimes_own_traffic_is_valid() {
    let mut session = Session::default();
    let (client, mut log) = (session.connect(false), Vec::new());
    let commands =
        ["get_version", "get_logs", "get_context_status", "click_node", "get_clock", "poll_events"];
    for (id, command) in commands.into_iter().enumerate() {
        log.push(json!({ "id": id, "type": command, "nodeId": "lost" }).to_string());
        session.receive(client, Request::parse(log.last().unwrap()), Duration::ZERO);
        log.push(session.take_reply(client).unwrap().into_text());
    }
    let report = report("", &log.join("\n"));
    assert_eq!(report.faults, []);
    assert!(commands.iter().all(|command| report.schemas[&format!("{command}.reply")] == 1));
}

#[test]
fn no_fault_quotes_a_value() {
    const SECRET: &str = "hunter2";
    let log = lines(&[
        json!({ "id": 1, "type": "set_value", "value": [SECRET], "sensitive": true }),
        json!({ "id": 2, "type": "act", "action": { "type": "set_value", "value": SECRET, "x": SECRET } }),
        json!({ "id": 3, "type": SECRET }),
        json!({ "id": 1, "ok": true, "result": SECRET }),
        json!(SECRET),
    ]) + &format!("{{\"value\": {SECRET}}}");
    let report = report("", &log);
    assert_eq!(report.invalid + report.unrecognised, 6);
    assert!(!format!("{report:?}").contains(SECRET), "{report:?}");
}
