//! The options that describe a condition, for `gua wait` and `gua step`.

use anyhow::ensure;
use clap::Args;
use gua_client::protocol::Condition;

use super::locator::LocatorArgs;
use super::state_condition::StateArgs;

pub const INCOMPLETE: &str = "say which node, with --name, --role, --text or --id; or name a --screen, an --observed value or an --object";

#[derive(Args)]
pub struct ConditionArgs {
    #[command(flatten)]
    locator: LocatorArgs,
    #[command(flatten)]
    until: Until,
    #[command(flatten)]
    state: StateArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Condition (all that are given must hold at once)")]
struct Until {
    /// A visible node matches; this is the default
    #[arg(long, conflicts_with = "hidden")]
    visible: bool,
    /// No visible node matches
    #[arg(long)]
    hidden: bool,
    /// A node matches, visible or not
    #[arg(long, conflicts_with = "absent")]
    present: bool,
    /// No node matches, visible or not
    #[arg(long)]
    absent: bool,
    /// This many visible nodes match
    #[arg(long, value_name = "N")]
    count: Option<u32>,
    /// It takes input
    #[arg(long, conflicts_with = "disabled")]
    enabled: bool,
    /// It takes no input
    #[arg(long)]
    disabled: bool,
    /// It is turned on
    #[arg(long, conflicts_with = "unchecked")]
    checked: bool,
    /// It is turned off
    #[arg(long)]
    unchecked: bool,
    /// It has the keyboard focus
    #[arg(long, conflicts_with = "unfocused")]
    focused: bool,
    /// It lacks the keyboard focus
    #[arg(long)]
    unfocused: bool,
    /// It is the chosen row or tab
    #[arg(long, conflicts_with = "unselected")]
    selected: bool,
    /// It is not the chosen row or tab
    #[arg(long)]
    unselected: bool,
    /// It displays this text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    has_text: Option<String>,
    /// It has this value
    #[arg(long, allow_hyphen_values = true)]
    value: Option<String>,
    /// The screen has this name, which `gua tree` shows first
    #[arg(long, value_name = "NAME")]
    screen: Option<String>,
}

impl ConditionArgs {
    /// `None` if no option was given.
    pub fn into_condition(self) -> anyhow::Result<Option<Condition>> {
        let Self { locator, until, state } = self;
        let either = |yes: bool, no: bool| (yes || no).then_some(yes);
        let mut until = Condition {
            match_: locator.comparison,
            locator: locator.into_locator(),
            visible: either(until.visible, until.hidden),
            present: either(until.present, until.absent),
            enabled: either(until.enabled, until.disabled),
            checked: either(until.checked, until.unchecked),
            focused: either(until.focused, until.unfocused),
            selected: either(until.selected, until.unselected),
            count: until.count,
            text: until.has_text,
            value: until.value,
            screen: until.screen,
            ..Condition::default()
        };
        state.add_to(&mut until)?;
        let without_nodes = Condition {
            observed: until.observed.clone(),
            object: until.object.clone(),
            screen: until.screen.clone(),
            match_: until.match_,
            ..Condition::default()
        };
        let asks_something =
            until.screen.is_some() || until.observed.is_some() || until.object.is_some();
        let is_complete = until.locator.is_some() || (asks_something && until == without_nodes);
        ensure!(is_complete || until == Condition::default(), INCOMPLETE);
        Ok(is_complete.then_some(until))
    }
}
