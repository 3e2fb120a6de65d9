//! The GDScript back end: a script for each schema file, with a typed inner class for each type.
//!
//! Scripts find each other by relative `preload`, never by `class_name`, so that they also load
//! from outside a project. An enum is a class of constants that hold the values on the wire.

mod classes;
mod syntax;
mod values;

use std::collections::BTreeMap;

use gua_spec::{Location, SpecError};
use heck::ToShoutySnakeCase;

use crate::doc::Doc;
use crate::model::{Definition, Model, Module, Record, Shape};
use crate::names::Scope;
use crate::output::{NOTICE, Output};
use crate::source::Source;
use crate::tables::{self, Row, Table};
use syntax::{class_name, document, quoted, script_constant, variable};
use values::Script;

const WIRE_SCRIPT: &str = include_str!("wire.gd");

/// The addon's classes and constants.
pub fn bindings(model: &Model) -> Result<Output, SpecError> {
    check_names(model)?;
    let mut output = Output::of("wire.gd", format!("# {NOTICE}\n{WIRE_SCRIPT}"));
    for module in model.modules.iter().filter(|module| !module.is_for_fixtures()) {
        output.merge(types(model, module));
    }
    for table in
        [tables::limits(model), tables::commands(model, quoted), tables::environment(model, quoted)]
    {
        output.add(format!("{}.gd", table.name), constants(&table));
    }
    Ok(output)
}

fn header(doc: &Doc) -> Source {
    let mut source = Source::new("\t");
    source.line(format!("# {NOTICE}"));
    source.line("extends RefCounted");
    document(&mut source, doc);
    source.gap(1);
    source
}

/// The script of one schema file. It preloads the others from its own folder.
pub fn types(model: &Model, module: &Module) -> Output {
    let mut source = header(&module.doc);
    source.line("# A script is as long as its schema file makes it.");
    source.line("# gdlint: disable=max-file-lines");
    source.line("# Fields keep the spec's names, such as `min` and `range`.");
    source.line("@warning_ignore_start(\"shadowed_global_identifier\")");
    source.gap(1);
    source.line("const GuaWire := preload(\"wire.gd\")");
    let mentions = module.definitions.iter().flat_map(Definition::mentions);
    let homes = mentions.map(|(name, _)| model.home(name));
    let others = homes.filter(|home| home.name != module.name);
    let imports: BTreeMap<_, _> = others.map(|home| (script_constant(home), &home.name)).collect();
    for (constant, file) in imports {
        source.line(format!("const {constant} := preload(\"{file}.gd\")"));
    }
    for definition in &module.definitions {
        Script { model, module }.declare(&mut source, definition);
    }
    Output::of(format!("{}.gd", module.name), source.finish())
}

fn constants(table: &Table) -> String {
    let mut source = header(&table.doc);
    for Row { name, doc, value } in &table.rows {
        document(&mut source, doc);
        source.line(format!("const {name} := {value}"));
    }
    source.finish()
}

fn check_names(model: &Model) -> Result<(), SpecError> {
    let mut files = Scope::new("GDScript's files", &["commands", "environment", "limits", "wire"]);
    let mut classes = Scope::new("GDScript", &["GuaWire"]);
    for module in &model.modules {
        files.claim(&module.name, &module.location)?;
        classes.claim(&script_constant(module), &module.location)?;
    }
    model.definitions().try_for_each(|definition| check_definition(&mut classes, definition))
}

fn check_definition(classes: &mut Scope, definition: &Definition) -> Result<(), SpecError> {
    let mut class = |name: &str, at: &Location| classes.claim(&class_name(name), at);
    let fields = |record: &Record| {
        let mut names = Scope::new("GDScript", &[]);
        (record.fields.iter()).try_for_each(|f| names.claim(&variable(&f.name), &f.location))
    };
    class(&definition.name, &definition.location)?;
    match &definition.shape {
        Shape::Record(record) => fields(record),
        Shape::Union(union) => union.variants.iter().try_for_each(|variant| {
            class(&variant.type_name(definition), &variant.location)?;
            fields(&variant.record)
        }),
        Shape::Enum(enumeration) => {
            let mut names = Scope::new("GDScript", &[classes::MEMBERS_CONSTANT]);
            let mut members = enumeration.members.iter();
            members.try_for_each(|m| names.claim(&m.words.to_shouty_snake_case(), &m.location))
        }
        Shape::Alias(_) => Ok(()),
    }
}
