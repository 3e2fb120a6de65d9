//! Snapshots and changes. Taking one shares every value; its wire form is made outside the session.

use std::sync::Arc;

use gua_protocol::{
    Availability, ChangesStatus, EnumCatalogs, EnumDefinitions, ObservationProfile, ObserveChanges,
    ObserveEntry, ObserveEvent, ObserveEventKind, ObserveProfile, ObserveSnapshot, ObservedValue,
    ValueError, WrappedChanges, WrappedSnapshot,
};

use super::enums::catalog;
use super::history::{Change, Event, Header, Identity};
use super::value::State;
use crate::wire::lists;

/// Whose documents these are.
#[derive(Clone)]
pub(super) struct Origin {
    pub source_id: Arc<str>,
    pub profile: ObservationProfile,
}

/// Every observed value at one moment.
pub struct Snapshot {
    pub(super) origin: Origin,
    pub(super) header: Header,
    pub(super) entries: Vec<(Arc<Identity>, State)>,
}

/// What one poll of a subscription found.
pub struct Changes {
    pub(super) origin: Origin,
    pub(super) header: Header,
    pub(super) events: Result<Vec<Arc<Event>>, ChangesStatus>,
}

/// The wire's three kinds of document begin with the same ten fields.
macro_rules! with_header {
    ($document:ident, $origin:expr, $header:expr, { $($fields:tt)* }) => {
        $document {
            schema_version: $document::SCHEMA_VERSION,
            source_id: $origin.source_id.to_string(),
            session_epoch: $header.ui.epoch,
            profile: match $origin.profile {
                ObservationProfile::Debug => ObserveProfile::Debug,
                ObservationProfile::Player => ObserveProfile::Player,
            },
            sequence: $header.sequence,
            revision: $header.revision,
            ui_frame: $header.ui.frame,
            ui_revision: $header.ui.revision,
            world_frame: $header.world.frame,
            world_revision: $header.world.revision,
            $($fields)*
        }
    };
}

impl Snapshot {
    /// The snapshot as it travels.
    pub fn into_wire(mut self) -> WrappedSnapshot {
        let mut wire = self.outline();
        let (entries, catalogs) = self.lists();
        (wire.document.entries, wire.catalogs) = (entries.collect(), catalogs.collect());
        wire
    }

    /// The same as JSON, and quicker.
    pub fn into_json(mut self) -> String {
        let outline = self.outline();
        let (entries, catalogs) = self.lists();
        lists::fill(&outline, [&mut lists::of(entries), &mut lists::of(catalogs)])
    }

    fn outline(&self) -> WrappedSnapshot {
        let document = with_header!(ObserveSnapshot, self.origin, self.header, {
            kind: ObserveSnapshot::KIND.to_owned(),
            entries: Vec::new(),
        });
        WrappedSnapshot { document, catalogs: Vec::new() }
    }

    fn lists(
        &mut self,
    ) -> (impl Iterator<Item = ObserveEntry>, impl Iterator<Item = EnumCatalogs>) {
        self.entries.sort_by_cached_key(|(identity, _)| identity.registration_id);
        let catalogs_of =
            |state| EnumCatalogs { value: catalog_of(Some(state)), before: None, after: None };
        (
            self.entries.iter().map(|(identity, state)| entry(identity, state)),
            self.entries.iter().map(move |(_, state)| catalogs_of(state)),
        )
    }
}

impl Changes {
    /// The changes as they travel.
    pub fn into_wire(self) -> WrappedChanges {
        let (mut wire, (events, catalogs)) = (self.outline(), self.lists());
        (wire.document.events, wire.catalogs) = (events.collect(), catalogs.collect());
        wire
    }

    /// The same as JSON, and quicker.
    pub fn to_json(&self) -> String {
        let (events, catalogs) = self.lists();
        lists::fill(&self.outline(), [&mut lists::of(events), &mut lists::of(catalogs)])
    }

    fn outline(&self) -> WrappedChanges {
        let document = with_header!(ObserveChanges, self.origin, self.header, {
            kind: ObserveChanges::KIND.to_owned(),
            status: *self.events.as_ref().err().unwrap_or(&ChangesStatus::Ok),
            events: Vec::new(),
        });
        WrappedChanges { document, catalogs: Vec::new() }
    }

    fn lists(&self) -> (impl Iterator<Item = ObserveEvent>, impl Iterator<Item = EnumCatalogs>) {
        let events = self.events.iter().flatten();
        let catalogs_of = |Change { before, after, .. }: &Change| EnumCatalogs {
            value: None,
            before: catalog_of(before.as_ref()),
            after: catalog_of(after.as_ref()),
        };
        (
            events.clone().map(|it| event(&self.origin, it)),
            events.map(move |it| catalogs_of(&it.change)),
        )
    }
}

pub(crate) fn entry(identity: &Identity, state: &State) -> ObserveEntry {
    ObserveEntry {
        owner_id: identity.owner_id,
        registration_id: identity.registration_id,
        source: identity.source,
        runtime_id: identity.runtime_id.to_string(),
        name: identity.name.to_string(),
        status: availability(state),
        value: value_of(state),
        error: error_of(state),
    }
}

fn event(origin: &Origin, Event { header, change }: &Event) -> ObserveEvent {
    let Change { identity, boundary, before, after } = change;
    let kind = match (before, after) {
        (_, None) => ObserveEventKind::Removed,
        (_, Some(Err(_))) => ObserveEventKind::Unavailable,
        (Some(Ok(_)), _) => ObserveEventKind::Changed,
        (None | Some(Err(ValueError::NotSampled)), _) => ObserveEventKind::Added,
        (Some(Err(_)), _) => ObserveEventKind::Recovered,
    };
    with_header!(ObserveEvent, origin, header, {
        owner_id: identity.owner_id,
        registration_id: identity.registration_id,
        source: identity.source,
        runtime_id: identity.runtime_id.to_string(),
        name: identity.name.to_string(),
        kind,
        boundary: *boundary,
        before_status: before.as_ref().map(availability),
        before: before.as_ref().and_then(value_of),
        before_error: before.as_ref().and_then(error_of),
        after_status: after.as_ref().map(availability),
        after: after.as_ref().and_then(value_of),
        after_error: after.as_ref().and_then(error_of),
    })
}

fn availability(state: &State) -> Availability {
    if state.is_ok() { Availability::Available } else { Availability::Unavailable }
}

fn value_of(state: &State) -> Option<ObservedValue> {
    state.as_ref().ok().map(|value| value.to_wire())
}

fn error_of(state: &State) -> Option<ValueError> {
    state.as_ref().err().copied()
}

fn catalog_of(state: Option<&State>) -> Option<EnumDefinitions> {
    Some(catalog([state?.as_ref().ok()?.definition.as_ref()?]))
}
