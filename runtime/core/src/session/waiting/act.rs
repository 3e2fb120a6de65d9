//! `act`: what is to be done to which node, and whether a frame is ready for it.

use std::fmt;
use std::sync::Arc;

use gua_protocol::{
    ActRequest, Action, ActionError, AdapterHook, Interaction, Operation, Refusal, ScrollUnit,
    reasons,
};

use super::{Setback, invalid_pattern};
use crate::actions::{ActionFailure, ActionRequest, key_press};
use crate::find::{Finder, Miss, describe, quote};
use crate::session::game::Game;
use crate::tree::{Content, Node};
use crate::wire::refuse;

pub(crate) struct Act {
    pub(super) target: Option<Finder>,
    pub(super) drop_on: Option<Finder>,
    /// Complete, but for the ids of those two.
    request: ActionRequest,
    verb: &'static str,
    allow_moving: bool,
    pub(super) return_changes: bool,
}

impl Act {
    pub(super) fn new(act: ActRequest) -> Result<Self, String> {
        let drop_on = match &act.action {
            Interaction::Drag { to, .. } => to.clone(),
            _ => None,
        };
        let (verb, request) = plan(act.action);
        if request.action == Action::PressKey {
            key_press(&request.key, request.modifiers).map_err(|it| it.to_string())?;
        } else if act.locator.is_none() {
            return Err(refuse(
                Refusal::InvalidRequest,
                "only press_key may go without \"locator\"",
            ));
        }
        Ok(Self {
            target: act.locator.map(Finder::new).transpose().map_err(invalid_pattern)?,
            drop_on: drop_on.map(Finder::new).transpose().map_err(invalid_pattern)?,
            request: ActionRequest { sensitive: act.sensitive == Some(true), ..request },
            verb,
            allow_moving: act.allow_moving == Some(true),
            return_changes: act.return_changes == Some(true),
        })
    }

    /// The request to queue, if the current frame is ready for it.
    pub(super) fn aim(&self, game: &Game) -> Result<ActionRequest, Setback> {
        if self.request.gesture.is_some() && !game.hooks.contains(&AdapterHook::Gestures) {
            return Err(fatal(ActionError::Unsupported, reasons::NO_GESTURES));
        }
        if self.request.gesture.is_some() && game.is_player() {
            return Err(fatal(ActionError::Unsupported, reasons::GESTURES_NEED_DEBUG));
        }
        let content = &game.tree.content;
        let target = self.target.as_ref().map(|it| visible_node(it, content)).transpose()?;
        let drop_on = self.drop_on.as_ref().map(|it| visible_node(it, content)).transpose()?;
        if let Some(node) = target.filter(|_| self.request.gesture.is_none()) {
            self.check_action(node)?;
        }
        for node in
            target.iter().chain(&drop_on).filter(|_| !self.allow_moving && !game.engine.is_frozen())
        {
            match game.previous.entry(&node.id).map(|entry| &entry.node) {
                Some(before) if before.visible && before.bounds == node.bounds => {}
                Some(before) if before.visible => {
                    return Err(Setback::Moving(but(node, "was moving")));
                }
                _ => return Err(Setback::Moving(but(node, "had only just appeared"))),
            }
        }

        let mut request = self.request.clone();
        request.node_id = target.map(|node| node.id.to_string()).unwrap_or_default();
        if let Some(Operation::Drag { to_node_id, .. }) = &mut request.gesture {
            *to_node_id = drop_on.map(|node| node.id.to_string());
        }
        Ok(request)
    }

    /// What `act` would have done for this request, had the adapter been able to.
    pub(super) fn missing_hooks(&self, game: &Game) -> Vec<AdapterHook> {
        let wanted = [AdapterHook::HitTest, AdapterHook::ScrollIntoView].into_iter();
        wanted.filter(|hook| self.target.is_some() && !game.hooks.contains(hook)).collect()
    }

    fn check_action(&self, node: &Node) -> Result<(), Setback> {
        let action = self.request.action;
        if !node.supports(action) {
            let takes: Vec<_> = node.actions().map(Action::name).collect();
            let takes = if takes.is_empty() { "no action".to_owned() } else { takes.join(", ") };
            let hint = if action == Action::Click { reasons::USE_A_GESTURE } else { "" };
            let reason = format!("{} takes {takes}{hint}", describe(node));
            return Err(fatal(ActionError::Unsupported, reason));
        }
        if node.enabled { Ok(()) } else { Err(Miss::NotYet(but(node, "was disabled")).into()) }
    }
}

/// Reads like `click button "Start"`. It never shows a value, which may be a secret.
impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.target {
            Some(target) => write!(f, "{} {target}", self.verb)?,
            None => write!(f, "{} the focused control", self.verb)?,
        }
        self.drop_on.as_ref().map_or(Ok(()), |drop_on| write!(f, " onto {drop_on}"))
    }
}

fn visible_node<'a>(finder: &Finder, content: &'a Arc<Content>) -> Result<&'a Node, Miss> {
    let node = content.node_at(finder.find(content)?.only()?);
    if node.visible { Ok(node) } else { Err(Miss::NotYet(but(node, "was hidden"))) }
}

fn but(node: &Node, state: &str) -> String {
    format!("matched {}, but it {state}", quote(&node.id))
}

fn fatal(error: ActionError, reason: impl Into<String>) -> Setback {
    Setback::Failed(ActionFailure::new(error, reason))
}

/// The verb for error messages, and the request without its target.
fn plan(interaction: Interaction) -> (&'static str, ActionRequest) {
    let request = |action| ActionRequest::new(action, "");
    let gesture = |gesture| ActionRequest { gesture: Some(gesture), ..request(Action::Click) };
    match interaction {
        Interaction::Click => ("click", request(Action::Click)),
        Interaction::Focus => ("focus", request(Action::Focus)),
        Interaction::SetValue { value } => {
            ("fill", ActionRequest { value, ..request(Action::SetValue) })
        }
        Interaction::SetChecked { checked } => {
            let verb = if checked { "check" } else { "uncheck" };
            (verb, ActionRequest { checked, ..request(Action::SetChecked) })
        }
        Interaction::Select { value } => {
            let verb = if value.is_some() { "select in" } else { "select" };
            (verb, ActionRequest { value: value.unwrap_or_default(), ..request(Action::Select) })
        }
        Interaction::Scroll { delta_x, delta_y, unit } => {
            let (delta_x, delta_y) = (delta_x.unwrap_or(0.0), delta_y.unwrap_or(0.0));
            let scroll_unit = unit.unwrap_or(ScrollUnit::Pixels);
            ("scroll", ActionRequest { delta_x, delta_y, scroll_unit, ..request(Action::Scroll) })
        }
        Interaction::PressKey { key, modifiers } => {
            let modifiers = modifiers.unwrap_or(0);
            ("press a key in", ActionRequest { key, modifiers, ..request(Action::PressKey) })
        }
        Interaction::Hover { offset } => ("hover over", gesture(Operation::Hover { offset })),
        Interaction::LeftClick { offset } => ("click", gesture(Operation::LeftClick { offset })),
        Interaction::DoubleClick { offset } => {
            ("double-click", gesture(Operation::DoubleClick { offset }))
        }
        Interaction::RightClick { offset } => {
            ("right-click", gesture(Operation::RightClick { offset }))
        }
        Interaction::Tap { offset } => ("tap", gesture(Operation::Tap { offset })),
        Interaction::Drag { offset, by, to: _ } => {
            ("drag", gesture(Operation::Drag { offset, by, to_node_id: None }))
        }
    }
}
