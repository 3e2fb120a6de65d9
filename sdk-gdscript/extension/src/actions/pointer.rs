//! Pointer events, sent into the engine where the operating system's come in.

use std::cell::Cell;

use godot::classes::display_server::Feature;
use godot::classes::notify::ControlNotification;
use godot::classes::{
    Control, DisplayServer, Input, InputEvent, InputEventMouse, InputEventMouseButton,
    InputEventMouseMotion, InputEventScreenTouch, Window,
};
use godot::global::{MouseButton, MouseButtonMask};
use godot::prelude::*;

/// A pixel to send the pointer to.
#[derive(Clone)]
pub struct Spot {
    /// From the main window's corner.
    pub point: Vector2,
    /// The operating system's window that gets the events.
    window_id: i32,
    /// That window's corner.
    corner: Vector2,
    /// The game may ask the display where the pointer is, so the display's own pointer must go
    /// there too.
    pub polled: bool,
}

impl Spot {
    pub fn new(point: Vector2, window: &Gd<Window>, root: &Gd<Window>) -> Self {
        let corner = (window.get_position() - root.get_position()).to_vector2();
        Self { point, window_id: window.get_window_id(), corner, polled: false }
    }

    fn in_window(&self) -> Vector2 {
        self.point - self.corner
    }
}

#[derive(Default)]
pub struct Pointer {
    position: Cell<Vector2>,
    held: Cell<u64>,
    /// The control that was told by hand that the pointer is over it.
    entered: Cell<Option<InstanceId>>,
}

impl Pointer {
    pub fn move_to(&self, spot: &Spot) {
        if spot.polled {
            warp(spot);
        }
        let moved = spot.point - self.position.replace(spot.point);
        // Menus ignore a pointer that has not moved.
        let moved = if moved.is_zero_approx() { Vector2::new(0.0, 0.01) } else { moved };
        let mut event = InputEventMouseMotion::new_gd();
        event.set_relative(moved);
        event.set_screen_relative(moved);
        event.set_velocity(moved * 60.0);
        event.set_screen_velocity(moved * 60.0);
        self.send(event.upcast(), spot);
    }

    pub fn press(&self, spot: &Spot, button: MouseButton, double: bool) {
        self.held.set(1 << (button.ord() - 1));
        let mut event = button_event(button);
        event.set_pressed(true);
        event.set_double_click(double);
        self.send(event.upcast(), spot);
    }

    pub fn release(&self, spot: &Spot, button: MouseButton) {
        self.held.set(0);
        self.send(button_event(button).upcast(), spot);
    }

    pub fn touch(&self, spot: &Spot, pressed: bool) {
        let mut event = InputEventScreenTouch::new_gd();
        event.set_window_id(spot.window_id.into());
        event.set_position(spot.in_window());
        event.set_pressed(pressed);
        inject(event.upcast());
    }

    /// Does the engine's part where it follows only the display's pointer. A button ignores a press
    /// unless entered.
    pub fn enter_by_hand(&self, control: Option<Gd<Control>>) {
        let control = control.map(|control| control.instance_id());
        let left = self.entered.replace(control);
        if left == control {
            return;
        }
        let steps = [
            (left, ControlNotification::MOUSE_EXIT, "mouse_exited"),
            (control, ControlNotification::MOUSE_ENTER, "mouse_entered"),
        ];
        for (control, notification, signal) in steps {
            let alive = || Gd::<Control>::try_from_instance_id(control?).ok();
            if let Some(mut control) = alive() {
                control.notify(notification);
            }
            if let Some(mut control) = alive() {
                control.emit_signal(signal, &[]);
            }
        }
    }

    fn send(&self, mut event: Gd<InputEventMouse>, spot: &Spot) {
        event.set_window_id(spot.window_id.into());
        event.set_position(spot.in_window());
        event.set_global_position(spot.in_window());
        event.set_button_mask(MouseButtonMask::from_ord(self.held.get()));
        inject(event.upcast());
    }
}

fn button_event(button: MouseButton) -> Gd<InputEventMouseButton> {
    let mut event = InputEventMouseButton::new_gd();
    event.set_button_index(button);
    event
}

fn warp(spot: &Spot) {
    let mut display = DisplayServer::singleton();
    if display.has_feature(Feature::MOUSE_WARP) {
        // The display warps within its focused window, whose corner it does not tell: the first try
        // finds it.
        let wanted = display.window_get_position() + spot.point.round().to_vector2i();
        let first = spot.in_window().round().to_vector2i();
        display.warp_mouse(first);
        let missed = wanted - display.mouse_get_position();
        if missed != Vector2i::ZERO && display.get_window_list().len() > 1 {
            display.warp_mouse(first + missed);
        }
    }
}

/// The game's handlers have run when this returns.
pub fn inject(event: Gd<InputEvent>) {
    let mut input = Input::singleton();
    input.parse_input_event(&event);
    input.flush_buffered_events();
}
