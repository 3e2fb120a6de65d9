//! `gua wait`: one condition, which the game itself checks in every frame.

use anyhow::ensure;
use clap::Args;
use gua_client::outline::{Detail, Line};
use gua_client::protocol::{Commands, Condition, WaitRequest};
use gua_client::text::word;

use super::locator::LocatorArgs;
use super::state_condition::StateArgs;
use super::{Common, Task, objects, observed};
use crate::{terminal, values};

pub const HELP: &str = "\
Examples:
  gua wait --name Continue --enabled
  gua wait --role dialog --hidden
  gua wait --id score --has-text \"Gems: 3\" --timeout 30
  gua wait --screen level --match contains
  gua wait --observed health --below 10
  gua wait --object hero --field position.x --above 400
  gua wait --kind enemy --count 0";

#[derive(Args)]
pub struct Wait {
    /// How long to wait, in seconds [default: 5]
    #[arg(long, value_name = "TIME", value_parser = values::milliseconds)]
    timeout: Option<u32>,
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

impl Task for Wait {
    fn run(self, common: &Common) -> anyhow::Result<()> {
        let Self { timeout, locator, until, state } = self;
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
        ensure!(
            is_complete,
            "say which node, with --name, --role, --text or --id; or wait for a --screen, an --observed value or an --object"
        );

        let result = common.connect()?.wait(&WaitRequest { until, timeout_ms: timeout })?;
        if common.json {
            return Ok(terminal::print_json(&result)?);
        }
        if without_nodes.screen.is_some() {
            terminal::print(format!("the screen is {}", word(&result.screen)))?;
        }
        let values = result.observed.iter().map(observed::entry);
        values.chain(result.objects.iter().map(objects::line)).try_for_each(terminal::print)?;
        let detail = Detail { ids: true, ..Detail::default() };
        Ok(result
            .nodes
            .iter()
            .try_for_each(|node| terminal::print(terminal::node(&Line::new(node, detail))))?)
    }
}
