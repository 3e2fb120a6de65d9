//! How the model's names, types, values and descriptions are spelt in Rust.

use heck::{ToPascalCase, ToShoutySnakeCase, ToSnakeCase};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use serde_json::Value;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, parse_quote};

use crate::doc::Doc;
use crate::model::{Model, Type};
use crate::output::NOTICE;

const DOC_WIDTH: usize = 88;

/// The paths that typify spells out and that every file has in scope.
const IN_SCOPE: [&str; 4] = ["std::boxed::", "std::option::", "std::string::", "std::vec::"];

pub fn pascal(words: &str) -> Ident {
    identifier(words.to_pascal_case())
}

pub fn snake(words: &str) -> Ident {
    identifier(words.to_snake_case())
}

pub fn shouty(words: &str) -> Ident {
    identifier(words.to_shouty_snake_case())
}

/// A keyword gets a trailing underscore, as in typify's own output.
fn identifier(name: String) -> Ident {
    let suffix = if typify::accept_as_ident(&name) { "" } else { "_" };
    format_ident!("{name}{suffix}")
}

pub fn docs(doc: &Doc) -> Vec<Attribute> {
    let lines = doc.markdown_lines(DOC_WIDTH).into_iter();
    let spaced = lines.map(|line| format!(" {line}"));
    spaced.map(|line| parse_quote!(#[doc = #line])).collect()
}

pub fn ty(of: &Type) -> TokenStream {
    let around = |outer: TokenStream, inner: &Type| {
        let inner = ty(inner);
        quote!(#outer #inner>)
    };
    match of {
        Type::Bool => quote!(bool),
        Type::U32 => quote!(u32),
        Type::U64 => quote!(u64),
        Type::I64 => quote!(i64),
        Type::Number => quote!(f64),
        Type::String => quote!(String),
        Type::Json => quote!(serde_json::Value),
        Type::Enum(name) | Type::Object(name) => {
            let name = pascal(name);
            quote!(#name)
        }
        Type::List(item) => around(quote!(Vec<), item),
        Type::Map(value) if **value == Type::Json => {
            quote!(serde_json::Map<String, serde_json::Value>)
        }
        Type::Map(value) => around(quote!(std::collections::BTreeMap < String,), value),
        Type::Nullable(inner) => around(quote!(Option<), inner),
    }
}

/// A `const` or `default` that was checked to be of type `of`.
pub fn literal(model: &Model, of: &Type, value: &Value) -> TokenStream {
    let literal = match (of, value) {
        (Type::Enum(name), _) => {
            let (name, member) = (pascal(name), pascal(&model.member_for(name, value).words));
            return quote!(#name::#member);
        }
        (_, Value::Bool(value)) => return quote!(#value),
        (_, Value::String(text)) => Literal::string(text),
        (Type::Number, _) => Literal::f64_unsuffixed(value.as_f64().unwrap_or_default()),
        (Type::I64, _) => Literal::i64_unsuffixed(value.as_i64().unwrap_or_default()),
        _ => Literal::u64_unsuffixed(value.as_u64().unwrap_or_default()),
    };
    quote!(#literal)
}

/// A whole file, formatted, with a blank line between its items.
pub fn file(doc: &Doc, items: TokenStream) -> String {
    let mut text = format!("// {NOTICE}\n\n");
    for line in doc.markdown_lines(DOC_WIDTH) {
        text += &format!("//! {line}\n");
    }
    let mut file: syn::File = parse_quote!(#items);
    ShortenPaths.visit_file_mut(&mut file);
    let mut previous_was_short = false;
    for item in file.items {
        let is_short = matches!(item, syn::Item::Use(_) | syn::Item::Mod(_));
        if !(is_short && previous_was_short) {
            text.push('\n');
        }
        text += &prettyplease::unparse(&parse_quote!(#item));
        previous_was_short = is_short;
    }
    IN_SCOPE.iter().fold(text, |text, prefix| text.replace(&format!(" = \"::{prefix}"), " = \""))
}

struct ShortenPaths;

impl VisitMut for ShortenPaths {
    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        if path.leading_colon.take().is_some() {
            let modules = path.segments.iter().take(2);
            let prefix: String = modules.map(|s| format!("{}::", s.ident)).collect();
            if IN_SCOPE.contains(&prefix.as_str()) {
                path.segments = path.segments.iter().skip(2).cloned().collect();
            }
        }
        visit_mut::visit_path_mut(self, path);
    }
}
