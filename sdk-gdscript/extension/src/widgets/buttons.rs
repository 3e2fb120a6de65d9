//! Buttons, toggles and drop-downs.

use godot::classes::base_button::DrawMode;
use godot::classes::{BaseButton, Button, LinkButton, OptionButton};
use godot::prelude::*;
use gua_host::protocol::{NodeState, Role};

use super::{Description, displayed, translated};

/// A button, with what its class decides worked out once: casts are slow.
#[derive(Clone)]
pub struct AnyButton {
    pub base: Gd<BaseButton>,
    face: Face,
    /// It stays down while its popup is open, which no player would call checked.
    opens_a_popup: bool,
}

#[derive(Clone)]
enum Face {
    Text(Gd<Button>),
    Link(Gd<LinkButton>),
    Picture,
}

impl AnyButton {
    pub fn new(base: Gd<BaseButton>) -> Self {
        let face = match_class! { base.clone(),
            button @ Button => Face::Text(button),
            link @ LinkButton => Face::Link(link),
            _ => Face::Picture,
        };
        let opens_a_popup = base.is_class("MenuButton") || base.is_class("ColorPickerButton");
        Self { base, face, opens_a_popup }
    }

    pub fn toggles(&self) -> bool {
        !self.opens_a_popup && self.base.is_toggle_mode()
    }

    pub fn read(&self, shown: bool) -> Description {
        let button = &self.base;
        let text = match &self.face {
            Face::Text(button) => button.get_text(),
            Face::Link(link) => link.get_text(),
            Face::Picture => GString::new(),
        };
        let toggles = self.toggles();
        let role = match toggles {
            true if button.get_button_group().is_some() => Role::Radio,
            true => Role::Checkbox,
            false => Role::Button,
        };
        let held = || matches!(button.get_draw_mode(), DrawMode::PRESSED | DrawMode::HOVER_PRESSED);
        let state = NodeState {
            hovered: Some(shown && button.is_hovered()),
            checked: toggles.then(|| button.is_pressed()),
            pressed: (!toggles).then(|| shown && held()),
            ..NodeState::default()
        };
        Description::showing(role, displayed(button, text))
            .with(state)
            .enabled(!button.is_disabled())
    }
}

pub fn options(options: &Gd<OptionButton>) -> Description {
    let selected = options.get_selected();
    let chosen = if selected < 0 { String::new() } else { option_text(options, selected) };
    Description {
        text: Some(if selected < 0 {
            options.atr(&options.get_text()).to_string()
        } else {
            chosen.clone()
        }),
        value: Some(chosen),
        enabled: !options.is_disabled(),
        state: NodeState { selected_index: Some(selected.into()), ..NodeState::default() },
        ..Description::new(Role::Combobox)
    }
}

pub fn option_text(options: &Gd<OptionButton>, index: i32) -> String {
    translated(options, options.get_item_auto_translate_mode(index), &options.get_item_text(index))
        .to_string()
}
