//! Which schema a document is checked against: the one that was named, or the one that is plain.

use std::collections::HashMap;
use std::str::FromStr;
use std::sync::LazyLock;

use gua_spec::{SchemaFile, Schemas, Spec};
use serde_json::Value;

use super::shapes;
use crate::messages::{Exchange, REQUEST_HEADER, exchanges};
use crate::reading::main_definition;

static EXCHANGES: LazyLock<HashMap<String, Exchange>> = LazyLock::new(|| {
    exchanges(Spec::embedded()).into_iter().map(|it| (it.name.clone(), it)).collect()
});

/// What a document is checked as. A message has no exchange while its command is unknown.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Definition(&'static str),
    Request(Option<&'static Exchange<'static>>),
    Reply(Option<&'static Exchange<'static>>),
}

/// A file's name (`ui_tree`), a definition's (`UiNode`), or a message's (`act.request`, `act.reply`).
#[derive(Clone)]
pub struct SchemaName(Named);

#[derive(Clone)]
enum Named {
    Exactly(Kind),
    /// Its main definition, unless the document is plainly another of the file's.
    File(&'static SchemaFile),
}

/// A name that is no schema's.
#[derive(Debug, thiserror::Error)]
#[error(
    "no schema has this name. Give a definition such as UiNode, a message such as act.request or \
     act.reply, or one of: {}",
    Schemas::embedded().files().iter().map(|file| &*file.name).collect::<Vec<_>>().join(", ")
)]
pub struct UnknownSchema;

impl FromStr for SchemaName {
    type Err = UnknownSchema;

    fn from_str(name: &str) -> Result<Self, UnknownSchema> {
        let files = Schemas::embedded().files();
        let kind = match name.split_once('.') {
            Some((command, "request")) => EXCHANGES.get(command).map(|it| Kind::Request(Some(it))),
            Some((command, "reply")) => EXCHANGES.get(command).map(|it| Kind::Reply(Some(it))),
            _ => {
                let mut definitions = files.iter().flat_map(SchemaFile::definitions);
                definitions.find(|(it, _)| *it == name).map(|(it, _)| Kind::Definition(it))
            }
        };
        let file = || files.iter().find(|file| file.name == name).map(Named::File);
        kind.map(Named::Exactly).or_else(file).map(Self).ok_or(UnknownSchema)
    }
}

/// What to check `document` as, or else the definitions that fit it equally well.
pub(super) fn kind_of(
    document: &Value,
    name: Option<&SchemaName>,
) -> Result<Kind, Vec<&'static str>> {
    let file = match name {
        Some(SchemaName(Named::Exactly(kind))) => return Ok(*kind),
        Some(SchemaName(Named::File(file))) => Some(*file),
        None => None,
    };
    let is_wanted =
        |definition: &str| file.is_none_or(|file| file.json["$defs"].get(definition).is_some());
    let is_envelope_wanted = is_wanted(REQUEST_HEADER);
    match message(document) {
        Some(kind) if is_envelope_wanted => Ok(kind),
        Some(kind @ Kind::Request(Some(exchange))) if is_wanted(&exchange.command.request) => {
            Ok(kind)
        }
        _ => match shapes::closest(document, is_wanted)[..] {
            [plain] => Ok(Kind::Definition(plain)),
            ref tied => file.and_then(main_definition).map(Kind::Definition).ok_or(tied.to_vec()),
        },
    }
}

/// Whether this is an array of documents, and not itself one.
pub(super) fn is_log(document: &Value) -> bool {
    let is_plain = |document| kind_of(document, None).is_ok();
    document.get(0).is_some_and(is_plain) && !is_plain(document)
}

fn message(document: &Value) -> Option<Kind> {
    let has = |member| document.get(member).is_some();
    if let Some(name) = document["type"].as_str() {
        let exchange = EXCHANGES.get(name);
        return (exchange.is_some() || document["id"].is_number())
            .then_some(Kind::Request(exchange));
    }
    let signs = [has("id"), has("ok"), has("result") || has("error")];
    (signs.into_iter().filter(|&sign| sign).count() > 1).then_some(Kind::Reply(None))
}
