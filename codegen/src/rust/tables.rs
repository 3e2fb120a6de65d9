//! The catalog's tables in Rust: limits, environment variables, roles and keys.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::syntax::{docs, pascal, shouty};
use crate::doc::Doc;
use crate::model::{ACTION, KEY, Model, ROLE};

pub fn limits(model: &Model) -> TokenStream {
    let constants = model.catalog.limits.iter().map(|(name, limit)| {
        let docs = docs(&Doc::new(&limit.description));
        // The types that `Duration::from_millis` and `len` use.
        let ty = if name.ends_with("Ms") { quote!(u64) } else { quote!(usize) };
        let (name, value) = (shouty(name), Literal::u32_unsuffixed(limit.value));
        quote!(#(#docs)* pub const #name: #ty = #value;)
    });
    constants.collect()
}

pub fn environment(model: &Model) -> TokenStream {
    let constants = model.catalog.environment.iter().map(|(name, variable)| {
        let docs = docs(&Doc::new(&variable.description));
        let (name, value) = (shouty(name), &variable.name);
        quote!(#(#docs)* pub const #name: &str = #value;)
    });
    constants.collect()
}

pub fn roles_and_keys(model: &Model) -> TokenStream {
    let variant = |enumeration, name: &str| pascal(&model.member(enumeration, name).words);
    let (role_type, action_type, key_type) = (pascal(ROLE), pascal(ACTION), pascal(KEY));
    let actions = model.catalog.roles.iter().map(|(role, actions)| {
        let role = variant(ROLE, role);
        let actions = actions.iter().map(|action| variant(ACTION, action));
        quote!(Self::#role => &[#(#action_type::#actions),*])
    });
    let keys = model.catalog.keys.iter().map(|(name, key)| (variant(KEY, name), key));
    let aliases = keys.clone().filter(|(_, key)| !key.aliases.is_empty());
    let aliases = aliases.map(|(name, key)| {
        let aliases = key.aliases.iter().map(|alias| alias.to_ascii_lowercase());
        quote!(#(#aliases)|* => Some(Self::#name))
    });
    let characters = keys.filter_map(|(name, key)| {
        let (plain, shifted) = key.typed()?;
        Some(quote!(Self::#name => Some((#plain, #shifted))))
    });
    quote! {
        use super::{#action_type, #key_type, #role_type};

        impl #role_type {
            /// What an enabled node of this role can do.
            pub const fn actions(self) -> &'static [#action_type] {
                match self { #(#actions,)* }
            }
        }

        impl #key_type {
            /// The key that has this other name, in any case. For its own name, use `from_name`.
            pub fn from_alias(alias: &str) -> Option<Self> {
                match alias.to_ascii_lowercase().as_str() { #(#aliases,)* _ => None }
            }
            /// What the key types on a US keyboard, without and with Shift.
            pub const fn characters(self) -> Option<(char, char)> {
                match self { #(#characters,)* _ => None }
            }
        }
    }
}
