//! Python for the `gua` package. A string is written as printable JSON, whose escapes Python shares.

use gua_protocol::{Interaction, Locator, Modifier, ScrollUnit, TextMatch};
use serde_json::{Value, json};

use crate::text::quoted;

pub fn locator(locator: &Locator) -> String {
    let own = Locator { within: None, nth: None, ..locator.clone() };
    let mode = own.match_.filter(|&mode| mode != TextMatch::Exact);
    let mode = mode.map(|mode| format!(", match=\"{mode}\"")).unwrap_or_default();
    let call = match (&own.id, own.role, &own.name, &own.text) {
        (Some(id), None, None, None) => format!("get_by_id({})", quoted(id)),
        (None, Some(role), None, None) => format!("get_by_role(\"{role}\")"),
        (None, Some(role), Some(name), None) => {
            format!("get_by_role(\"{role}\", name={}{mode})", quoted(name))
        }
        (None, None, Some(name), None) => format!("get_by_name({}{mode})", quoted(name)),
        (None, None, None, Some(text)) => format!("get_by_text({}{mode})", quoted(text)),
        _ => format!("locator({})", literal(&json!(own), &quoted)),
    };
    let scope = locator.within.as_deref().map_or("game".to_owned(), self::locator);
    let nth = locator.nth.map(|nth| format!(".nth({nth})")).unwrap_or_default();
    format!("{scope}.{call}{nth}")
}

/// A method of a locator, with its arguments.
pub fn call(action: &Interaction) -> String {
    match action {
        Interaction::Click
        | Interaction::Focus
        | Interaction::Select { value: None }
        | Interaction::Hover { offset: None }
        | Interaction::DoubleClick { offset: None }
        | Interaction::RightClick { offset: None }
        | Interaction::Tap { offset: None } => format!("{}()", action.name()),
        Interaction::SetValue { value } => format!("fill({})", quoted(value)),
        Interaction::SetChecked { checked: true } => "check()".to_owned(),
        Interaction::SetChecked { checked: false } => "uncheck()".to_owned(),
        Interaction::Select { value: Some(value) } => format!("select({})", quoted(value)),
        Interaction::Scroll { delta_x, delta_y, unit: None | Some(ScrollUnit::Pixels) } => {
            let [right, down] = [delta_x, delta_y].map(|delta| delta.unwrap_or_default());
            format!("scroll(right={right}, down={down})")
        }
        Interaction::PressKey { key, modifiers } => {
            let is_held = |it: &Modifier| modifiers.unwrap_or(0) & it.code().cast_unsigned() != 0;
            let held = Modifier::ALL.into_iter().filter(is_held);
            let held = held.map(|it| format!(", gua.wire.Modifier.{}", it.name().to_uppercase()));
            format!("press({}{})", quoted(key), held.collect::<String>())
        }
        _ => format!("act({})", literal(&json!(action), &quoted)),
    }
}

/// A document as Python. In game input that has a `secretKey`, the text or value is what `secret`
/// writes for that key.
pub fn literal(json: &Value, secret: &dyn Fn(&str) -> String) -> String {
    match json {
        Value::Null => "None".to_owned(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => quoted(text),
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| literal(item, secret)).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Object(members) => {
            let member = |(name, value): (&String, &Value)| {
                let code = match (name.as_str(), json["secretKey"].as_str()) {
                    ("text" | "value", Some(key)) => secret(key),
                    _ => literal(value, secret),
                };
                format!("{}: {code}", quoted(name))
            };
            format!("{{{}}}", members.iter().map(member).collect::<Vec<_>>().join(", "))
        }
    }
}
