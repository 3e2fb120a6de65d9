//! `gua tree`: the screen, or a part of it, as an outline.

use clap::Args;
use gua_client::outline::{Detail, View};
use gua_client::text::word;

use super::locator::LocatorArgs;
use super::{Common, Task};
use crate::terminal::{self, FAINT};

pub const HELP: &str = "\
Each line has a role, a name and what else can be seen. It ends in its --nth if others share the first two.
With a locator, only its matches and their descendants are shown. The JSON always has hidden nodes and containers.";

#[derive(Args)]
pub struct Tree {
    /// Also show hidden nodes, containers and the whole of long texts
    #[arg(long, short)]
    all: bool,
    /// Show every id
    #[arg(long, short)]
    ids: bool,
    /// Show where each node is, in the pixels of a screenshot
    #[arg(long, short)]
    bounds: bool,
    #[command(flatten)]
    locator: LocatorArgs,
}

impl Task for Tree {
    fn run(self, common: &Common) -> anyhow::Result<()> {
        let view = View::read(&mut common.connect()?, self.locator.into_locator())?;
        if common.json {
            return Ok(terminal::print_json(&view.to_tree())?);
        }
        terminal::print(format!("{FAINT}# {}{FAINT:#}", word(&view.tree.screen)))?;
        let lines = view.lines(Detail { all: self.all, ids: self.ids, bounds: self.bounds });
        Ok(terminal::print_all(lines.iter().map(|line| line.indent() + &terminal::node(line)))?)
    }
}
