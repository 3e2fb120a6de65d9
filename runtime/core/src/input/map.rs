//! The actions that the game publishes, as each profile sees them.

use std::sync::Arc;

use gua_protocol::{
    AgentExposure, InputAction, InputActionMap, InputActionMatches, InputActionSearch,
    ObservationProfile, StateFilter, limits,
};
use hashbrown::HashMap;

use super::action::Action;
use crate::count;
use crate::tree::UNKNOWN_SCREEN;

/// Why a map was refused. The one before stays.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputMapError {
    /// The context has no name.
    #[error("the context of the input actions is empty")]
    NoContext,
    /// One action is not valid.
    #[error("the input action {id:?} is not valid: {fault}")]
    BadAction {
        /// Its id.
        id: String,
        /// What is wrong.
        fault: String,
    },
}

/// Immutable, and cheap to clone.
#[derive(Clone)]
pub(super) struct ActionMap {
    context: Arc<str>,
    actions: Arc<[Arc<Action>]>,
    by_id: Arc<HashMap<String, usize>>,
    revision: u64,
    player_revision: u64,
}

impl Default for ActionMap {
    fn default() -> Self {
        Self {
            context: UNKNOWN_SCREEN.into(),
            actions: Arc::default(),
            by_id: Arc::default(),
            revision: 0,
            player_revision: 0,
        }
    }
}

impl ActionMap {
    /// The map that follows this one, or None if nothing has changed.
    pub fn next(
        &self,
        context: &str,
        actions: &[InputAction],
    ) -> Result<Option<Self>, InputMapError> {
        let published = self.actions.iter().map(|action| &action.published);
        if context.is_empty() {
            return Err(InputMapError::NoContext);
        } else if self.revision > 0 && *self.context == *context && published.eq(actions) {
            return Ok(None);
        }

        let mut by_id = HashMap::new();
        let check = |(index, action): (usize, &InputAction)| {
            let bad = |fault| InputMapError::BadAction { id: action.id.clone(), fault };
            if by_id.insert(action.id.clone(), index).is_some() {
                return Err(bad("another has the same id".to_owned()));
            }
            match self.by_id.get(&action.id).map(|&known| &self.actions[known]) {
                Some(known) if known.published == *action => Ok(Arc::clone(known)),
                _ => Action::new(action.clone()).map(Arc::new).map_err(bad),
            }
        };
        let actions = actions.iter().enumerate().map(check).collect::<Result<_, _>>()?;
        let mut next = Self {
            context: context.into(),
            actions,
            by_id: Arc::new(by_id),
            revision: self.revision + 1,
            ..self.clone()
        };

        let player = ObservationProfile::Player;
        let looks_the_same = self.revision > 0
            && self.context == next.context
            && self.view(player).actions().eq(next.view(player).actions());
        next.player_revision += u64::from(!looks_the_same);
        Ok(Some(next))
    }

    pub fn view(&self, profile: ObservationProfile) -> MapView<'_> {
        MapView { map: self, is_player: profile == ObservationProfile::Player }
    }
}

#[derive(Clone, Copy)]
pub(super) struct MapView<'a> {
    map: &'a ActionMap,
    is_player: bool,
}

impl<'a> MapView<'a> {
    pub fn revision(self) -> u64 {
        if self.is_player { self.map.player_revision } else { self.map.revision }
    }

    pub fn action(self, id: &str) -> Option<&'a Action> {
        Some(&*self.map.actions[*self.map.by_id.get(id)?]).filter(|it| self.shows(&it.published))
    }

    fn actions(self) -> impl Iterator<Item = &'a InputAction> {
        self.map.actions.iter().map(|it| &it.published).filter(move |it| self.shows(it))
    }

    fn shows(self, action: &InputAction) -> bool {
        !self.is_player || action.agent_exposure != AgentExposure::Private
    }
}

/// The actions at one moment and for one profile, to be read outside the session.
pub struct InputActions {
    pub(super) map: ActionMap,
    pub(super) profile: ObservationProfile,
    pub(super) epoch: u64,
}

impl InputActions {
    /// The result of `get_game_input_actions`, or with metadata of its `_v2` form.
    pub fn all(&self, with_metadata: bool) -> InputActionMap {
        let view = self.map.view(self.profile);
        InputActionMap {
            schema_version: schema_version(with_metadata),
            session_epoch: self.epoch,
            revision: view.revision(),
            context: self.map.context.to_string(),
            actions: view.actions().map(|action| copy(action, with_metadata)).collect(),
        }
    }

    /// The result of `find_game_input_actions`, or with metadata of its `_v2` form.
    pub fn find(&self, search: &InputActionSearch, with_metadata: bool) -> InputActionMatches {
        let view = self.map.view(self.profile);
        let is_current = search.context.as_ref().is_none_or(|it| **it == *self.map.context);
        let mut found: Vec<_> =
            view.actions().filter(|it| is_current && matches(search, it)).collect();
        found.sort_by_key(|action| &action.id);
        let limit = search.limit.map_or(limits::DEFAULT_INPUT_SEARCH_LIMIT, |limit| limit as usize);
        InputActionMatches {
            schema_version: schema_version(with_metadata),
            session_epoch: self.epoch,
            revision: view.revision(),
            context: self.map.context.to_string(),
            count: count(found.len().min(limit)),
            truncated: found.len() > limit,
            actions: found
                .into_iter()
                .take(limit)
                .map(|action| copy(action, with_metadata))
                .collect(),
        }
    }
}

fn schema_version(with_metadata: bool) -> u32 {
    if with_metadata { 2 } else { 1 }
}

fn copy(action: &InputAction, with_metadata: bool) -> InputAction {
    let action = action.clone();
    if with_metadata {
        action
    } else {
        InputAction { value_schema: None, examples: None, ..action }
    }
}

fn matches(search: &InputActionSearch, action: &InputAction) -> bool {
    let mut names = [&action.id, &action.description].into_iter().chain(&action.aliases);
    let unwanted = if action.active { StateFilter::MustBeFalse } else { StateFilter::MustBeTrue };
    search.action_id.as_ref().is_none_or(|id| *id == action.id)
        && search.query.as_ref().is_none_or(|part| names.any(|name| name.contains(part)))
        && search.value_type.is_none_or(|it| it.name() == action.value_type.name())
        && search.active != Some(unwanted)
        && (search.category.is_none() || search.category == action.category)
        && search.tags.iter().all(|tag| action.tags.contains(tag))
}
