//! C# for `Gua.Testing`. A string is written as printable JSON, whose escapes C# shares.

use gua_protocol::{GameInput, Interaction, Locator, ScrollUnit, TextMatch};
use serde_json::{Value, json};

use crate::text::quoted;

pub fn locator(locator: &Locator) -> String {
    let Locator { id, role, name, text, match_, within, nth } = locator;
    let mode = match_.filter(|&mode| mode != TextMatch::Exact);
    let mode = mode.map(|mode| format!(", GuaMatchMode.{}", pascal_case(mode.name())));
    let compared = |text: &String| quoted(text) + mode.as_deref().unwrap_or_default();

    let mut calls = Vec::from_iter(id.as_deref().map(|id| format!("ById({})", quoted(id))));
    calls.extend(match (role, name) {
        (Some(role), Some(name)) => Some(format!("ByRole(\"{role}\", {})", compared(name))),
        (Some(role), None) => Some(format!("ByRole(\"{role}\")")),
        (None, _) => None,
    });
    calls.extend(text.as_ref().map(|text| format!("ByText({})", compared(text))));
    let start = if calls.is_empty() { "game.Query()." } else { "game.Get" };
    let lone_name = name.as_ref().filter(|_| role.is_none());
    calls.extend(lone_name.map(|name| format!("ByName({})", compared(name))));
    calls.extend(within.as_ref().map(|scope| format!("Within({})", self::locator(scope))));
    calls.extend(nth.map(|nth| format!("Nth({nth})")));
    format!("{start}{}", calls.join("."))
}

/// A method of a locator, with its arguments.
pub fn call(action: &Interaction) -> String {
    let arguments = match action {
        Interaction::Click | Interaction::Focus | Interaction::Select { value: None } => {
            String::new()
        }
        Interaction::Hover { offset: None }
        | Interaction::DoubleClick { offset: None }
        | Interaction::RightClick { offset: None }
        | Interaction::Tap { offset: None } => String::new(),
        Interaction::SetValue { value } | Interaction::Select { value: Some(value) } => {
            quoted(value)
        }
        Interaction::SetChecked { checked } => checked.to_string(),
        Interaction::Scroll { delta_x, delta_y, unit } => {
            let unit = if *unit == Some(ScrollUnit::Lines) { ", GuaScrollUnit.Lines" } else { "" };
            format!("{}, {}{unit}", number(*delta_x), number(*delta_y))
        }
        Interaction::PressKey { key, modifiers: None | Some(0) } => quoted(key),
        Interaction::PressKey { key, modifiers: Some(sum) } => {
            format!("{}, modifiers: {sum}", quoted(key))
        }
        _ => return format!("ActAsync(GuaInteraction.FromJson({}))", json_text(&json!(action))),
    };
    format!("{}Async({arguments})", pascal_case(action.name()))
}

/// An object initializer. If `secret` writes an expression for its fields, that is the text or value.
pub fn input(input: &GameInput, secret: impl Fn(&Value) -> Option<String>) -> String {
    let fields = json!(input);
    let secret = secret(&fields);
    let is_action = matches!(input, GameInput::SetGameInputAction { .. });
    let member = |(name, value): (&String, &Value)| {
        let enumeration = match name.as_str() {
            "type" => return None,
            "code" => "Key",
            "mode" => "PointerMode",
            "coordinateSpace" => "CoordinateSpace",
            "wheelUnit" => "WheelUnit",
            "axis" => "GamepadAxis",
            "button" if input.name().starts_with("pointer") => "PointerButton",
            "button" => "GamepadButton",
            _ => "",
        };
        let code = match (name.as_str(), value, &secret) {
            ("text" | "value", _, Some(secret)) => secret.clone(),
            ("value", ..) if is_action => format!("GuaJsonValue.Parse({})", json_text(value)),
            (_, Value::String(text), _) if enumeration.is_empty() => quoted(text),
            (_, Value::String(member), _) => format!("Gua{enumeration}.{}", pascal_case(member)),
            _ => value.to_string(),
        };
        Some(format!("{} = {code}", pascal_case(name)))
    };
    let members: Vec<_> = fields.as_object().into_iter().flatten().filter_map(member).collect();
    let class = format!("Gua{}GameInput", pascal_case(input.name()));
    if members.is_empty() {
        format!("new {class}()")
    } else {
        format!("new {class} {{ {} }}", members.join(", "))
    }
}

fn number(number: Option<f64>) -> String {
    json!(number.unwrap_or_default()).to_string()
}

fn json_text(json: &Value) -> String {
    quoted(&json.to_string())
}

/// Keeps only ASCII letters and digits.
pub fn pascal_case(name: &str) -> String {
    let words = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}
