//! Finishes typify's structs and unions: the spec's order and descriptions, and what they derive.

use gua_spec::SpecError;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Fields, ItemEnum, ItemStruct, parse_quote};

use super::syntax::{self, docs, pascal, shouty, snake};
use crate::model::{Definition, Field, Model, Omitted, Record, Shape, Type, Union, Variant};

pub fn record(
    model: &Model,
    definition: &Definition,
    record: &Record,
    item: &ItemStruct,
) -> Result<TokenStream, SpecError> {
    let name = &item.ident;
    let docs = docs(&definition.doc);
    let fields = fields(record, &item.fields)?;
    let copy = copy_derive(model, definition);
    let has_default = has_default(model, &definition.ty(), &[]);
    let has_constants = record.fields.iter().any(|field| field.constant.is_some());
    let derived_default = (has_default && !has_constants).then(|| quote!(Default,));
    let written_default = (has_default && has_constants).then(|| default_impl(name, record));
    let members = record.fields.iter().flat_map(|field| associated(model, field));
    let members: Vec<_> = members.collect();
    let inherent = (!members.is_empty()).then(|| quote!(impl #name { #(#members)* }));
    Ok(quote! {
        #(#docs)*
        #[derive(Debug, Clone, #copy #derived_default PartialEq, Serialize, Deserialize)]
        pub struct #name { #(#fields,)* }
        #inherent
        #written_default
    })
}

pub fn union(
    model: &Model,
    definition: &Definition,
    Union { tag_field, variants }: &Union,
    item: &ItemEnum,
) -> Result<TokenStream, SpecError> {
    let name = &item.ident;
    let docs = docs(&definition.doc);
    let copy = copy_derive(model, definition);
    let declare = |(variant, typified): (&Variant, &syn::Variant)| {
        let (docs, tag, name) = (syntax::docs(&variant.doc), &variant.tag, &typified.ident);
        let fields = fields(&variant.record, &typified.fields)?;
        let body = (!fields.is_empty()).then(|| quote!({ #(#fields,)* }));
        Ok(quote!(#(#docs)* #[serde(rename = #tag)] #name #body))
    };
    let declarations = variants.iter().zip(&item.variants).map(declare);
    let declarations: Vec<_> = declarations.collect::<Result<_, SpecError>>()?;
    let tags = variants.iter().map(|variant| {
        let (name, tag) = (pascal(&variant.tag), &variant.tag);
        let rest = (!variant.record.fields.is_empty()).then(|| quote!({ .. }));
        quote!(Self::#name #rest => #tag)
    });
    let constants = shared_constants(definition).filter_map(|field| associated(model, field));
    Ok(quote! {
        #(#docs)*
        #[derive(Debug, Clone, #copy PartialEq, Serialize, Deserialize)]
        #[serde(tag = #tag_field)]
        pub enum #name { #(#declarations,)* }

        impl #name {
            #(#constants)*
            /// The variant's tag on the wire.
            pub const fn name(&self) -> &'static str {
                match self { #(#tags,)* }
            }
        }
    })
}

/// The constant fields of a union that have one value in all the variants that have them.
fn shared_constants(union: &Definition) -> impl Iterator<Item = &Field> {
    let fields = union.fields();
    fields.clone().into_iter().filter(move |field| {
        let mut namesakes = fields.iter().filter(|other| other.name == field.name);
        let is_first = namesakes.next().is_some_and(|first| first.location == field.location);
        is_first
            && field.constant.is_some()
            && namesakes.all(|other| other.constant == field.constant)
    })
}

/// typify's fields, in the spec's order and with its descriptions.
fn fields(record: &Record, typified: &Fields) -> Result<Vec<syn::Field>, SpecError> {
    let finish = |field: &Field| {
        let name = Some(snake(&field.name));
        let found = typified.iter().find(|typified| typified.ident == name);
        let mut found =
            found.ok_or_else(|| field.location.error("typify lost this field"))?.clone();
        box_inside_option(field, &mut found);
        found.attrs.splice(..0, docs(&field.doc));
        Ok(found)
    };
    record.fields.iter().map(finish).collect()
}

/// Where a type may contain itself, typify makes a `Box<Option<T>>`, and writes its `None` as a
/// `null` that the schema refuses.
fn box_inside_option(field: &Field, typified: &mut syn::Field) {
    let is_boxed = matches!(&typified.ty, syn::Type::Path(ty) if ty.path.segments.iter().any(|s| s.ident == "Box"));
    if is_boxed && field.can_be_unset() {
        let (name, inner) = (&field.name, syntax::ty(field.ty.non_null()));
        let rename = (snake(name) != name).then(|| quote!(rename = #name,));
        let absence = match field.omitted() {
            Omitted::Never => quote!(deserialize_with = "Option::deserialize"),
            _ => quote!(skip_serializing_if = "Option::is_none"),
        };
        typified.attrs = vec![parse_quote!(#[serde(#rename #absence)])];
        typified.ty = parse_quote!(Option<Box<#inner>>);
    }
}

/// The constant that a field always holds, or the method that applies its default.
fn associated(model: &Model, field: &Field) -> Option<TokenStream> {
    let of = field.ty.non_null();
    let value = syntax::literal(model, of, field.constant.as_ref().or(field.default.as_ref())?);
    let name = snake(&field.name);
    let (ty, held) = match of {
        Type::String => (quote!(&str), quote!(self.#name.as_deref())),
        _ => (syntax::ty(of), quote!(self.#name)),
    };
    Some(if field.constant.is_some() {
        let (constant, doc) = (shouty(&field.name), format!(" What `{name}` always is."));
        quote!(#[doc = #doc] pub const #constant: #ty = #value;)
    } else {
        let method = format_ident!("{}_or_default", name.to_string().trim_end_matches('_'));
        let doc = format!(" `{name}`, or what leaving it out means.");
        quote!(#[doc = #doc] pub fn #method(&self) -> #ty { #held.unwrap_or(#value) })
    })
}

fn default_impl(name: &syn::Ident, record: &Record) -> TokenStream {
    let fields = record.fields.iter().map(|field| {
        let (name, constant) = (snake(&field.name), shouty(&field.name));
        match (&field.constant, &field.ty) {
            (None, _) => quote!(#name: Default::default()),
            (Some(_), Type::String) => quote!(#name: Self::#constant.to_owned()),
            (Some(_), _) => quote!(#name: Self::#constant),
        }
    });
    quote!(impl Default for #name { fn default() -> Self { Self { #(#fields,)* } } })
}

fn copy_derive(model: &Model, definition: &Definition) -> Option<TokenStream> {
    is_copy(model, &definition.ty(), &[]).then(|| quote!(Copy,))
}

/// `within` names the types on the way here; one that contains itself is boxed.
fn is_copy(model: &Model, of: &Type, within: &[&str]) -> bool {
    match of {
        Type::String | Type::Json | Type::List(_) | Type::Map(_) => false,
        Type::Nullable(inner) => is_copy(model, inner, within),
        Type::Object(name) if within.contains(&name.as_str()) => false,
        Type::Object(name) => {
            let within = [within, &[name]].concat();
            let fields = model.definition(name).fields();
            fields.iter().all(|field| is_copy(model, &field.ty, &within))
        }
        _ => true,
    }
}

/// No member of an enum or variant of a union is more natural than another, so they have none.
fn has_default(model: &Model, of: &Type, within: &[&str]) -> bool {
    match of {
        Type::Enum(_) => false,
        Type::Object(name) => match &model.definition(name).shape {
            Shape::Record(record) if !within.contains(&name.as_str()) => {
                let within = [within, &[name]].concat();
                let mut needed = record
                    .fields
                    .iter()
                    .filter(|field| field.omitted() == Omitted::Never && field.constant.is_none());
                needed.all(|field| has_default(model, &field.ty, &within))
            }
            _ => false,
        },
        _ => true,
    }
}
