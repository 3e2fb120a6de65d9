//! The Rust back end: the `generated` module of `gua-protocol`.
//!
//! typify declares the types. This module adds what the wire needs beyond them, and prints it.

mod bundle;
mod commands;
mod enums;
mod records;
mod syntax;
mod tables;

use gua_spec::SpecError;
use proc_macro2::TokenStream;
use quote::quote;
use syn::Item;

use crate::doc::Doc;
use crate::model::{Definition, Model, Module, Shape};
use crate::names::Scope;
use crate::output::Output;
use syntax::{docs, file, pascal, snake};

/// Names that the generated code uses unqualified.
const BORROWED_NAMES: [&str; 15] = [
    "Box",
    "Default",
    "Deserialize",
    "DeserializeOwned",
    "Fields",
    "InvalidRequest",
    "None",
    "Option",
    "Reply",
    "Result",
    "Self_",
    "Serialize",
    "Some",
    "String",
    "Vec",
];

/// The files of the `generated` module.
pub fn bindings(model: &Model) -> Result<Output, SpecError> {
    files(model, true)
}

/// The same without `Command::parse`, so that they need nothing else of ours.
pub fn without_validation(model: &Model) -> Result<Output, SpecError> {
    files(model, false)
}

fn files(model: &Model, validates: bool) -> Result<Output, SpecError> {
    let reserved = [&BORROWED_NAMES[..], &commands::TYPE_NAMES].concat();
    let mut names = Scope::new("Rust", &reserved);
    for definition in model.definitions() {
        names.claim(&pascal(&definition.name).to_string(), &definition.location)?;
    }

    let mut output = Output::default();
    let mut add = |path: &str, doc: &Doc, items| output.add(path, file(doc, items));
    let typified = bundle::typify(model)?;
    for module in &model.modules {
        let path = format!("types/{}.rs", snake(&module.name));
        add(&path, &module.doc, types(model, module, &typified)?);
    }
    let modules: Vec<_> = model.modules.iter().map(|m| snake(&m.name)).collect();
    let index = quote!(#(mod #modules;)* #(pub use #modules::*;)*);
    let root = quote! {
        mod commands;
        pub mod environment;
        pub mod limits;
        mod tables;
        mod types;
        pub use commands::*;
        pub use types::*;
    };
    for (path, doc, items) in [
        ("mod.rs", "Everything that comes from the spec.", root),
        ("types/mod.rs", "The types of each schema file.", index),
        ("commands.rs", "The commands.", commands::commands(model, validates)?),
        ("limits.rs", "The protocol's limits and defaults.", tables::limits(model)),
        ("environment.rs", "The names of the environment variables.", tables::environment(model)),
        (
            "tables.rs",
            "What each role can do, and what each key is called and types.",
            tables::roles_and_keys(model),
        ),
    ] {
        add(path, &Doc::new(doc), items);
    }
    Ok(output)
}

/// For tests: their `own` types, and a table that reads and rewrites every definition.
pub fn round_trip_table(model: &Model, own: &Module) -> Result<Output, SpecError> {
    let module = snake(&own.name);
    let names = model.definitions().map(|definition| &definition.name);
    let idents = model.definitions().map(|definition| pascal(&definition.name));
    let table = quote! {
        pub mod #module;
        use gua_protocol::*;
        use super::rewrite_as;
        use #module::*;

        pub fn rewrite(definition: &str, json: &str) -> Option<serde_json::Result<String>> {
            Some(match definition {
                #(#names => rewrite_as::<#idents>(json),)*
                _ => return None,
            })
        }
    };
    let own_types = types(model, own, &bundle::typify(model)?)?;
    let mut output = Output::of(format!("{module}.rs"), file(&own.doc, own_types));
    output.add("mod.rs", file(&Doc::new("The type of each definition."), table));
    Ok(output)
}

fn types(model: &Model, module: &Module, typified: &[Item]) -> Result<TokenStream, SpecError> {
    let declare = |definition| declaration(model, definition, typified);
    let declarations: Vec<_> = module.definitions.iter().map(declare).collect::<Result<_, _>>()?;
    Ok(quote! {
        #[allow(unused_imports)]
        use {super::*, serde::{Deserialize, Serialize}};
        #(#declarations)*
    })
}

fn declaration(
    model: &Model,
    definition: &Definition,
    typified: &[Item],
) -> Result<TokenStream, SpecError> {
    let name = pascal(&definition.name);
    let item = typified.iter().find(|item| match item {
        Item::Struct(item) => item.ident == name,
        Item::Enum(item) => item.ident == name,
        _ => false,
    });
    match (&definition.shape, item) {
        (Shape::Record(record), Some(Item::Struct(item))) => {
            records::record(model, definition, record, item)
        }
        (Shape::Union(union), Some(Item::Enum(item))) => {
            records::union(model, definition, union, item)
        }
        (Shape::Enum(enumeration), Some(Item::Enum(item))) => {
            Ok(enums::enumeration(definition, enumeration, item))
        }
        (Shape::Alias(aliased), _) => {
            let (docs, aliased) = (docs(&definition.doc), syntax::ty(aliased));
            Ok(quote!(#(#docs)* pub type #name = #aliased;))
        }
        _ => Err(definition.location.error("typify made another kind of type of this")),
    }
}
