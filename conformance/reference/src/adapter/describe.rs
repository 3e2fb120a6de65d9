//! Reads widgets as nodes.

use gua_host::NodeView;
use gua_host::protocol::{AgentPolicy, Bounds, NodeState, Role};

use crate::toolkit::{Handle, Ui};

/// A [`NodeView`] that owns its text. The members mean the same.
#[derive(Debug, Clone)]
#[expect(missing_docs, reason = "NodeView documents each member")]
pub struct Node {
    pub id: String,
    pub parent_id: Option<String>,
    pub role: Role,
    pub label: String,
    pub text: Option<String>,
    pub value: Option<String>,
    pub visible: bool,
    pub enabled: bool,
    pub bounds: Bounds,
    pub state: NodeState,
    pub sensitive: bool,
    pub policy: Option<AgentPolicy>,
}

impl Node {
    pub(crate) fn view(&self) -> NodeView<'_> {
        NodeView {
            id: &self.id,
            parent_id: self.parent_id.as_deref(),
            role: self.role,
            label: &self.label,
            text: self.text.as_deref(),
            value: self.value.as_deref(),
            visible: self.visible,
            enabled: self.enabled,
            bounds: self.bounds,
            state: self.state,
            sensitive: self.sensitive,
            policy: self.policy.as_ref(),
        }
    }
}

/// Every widget as a node, hidden ones too.
pub fn describe(ui: &Ui) -> Vec<Node> {
    ui.all().map(|widget| node(ui, widget)).collect()
}

/// The id that the game gave the widget, else its path.
pub fn node_id(ui: &Ui, widget: Handle) -> &str {
    given_id(ui, widget).unwrap_or(&ui[widget].path)
}

/// The widget behind a node's id.
pub fn widget_of(ui: &Ui, id: &str) -> Option<Handle> {
    ui.all().find(|&widget| node_id(ui, widget) == id)
}

fn given_id(ui: &Ui, widget: Handle) -> Option<&str> {
    let plan = &ui[widget].plan;
    (plan.anonymous != Some(true)).then_some(&plan.id)
}

fn node(ui: &Ui, widget: Handle) -> Node {
    let own = &ui[widget];
    let bounds = ui.bounds(widget);
    let content = (own.role() == Role::Textbox).then_some(own.text.as_str());
    Node {
        id: node_id(ui, widget).to_owned(),
        parent_id: own.parent.map(|parent| node_id(ui, parent).to_owned()),
        role: own.role(),
        label: label(ui, widget).to_owned(),
        text: content.or(ui.caption(widget)).map(str::to_owned),
        value: value(ui, widget),
        visible: ui.is_visible(widget),
        enabled: ui.is_enabled(widget),
        bounds: Bounds { x: bounds.x0, y: bounds.y0, w: bounds.width(), h: bounds.height() },
        state: state(ui, widget),
        sensitive: own.is_secret(),
        policy: own.plan.policy.clone(),
    }
}

fn label(ui: &Ui, widget: Handle) -> &str {
    let own = &ui[widget];
    let messages = [
        own.plan.alias.as_ref(),
        Some(&own.label),
        own.plan.placeholder.as_ref(),
        own.plan.tooltip.as_ref(),
    ];
    let first = messages.into_iter().flatten().find(|message| !message.trim().is_empty());
    let own_words = first.map(|message| ui.translate(message));
    own_words.or_else(|| text_before(ui, widget)).or(given_id(ui, widget)).unwrap_or_default()
}

/// In a row of settings, a field's name is the text beside it.
fn text_before(ui: &Ui, widget: Handle) -> Option<&str> {
    use Role::{Checkbox, Combobox, Slider, Text, Textbox};
    if !matches!(ui[widget].role(), Textbox | Slider | Combobox | Checkbox) {
        return None;
    }
    let earlier = ui.all().take_while(|&other| other != widget);
    let previous = earlier.filter(|&other| ui[other].parent == ui[widget].parent).last()?;
    let caption = ui.caption(previous).filter(|_| ui[previous].role() == Text)?;
    Some(caption.trim_end().trim_end_matches(':'))
}

pub(super) fn value(ui: &Ui, widget: Handle) -> Option<String> {
    let own = &ui[widget];
    match own.role() {
        Role::Textbox => Some(own.text.clone()),
        Role::Slider => Some(own.number.to_string()),
        _ => ui.choice(widget).map(str::to_owned),
    }
}

/// Only what the widget's kind has: absent and false are different answers.
fn state(ui: &Ui, widget: Handle) -> NodeState {
    let own = &ui[widget];
    let (this, range) = (Some(widget), own.plan.range);
    let scroll = own.scrolls().then(|| (own.scroll, ui.scroll_limit(widget)));
    NodeState {
        focused: own.takes_focus().then_some(ui.focused == this),
        hovered: own.takes_focus().then_some(ui.hovered == this),
        pressed: (own.role() == Role::Button).then_some(ui.pressed == this),
        checked: own.checked,
        selected: ui.is_chosen(widget),
        caret_position: (own.role() == Role::Textbox).then_some(own.caret as u64),
        scroll_x: scroll.map(|(now, _)| now.x),
        scroll_y: scroll.map(|(now, _)| now.y),
        scroll_max_x: scroll.map(|(_, limit)| limit.x),
        scroll_max_y: scroll.map(|(_, limit)| limit.y),
        range_value: range.map(|_| own.number),
        range_min: range.map(|range| range.min),
        range_max: range.map(|range| range.max),
        selected_index: own.keeps_a_choice().then(|| own.chosen.map_or(-1, |index| index as i64)),
        ..NodeState::default()
    }
}
