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
        _ => format!("locator({})", literal(&json!(own))),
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
        _ => format!("act({})", literal(&json!(action))),
    }
}

/// A document as Python.
fn literal(json: &Value) -> String {
    document(json, &|_| None)
}

/// As [`literal`]. In an object for which `secret` writes an expression, that is the text or value.
pub fn document(json: &Value, secret: &dyn Fn(&Value) -> Option<String>) -> String {
    match json {
        Value::Null => "None".to_owned(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => quoted(text),
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| document(item, secret)).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Object(members) => {
            let member = |(name, value): (&String, &Value)| {
                let secret_code = matches!(name.as_str(), "text" | "value").then(|| secret(json));
                let code = secret_code.flatten().unwrap_or_else(|| document(value, secret));
                format!("{}: {code}", quoted(name))
            };
            format!("{{{}}}", members.iter().map(member).collect::<Vec<_>>().join(", "))
        }
    }
}
