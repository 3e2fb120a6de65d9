//! The options that describe a node.

use clap::Args;
use gua_client::protocol::{Locator, Role, TextMatch};

use crate::values::one_of;

pub const HELP: &str = "\
Examples:
  gua click --name Play
  gua click --role button --name OK --within-name \"Delete save?\"
  gua click --name \"^Slot \\d\" --match regex --nth -1 --changes";

#[derive(Args)]
#[command(next_help_heading = "Locator (all that are given must hold)")]
pub struct LocatorArgs {
    /// Its whole id, as `gua tree --ids` shows it
    #[arg(long)]
    id: Option<String>,
    /// Its role, such as button, checkbox, textbox, slider, listitem or text
    #[arg(long, value_parser = one_of(Role::ALL, Role::name), hide_possible_values = true)]
    role: Option<Role>,
    /// What a person would call it: the quoted name in `gua tree`
    #[arg(long, allow_hyphen_values = true)]
    name: Option<String>,
    /// The text that it displays
    #[arg(long, allow_hyphen_values = true)]
    text: Option<String>,
    /// How names, texts and values are compared [default: exact]
    #[arg(long = "match", value_name = "HOW", value_parser = one_of(TextMatch::ALL, TextMatch::name))]
    pub comparison: Option<TextMatch>,
    /// Only below the node with this id
    #[arg(long, value_name = "ID")]
    within: Option<String>,
    /// Only below a node with this role
    #[arg(long, value_name = "ROLE", value_parser = one_of(Role::ALL, Role::name), hide_possible_values = true)]
    within_role: Option<Role>,
    /// Only below a node with this name
    #[arg(long, value_name = "NAME")]
    within_name: Option<String>,
    /// One of several matches: 0 is the first, -1 the last
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    nth: Option<i64>,
}

impl LocatorArgs {
    /// `None` if no criterion was given.
    pub fn into_locator(self) -> Option<Locator> {
        let Self { id, role, name, text, nth, comparison, .. } = self;
        let scope = Locator {
            id: self.within,
            role: self.within_role,
            name: self.within_name,
            ..Locator::default()
        };
        let within = given(scope, comparison).map(Box::new);
        given(Locator { id, role, name, text, nth, within, match_: None }, comparison)
    }
}

/// The locator with its way of comparing, unless it has no criterion.
pub fn given(locator: Locator, comparison: Option<TextMatch>) -> Option<Locator> {
    (locator != Locator::default()).then_some(Locator { match_: comparison, ..locator })
}
