//! How the model's names and values are spelt in GDScript, and laid out as gdformat would.

use heck::{ToPascalCase, ToSnakeCase};
use serde_json::Value;

use crate::doc::Doc;
use crate::model::Module;
use crate::source::{self, Source};

/// Keywords, built-in types, what every object has, and what the generated methods use.
const RESERVED: &str = "and as assert await bool break breakpoint class class_name const continue \
    dict elif else enum extends false float for free from_dict func get if in int is match \
    namespace new not null or parsed pass preload read read_members return script self set signal \
    static super to_dict trait true var void when while wire yield";

/// A game's own `class_name` or autoload would clash with an unprefixed class.
pub fn class_name(definition: &str) -> String {
    format!("Gua{definition}")
}

/// The constant under which other scripts preload a module's script.
pub fn script_constant(module: &Module) -> String {
    format!("Gua{}Types", module.name.to_pascal_case())
}

/// gdlint allows no trailing underscore, so a reserved word gains `_value`.
pub fn variable(field: &str) -> String {
    let name = field.to_snake_case();
    if RESERVED.split_whitespace().any(|word| word == name) { name + "_value" } else { name }
}

pub fn quoted(text: &str) -> String {
    let double = source::quoted(text, |letter| format!("\\U{letter:06x}"));
    // gdformat picks the quotes that need no escape.
    match text.contains('"') && !text.contains('\'') {
        true => format!("'{}'", double[1..double.len() - 1].replace("\\\"", "\"")),
        false => double,
    }
}

pub fn literal(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), quoted)
}

pub fn document(source: &mut Source, doc: &Doc) {
    source.comment("##", doc.bbcode_lines(source.room() - "## ".len()));
}

/// Adds a statement. One that is too long is broken inside parentheses.
pub fn statement(source: &mut Source, text: &str) {
    let call = text.strip_suffix(')').and_then(|open| open.split_once('('));
    let (head, inside) = match (call, text.split_once(" = ")) {
        _ if text.len() <= source.room() => return source.line(text),
        (_, Some((target, chain))) if chain.contains(").") => (format!("{target} = ("), chain),
        (Some((callee, arguments)), _) => (format!("{callee}("), arguments),
        _ => return source.line(text),
    };
    source.under(head, |source| statement(source, inside));
    source.line(")");
}
