//! Hands the mirror to the runtime as one frame.

use std::borrow::Cow;

use gua_host::protocol::{Action, AgentPolicy, ObservationProfile, Role};
use gua_host::{NodeView, Runtime};

use super::Mirror;
use super::entry::Entry;
use crate::geometry::sized;
use crate::policy;
use crate::widgets::{Description, Part};

impl Mirror {
    pub fn publish(&self, runtime: &Runtime, screen: &str) {
        let focused = self.focused();
        // A list has thousands of parts, so their ids share one buffer.
        let mut part_id = String::new();
        runtime.begin_frame(screen);
        for (index, entry) in
            self.entries.iter().enumerate().filter(|(_, entry)| entry.is_published())
        {
            self.prepare_to_publish_after(index);
            let parts = &entry.content.parts;
            let has_focus = focused == Some(index);
            let focused_part = has_focus.then(|| parts.iter().position(takes_the_focus)).flatten();
            let owners = std::iter::successors(entry.owner, |&owner| self.entries[owner].owner);
            let owner = owners.map(|owner| &self.entries[owner]).find(|owner| owner.is_published());
            let label = self.label(index, ObservationProfile::Debug);
            runtime.register_node(&NodeView::<str> {
                id: &entry.id,
                parent_id: owner.map(|owner| owner.id.as_str()),
                label,
                policy: self.policy(index, label).as_deref(),
                visible: entry.shown,
                bounds: entry.to_window.bounds(sized(entry.size)),
                ..view(entry, &entry.content.description, has_focus && focused_part.is_none())
            });
            for (index, part) in parts.iter().enumerate() {
                let parent_id = part.parent.map(|parent| entry.id_of_part(&parts[parent]));
                part_id.clear();
                part_id.extend(entry.pieces_of_id(part));
                runtime.register_node(&NodeView::<str> {
                    id: &part_id,
                    parent_id: Some(parent_id.as_deref().unwrap_or(&entry.id)),
                    label: if entry.sensitive { "" } else { &part.description.caption },
                    policy: policy_of_part(part).as_deref(),
                    visible: entry.shown && part.shown,
                    bounds: entry.to_window.bounds(part.rect),
                    ..view(entry, &part.description, focused_part == Some(index))
                });
            }
        }
        // The runtime logs why it refuses a frame, and there is nobody else to tell.
        let _ = runtime.end_frame();
    }

    /// The game's policy, and rules for the fields that repeat what is withheld elsewhere.
    fn policy(&self, index: usize, label: &str) -> Option<Cow<'_, AgentPolicy>> {
        let entry = &self.entries[index];
        let mut policy = entry.exposure.policy().map(Cow::Borrowed);
        if !entry.exposure.is_seen {
            return policy;
        }
        let mut cover = |path, replacement| {
            policy::cover(policy.get_or_insert_default().to_mut(), path, replacement);
        };
        let for_players = self.label(index, ObservationProfile::Player);
        if for_players != label {
            cover("label", Some(for_players.into()));
        }
        let choices =
            entry.content.parts.iter().filter(|it| it.description.state.selected.is_some());
        let choices = choices.enumerate();
        let is_chosen = |(_, part): &(usize, &Part)| part.description.state.selected == Some(true);
        if entry.content.description.state.selected_index.is_some()
            && let Some((position, chosen)) = choices.clone().find(is_chosen)
        {
            if !chosen.is_seen() {
                cover("value", Some("".into()));
                cover("state.selectedIndex", Some((-1).into()));
            } else {
                if !chosen.shows_words() {
                    cover("value", None);
                }
                let seen = choices.take(position).filter(|it| it.1.is_seen()).count();
                if seen != position {
                    cover("state.selectedIndex", Some(seen.into()));
                }
            }
        }
        policy
    }
}

/// Selecting an item reports its words as the event's value.
fn policy_of_part(part: &Part) -> Option<Cow<'_, AgentPolicy>> {
    let mut policy = Cow::Borrowed(part.policy.as_deref()?);
    if part.description.state.selected.is_some() && !policy::leaves_words(&policy) {
        policy::cover(policy.to_mut(), "value", None);
    }
    Some(policy)
}

impl Entry {
    pub(super) fn is_published(&self) -> bool {
        self.widget.is_some() && (self.shown || !self.spare)
    }

    pub(super) fn id_of_part(&self, part: &Part) -> String {
        self.pieces_of_id(part).concat()
    }

    fn pieces_of_id<'a>(&'a self, part: &'a Part) -> [&'a str; 2] {
        [&self.id, &part.suffix]
    }
}

/// The keyboard is on the current tab of a focused tab bar.
fn takes_the_focus(part: &Part) -> bool {
    part.description.role == Role::Tab && part.description.state.selected == Some(true)
}

fn view<'a>(entry: &Entry, description: &'a Description, focused: bool) -> NodeView<'a> {
    let focusable = description.role.actions().contains(&Action::Focus);
    let sensitive = entry.sensitive || description.secret;
    let mut state = description.state;
    state.focused = (focusable || focused).then_some(focused);
    if sensitive {
        // The caret would tell the secret's length.
        (state.caret_position, state.selection_start, state.selection_end) = (None, None, None);
    }
    NodeView {
        id: "",
        parent_id: None,
        role: description.role,
        label: "",
        text: description.text.as_deref(),
        value: description.value.as_deref(),
        visible: false,
        enabled: description.enabled,
        bounds: Default::default(),
        state,
        sensitive,
        policy: None,
    }
}
