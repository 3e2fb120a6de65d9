//! Locators as code.

#[cfg(unix)]
use gua_client::protocol::Locator;
use gua_client::protocol::{Interaction, UiTree};
use gua_client::snippet::{self, Language, locator_for};
use serde_json::{Value, json};

fn tree() -> UiTree {
    let node = |id: &str, parent: Option<&str>, role: &str, label: &str| {
        json!({
            "id": id, "parentId": parent, "role": role, "label": label,
            "visible": !id.starts_with("hidden"), "enabled": true, "bounds": {}, "actions": [],
        })
    };
    let nodes = [
        node("title", None, "text", " Lantern\n fall"),
        node("play", None, "button", "Play"),
        node("hidden play", None, "button", "Play"),
        node("leave", None, "button", "Leave"),
        node("quit", None, "dialog", "Quit?"),
        node("row", Some("quit"), "panel", ""),
        node("quit/leave", Some("row"), "button", "Leave "),
    ];
    let tree = json!({
        "schemaVersion": 2, "sessionEpoch": 1, "frameSequence": 1, "revision": 1,
        "screen": "title", "nodes": nodes,
    });
    serde_json::from_value(tree).unwrap()
}

#[test]
fn a_node_gets_the_plainest_locator_that_finds_no_other() {
    let quit = json!({ "role": "dialog", "name": "Quit?" });
    let expected = [
        ("title", json!({ "text": "Lantern fall" })),
        ("play", json!({ "role": "button", "name": "Play" })),
        ("quit/leave", json!({ "role": "button", "name": "Leave", "within": quit })),
        ("leave", json!({ "id": "leave" })),
        ("hidden play", json!({ "id": "hidden play" })),
        ("row", json!({ "id": "row" })),
        ("gone", Value::Null),
    ];
    for (id, locator) in expected {
        assert_eq!(json!(locator_for(&tree(), id)), locator);
    }
}

#[test]
fn each_language_has_its_own_words_for_an_action() {
    let locator = locator_for(&tree(), "quit/leave").unwrap();
    let fill = Interaction::SetValue { value: "-\"a\"\n".into() };
    assert_eq!(
        Language::ALL.map(|language| snippet::action(&locator, &fill, language)),
        [
            r#"await game.GetByRole("button", "Leave").Within(game.GetByRole("dialog", "Quit?")).SetValueAsync("-\"a\"\n");"#,
            r#"game.get_by_role("dialog", name="Quit?").get_by_role("button", name="Leave").fill("-\"a\"\n")"#,
            r"gua fill --role button --name Leave --within-role dialog --within-name 'Quit?' -- $'-\042a\042\012'",
        ]
    );
}

#[cfg(unix)]
#[test]
fn a_shell_reads_any_name_back_as_it_was() {
    let every_byte: String = ('\u{1}'..='\u{ff}').collect();
    let names =
        ["", "it's", "$(echo no) `echo no` !x", "a\\", "~", "*", "開始\u{202e}1", &every_byte];
    for name in names {
        let locator = Locator { name: Some(name.into()), ..Locator::default() };
        let options = snippet::locator(&locator, Language::Shell);
        assert!(!options.contains(char::is_control));
        let script = format!("printf '<%s>' {options}");
        let output = std::process::Command::new("bash").args(["-c", &script]).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("<--name><{name}>"));
    }
}
