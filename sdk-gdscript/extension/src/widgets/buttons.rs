//! Buttons, toggles and drop-downs.

use godot::classes::base_button::DrawMode;
use godot::classes::{BaseButton, Button, ColorPickerButton, LinkButton, MenuButton, OptionButton};
use godot::prelude::*;
use gua_host::protocol::{NodeState, Role};

use super::{Description, translated};

pub fn button(button: &Gd<BaseButton>) -> Description {
    let text = match_class! { button.clone(),
        button @ Button => button.get_text(),
        link @ LinkButton => link.get_text(),
        _ => GString::new(),
    };
    let toggles = button.is_toggle_mode() && !opens_a_popup(button);
    let role = match toggles {
        true if button.get_button_group().is_some() => Role::Radio,
        true => Role::Checkbox,
        false => Role::Button,
    };
    let state = NodeState {
        hovered: Some(button.is_hovered()),
        checked: toggles.then(|| button.is_pressed()),
        pressed: (!toggles)
            .then(|| matches!(button.get_draw_mode(), DrawMode::PRESSED | DrawMode::HOVER_PRESSED)),
        ..NodeState::default()
    };
    Description::showing(role, button.atr(&text)).with(state).enabled(!button.is_disabled())
}

/// These stay down while their popup is open, which no player would call checked.
fn opens_a_popup(button: &Gd<BaseButton>) -> bool {
    match_class! { button.clone(),
        _ @ MenuButton => true,
        _ @ ColorPickerButton => true,
        _ => false,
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
