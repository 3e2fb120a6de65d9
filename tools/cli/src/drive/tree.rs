//! `gua tree`: the screen, or a part of it, as an outline.

use std::collections::HashSet;

use clap::Args;
use gua_client::outline::{Detail, Line, outline, outline_from};
use gua_client::protocol::{Commands, Condition, Locator, Role, UiTree, WaitRequest};
use gua_client::text::word;
use gua_client::{Error, Game};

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
        for line in view.lines(Detail { all: self.all, ids: self.ids, bounds: self.bounds }) {
            terminal::print(line.indent() + &terminal::node(&line))?;
        }
        Ok(())
    }
}

/// The tree, and the part of it that was asked for.
pub struct View {
    tree: UiTree,
    matches: Option<HashSet<String>>,
}

impl View {
    pub fn read(game: &mut Game, locator: Option<Locator>) -> Result<Self, Error> {
        let mut find = |locator| {
            let until =
                Condition { locator: Some(locator), present: Some(true), ..Condition::default() };
            let found = game.wait(&WaitRequest { until, timeout_ms: None });
            found.map(|found| found.nodes.into_iter().map(|node| node.id).collect())
        };
        let matches = locator.map(&mut find).transpose()?;
        Ok(Self { tree: game.first_tree()?, matches })
    }

    pub fn lines(&self, detail: Detail) -> Vec<Line<'_>> {
        let Some(matches) = &self.matches else { return outline(&self.tree, detail) };
        let roots: Vec<_> =
            self.tree.nodes.iter().filter(|node| matches.contains(&node.id)).collect();
        outline_from(&self.tree, &roots, detail)
    }

    /// The quoted names of the options, rows or tabs of the nodes that were asked for.
    pub fn choices(&self) -> Vec<String> {
        let mut owners: HashSet<_> = self.matches.iter().flatten().collect();
        let below = self.tree.nodes.iter().filter(|node| {
            node.parent_id.as_ref().is_some_and(|it| owners.contains(it)) && owners.insert(&node.id)
        });
        let choices =
            below.filter(|node| matches!(node.role, Role::Menuitem | Role::Listitem | Role::Tab));
        choices.map(|node| Line::new(node, Detail::default()).name).collect()
    }

    /// The nodes that were asked for, as a tree of their own.
    fn to_tree(&self) -> UiTree {
        let lines = self.lines(Detail { all: true, ..Detail::default() });
        let kept: HashSet<_> = lines.iter().map(|line| &line.node.id).collect();
        let mut tree = self.tree.clone();
        tree.nodes.retain(|node| kept.contains(&node.id));
        for node in &mut tree.nodes {
            node.parent_id.take_if(|parent| !kept.contains(parent));
        }
        tree
    }
}
