//! What a locator that matched nothing may have meant.

use std::sync::Arc;

use gua_protocol::Condition;

use super::state::{describe_object, describe_value, names};
use super::{Finder, Sighting};
use crate::tree::{Content, Node};

const MAX_SUGGESTIONS: usize = 3;
const MIN_LIKENESS: f64 = 0.6;
/// Edit distance is quadratic, and a typo shows near the start.
const MAX_COMPARED_CHARS: usize = 48;

impl Finder {
    /// The likeliest first. Empty if the locator does match. This is too slow for the game's thread.
    pub(crate) fn near_matches<'a>(&self, content: &'a Arc<Content>) -> Vec<&'a Node> {
        let finds_nothing =
            |it: &Self| it.find(content).is_ok_and(|found| found.indices.is_empty());
        if let Some(scope) = self.within.as_deref().filter(|scope| finds_nothing(scope)) {
            return scope.near_matches(content);
        }
        if !finds_nothing(self) {
            return Vec::new();
        }

        let wanted_text = self.locator.name.as_ref().or(self.locator.text.as_ref());
        let wanted_text = wanted_text.map(|text| text.to_lowercase());
        let wanted_id = self.locator.id.as_ref().map(|id| id.to_lowercase());
        let likeness_of = |node: &Node| {
            let by_text = wanted_text.as_ref().map_or(0.0, |wanted| {
                // People also try a node's name in the editor, which is how its id tends to end.
                let name = node.id.rsplit('/').next().unwrap_or_default();
                [&node.label, node.shown_text(), name]
                    .map(|it| likeness(wanted, it))
                    .into_iter()
                    .fold(0.0, f64::max)
            });
            by_text.max(wanted_id.as_ref().map_or(0.0, |wanted| likeness(wanted, &node.id)))
        };

        let nodes = content.entries.iter().map(|entry| &entry.node);
        let (visible, hidden) =
            (nodes.clone().filter(|it| it.visible), nodes.filter(|it| !it.visible));
        likeliest(visible.chain(hidden), |node| likeness_of(node)).collect()
    }
}

/// Takes what it needs from the session at once, and compares later.
pub(super) fn state(
    condition: &Condition,
    sighting: &Sighting,
) -> impl FnOnce() -> Vec<String> + Send + use<> {
    let (observed, object) = (condition.observed.clone(), condition.object.clone());
    let entries = observed.iter().flat_map(|_| sighting.observations.entries(sighting.profile));
    let mut values: Vec<_> = entries.map(|(identity, _)| identity.clone()).collect();
    let scene = sighting.scene.clone();
    move || {
        let mut near = Vec::new();
        if let Some(wanted) = observed.filter(|it| !values.iter().any(|value| names(it, value))) {
            values.sort_unstable_by_key(|value| value.registration_id);
            let name = wanted.name.to_lowercase();
            let values = likeliest(values.iter(), |value| likeness(&name, &value.name));
            near.extend(values.map(|value| describe_value(value)));
        }
        if let Some(id) = object.and_then(|it| it.id).filter(|id| scene.object(id).is_none()) {
            let id = id.to_lowercase();
            let objects = likeliest(scene.objects(), |object| likeness(&id, object.id()));
            near.extend(objects.map(describe_object));
        }
        near
    }
}

/// Of two that are equally alike, the earlier comes first.
fn likeliest<T>(
    all: impl Iterator<Item = T>,
    likeness_of: impl Fn(&T) -> f64,
) -> impl Iterator<Item = T> {
    let mut near: Vec<_> = all.map(|it| (likeness_of(&it), it)).collect();
    near.retain(|&(likeness, _)| likeness >= MIN_LIKENESS);
    near.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    near.into_iter().take(MAX_SUGGESTIONS).map(|(_, it)| it)
}

/// From 0 to 1. `wanted` is in lower case already.
fn likeness(wanted: &str, actual: &str) -> f64 {
    let actual = actual.trim().to_lowercase();
    if actual.is_empty() || wanted.is_empty() {
        0.0
    } else if actual == wanted {
        1.0
    } else if actual.contains(wanted) {
        0.8 + 0.1 * wanted.len() as f64 / actual.len() as f64
    } else {
        let start = |text: &str| text.chars().take(MAX_COMPARED_CHARS).collect::<String>();
        0.9 * strsim::normalized_levenshtein(&start(wanted), &start(&actual))
    }
}
