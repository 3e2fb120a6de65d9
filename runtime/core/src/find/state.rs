//! What `wait` asks of observed values and World objects, and how the game falls short of it.

use std::sync::Arc;

use gua_protocol::{
    ObjectCondition, ObservationProfile, ObserveSource, ObservedCondition, Proximity,
};
use serde_json::Value;

use super::comparison::{holds, show, wanted};
use super::{Miss, quote};
use crate::observe::{Identity, Observations, State};
use crate::tree::Content;
use crate::wire::json_number;
use crate::world::{KeptObject, Object, Scene};

const MAX_LISTED: usize = 10;

/// What the game shows to one profile at one moment.
pub(crate) struct Sighting<'a> {
    pub ui: &'a Arc<Content>,
    pub scene: Arc<Scene>,
    pub observations: &'a Observations,
    pub profile: ObservationProfile,
}

/// What met a condition.
pub(crate) struct Found {
    /// The locator's matches.
    pub nodes: Vec<usize>,
    pub observed: Option<Observed>,
    pub objects: Vec<KeptObject>,
}

/// An observed value, as it was found.
pub(crate) type Observed = (Arc<Identity>, State);

/// The one value that the condition names, if it holds.
pub(super) fn check_observed(
    condition: &ObservedCondition,
    sighting: &Sighting,
) -> Result<Observed, Miss> {
    let entries = sighting.observations.entries(sighting.profile);
    let mut named: Vec<_> = entries.filter(|(identity, _)| names(condition, identity)).collect();
    named.sort_unstable_by_key(|(identity, _)| identity.registration_id);
    let (identity, state) = match named[..] {
        [] => return Err(Miss::NotYet("no such value was registered".to_owned())),
        [only] => only,
        _ => {
            let listed = named.iter().map(|(identity, _)| describe_value(identity));
            return Err(several("values", listed, "Name its owner, with a source or an id."));
        }
    };
    let value = state.as_ref().map_err(|error| {
        Miss::NotYet(format!("{} was unavailable: {error}", quote(&identity.name)))
    })?;
    let payload = value.payload();
    if condition.is.as_ref().is_some_and(|is| !holds(is, &payload, value.is_set())) {
        return Err(Miss::NotYet(format!("{} was {}", quote(&identity.name), show(&payload))));
    }
    Ok((Arc::clone(identity), state.clone()))
}

pub(super) fn names(condition: &ObservedCondition, value: &Identity) -> bool {
    *value.name == condition.name
        && condition.source.is_none_or(|source| source == value.source)
        && condition.runtime_id.as_ref().is_none_or(|id| *id == *value.runtime_id)
}

/// The objects that the condition chooses, if it holds.
pub(super) fn check_objects(
    condition: &ObjectCondition,
    scene: &Scene,
) -> Result<Vec<KeptObject>, Miss> {
    let ObjectCondition { id, kind, label, tag, near, count, field, is } = condition;
    let is_chosen = |object: &Object| {
        id.as_ref().is_none_or(|id| id == object.id())
            && kind.as_ref().is_none_or(|kind| *kind == object.facts.kind)
            && (label.is_none() || *label == object.facts.label)
            && tag.as_ref().is_none_or(|tag| object.tags().contains(tag))
    };
    let circle = near.as_ref().map(|Proximity { id, distance }| {
        // Or "no enemy is near the hero" would hold of a misspelt hero.
        let missing = || Miss::NotYet(format!("there was no object {}", quote(id)));
        scene.object(id).map(|centre| (centre, *distance)).ok_or_else(missing)
    });
    let circle = circle.transpose()?;
    let is_near = |&object: &Object| {
        circle.is_none_or(|(centre, reach)| centre.distance_within(reach, object).is_some())
    };
    let matches: Vec<_> = scene.objects().filter(is_chosen).filter(is_near).collect();
    if count.map_or(matches.is_empty(), |count| count as usize != matches.len()) {
        return Err(Miss::NotYet(match matches[..] {
            [] => "no object matched".to_owned(),
            [only] => format!("1 object matched: {}", describe_object(only)),
            _ => format!("{} objects matched", matches.len()),
        }));
    }

    if let (Some(field), Some(is)) = (field, is) {
        let only = match matches[..] {
            [] => return Err(Miss::NotYet("no object matched".to_owned())),
            [only] => only,
            _ => {
                let listed = matches.into_iter().map(describe_object);
                return Err(several("objects", listed, "Narrow the condition with an id."));
            }
        };
        let shortfall = match read(only, field) {
            None => Some(format!("it had no {field}")),
            Some(value) if holds(is, &value, true) => None,
            Some(value) => Some(format!("its {field} was {}", show(&value))),
        };
        if let Some(shortfall) = shortfall {
            return Err(Miss::NotYet(format!("matched {}, but {shortfall}", quote(only.id()))));
        }
    }
    Ok(matches.into_iter().map(Object::keep).collect())
}

/// Reads like `the value "health" of "hero" to be below 10`.
pub(super) fn wanted_of_observed(condition: &ObservedCondition) -> String {
    let owner = match (&condition.runtime_id, condition.source) {
        (Some(id), _) => format!(" of {}", quote(id)),
        (None, Some(source)) => format!(" of source {source}"),
        (None, None) => String::new(),
    };
    let wanted = condition.is.as_ref().map_or_else(|| "be available".to_owned(), wanted);
    format!("the value {}{owner} to {wanted}", quote(&condition.name))
}

/// Reads like `the state.health of an object with id "hero" to be below 10`.
pub(super) fn wanted_of_objects(condition: &ObjectCondition) -> String {
    let ObjectCondition { id, kind, label, tag, near, count, field, is } = condition;
    let mut text = match count {
        None | Some(1) => "an object".to_owned(),
        Some(count) => format!("{count} objects"),
    };
    let criteria = [("id", id), ("kind", kind), ("label", label), ("tag", tag)];
    let criteria = criteria.iter().filter_map(|(name, wanted)| Some((name, wanted.as_ref()?)));
    for (index, (name, wanted)) in criteria.enumerate() {
        text += &format!(" {} {name} {}", if index == 0 { "with" } else { "and" }, quote(wanted));
    }
    if let Some(Proximity { id, distance }) = near {
        text += &format!(" within {distance} of {}", quote(id));
    }
    match (field, is) {
        (Some(field), Some(is)) => format!("the {field} of {text} to {}", wanted(is)),
        _ => text,
    }
}

/// Reads like `"health" of object "hero"`.
pub(super) fn describe_value(Identity { name, source, runtime_id, .. }: &Identity) -> String {
    match source {
        ObserveSource::World => format!("{} of the world", quote(name)),
        ObserveSource::Object => format!("{} of object {}", quote(name), quote(runtime_id)),
        ObserveSource::Ui => format!("{} of node {}", quote(name), quote(runtime_id)),
    }
}

/// Reads like `enemy "Bat" (id "bat-2")`.
pub(super) fn describe_object(object: Object) -> String {
    let label = quote(object.facts.label.as_deref().unwrap_or_default());
    format!("{} {label} (id {})", object.facts.kind, quote(object.id()))
}

fn read(object: Object, field: &str) -> Option<Value> {
    let facts = object.facts;
    match field {
        "label" => facts.label.clone().map(Value::from),
        "active" => Some(facts.active.into()),
        "visibleToPlayer" => Some(facts.visible_to_player.into()),
        "tags" => facts.tags.clone().map(Value::from),
        "position.x" => object.position.x.map(json_number),
        "position.y" => object.position.y.map(json_number),
        "position.z" => object.position.z.map(json_number),
        _ => facts.state_of(field.strip_prefix("state.")?.as_bytes()).cloned(),
    }
}

fn several(things: &str, names: impl ExactSizeIterator<Item = String>, advice: &str) -> Miss {
    let total = names.len();
    let mut text = format!("{total} {things} match");
    text.extend(names.take(MAX_LISTED).map(|name| format!("\n  {name}")));
    if total > MAX_LISTED {
        text += &format!("\n  and {} more", total - MAX_LISTED);
    }
    Miss::Several(format!("{text}\n{advice}"))
}
