//! Objects without the secrets that they repeat.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::Value;

use super::Scene;
use super::object::Facts;
use crate::secrets::{Before, Censor, OwnSecrets};

impl Facts {
    /// The same ones, if there is nothing to scrub.
    pub(super) fn censored(
        self: &Arc<Self>,
        before: Before<Arc<Self>>,
        secrets: &impl Censor,
    ) -> Arc<Self> {
        let was_censored = match before {
            Some((described, shown)) if Arc::ptr_eq(described, self) => return Arc::clone(shown),
            Some((described, shown)) => !Arc::ptr_eq(described, shown),
            None => false,
        };
        if !was_censored && !self.texts().any(|text| secrets.is_in(text)) {
            return Arc::clone(self);
        }
        let before = before.map(|(described, shown)| (&**described, &**shown));
        let scrubbed = |field: &dyn Fn(&Self) -> Option<&str>| {
            secrets.scrub_field(&**self, before, field).map(String::from)
        };
        let state_entry = |(key, value): &(String, Value)| {
            let text = scrubbed(&|facts| facts.state_of(key.as_bytes())?.as_str());
            (key.clone(), text.map_or_else(|| value.clone(), Value::from))
        };
        let mut tags = secrets.scrub_items(&**self, before, Self::tag_texts);
        // Two tags may now read alike.
        let mut distinct = HashSet::new();
        tags.retain(|tag| distinct.insert(tag.clone()));
        Arc::new(Self {
            label: scrubbed(&|facts| facts.label.as_deref()),
            description: scrubbed(&|facts| facts.description.as_deref()),
            tags: Some(tags),
            state: self.state.iter().map(state_entry).collect(),
            ..Self::clone(self)
        })
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        let prose = self.label.iter().chain(&self.description).map(String::as_str);
        prose.chain(self.tag_texts()).chain(self.state.iter().filter_map(|(_, it)| it.as_str()))
    }

    fn tag_texts(&self) -> impl Iterator<Item = &str> {
        self.tags.iter().flatten().map(String::as_str)
    }
}

impl Scene {
    /// For the Debug profile, given an earlier scene as it was built and as it was shown.
    pub(super) fn censored(
        self: &Arc<Self>,
        (built, shown): (&Arc<Self>, &Arc<Self>),
        secrets: &OwnSecrets,
    ) -> Arc<Self> {
        if secrets.is_empty() {
            return Arc::clone(self);
        } else if Arc::ptr_eq(self, built) {
            return Arc::clone(shown);
        }
        let is_same_shape = Arc::ptr_eq(&self.shape, &built.shape);
        let censor = |(index, facts): (usize, Option<&Arc<Facts>>)| {
            let place = if is_same_shape { Some(index) } else { built.index_of(&facts?.id) };
            let before = place.and_then(|it| built.roster.at(it).zip(shown.roster.at(it)));
            Some(facts?.censored(before, secrets))
        };
        let roster = if Arc::ptr_eq(&self.roster, &built.roster) {
            Arc::clone(&shown.roster)
        } else {
            let all: Vec<_> = self.roster.iter().enumerate().map(censor).collect();
            shown.roster.followed_by(&Vec::from_iter(all.iter().map(Option::as_ref)))
        };
        Arc::new(Self { roster, ..Self::clone(self) })
    }
}
