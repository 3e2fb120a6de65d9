//! Finishes typify's enums, and gives every enum the same ways to and from the wire.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::quote;
use syn::ItemEnum;

use super::syntax::docs;
use crate::model::{Definition, Enum};

pub fn enumeration(definition: &Definition, enumeration: &Enum, item: &ItemEnum) -> TokenStream {
    let name = &item.ident;
    let variants: Vec<_> = item.variants.iter().map(|v| v.ident.clone()).collect();
    let members = &enumeration.members;
    let declarations = members.iter().zip(&variants).map(|(member, variant)| {
        let (docs, wire) = (docs(&member.doc), &member.name);
        match member.code.map(Literal::i32_unsuffixed) {
            Some(code) => quote!(#(#docs)* #variant = #code),
            None if variant == wire => quote!(#(#docs)* #variant),
            None => quote!(#(#docs)* #[serde(rename = #wire)] #variant),
        }
    });
    let (serde, codes) = if enumeration.is_integer() {
        let serde = quote! {
            #[derive(serde_repr::Serialize_repr, serde_repr::Deserialize_repr)]
            #[repr(i32)]
        };
        (serde, codes(enumeration, &variants))
    } else {
        (quote!(#[derive(Serialize, Deserialize)]), quote!())
    };
    let names: Vec<_> = members.iter().map(|member| member.name.as_str()).collect();
    let lookups = lookups(name, &variants, &names, codes);
    let docs = docs(&definition.doc);
    quote! {
        #(#docs)*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #serde
        pub enum #name { #(#declarations,)* }
        #lookups
    }
}

/// `ALL`, `name`, `from_name`, `from_bytes` and `Display`, with `more` in the same `impl`.
pub fn lookups(name: &Ident, variants: &[Ident], names: &[&str], more: TokenStream) -> TokenStream {
    let count = Literal::usize_unsuffixed(variants.len());
    let bytes = names.iter().map(|name| Literal::byte_string(name.as_bytes()));
    quote! {
        impl #name {
            /// Every member, in the spec's order.
            pub const ALL: [Self; #count] = [#(Self::#variants),*];
            /// The member's name in the spec.
            pub const fn name(self) -> &'static str {
                match self { #(Self::#variants => #names,)* }
            }
            /// The member with this name.
            #[inline]
            pub const fn from_name(name: &str) -> Option<Self> {
                Self::from_bytes(name.as_bytes())
            }
            /// The member with this name, which need not be checked to be UTF-8 first.
            #[inline]
            pub const fn from_bytes(name: &[u8]) -> Option<Self> {
                match name { #(#bytes => Some(Self::#variants),)* _ => None }
            }
            #more
        }

        impl std::fmt::Display for #name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    }
}

fn codes(enumeration: &Enum, variants: &[Ident]) -> TokenStream {
    let codes = enumeration.members.iter().filter_map(|member| member.code);
    let codes = codes.map(Literal::i32_unsuffixed);
    quote! {
        /// The member's number on the wire.
        pub const fn code(self) -> i32 {
            self as i32
        }
        /// The member with this number.
        pub const fn from_code(code: i32) -> Option<Self> {
            match code { #(#codes => Some(Self::#variants),)* _ => None }
        }
    }
}
