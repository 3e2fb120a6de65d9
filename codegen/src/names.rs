//! Identifiers: which names can become one, and the scopes in which no two may be the same.

use std::collections::BTreeMap;

use gua_spec::{Location, SpecError};
use heck::ToPascalCase;

/// The identifiers of one scope in one language, each with the place that it came from.
pub struct Scope {
    language: &'static str,
    taken: BTreeMap<String, Option<Location>>,
}

impl Scope {
    /// A scope in which the generated code itself already uses `reserved`.
    pub fn new(language: &'static str, reserved: &[&str]) -> Self {
        let taken = reserved.iter().map(|&name| (name.to_owned(), None));
        Self { language, taken: taken.collect() }
    }

    /// Claims `identifier` for what is defined `at` that place.
    pub fn claim(&mut self, identifier: &str, at: &Location) -> Result<(), SpecError> {
        let owner = match self.taken.insert(identifier.to_owned(), Some(at.clone())) {
            None => return Ok(()),
            Some(None) => "the generated code needs for itself".to_owned(),
            Some(Some(first)) => format!("is taken by {first}"),
        };
        let language = self.language;
        Err(at.error(format!("becomes `{identifier}` in {language}, which {owner}")))
    }

    /// Claims the words of a name, whatever case and separators join them.
    pub fn claim_words(&mut self, name: &str, at: &Location) -> Result<(), SpecError> {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "_- ".contains(c);
        if !name.starts_with(|c: char| c.is_ascii_alphabetic()) || !name.chars().all(is_plain) {
            return Err(at.error(format!(
                "{name:?} cannot become an identifier: use ASCII letters and digits, starting with a letter (an enum's member may have a `title` for that)"
            )));
        }
        self.claim(&name.to_pascal_case(), at)
    }
}
