//! Shows the runtime how the members of a UI or World tree relate, as an adapter would.
//!
//! Only ids, parents and the focus are passed on: a Player's policy may have cut the rest in ways
//! that no adapter could.

use gua_core::{FrameBuilder, FrameError, NodeView, ObjectView, Session, WorldBuilder, WorldError};
use gua_protocol::{NodeState, Role};
use serde_json::Value;

use super::Fault;
use crate::reading::items;

/// The runtime stops at a frame's first fault, so each further one costs another frame.
const MAX_FAULTS: usize = 10;

/// A node or an object.
struct Link<'a> {
    index: usize,
    id: &'a str,
    parent_id: Option<&'a str>,
    focused: Option<bool>,
}

struct Complaint {
    message: String,
    /// The id of the one at fault, if mending it could bring other faults to light.
    culprit: Option<String>,
    is_of_focus: bool,
}

pub(super) fn nodes(tree: &Value) -> Vec<Fault> {
    faults(tree, "nodes", "tree.shape", |links| {
        let mut frame = FrameBuilder::default();
        frame.begin("", Session::default().start_frame());
        for &Link { id, parent_id, focused, .. } in links {
            let state = NodeState { focused, ..NodeState::default() };
            frame.register(&NodeView { parent_id, state, ..NodeView::new(id, Role::Panel, "") });
        }
        let error = frame.finish().err()?;
        let (message, is_of_focus) =
            (error.to_string(), matches!(error, FrameError::TwoFocused(..)));
        let culprit = match error {
            FrameError::DuplicateId(id)
            | FrameError::MissingParent { id, .. }
            | FrameError::Cycle(id)
            | FrameError::TwoFocused(_, id) => Some(id),
            _ => None,
        };
        Some(Complaint { message, culprit, is_of_focus })
    })
}

pub(super) fn objects(tree: &Value) -> Vec<Fault> {
    faults(tree, "objects", "world.objects", |links| {
        let mut frame = WorldBuilder::default();
        frame.begin("", Session::default().start_frame());
        for &Link { id, parent_id, .. } in links {
            frame.register(&ObjectView { parent_id, ..ObjectView::new(id, "object", "") });
        }
        let error = frame.finish().err()?;
        let message = error.to_string();
        let culprit = if let WorldError::BadObject { id, .. } = error { Some(id) } else { None };
        Some(Complaint { message, culprit, is_of_focus: false })
    })
}

/// Asks `judge` about the tree's `list`, mends the fault that it finds, and asks again.
fn faults(
    tree: &Value,
    list: &str,
    rule: &str,
    judge: impl Fn(&[Link]) -> Option<Complaint>,
) -> Vec<Fault> {
    let links = items(&tree[list]).iter().enumerate().map(|(index, member)| {
        let text = |name| member.get(name)?.as_str().filter(|text| !text.is_empty());
        let focused = member["state"]["focused"].as_bool();
        Some(Link { index, id: text("id")?, parent_id: text("parentId"), focused })
    });
    // A bad id is the schema's to report, and would make orphans of the children.
    let mut links: Vec<_> = links.collect::<Option<_>>().unwrap_or_default();
    let mut faults = Vec::new();
    while faults.len() < MAX_FAULTS
        && let Some(complaint) = judge(&links)
    {
        let place = mend(&mut links, &complaint);
        let pointer = format!("/{list}{}", place.as_deref().unwrap_or_default());
        faults.push(Fault::new(pointer, format!("is refused: {}", complaint.message), rule));
        if place.is_none() {
            break;
        }
    }
    faults
}

/// Removes the cause of the complaint, and gives its pointer from the list.
fn mend(links: &mut Vec<Link>, complaint: &Complaint) -> Option<String> {
    let id = complaint.culprit.as_deref()?;
    let mut named = (0..links.len()).filter(|&at| links[at].id == id);
    if complaint.is_of_focus {
        let at = named.rfind(|&at| links[at].focused == Some(true))?;
        links[at].focused = None;
        return Some(format!("/{}/state/focused", links[at].index));
    }
    Some(match (named.next()?, named.next()) {
        (_, Some(repeat)) => format!("/{}/id", links.remove(repeat).index),
        (only, None) => {
            links[only].parent_id = None;
            format!("/{}/parentId", links[only].index)
        }
    })
}
