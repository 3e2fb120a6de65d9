//! The keyboard focus, and keys.

use godot::classes::control::FocusMode;
use godot::classes::window::Flags;
use godot::classes::{Control, InputEventKey, SpinBox, TabBar};
use godot::prelude::*;
use gua_host::ActionFailure;
use gua_host::protocol::{ActionError, Key, Modifier};

use super::keys::engine_key;
use super::pointer::inject;
use super::reach::refuse_behind_modal;
use super::stage::Stage;
use crate::screenshot::other_windows;
use crate::tree::{Reading, Target};
use crate::widgets::{PartKind, Widget};

const MODIFIER_KEYS: [(Modifier, Key); 4] = [
    (Modifier::Shift, Key::ShiftLeft),
    (Modifier::Alt, Key::AltLeft),
    (Modifier::Control, Key::ControlLeft),
    (Modifier::Meta, Key::MetaLeft),
];

/// Only a window that takes every key is in the keyboard's way.
pub fn refuse_if_blocked(stage: &Stage, target: &Target) -> Result<(), ActionFailure> {
    refuse_behind_modal(stage, target)?;
    let popup = stage.mirror().popups().next_back();
    popup
        .filter(|popup| !popup.is_ancestor_of(&target.node))
        .map_or(Ok(()), |popup| Err(stage.covered_by(&popup)))
}

/// The control that takes the keys for a target, if it takes any.
fn focusable(target: &Target) -> Option<Gd<Control>> {
    let control = match target.control()?.try_cast::<SpinBox>() {
        Ok(spin) => spin.get_line_edit()?.upcast(),
        Err(control) => control,
    };
    matches!(control.get_focus_mode_with_override(), FocusMode::CLICK | FocusMode::ALL)
        .then_some(control)
}

pub fn focus(stage: &Stage, target: &Target) -> Result<(), ActionFailure> {
    let Some(mut control) = focusable(target) else {
        return Err(ActionFailure::new(
            ActionError::Unsupported,
            "its focus mode lets it take no focus",
        ));
    };
    stage.acted.set(true);
    focus_window(stage, target);
    if control.is_instance_valid() {
        control.grab_focus();
    }
    // In Godot the tab that has the keyboard is the current one.
    if let Some(PartKind::Item(index)) = target.part
        && control.is_instance_valid()
        && let Ok(mut bar) = control.try_cast::<TabBar>()
        && bar.get_current_tab() != index
    {
        bar.set_current_tab(index);
    }
    Ok(())
}

/// Sends the keyboard to the target's window.
pub fn focus_window(stage: &Stage, target: &Target) {
    let Some(mut window) = target.window() else { return };
    stage.mirror().set_key_window(&window);
    // The engine has no call that takes the focus from an embedded window, but raising an
    // unfocusable one does.
    let focused = window.get_embedded_subwindows().iter_shared().find(|inner| inner.has_focus());
    if let Some(mut inner) = focused.filter(|inner| !inner.is_exclusive()) {
        if inner.get_flag(Flags::POPUP) {
            inner.hide();
        } else {
            inner.set_flag(Flags::NO_FOCUS, true);
            inner.grab_focus();
            inner.set_flag(Flags::NO_FOCUS, false);
        }
    }
    if window.is_instance_valid() && window.is_embedded() {
        window.grab_focus();
    }
}

/// Presses and releases a key in a textbox, or wherever the keyboard is.
pub async fn press_key(
    stage: &Stage,
    target: Option<&Target>,
    key: Key,
    modifiers: u32,
    text: &str,
) -> Result<(), ActionFailure> {
    if let Some(target) = target {
        focus(stage, target)?;
        if let Widget::LineEdit(mut edit) = target.widget.clone()
            && target.is_alive()
        {
            edit.edit();
        }
    }
    let window_id = keyboard_window(stage);
    let send = |key, pressed, held, text: &str| {
        inject(key_event(key, pressed, held, text, window_id).upcast())
    };
    let held_keys: Vec<_> = MODIFIER_KEYS
        .iter()
        .map(|&(flag, key)| (flag.code() as u32, key))
        .filter(|(bit, _)| modifiers & bit != 0)
        .collect();

    stage.acted.set(true);
    let mut held = 0;
    for &(bit, key) in &held_keys {
        held |= bit;
        send(key, true, held, "");
    }
    send(key, true, held, text);
    if target.is_none() {
        stage.hold().await;
    }
    send(key, false, held, "");
    for &(bit, key) in held_keys.iter().rev() {
        held &= !bit;
        send(key, false, held, "");
    }
    Ok(())
}

/// The operating system's window that gets the keys.
pub fn keyboard_window(stage: &Stage) -> i32 {
    let choose = || stage.refreshed(Reading::Settled).keyboard_surface()?.windows().last();
    let window = (!other_windows(&stage.root).is_empty()).then(choose).flatten();
    window.unwrap_or_else(|| stage.root.clone()).get_window_id()
}

pub fn key_event(
    key: Key,
    pressed: bool,
    modifiers: u32,
    text: &str,
    window_id: i32,
) -> Gd<InputEventKey> {
    let (code, location) = engine_key(key);
    let held = |modifier: Modifier| modifiers & modifier.code() as u32 != 0;
    let mut event = InputEventKey::new_gd();
    event.set_window_id(window_id.into());
    event.set_keycode(code);
    event.set_physical_keycode(code);
    event.set_key_label(code);
    event.set_location(location);
    event.set_unicode(text.chars().next().map_or(0, u32::from));
    event.set_pressed(pressed);
    event.set_shift_pressed(held(Modifier::Shift));
    event.set_alt_pressed(held(Modifier::Alt));
    event.set_ctrl_pressed(held(Modifier::Control));
    event.set_meta_pressed(held(Modifier::Meta));
    event
}
