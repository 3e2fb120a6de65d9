//! The C# back end: types whose JSON code needs no reflection, for netstandard2.1 and C# 9.
//!
//! The generated code stands on the small JSON reader and writer in `Gua.Core/Json`.

mod enums;
mod records;
mod special_cases;
mod syntax;

use gua_spec::catalog::Command;
use gua_spec::{Location, SpecError};
use heck::ToPascalCase;

use crate::doc::Doc;
use crate::model::{Definition, Model, Module, Record, Shape, command_location};
use crate::names::Scope;
use crate::output::Output;
use crate::source::Source;
use special_cases::TESTING_MODULE;
use syntax::{
    block, expression_block, file, file_of_namespaces, quoted, summary, type_name, wire_class,
};

/// The types of `Gua.Core` that are not definitions.
const OWN_TYPES: [&str; 10] = [
    "GuaCommands",
    "GuaEnvironment",
    "GuaJsonException",
    "GuaJsonKind",
    "GuaJsonParser",
    "GuaJsonValue",
    "GuaJsonWriter",
    "GuaLimits",
    "GuaSceneWire",
    "GuaWire",
];

/// The SDK's types and constants.
pub fn bindings(model: &Model) -> Result<Output, SpecError> {
    check_names(model)?;
    let mut output = Output::of("Catalog.g.cs", file(|source| catalog(source, model)));
    for module in model.modules.iter().filter(|module| !module.is_for_fixtures()) {
        output.merge(types(model, module));
    }
    Ok(output)
}

/// The types of one schema file. A fixture compiles its own against the SDK.
pub fn types(model: &Model, module: &Module) -> Output {
    let path = format!("{}Types.g.cs", module.name.to_pascal_case());
    let text = if module.name == TESTING_MODULE {
        file_of_namespaces(|source| {
            block(source, "namespace Gua.Testing", |source| declarations(source, model, module));
            source.gap(1);
            block(source, "namespace Gua.Core", |source| {
                source.line("using Gua.Testing;");
                wire_functions(source, model, module);
            });
        })
    } else {
        file(|source| {
            declarations(source, model, module);
            wire_functions(source, model, module);
        })
    };
    Output::of(path, text)
}

/// For tests: their `own` types, and a table that reads and rewrites every definition.
pub fn round_trip_table(model: &Model, own: &Module) -> Output {
    let cases = |source: &mut Source| {
        for definition in model.definitions() {
            let ty = definition.ty();
            let read = match definition.shape {
                Shape::Alias(_) => {
                    let class = wire_class(model.home(&definition.name));
                    format!("{class}.Read{}(json)", definition.name)
                }
                _ => syntax::read(model, &ty, "json"),
            };
            let write = syntax::write(model, &ty, &read);
            source.line(format!("{} => new GuaJsonWriter().{write},", quoted(&definition.name)));
        }
        source.line(
            "_ => throw new ArgumentOutOfRangeException(nameof(definition), definition, null),",
        );
    };
    let header = "internal static GuaJsonWriter Rewrite(string definition, GuaJsonValue json) => definition switch";
    let class = |source: &mut Source| {
        block(source, "internal static class RoundTrips", |s| expression_block(s, header, cases));
    };
    let mut output = types(model, own);
    output.add("RoundTrips.g.cs", file(class));
    output
}

fn declarations(source: &mut Source, model: &Model, module: &Module) {
    for definition in &module.definitions {
        match &definition.shape {
            Shape::Record(record) => records::record(source, model, definition, record),
            Shape::Union(union) => records::union(source, model, definition, union),
            Shape::Enum(enumeration) => enums::declaration(source, definition, enumeration),
            Shape::Alias(_) => {}
        }
    }
}

fn wire_functions(source: &mut Source, model: &Model, module: &Module) {
    summary(source, &Doc::new("Takes enums and unnamed types to and from the wire."));
    let header = format!("public static partial class {}", wire_class(module));
    block(source, &header, |source| {
        module.definitions.iter().for_each(|item| functions(source, model, item));
    });
}

fn functions(source: &mut Source, model: &Model, definition: &Definition) {
    match &definition.shape {
        Shape::Enum(enumeration) => enums::functions(source, definition, enumeration),
        Shape::Alias(of) => {
            let (ty, name, read) =
                (syntax::ty(of), &definition.name, syntax::read(model, of, "json"));
            summary(source, &definition.doc);
            source.line(format!("public static {ty} Read{name}(GuaJsonValue json) => {read};"));
        }
        Shape::Record(_) | Shape::Union(_) => {}
    }
}

fn catalog(source: &mut Source, model: &Model) {
    let mut class = |name: &str, doc: &str, constants: Vec<(&str, &str, &str, String)>| {
        summary(source, &Doc::new(doc));
        block(source, &format!("public static class {name}"), |source| {
            for (name, description, ty, value) in constants {
                summary(source, &Doc::new(description));
                source.line(format!("public const {ty} {} = {value};", name.to_pascal_case()));
            }
        });
    };
    let commands = model.catalog.commands.iter();
    let commands = commands.map(|c| (&*c.name, &*c.description, "string", quoted(&c.name)));
    let guarded: Vec<_> = model.catalog.commands.iter().filter_map(Command::guarded_name).collect();
    let guarded = guarded
        .iter()
        .map(|name| (&**name, "The guarded form of that command.", "string", quoted(name)));
    class("GuaCommands", "The `type` of each command.", commands.chain(guarded).collect());
    let limits = model.catalog.limits.iter().map(|(name, limit)| {
        let ty = if i32::try_from(limit.value).is_ok() { "int" } else { "long" };
        (&**name, &*limit.description, ty, limit.value.to_string())
    });
    class("GuaLimits", "The protocol's limits and defaults.", limits.collect());
    let variables = model.catalog.environment.iter();
    let variables =
        variables.map(|(name, v)| (&**name, &*v.description, "string", quoted(&v.name)));
    class("GuaEnvironment", "The names of the environment variables.", variables.collect());
}

fn check_names(model: &Model) -> Result<(), SpecError> {
    let mut types = Scope::new("C#", &OWN_TYPES);
    let mut class = |name: &str, at: &Location, record: Option<&Record>| {
        let name = type_name(name);
        types.claim(&name, at)?;
        let reserved = [&records::MEMBER_NAMES[..], &OWN_TYPES, &["ReadMembers", &name]].concat();
        let mut members = Scope::new("C#", &reserved);
        let mut fields = record.into_iter().flat_map(|record| &record.fields);
        fields.try_for_each(|field| members.claim(&field.name.to_pascal_case(), &field.location))
    };
    for definition in model.definitions() {
        let (name, at) = (&definition.name, &definition.location);
        match &definition.shape {
            Shape::Record(record) => class(name, at, Some(record))?,
            Shape::Enum(_) => class(name, at, None)?,
            Shape::Union(union) => {
                class(name, at, None)?;
                for variant in &union.variants {
                    class(
                        &variant.type_name(definition),
                        &variant.location,
                        Some(&variant.record),
                    )?;
                }
            }
            Shape::Alias(_) => {}
        }
    }
    let mut constants = Scope::new("C#", &records::MEMBER_NAMES);
    let mut commands = model.catalog.commands.iter().enumerate();
    commands.try_for_each(|(index, command)| {
        constants.claim(&command.name.to_pascal_case(), &command_location(index).join("name"))
    })
}
