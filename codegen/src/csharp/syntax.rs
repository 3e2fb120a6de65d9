//! How the model's names, types and values are spelt in C#, and read from and written to JSON.

use heck::ToPascalCase;
use serde_json::Value;

use super::special_cases::{RENAMED, STRUCTS};
use crate::doc::Doc;
use crate::model::{Model, Module, Type};
use crate::output::NOTICE;
use crate::source::Source;
pub use crate::source::c_quoted as quoted;

/// The C# name of a definition.
pub fn type_name(definition: &str) -> String {
    let renamed = RENAMED.iter().find(|(name, _)| *name == definition);
    format!("Gua{}", renamed.map_or(definition, |(_, name)| name))
}

/// The static class with the functions for a module's enums and aliases. A partial class cannot
/// span assemblies, so fixtures have their own.
pub fn wire_class(module: &Module) -> String {
    let owner = module.is_for_fixtures().then(|| module.name.to_pascal_case());
    format!("Gua{}Wire", owner.unwrap_or_default())
}

pub fn ty(of: &Type) -> String {
    match of {
        Type::Bool => "bool".into(),
        Type::U32 => "uint".into(),
        Type::U64 => "ulong".into(),
        Type::I64 => "long".into(),
        Type::Number => "double".into(),
        Type::String => "string".into(),
        Type::Json => "GuaJsonValue".into(),
        Type::Enum(name) | Type::Object(name) => type_name(name),
        Type::List(item) => format!("List<{}>", ty(item)),
        Type::Map(value) => format!("Dictionary<string, {}>", ty(value)),
        Type::Nullable(inner) => format!("{}?", ty(inner)),
    }
}

pub fn is_value_type(of: &Type) -> bool {
    match of {
        Type::Bool | Type::U32 | Type::U64 | Type::I64 | Type::Number | Type::Enum(_) => true,
        Type::Object(name) => STRUCTS.contains(&name.as_str()),
        _ => false,
    }
}

/// A `const` that was checked to be of type `of`.
pub fn literal(model: &Model, of: &Type, value: &Value) -> String {
    match (of, value) {
        (Type::Enum(name), _) => {
            let member = &model.member_for(name, value).words;
            format!("{}.{}", type_name(name), member.to_pascal_case())
        }
        (_, Value::String(text)) => quoted(text),
        _ => value.to_string(),
    }
}

/// An expression that reads a value of type `of` from the `GuaJsonValue` named `json`.
pub fn read(model: &Model, of: &Type, json: &str) -> String {
    let each = |method, inner| format!("{json}.{method}<{}>({})", ty(inner), reader(model, inner));
    match of {
        Type::Bool => format!("{json}.AsBoolean()"),
        Type::U32 => format!("{json}.AsUInt32()"),
        Type::U64 => format!("{json}.AsUInt64()"),
        Type::I64 => format!("{json}.AsInt64()"),
        Type::Number => format!("{json}.AsDouble()"),
        Type::String => format!("{json}.AsString()"),
        Type::Json => json.to_owned(),
        Type::Enum(name) => format!("{}.Read{name}({json})", wire_class(model.home(name))),
        Type::Object(name) => format!("{}.FromJson({json})", type_name(name)),
        Type::List(item) => each("AsList", item),
        Type::Map(value) => each("AsDictionary", value),
        Type::Nullable(inner) => format!("{json}.IsNull ? null : {}", read(model, inner, json)),
    }
}

pub fn reader(model: &Model, of: &Type) -> String {
    format!("static value => {}", read(model, of, "value"))
}

/// The call on a `GuaJsonWriter` that writes `value`, which is of type `of`.
pub fn write(model: &Model, of: &Type, value: &str) -> String {
    let each = |method, inner| {
        let inner = write(model, inner, "value");
        format!("{method}({value}, static (writer, value) => writer.{inner})")
    };
    match of {
        Type::Enum(name) if model.enumeration(name).is_integer() => format!("Value((int){value})"),
        Type::Enum(_) => format!("Value({value}.Name())"),
        Type::List(item) => each("List", item),
        Type::Map(member) => each("Map", member),
        Type::Nullable(inner) => each("OrNull", inner),
        _ => format!("Value({value})"),
    }
}

/// Starts a declaration: a blank line, then its documentation comment.
pub fn summary(source: &mut Source, doc: &Doc) {
    source.gap(1);
    let lines = doc.xml_lines(source.room() - "/// ".len());
    match lines.as_slice() {
        [line] => source.line(format!("/// <summary>{line}</summary>")),
        _ => {
            source.line("/// <summary>");
            source.comment("///", lines);
            source.line("/// </summary>");
        }
    }
}

pub fn block<T>(source: &mut Source, header: &str, body: impl FnOnce(&mut Source) -> T) -> T {
    closed_by(source, header, "}", body)
}

/// A block that ends a statement, such as an initializer or a `switch` expression.
pub fn expression_block(source: &mut Source, header: &str, body: impl FnOnce(&mut Source)) {
    closed_by(source, header, "};", body);
}

fn closed_by<T>(
    source: &mut Source,
    header: &str,
    closer: &str,
    body: impl FnOnce(&mut Source) -> T,
) -> T {
    source.line(header);
    let result = source.under("{", body);
    source.line(closer);
    result
}

/// A whole file in the namespace `Gua.Core`.
pub fn file(body: impl FnOnce(&mut Source)) -> String {
    file_of_namespaces(|source| block(source, "namespace Gua.Core", body))
}

/// A whole file, whose body opens its own namespaces.
pub fn file_of_namespaces(body: impl FnOnce(&mut Source)) -> String {
    let mut source = Source::new("    ");
    source.line(format!("// <auto-generated>{NOTICE}</auto-generated>"));
    source.line("#nullable enable\n\nusing System;\nusing System.Collections.Generic;\n");
    body(&mut source);
    source.finish()
}
