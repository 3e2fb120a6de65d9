//! The C back end: the spec's names and numbers as macros, for the header of the C ABI.
//!
//! The library takes wire numbers as plain integers and documents as JSON, so C needs no types.

use gua_spec::{Location, SpecError};
use heck::ToShoutySnakeCase;

use crate::doc::Doc;
use crate::model::{Model, Shape, command_location};
use crate::names::Scope;
use crate::source::{Source, c_quoted as quoted};

const FIRST_LINE: &str = "// The spec's names and numbers begin here.";
const LAST_LINE: &str = "// The spec's names and numbers end here.";

/// The macros, with the comments that document them.
pub fn constants(model: &Model) -> Result<String, SpecError> {
    let mut macros = Macros { source: Source::new(""), names: Scope::new("C", &["GUA_RUNTIME_H"]) };
    for definition in model.definitions() {
        let members = match &definition.shape {
            Shape::Enum(enumeration) if enumeration.is_integer() => &enumeration.members,
            _ => continue,
        };
        // In C every constant is a code, so `LogLevelCode` needs no suffix.
        let set = definition.name.trim_end_matches("Code");
        macros.heading(&definition.doc);
        for member in members {
            let value = format!("({})", member.wire());
            macros.define(set, &member.words, &member.doc, &value, &member.location)?;
        }
    }
    macros.heading(&Doc::new("The `type` of each command."));
    for (index, command) in model.catalog.commands.iter().enumerate() {
        let (name, doc) = (&command.name, Doc::new(&command.description));
        macros.define("command", name, &doc, &quoted(name), &command_location(index))?;
    }
    macros.heading(&Doc::new("The names of the environment variables."));
    for (name, variable) in &model.catalog.environment {
        let (doc, at) = (Doc::new(&variable.description), Location::new("environment.json"));
        macros.define("env", name, &doc, &quoted(&variable.name), &at.join(name))?;
    }
    Ok(format!("{FIRST_LINE}\n\n{}\n\n{LAST_LINE}", macros.source.finish().trim()))
}

/// What a header has before and after its [`constants`].
pub(crate) fn around_constants(header: &str) -> Option<(&str, &str)> {
    Some((header.split_once(FIRST_LINE)?.0, header.rsplit_once(LAST_LINE)?.1))
}

struct Macros {
    source: Source,
    names: Scope,
}

impl Macros {
    fn heading(&mut self, doc: &Doc) {
        self.source.gap(1);
        self.comment(doc);
        self.source.gap(1);
    }

    fn define(
        &mut self,
        set: &str,
        words: &str,
        doc: &Doc,
        value: &str,
        at: &Location,
    ) -> Result<(), SpecError> {
        let name = format!("GUA_{}_{}", set.to_shouty_snake_case(), words.to_shouty_snake_case());
        self.names.claim(&name, at)?;
        self.comment(doc);
        self.source.line(format!("#define {name} {value}"));
        Ok(())
    }

    fn comment(&mut self, doc: &Doc) {
        self.source.comment("//", doc.c_lines(self.source.room() - "// ".len()));
    }
}
