//! Gua's World selectors, as `query_world_objects` takes them.

use gua_protocol::{
    Command, CommandKind, MatchMode, Refusal, StateFilter, WorldDistance, WorldNeighbourhood,
    WorldQueryResult, WorldSelector, WorldStateType, limits,
};
use serde_json::Value;

use super::{Object, Scene, WorldTree};
use crate::find::Pattern;
use crate::wire::json_number;

/// However few the objects, no one text gets all of a selector's backtracking.
const MIN_SHARES: usize = 16;

impl WorldTree {
    /// The objects that a valid selector matches. A bad regular expression gives `valid: false`.
    pub fn query(&self, selector: &WorldSelector) -> WorldQueryResult {
        self.try_query(selector).unwrap_or_else(invalid)
    }

    /// The same for a caller inside the game, with the fields of a request. Those that a client
    /// would be refused give `valid: false`.
    pub fn query_fields(&self, fields: Value) -> WorldQueryResult {
        match Command::parse(CommandKind::QueryWorldObjects, fields) {
            Ok(Command::QueryWorldObjects(selector)) => self.query(&selector),
            _ => invalid(Refusal::InvalidWorldSelector.to_string()),
        }
    }

    fn try_query(&self, selector: &WorldSelector) -> Result<WorldQueryResult, String> {
        if !self.is_enabled {
            return Err(Refusal::Unsupported.to_string());
        }
        let criteria = Criteria::compile(selector, &self.scene)?;
        let in_scope = self.scene.in_scope_of(selector);
        let (matches, spatial) = match &selector.relative_to_object_id {
            None => (criteria.choose(in_scope)?, None),
            Some(id) => {
                let limit = selector.limit.map_or(usize::MAX, |limit| limit as usize);
                let mut near = match self.scene.object(id) {
                    Some(centre) => criteria.choose_nearest(in_scope, centre, limit)?,
                    None => Vec::new(),
                };
                let truncated = near.len() > limit;
                near.truncate(limit);
                let distance_of = |&(distance, object): &Near| WorldDistance {
                    object_id: object.id().to_owned(),
                    distance,
                };
                let distances = near.iter().map(distance_of).collect();
                let spatial =
                    WorldNeighbourhood { relative_to_object_id: id.clone(), truncated, distances };
                (near.into_iter().map(|(_, object)| object).collect(), Some(spatial))
            }
        };
        Ok(WorldQueryResult {
            valid: true,
            error: None,
            session_epoch: Some(self.stamp.epoch),
            frame_sequence: Some(self.stamp.frame),
            revision: Some(self.stamp.revision),
            matches: matches.into_iter().map(Object::to_wire).collect(),
            spatial,
        })
    }
}

impl Scene {
    fn in_scope_of(&self, selector: &WorldSelector) -> impl Iterator<Item = Object<'_>> {
        let parent = selector.parent_id.as_deref().map(|id| self.index_of(id));
        let children_only = selector.direct_child == Some(1);
        let is_in_scope = move |index| match parent {
            None => true,
            Some(None) => false,
            Some(parent) if children_only => self.shape.parent(index) == parent,
            Some(Some(parent)) => self.shape.descendants(parent).contains(&self.shape.rank(index)),
        };
        let places = self.places().enumerate();
        places.filter_map(move |(index, object)| object.filter(|_| is_in_scope(index)))
    }
}

/// An object, after its distance.
type Near<'a> = (f64, Object<'a>);

struct Criteria<'a> {
    selector: &'a WorldSelector,
    id: Option<Pattern>,
    kind: Option<Pattern>,
    label: Option<Pattern>,
    tag: Option<Pattern>,
    state: Option<(&'a str, Value)>,
}

impl<'a> Criteria<'a> {
    fn compile(selector: &'a WorldSelector, scene: &Scene) -> Result<Self, String> {
        let steps = || {
            let texts: usize = scene.objects().map(|object| 1 + object.tags().len()).sum();
            limits::MAX_REGEX_STEPS / texts.max(MIN_SHARES)
        };
        let criterion = |text: &Option<String>, mode: Option<MatchMode>| {
            let mode = mode.unwrap_or(MatchMode::Exact);
            text.as_deref().map(|text| Pattern::of_selector(text, mode, steps)).transpose()
        };
        let wanted_state = match selector.state_type {
            None | Some(WorldStateType::Null) => Value::Null,
            Some(WorldStateType::String) => selector.state_string.clone().into(),
            Some(WorldStateType::Number) => selector.state_number.map(json_number).into(),
            Some(WorldStateType::Bool) => selector.state_bool.into(),
        };
        Ok(Self {
            selector,
            id: criterion(&selector.world_id, selector.world_id_match)?,
            kind: criterion(&selector.kind, selector.kind_match)?,
            label: criterion(&selector.label, selector.label_match)?,
            tag: criterion(&selector.tag, selector.tag_match)?,
            state: selector.state_key.as_deref().map(|key| (key, wanted_state)),
        })
    }

    fn choose<'s>(
        &self,
        objects: impl Iterator<Item = Object<'s>>,
    ) -> Result<Vec<Object<'s>>, String> {
        let judged = objects.map(|object| Ok(self.accept(object)?.then_some(object)));
        judged.filter_map(Result::transpose).collect()
    }

    /// The nearest first. More than `limit`, if there are so many.
    fn choose_nearest<'s>(
        &self,
        objects: impl Iterator<Item = Object<'s>>,
        centre: Object<'s>,
        limit: usize,
    ) -> Result<Vec<Near<'s>>, String> {
        let nearer = |a: &Near, b: &Near| a.0.total_cmp(&b.0).then_with(|| a.1.id().cmp(b.1.id()));
        let (mut near, mut reach) = (Vec::new(), self.selector.max_distance.unwrap_or(f64::MAX));
        let mut unjudged: Vec<Near> =
            objects.map(|it| (centre.least_distance_to(it), it)).collect();
        // The closest are judged first, in ever larger batches. Once enough of them match, the rest
        // are passed over by their positions alone.
        let mut batch = limit.max(1);
        while !unjudged.is_empty() {
            unjudged.retain(|&(least, _)| least <= reach);
            batch = batch.saturating_mul(4).min(unjudged.len());
            if batch < unjudged.len() {
                unjudged.select_nth_unstable_by(batch, |a, b| a.0.total_cmp(&b.0));
            }
            for object in self.choose(unjudged.drain(..batch).map(|(_, object)| object))? {
                near.extend(centre.distance_within(reach, object).map(|it| (it, object)));
            }
            if near.len() > limit {
                reach = near.select_nth_unstable_by(limit, nearer).1.0;
                near.truncate(limit + 1);
            }
        }
        near.sort_unstable_by(nearer);
        Ok(near)
    }

    fn accept(&self, object: Object) -> Result<bool, String> {
        let facts = object.facts;
        let has_state =
            |(key, value): &(&str, Value)| facts.state_of(key.as_bytes()) == Some(value);
        Ok(passes(self.selector.visible_to_player, facts.visible_to_player)
            && passes(self.selector.active, facts.active)
            && self.state.as_ref().is_none_or(has_state)
            && any_meets(&self.id, [&facts.id])?
            && any_meets(&self.kind, [&facts.kind])?
            && any_meets(&self.label, &facts.label)?
            && any_meets(&self.tag, object.tags())?)
    }
}

fn invalid(error: String) -> WorldQueryResult {
    WorldQueryResult { valid: false, error: Some(error), ..WorldQueryResult::default() }
}

fn passes(filter: Option<StateFilter>, flag: bool) -> bool {
    filter != Some(if flag { StateFilter::MustBeFalse } else { StateFilter::MustBeTrue })
}

fn any_meets<'a>(
    criterion: &Option<Pattern>,
    texts: impl IntoIterator<Item = &'a String>,
) -> Result<bool, String> {
    let Some(pattern) = criterion else { return Ok(true) };
    let decisive = texts.into_iter().map(|text| pattern.test(text)).find(|it| *it != Ok(false));
    decisive.unwrap_or(Ok(false))
}
