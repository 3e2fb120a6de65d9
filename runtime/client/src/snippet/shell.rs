//! The `gua` command, quoted for a POSIX shell.

use gua_protocol::{Interaction, Locator, ScrollUnit, TextMatch};
use serde_json::json;

use crate::text::printable;

pub fn locator(locator: &Locator) -> String {
    let scope = locator.within.as_deref().cloned().unwrap_or_default();
    let mode = locator.match_.filter(|&mode| mode != TextMatch::Exact);
    let options = [
        ("id", locator.id.clone()),
        ("role", locator.role.map(|role| role.to_string())),
        ("name", locator.name.clone()),
        ("text", locator.text.clone()),
        ("match", mode.map(|mode| mode.to_string())),
        ("within", scope.id),
        ("within-role", scope.role.map(|role| role.to_string())),
        ("within-name", scope.name),
        ("nth", locator.nth.map(|nth| nth.to_string())),
    ];
    let options = options.into_iter().filter_map(|(name, value)| Some(option(name, &value?)));
    options.collect::<Vec<_>>().join(" ")
}

pub fn action(target: &Locator, action: &Interaction) -> String {
    let last =
        |text: &str| format!("{} {}", if text.starts_with('-') { " --" } else { "" }, word(text));
    let (command, rest) = match action {
        Interaction::Click
        | Interaction::Focus
        | Interaction::Select { value: None }
        | Interaction::Hover { offset: None }
        | Interaction::Tap { offset: None } => (action.name(), String::new()),
        Interaction::LeftClick { offset: None } => ("click --raw", String::new()),
        Interaction::DoubleClick { offset: None } => ("click --double", String::new()),
        Interaction::RightClick { offset: None } => ("click --right", String::new()),
        Interaction::SetValue { value } => ("fill", last(value)),
        Interaction::SetChecked { checked } => {
            (if *checked { "check" } else { "uncheck" }, String::new())
        }
        Interaction::Select { value: Some(value) } => ("select", last(value)),
        Interaction::PressKey { key, modifiers: None | Some(0) } => ("press", last(key)),
        Interaction::Scroll { delta_x, delta_y, unit } => {
            let [right, down] = [delta_x, delta_y].map(|delta| delta.unwrap_or_default());
            let lines = if *unit == Some(ScrollUnit::Lines) { " --lines" } else { "" };
            ("scroll", format!(" --right {right} --down {down}{lines}"))
        }
        _ => {
            let fields = json!({ "locator": target, "action": action });
            return format!("gua call act {}", word(&fields.to_string()));
        }
    };
    format!("gua {command} {}{rest}", locator(target))
}

fn option(name: &str, value: &str) -> String {
    format!("--{name}{}{}", if value.starts_with('-') { '=' } else { ' ' }, word(value))
}

/// One argument, on one line.
fn word(text: &str) -> String {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_./:,+".contains(it);
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if printable(text) == text && !text.contains(['\n', '\t']) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        let escape = |byte: u8| match char::from(byte) {
            plain if is_plain(plain) || plain == ' ' => plain.to_string(),
            _ => format!("\\{byte:03o}"),
        };
        format!("$'{}'", text.bytes().map(escape).collect::<String>())
    }
}
