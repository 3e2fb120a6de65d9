//! The TypeScript back end: the wire's documents as types, so that `JSON.parse` is all it takes to
//! read one, and each command's request and result by its name.

use gua_spec::SpecError;
use heck::ToPascalCase;
use serde_json::Value;

use crate::doc::Doc;
use crate::model::{ACTION, Definition, Enum, Model, ROLE, Record, Shape, Type};
use crate::names::Scope;
use crate::output::{NOTICE, Output};
use crate::source::{self, Source};
use crate::tables::{self, Row, Table};

/// One module with the types, the commands and the constants.
pub fn bindings(model: &Model) -> Result<Output, SpecError> {
    let mut source = Source::new("  ");
    source.line(format!("// {NOTICE}"));
    let mut names = Scope::new("TypeScript", &["Call", "Commands", "Promise"]);
    for definition in model.definitions() {
        names.claim(&definition.name, &definition.location)?;
        declare(&mut source, definition);
    }
    commands(model, &mut source);
    constants(&mut source, &tables::limits(model));
    constants(&mut source, &tables::environment(model, quoted));
    role_actions(model, &mut source);
    Ok(Output::of("gua.ts", source.finish()))
}

fn declare(source: &mut Source, definition: &Definition) {
    let Definition { name, doc, .. } = definition;
    match &definition.shape {
        Shape::Record(record) => interface(source, name, doc, None, record),
        Shape::Union(union) => {
            let mut names = Vec::new();
            for variant in &union.variants {
                let name = variant.type_name(definition);
                let tag = format!("{}: {};", key(&union.tag_field), quoted(&variant.tag));
                interface(source, &name, &variant.doc, Some(tag), &variant.record);
                names.push(name);
            }
            item(source, doc, &format!("export type {name} = {};", names.join(" | ")));
        }
        Shape::Enum(members) => enumeration(source, definition, members),
        Shape::Alias(ty) => item(source, doc, &format!("export type {name} = {};", annotation(ty))),
    }
}

/// A constant and a type of one name. Unlike an `enum`, these take the wire's plain values.
fn enumeration(source: &mut Source, definition: &Definition, enumeration: &Enum) {
    let Definition { name, doc, .. } = definition;
    item(source, doc, &format!("export const {name} = {{"));
    source.indented(|source| {
        for member in &enumeration.members {
            document(source, &member.doc);
            source.line(format!("{}: {},", member.words.to_pascal_case(), literal(&member.wire())));
        }
    });
    source.line("} as const;");
    source.line(format!("export type {name} = (typeof {name})[keyof typeof {name}];"));
}

fn interface(source: &mut Source, name: &str, doc: &Doc, tag: Option<String>, record: &Record) {
    if tag.is_none() && record.fields.is_empty() {
        return item(source, doc, &format!("export type {name} = {{ [key: string]: never }};"));
    }
    item(source, doc, &format!("export interface {name} {{"));
    source.indented(|source| {
        tag.iter().for_each(|tag| source.line(tag));
        for field in &record.fields {
            let ty = field.constant.as_ref().map_or_else(|| annotation(&field.ty), literal);
            let optional = if field.required { "" } else { "?" };
            document(source, &field.doc);
            source.line(format!("{}{optional}: {ty};", key(&field.name)));
        }
    });
    source.line("}");
}

fn annotation(ty: &Type) -> String {
    match ty {
        Type::Bool => "boolean".into(),
        Type::U32 | Type::U64 | Type::I64 | Type::Number => "number".into(),
        Type::String => "string".into(),
        Type::Json => "unknown".into(),
        Type::Enum(name) | Type::Object(name) => name.clone(),
        Type::List(item) if item.non_null() != &**item => format!("({})[]", annotation(item)),
        Type::List(item) => format!("{}[]", annotation(item)),
        Type::Map(item) => format!("{{ [key: string]: {} }}", annotation(item)),
        Type::Nullable(inner) => format!("{} | null", annotation(inner)),
    }
}

fn commands(model: &Model, source: &mut Source) {
    let doc = Doc::new("Each command's fields and result, by the request's `type`.");
    item(source, &doc, "export interface Commands {");
    source.indented(|source| {
        for command in &model.catalog.commands {
            let guarded = command.guarded_name().zip(command.guarded_request.as_ref());
            for (name, request) in
                [(command.name.clone(), &command.request)].into_iter().chain(guarded)
            {
                document(source, &Doc::new(&command.description));
                let result = &command.result;
                source.line(format!("{name}: {{ request: {request}; result: {result} }};"));
            }
        }
    });
    source.line("}");
    let doc = Doc::new("Sends one command, and resolves with its result.");
    item(source, &doc, "export type Call = <Name extends keyof Commands>(");
    source.indented(|source| {
        source.line("type: Name,");
        source.line(r#"fields: Commands[Name]["request"],"#);
    });
    source.line(r#") => Promise<Commands[Name]["result"]>;"#);
}

fn constants(source: &mut Source, table: &Table) {
    item(source, &table.doc, &format!("export const {} = {{", table.name));
    source.indented(|source| {
        for Row { name, doc, value } in &table.rows {
            document(source, doc);
            source.line(format!("{name}: {value},"));
        }
    });
    source.line("} as const;");
}

fn role_actions(model: &Model, source: &mut Source) {
    let table = format!("{{ readonly [role in {ROLE}]: readonly {ACTION}[] }}");
    let doc = Doc::new("The actions of each role.");
    item(source, &doc, &format!("export const roleActions: {table} = {{"));
    source.indented(|source| {
        for (role, actions) in &model.catalog.roles {
            let wire = |action: &String| literal(&model.member(ACTION, action).wire());
            let actions: Vec<_> = actions.iter().map(wire).collect();
            source.line(format!("{}: [{}],", key(role), actions.join(", ")));
        }
    });
    source.line("};");
}

/// Starts a declaration at the top level.
fn item(source: &mut Source, doc: &Doc, first_line: &str) {
    source.gap(1);
    document(source, doc);
    source.line(first_line);
}

fn document(source: &mut Source, doc: &Doc) {
    let lines = doc.markdown_lines(source.room() - "/**  */".len());
    // One would end the comment, and the other start a tag such as `@deprecated`.
    let defuse = |line: String| line.replace("*/", "*\\/").replace('@', "\\@");
    let lines: Vec<_> = lines.into_iter().map(defuse).collect();
    match &lines[..] {
        [] => {}
        [line] => source.line(format!("/** {line} */")),
        _ => {
            source.line("/**");
            source.comment(" *", lines);
            source.line(" */");
        }
    }
}

fn key(name: &str) -> String {
    let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    if is_plain { name.to_owned() } else { quoted(name) }
}

fn literal(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), quoted)
}

fn quoted(text: &str) -> String {
    source::quoted(text, |code| format!("\\u{{{code:x}}}"))
}
