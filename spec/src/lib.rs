//! Gua's schemas, command catalog, rules and examples, as data.
//!
//! The files are built into the crate, and can also be read from a folder. A program that uses
//! only [`Schemas::embedded`] links only the schemas.

pub mod catalog;
mod closest;
mod error;
pub mod examples;
mod files;
mod landmarks;
mod rules;
mod schemas;
pub mod standalone;
mod validator;

use std::path::Path;
use std::sync::LazyLock;

pub use catalog::Catalog;
pub use error::{Location, SpecError, join_pointer};
pub use files::Files;
pub use landmarks::union_tag;
pub use rules::Rule;
pub use schemas::{SchemaFile, Schemas};
pub use validator::{Validator, Violation};

/// A whole spec.
#[derive(Debug)]
pub struct Spec {
    /// The JSON Schemas and their validators.
    pub schemas: Schemas,
    /// The commands, limits, environment variables, roles and keys.
    pub catalog: Catalog,
    /// The rules, by file and then in the file's order.
    pub rules: Vec<Rule>,
}

impl Spec {
    /// The spec that was built into this program.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Spec> =
            LazyLock::new(|| Spec::parse(&Files::embedded()).expect("the built-in spec is sound"));
        &EMBEDDED
    }

    /// Reads the spec in `folder`.
    pub fn load(folder: &Path) -> Result<Self, SpecError> {
        Self::parse(&Files::read(folder)?)
    }

    /// Parses a spec from the text of its files.
    pub fn parse(files: &Files) -> Result<Self, SpecError> {
        Ok(Self {
            schemas: Schemas::parse(files)?,
            catalog: Catalog::parse(files)?,
            rules: rules::parse(files)?,
        })
    }

    /// The rule with this id.
    pub fn rule(&self, id: &str) -> Option<&Rule> {
        self.rules.iter().find(|rule| rule.id == id)
    }
}
