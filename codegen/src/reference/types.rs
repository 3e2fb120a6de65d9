//! A page for each schema file, with a section for each of its definitions.

use super::{Page, SPEC, code, listed};
use crate::model::{
    ACTION, Definition, Enum, Field, KEY, Model, Module, ROLE, Record, Shape, Type,
};

pub fn page_of(module: &Module) -> String {
    format!("types-{}.md", module.name.replace('_', "-"))
}

/// A link to the section of the definition `name`.
pub fn link(model: &Model, name: &str) -> String {
    format!("[{name}]({}#{})", page_of(model.home(name)), name.to_lowercase())
}

pub fn page(model: &Model, module: &Module) -> String {
    let mut page = Page::new(&module.title.markdown());
    page.block(module.doc.markdown());
    page.block(format!(
        "[Schema]({SPEC}/{}) · [Examples]({SPEC}/examples) · [Rules](rules.md) · [Index](README.md)",
        module.location
    ));
    for definition in &module.definitions {
        section(&mut page, model, definition);
    }
    page.0
}

fn section(page: &mut Page, model: &Model, definition: &Definition) {
    page.block(format!("## {}", definition.name));
    page.block(definition.doc.markdown());
    match &definition.shape {
        Shape::Alias(of) => page.block(format!("Type: {}.", describe(model, of))),
        Shape::Record(record) => fields(page, model, record),
        Shape::Enum(_) if definition.name == KEY => page.block("See [Keys](keys.md)."),
        Shape::Enum(enumeration) if definition.name == ROLE => roles(page, model, enumeration),
        Shape::Enum(enumeration) => members(page, enumeration),
        Shape::Union(union) => {
            for variant in &union.variants {
                page.block(format!("### `\"{}\": \"{}\"`", union.tag_field, variant.tag));
                page.block(variant.doc.markdown());
                fields(page, model, &variant.record);
            }
        }
    }
}

fn fields(page: &mut Page, model: &Model, record: &Record) {
    let row = |field: &Field| {
        let required = if field.required { "yes" } else { "no" };
        [code(&field.name), describe(model, &field.ty), required.to_owned(), field.doc.markdown()]
    };
    if !record.fields.is_empty() {
        page.table(["Field", "Type", "Required", "Meaning"], record.fields.iter().map(row));
        if !record.closed {
            page.block("Other fields are allowed.");
        }
    }
}

fn members(page: &mut Page, enumeration: &Enum) {
    let rows = enumeration.members.iter().map(|member| {
        let name = member.code.map(|_| format!(" ({})", code(&member.name)));
        [code(&member.wire().to_string()) + &name.unwrap_or_default(), member.doc.markdown()]
    });
    page.table(["Value", "Meaning"], rows);
}

fn roles(page: &mut Page, model: &Model, enumeration: &Enum) {
    let rows = enumeration.members.iter().map(|role| {
        let actions = model.catalog.roles[&role.name].iter().map(|action| code(action));
        [code(&role.wire().to_string()), role.doc.markdown(), listed(actions)]
    });
    page.table(["Value", "Meaning", &link(model, ACTION)], rows);
}

fn describe(model: &Model, of: &Type) -> String {
    let contents = |inner: &Type| match inner {
        Type::Nullable(_) => format!("({})", describe(model, inner)),
        _ => describe(model, inner),
    };
    match of {
        Type::Bool => "boolean".into(),
        Type::U32 | Type::U64 | Type::I64 => "integer".into(),
        Type::Number => "number".into(),
        Type::String => "string".into(),
        Type::Json => "any JSON".into(),
        Type::Enum(name) | Type::Object(name) => link(model, name),
        Type::List(item) => format!("array of {}", contents(item)),
        Type::Map(value) => format!("map to {}", contents(value)),
        Type::Nullable(inner) => format!("{} or null", describe(model, inner)),
    }
}
