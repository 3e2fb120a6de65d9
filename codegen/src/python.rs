//! The Python back end: the wire's documents as `TypedDict`s, so that `json.loads` is all it takes
//! to read one, and a typed method for each command.

use std::collections::BTreeSet;

use gua_spec::SpecError;
use heck::ToShoutySnakeCase;
use serde_json::Value;

use crate::doc::Doc;
use crate::model::{Definition, Enum, Field, Model, Module, Record, Shape, Type, command_location};
use crate::names::Scope;
use crate::output::{NOTICE, Output};
use crate::source::{Source, c_quoted as quoted};
use crate::tables::{self, Row, Table};

const KEYWORDS: &str = "False None True and as assert async await break class continue def del \
    elif else except finally for from global if import in is lambda nonlocal not or pass raise \
    return try while with yield";
const IMPORTS: &str = "Any IntEnum Literal NotRequired TypeAlias TypedDict";

/// The package's types, commands and constants.
pub fn bindings(model: &Model) -> Result<Output, SpecError> {
    check_names(model)?;
    let version = format!("__version__ = {}", quoted(env!("CARGO_PKG_VERSION")));
    let mut output = Output::of("__init__.py", format!("# {NOTICE}\n{version}\n"));

    let mut wire = types_header(&Doc::new("The protocol's documents."));
    let modules = model.modules.iter().filter(|module| !module.is_for_fixtures());
    for definition in modules.flat_map(|module| &module.definitions) {
        declare(model, &mut wire, definition);
    }
    output.add("wire.py", wire.finish());
    output.add("commands.py", commands(model));

    for table in [tables::limits(model), tables::environment(model, quoted)] {
        output.add(format!("{}.py", table.name), constants(&table));
    }
    Ok(output)
}

fn check_names(model: &Model) -> Result<(), SpecError> {
    let reserved: Vec<_> = KEYWORDS.split(' ').chain(IMPORTS.split(' ')).collect();
    let mut names = Scope::new("Python", &reserved);
    model.definitions().try_for_each(|it| names.claim(&it.name, &it.location))?;
    let mut commands = model.catalog.commands.iter().enumerate();
    commands
        .try_for_each(|(index, it)| names.claim(&it.name, &command_location(index).join("name")))
}

/// The types of one schema file that the package leaves out.
pub fn types(model: &Model, module: &Module) -> Output {
    types_beside("gua.wire", model, module)
}

/// The same, where the other types are in the module `wire`.
pub fn types_beside(wire: &str, model: &Model, module: &Module) -> Output {
    let mut source = types_header(&module.doc);
    let mentions = module.definitions.iter().flat_map(Definition::mentions).map(|(name, _)| name);
    let imports: BTreeSet<_> = mentions.filter(|it| model.home(it).name != module.name).collect();
    source.gap(1);
    imports.iter().for_each(|name| source.line(format!("from {wire} import {name}")));
    module.definitions.iter().for_each(|definition| declare(model, &mut source, definition));
    Output::of(format!("{}.py", module.name), source.finish())
}

fn header(doc: &Doc) -> Source {
    let mut source = Source::new("    ");
    source.line(format!("# {NOTICE}"));
    document(&mut source, doc);
    source.gap(1);
    source
}

fn types_header(doc: &Doc) -> Source {
    let mut source = header(doc);
    source.line("from __future__ import annotations");
    source.gap(1);
    source.line("from enum import IntEnum");
    source.line("from typing import Any, Literal, NotRequired, TypeAlias, TypedDict");
    source
}

fn declare(model: &Model, source: &mut Source, definition: &Definition) {
    let Definition { name, doc, .. } = definition;
    let alias = |source: &mut Source, meaning: &str| {
        source.gap(2);
        source.line(format!("{name}: TypeAlias = {meaning}"));
        document(source, doc);
    };
    match &definition.shape {
        Shape::Record(record) => typed_dict(model, source, name, doc, None, record),
        Shape::Union(union) => {
            let mut names = Vec::new();
            for variant in &union.variants {
                let name = variant.type_name(definition);
                let tag = (&*union.tag_field, format!("Literal[{}]", quoted(&variant.tag)));
                typed_dict(model, source, &name, &variant.doc, Some(tag), &variant.record);
                names.push(name);
            }
            alias(source, &names.join(" | "));
        }
        Shape::Enum(members) if members.is_integer() => int_enum(source, definition, members),
        Shape::Enum(Enum { members }) => {
            let names: Vec<_> = members.iter().map(|member| quoted(&member.name)).collect();
            alias(source, &format!("Literal[{}]", names.join(", ")));
        }
        Shape::Alias(ty) => alias(source, &quoted(&annotation(model, ty))),
    }
}

fn int_enum(source: &mut Source, definition: &Definition, enumeration: &Enum) {
    source.gap(2);
    source.under(format!("class {}(IntEnum):", definition.name), |source| {
        document(source, &definition.doc);
        source.gap(1);
        for member in &enumeration.members {
            source.line(format!("{} = {}", member.words.to_shouty_snake_case(), member.wire()));
            document(source, &member.doc);
        }
    });
}

fn typed_dict(
    model: &Model,
    source: &mut Source,
    name: &str,
    doc: &Doc,
    tag: Option<(&str, String)>,
    record: &Record,
) {
    let fields = record.fields.iter().map(|it| (&*it.name, field_type(model, it), Some(&it.doc)));
    let fields: Vec<_> = tag.map(|(key, ty)| (key, ty, None)).into_iter().chain(fields).collect();
    source.gap(2);
    if fields.iter().all(|(key, ..)| is_identifier(key)) {
        return source.under(format!("class {name}(TypedDict):"), |source| {
            document(source, doc);
            source.gap(1);
            for (key, ty, doc) in &fields {
                source.line(format!("{key}: {ty}"));
                doc.iter().for_each(|doc| document(source, doc));
            }
        });
    }
    // A key such as `from` cannot be written in a class.
    source.under(format!("{name} = TypedDict({}, {{", quoted(name)), |source| {
        for (key, ty, _) in &fields {
            source.line(format!("{}: {},", quoted(key), quoted(ty)));
        }
    });
    source.line("})");
    document(source, doc);
}

fn field_type(model: &Model, field: &Field) -> String {
    let ty = match &field.constant {
        Some(Value::String(text)) => format!("Literal[{}]", quoted(text)),
        _ => annotation(model, &field.ty),
    };
    if field.required { ty } else { format!("NotRequired[{ty}]") }
}

fn annotation(model: &Model, ty: &Type) -> String {
    match ty {
        Type::Bool => "bool".into(),
        Type::U32 | Type::U64 | Type::I64 => "int".into(),
        Type::Number => "float".into(),
        Type::String => "str".into(),
        Type::Json => "Any".into(),
        // What is read from the wire is a plain integer, which equals the member.
        Type::Enum(name) if model.enumeration(name).is_integer() => format!("{name} | int"),
        Type::Enum(name) | Type::Object(name) => name.clone(),
        Type::List(item) => format!("list[{}]", annotation(model, item)),
        Type::Map(item) => format!("dict[str, {}]", annotation(model, item)),
        Type::Nullable(inner) => format!("{} | None", annotation(model, inner)),
    }
}

fn commands(model: &Model) -> String {
    let mut source = header(&Doc::new("The protocol's commands."));
    source.line("from collections.abc import Callable, Mapping");
    source.line("from typing import Any");
    source.gap(1);
    source.line("from . import wire");
    source.gap(1);
    source.line("__tracebackhide__ = True  # pytest would print the fields, which may be secret.");
    source.gap(2);
    source.under("class Commands:", |source| {
        document(source, &Doc::new("A method for each command of the protocol."));
        source.gap(1);
        let call = "call: Callable[[str, Mapping[str, object]], Any]";
        source.under(format!("def __init__(self, {call}) -> None:"), |source| {
            source.line("self._call = call");
        });
        for command in &model.catalog.commands {
            let (name, result) = (&command.name, &command.result);
            let (parameter, fields) = match model.is_empty_record(&command.request) {
                true => (String::new(), "{}"),
                false => (format!(", fields: wire.{}", command.request), "fields"),
            };
            source.gap(1);
            source.under(format!("def {name}(self{parameter}) -> wire.{result}:"), |source| {
                document(source, &Doc::new(&command.description));
                let name = quoted(name);
                source.line(format!("result: wire.{result} = self._call({name}, {fields})"));
                source.line("return result");
            });
        }
    });
    source.finish()
}

fn constants(table: &Table) -> String {
    let mut source = header(&table.doc);
    source.line("from typing import Final");
    source.gap(1);
    for Row { name, doc, value } in &table.rows {
        source.line(format!("{name}: Final = {value}"));
        document(&mut source, doc);
    }
    source.finish()
}

fn document(source: &mut Source, doc: &Doc) {
    const QUOTES: &str = "\"\"\"";
    let lines = doc.c_lines(source.room() - 2 * QUOTES.len());
    if !lines.is_empty() {
        let text = lines.join("\n").replace('\\', "\\\\").replace('"', "\\\"");
        format!("{QUOTES}{text}{QUOTES}").lines().for_each(|line| source.line(line));
    }
}

fn is_identifier(name: &str) -> bool {
    name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !KEYWORDS.split(' ').any(|keyword| keyword == name)
}
