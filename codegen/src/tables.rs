//! The catalog's named constants, for the languages that write them all in one way.

use heck::ToShoutySnakeCase;

use crate::doc::Doc;
use crate::model::Model;

/// Constants that belong together.
pub struct Table {
    /// The name of the file or object that holds them.
    pub name: &'static str,
    pub doc: Doc,
    pub rows: Vec<Row>,
}

pub struct Row {
    /// In SHOUTY_SNAKE_CASE.
    pub name: String,
    pub doc: Doc,
    /// As a literal of the language.
    pub value: String,
}

/// Writes a string literal.
type Quote = fn(&str) -> String;

pub fn limits(model: &Model) -> Table {
    let limits = model.catalog.limits.iter();
    let rows = limits.map(|(name, limit)| row(name, &limit.description, limit.value.to_string()));
    Table {
        name: "limits",
        doc: Doc::new("The protocol's limits and defaults."),
        rows: rows.collect(),
    }
}

pub fn environment(model: &Model, quoted: Quote) -> Table {
    let variables = model.catalog.environment.iter();
    let rows = variables.map(|(name, it)| row(name, &it.description, quoted(&it.name)));
    let doc = Doc::new("The names of the environment variables.");
    Table { name: "environment", doc, rows: rows.collect() }
}

pub fn commands(model: &Model, quoted: Quote) -> Table {
    let commands = model.catalog.commands.iter();
    let rows = commands.map(|it| row(&it.name, &it.description, quoted(&it.name)));
    Table { name: "commands", doc: Doc::new("The `type` of each command."), rows: rows.collect() }
}

fn row(name: &str, description: &str, value: String) -> Row {
    Row { name: name.to_shouty_snake_case(), doc: Doc::new(description), value }
}
