//! `gua call`: any command of the protocol, with its fields as JSON.

use std::ffi::OsStr;

use anyhow::{Context, ensure};
use clap::Args;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use gua_client::protocol::CommandKind;
use gua_client::text::printable;
use serde_json::{Map, Value};

use super::{Common, Task};
use crate::reading::{self, STANDARD_INPUT};

#[derive(Args)]
pub struct Call {
    /// The command's name
    #[arg(value_parser = AnyCommand)]
    command: String,
    /// Its fields as a JSON object, such as '{"role": "button"}'; or - to read them from standard
    /// input
    #[arg(default_value = "{}")]
    fields: String,
}

impl Task for Call {
    fn run(self, common: &Common) -> anyhow::Result<()> {
        let text = match self.fields.as_str() {
            STANDARD_INPUT => reading::text(STANDARD_INPUT).context("could not read the fields")?,
            _ => self.fields,
        };
        let fields: Value = serde_json::from_str(&text).context("the fields are not JSON")?;
        let fields: &Map<_, _> = fields.as_object().context("the fields must be a JSON object")?;
        ensure!(
            !fields.contains_key("id") && !fields.contains_key("type"),
            "leave out `id` and `type`; they are added for you"
        );

        let result: Value = common.connect()?.request(&self.command, fields)?;
        common.print(&result, || printable(&format!("{result:#}")))
    }
}

/// Offers the commands that we know in help and completions, and takes any other too: the game may
/// be newer.
#[derive(Clone)]
struct AnyCommand;

impl TypedValueParser for AnyCommand {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(CommandKind::ALL.into_iter().map(|kind| kind.name().into())))
    }
}
