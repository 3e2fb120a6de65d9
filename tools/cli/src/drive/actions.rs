//! `gua actions`: what the game lets a player do.

use clap::Args;
use gua_client::protocol::{
    Commands, InputAction, InputActionSearch, InputValueTypeCode, StateFilter,
};
use gua_client::text::word;
use gua_client::{Error, summary};

use super::{Common, Task, play};
use crate::terminal::{self, FAINT};
use crate::values::one_of;

pub const HELP: &str = "\
Examples:
  gua run --action jump --action move=move_left/move_right path/to/project &
  gua actions
  gua actions attack --tag melee --active";

#[derive(Args)]
pub struct Actions {
    /// Only those with this in their id, description or an alias; case counts
    query: Option<String>,
    /// Only those that take this kind of value
    #[arg(long = "type", value_name = "TYPE", value_parser = one_of(InputValueTypeCode::ALL, InputValueTypeCode::name))]
    value_type: Option<InputValueTypeCode>,
    /// Only those in this category
    #[arg(long)]
    category: Option<String>,
    /// Only those with this tag; may be repeated
    #[arg(long = "tag", value_name = "TAG")]
    tags: Vec<String>,
    /// Only those that can be used now
    #[arg(long)]
    active: bool,
    /// No more than this many [default: 20 in a search, else all]
    #[arg(long, value_name = "N")]
    limit: Option<u32>,
}

impl Task for Actions {
    const NEEDS: &str = "any action";

    fn run(self, common: &Common) -> anyhow::Result<()> {
        let Self { query, value_type, category, tags, limit, .. } = self;
        let active = self.active.then_some(StateFilter::MustBeTrue);
        let any = InputActionSearch::default();
        let search =
            InputActionSearch { query, value_type, category, tags, active, limit, ..any.clone() };

        let mut game = common.connect()?;
        if search == any {
            let map = game.get_game_input_actions_v2()?;
            return common.print(&map, || listing(&map.context, &map.actions));
        }
        let found = game.find_game_input_actions_v2(&search)?;
        if found.actions.is_empty() {
            terminal::note("No action matches.");
        } else if found.truncated {
            terminal::note("More actions match. Narrow the search, or raise --limit.");
        }
        common.print(&found, || listing(&found.context, &found.actions))
    }

    fn advice(error: &Error) -> Option<&'static str> {
        play::advice(error)
    }
}

fn listing(context: &str, actions: &[InputAction]) -> String {
    let width = actions.iter().map(|action| action.id.len()).max().unwrap_or_default();
    let heading = format!("{FAINT}# {}{FAINT:#}", word(context));
    let lines = actions
        .iter()
        .map(|action| format!("\n{}", terminal::summary(&summary::action(action, width))));
    [heading].into_iter().chain(lines).collect()
}
