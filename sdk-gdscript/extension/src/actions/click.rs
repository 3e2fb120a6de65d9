//! A real click, which succeeds only if the target received it.

use std::cell::Cell;
use std::rc::Rc;

use godot::classes::control::FocusMode;
use godot::classes::{BaseButton, InputEventMouseButton, Window};
use godot::global::MouseButton;
use godot::prelude::*;
use gua_host::ActionFailure;
use gua_host::protocol::ActionError;

use super::invalid;
use super::pointer::Spot;
use super::reach::engine_follows_pointer;
use super::stage::Stage;
use crate::connection::Connection;
use crate::tree::Target;
use crate::widgets::{PartKind, Widget};

#[derive(Default)]
struct Heard {
    press: Cell<bool>,
    release: Cell<bool>,
    /// The widget did what a click is for.
    fired: Cell<bool>,
}

/// Listens to what gets to the target for as long as it is kept.
fn listen(target: &Target) -> (Rc<Heard>, Vec<Connection>) {
    let heard = Rc::new(Heard::default());
    let (buttons, fired) = (heard.clone(), heard.clone());
    let on_input = move |arguments: &[&Variant]| {
        if let Ok(event) = arguments[0].try_to::<Gd<InputEventMouseButton>>() {
            if event.is_pressed() { &buttons.press } else { &buttons.release }.set(true);
        }
    };
    let mut connections = vec![match target.control() {
        Some(control) => Connection::new(&control, "gui_input", on_input),
        None => Connection::new(&target.node, "window_input", on_input),
    }];
    let signal = match (&target.widget, &target.part) {
        (Widget::Button(_), None) => Some("pressed"),
        (Widget::Window(_), Some(PartKind::CloseButton)) => Some("close_requested"),
        _ => None,
    };
    connections.extend(
        signal.map(|signal| Connection::new(&target.node, signal, move |_| fired.fired.set(true))),
    );
    (heard, connections)
}

/// The pointer must already be at `spot`.
pub async fn click(stage: &Stage, target: &Target, spot: &Spot) -> Result<(), ActionFailure> {
    let (heard, _connections) = listen(target);
    before_pressing(stage, target);
    stage.acted.set(true);
    stage.pointer.press(spot, MouseButton::LEFT, false);
    deliver(stage, target).await;
    stage.pointer.release(spot, MouseButton::LEFT);
    deliver(stage, target).await;

    if heard.fired.get() {
        return Ok(());
    }
    if !heard.press.get() {
        return Err(ActionFailure::new(
            ActionError::Hidden,
            "the game took the click before it got there",
        ));
    }
    let (Widget::Button(button), None) = (&target.widget, &target.part) else { return Ok(()) };
    // A button whose script handles the click itself never fires, but it does hear both halves.
    let (error, reason) = match target.is_alive() {
        false => (ActionError::NodeNotFound, "it vanished under the press"),
        true if button.base.is_disabled() => {
            (ActionError::Disabled, "it was disabled under the press")
        }
        true if !heard.release.get() => {
            (ActionError::Hidden, "it was hidden or covered under the press")
        }
        true => return Ok(()),
    };
    Err(ActionFailure::new(error, reason))
}

/// A click that must turn the button. What the game's handlers then make of that is their affair.
pub async fn toggle(
    stage: &Stage,
    target: &Target,
    spot: &Spot,
    button: &Gd<BaseButton>,
    checked: bool,
) -> Result<(), ActionFailure> {
    let (heard, _connections) = listen(target);
    click(stage, target, spot).await?;
    if heard.fired.get() || !target.is_alive() || button.is_pressed() == checked {
        Ok(())
    } else {
        Err(invalid("it took the click, and stayed as it was"))
    }
}

/// Waits until an event that was just sent can have got to the target.
pub async fn deliver(stage: &Stage, target: &Target) {
    if target.surface.forwarded {
        stage.tick().await;
    }
}

/// Does what the operating system would do for a press in one of its windows.
pub fn before_pressing(stage: &Stage, target: &Target) {
    let Some(window) = target.window() else { return };
    let outside = |popup: &Gd<Window>| {
        !popup.is_embedded() && *popup != window && !popup.is_ancestor_of(&window)
    };
    let popups: Vec<_> = stage.mirror().popups().filter(outside).collect();
    stage.mirror().set_key_window(&window);
    popups.into_iter().filter(Gd::is_instance_valid).for_each(|mut popup| popup.hide());
    if target.is_alive()
        && !engine_follows_pointer(stage, target)
        && let Some(mut control) = target.control()
        && matches!(control.get_focus_mode_with_override(), FocusMode::CLICK | FocusMode::ALL)
    {
        control.grab_focus();
    }
}

/// Clicks the close button that the operating system draws.
pub fn request_close(stage: &Stage, mut window: Gd<Window>) {
    stage.acted.set(true);
    window.notify(godot::classes::notify::WindowNotification::WM_CLOSE_REQUEST);
    window.emit_signal("close_requested", &[]);
}
