//! The part of a game's tree that a locator picks.

use std::collections::HashSet;

use gua_protocol::{ActRequest, ActionError, Interaction, Locator, Role, UiTree};

use super::{Detail, Line, outline, outline_from};
use crate::{Error, Game};

const MOST_CHOICES: usize = 30;

/// The tree, and the part of it that was asked for.
pub struct View {
    /// The whole tree.
    pub tree: UiTree,
    matches: Option<HashSet<String>>,
}

impl View {
    /// Waits until the locator, if there is one, matches a node.
    pub fn read(game: &mut Game, locator: Option<Locator>) -> Result<Self, Error> {
        let found = locator.map(|locator| game.matches(locator)).transpose()?;
        let matches = found.map(|nodes| nodes.into_iter().map(|node| node.id).collect());
        Ok(Self { tree: game.first_tree()?, matches })
    }

    /// The outline of the part that was asked for.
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
    pub fn to_tree(&self) -> UiTree {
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

/// Adds what there is to choose from, if the error is that of a choice which is not there.
pub fn with_choices(error: Error, request: &ActRequest, game: &mut Game) -> Error {
    let is_bad_choice = matches!(request.action, Interaction::Select { value: Some(_) })
        && error.to_string().starts_with(ActionError::InvalidValue.name());
    let Some(Ok(view)) = is_bad_choice.then(|| View::read(game, request.locator.clone())) else {
        return error;
    };
    let mut names = view.choices();
    if names.is_empty() {
        return error;
    } else if names.len() > MOST_CHOICES {
        names.splice(MOST_CHOICES.., ["…".to_owned()]);
    }
    Error::Refused(format!("{error}\nIts choices are {}.", names.join(", ")))
}
