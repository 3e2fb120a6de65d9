//! The command catalog in Rust: what a runtime dispatches on, and what a client calls.

use gua_spec::SpecError;
use gua_spec::catalog::{Command, Profile};
use proc_macro2::TokenStream;
use quote::quote;

use super::enums;
use super::syntax::{docs, pascal, snake};
use crate::doc::Doc;
use crate::model::{CAPABILITY, Model, command_location};
use crate::names::Scope;

/// The types that this file declares.
pub const TYPE_NAMES: [&str; 3] = ["Command", "CommandKind", "Commands"];

/// `validates` adds `Command::parse`, which needs the schemas at run time.
pub fn commands(model: &Model, validates: bool) -> Result<TokenStream, SpecError> {
    let mut methods = Scope::new("Rust", &["call"]);
    for (index, command) in model.catalog.commands.iter().enumerate() {
        let at = command_location(index).join("name");
        methods.claim(&snake(&command.name).to_string(), &at)?;
    }
    let (kind, request, client) = (kind(model), request(model, validates), client(model));
    let validator = validates.then(|| {
        quote!(
            use crate::request::{InvalidRequest, parse_fields};
        )
    });
    Ok(quote! {
        use serde::Serialize;
        use serde::de::DeserializeOwned;
        use super::*;
        #validator
        #kind
        #request
        #client
    })
}

fn documented_variant(command: &Command) -> TokenStream {
    let (docs, name) = (docs(&Doc::new(&command.description)), pascal(&command.name));
    quote!(#(#docs)* #name)
}

fn kind(model: &Model) -> TokenStream {
    let commands = &model.catalog.commands;
    let declarations = commands.iter().map(documented_variant);
    let variants: Vec<_> = commands.iter().map(|c| pascal(&c.name)).collect();
    let names: Vec<_> = commands.iter().map(|c| c.name.as_str()).collect();
    let capability_type = pascal(CAPABILITY);
    let capability = |c: &Command| pascal(&model.member(CAPABILITY, &c.capability).words);
    let capabilities = commands.iter().map(capability);
    let in_order = commands.iter().map(|c| c.in_order);
    let reads_tree = commands.iter().map(|c| c.reads_tree);
    let debug_only = commands.iter().map(|c| c.profile == Profile::Debug);
    let guarded = guarded_forms(commands);
    let facts = quote! {
        /// The capability that the command belongs to.
        pub const fn capability(self) -> #capability_type {
            match self { #(Self::#variants => #capability_type::#capabilities,)* }
        }
        /// Whether the command is answered before the connection's next request is read.
        pub const fn in_order(self) -> bool {
            match self { #(Self::#variants => #in_order,)* }
        }
        /// Whether the command needs a current tree.
        pub const fn reads_tree(self) -> bool {
            match self { #(Self::#variants => #reads_tree,)* }
        }
        /// Whether only the Debug profile offers the command.
        pub const fn is_debug_only(self) -> bool {
            match self { #(Self::#variants => #debug_only,)* }
        }
        #guarded
    };
    let lookups = enums::lookups(&pascal("CommandKind"), &variants, &names, facts);
    quote! {
        /// A command without its fields. Its name is the request's `type`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum CommandKind { #(#declarations,)* }
        #lookups
    }
}

fn guarded_forms(commands: &[Command]) -> TokenStream {
    let rows = commands.iter().filter_map(|command| {
        let (name, request) = command.guarded_name().zip(command.guarded_request.as_ref())?;
        let variant = pascal(&command.name);
        Some(quote!((Self::#variant, #name, #request)))
    });
    quote! {
        /// Each command that has a guarded form, with that form's `type` and request.
        const GUARDED: &[(Self, &str, &str)] = &[#(#rows),*];
        /// The command whose guarded form has this `type`.
        pub fn from_guarded_name(name: &str) -> Option<Self> {
            Self::GUARDED.iter().find(|row| row.1 == name).map(|row| row.0)
        }
        /// The `type` of the command's guarded form, if it has one.
        pub fn guarded_name(self) -> Option<&'static str> {
            Self::GUARDED.iter().find(|row| row.0 == self).map(|row| row.1)
        }
        /// The definition of the fields of the command's guarded form, if it has one.
        pub fn guarded_request(self) -> Option<&'static str> {
            Self::GUARDED.iter().find(|row| row.0 == self).map(|row| row.2)
        }
    }
}

fn request(model: &Model, validates: bool) -> TokenStream {
    let commands = &model.catalog.commands;
    let declarations = commands.iter().map(documented_variant);
    let variants: Vec<_> = commands.iter().map(|c| pascal(&c.name)).collect();
    let types = commands.iter().map(|c| pascal(&c.request));
    let definitions = commands.iter().map(|c| &c.request);
    let parse = validates.then(|| {
        quote! {
            /// Checks a request's fields, without its `id` and `type`, and reads them.
            pub fn parse(kind: CommandKind, fields: serde_json::Value) -> Result<Self, InvalidRequest> {
                match kind {
                    #(CommandKind::#variants => parse_fields(#definitions, fields).map(Self::#variants),)*
                }
            }
        }
    });
    quote! {
        /// A command with its fields.
        #[derive(Debug, Clone, PartialEq)]
        pub enum Command { #(#declarations(#types),)* }

        impl Command {
            #parse
            /// Which command this is.
            pub const fn kind(&self) -> CommandKind {
                match self { #(Self::#variants(_) => CommandKind::#variants,)* }
            }
        }
    }
}

fn client(model: &Model) -> TokenStream {
    let methods = model.catalog.commands.iter().map(|command| {
        let docs = docs(&Doc::new(&command.description));
        let (method, kind) = (snake(&command.name), pascal(&command.name));
        let (request, result) = (pascal(&command.request), pascal(&command.result));
        let (parameter, argument) = if model.is_empty_record(&command.request) {
            (quote!(), quote!(&#request {}))
        } else {
            (quote!(fields: &#request), quote!(fields))
        };
        quote! {
            #(#docs)*
            fn #method(&mut self, #parameter) -> Result<#result, Self::Error> {
                self.call(CommandKind::#kind, #argument)
            }
        }
    });
    quote! {
        /// A typed method for each command, for anything that can send one.
        pub trait Commands {
            /// Why a command failed.
            type Error;
            /// Sends a command with these fields, and reads its result.
            fn call<Fields: Serialize, Reply: DeserializeOwned>(
                &mut self,
                kind: CommandKind,
                fields: &Fields,
            ) -> Result<Reply, Self::Error>;
            #(#methods)*
        }
    }
}
