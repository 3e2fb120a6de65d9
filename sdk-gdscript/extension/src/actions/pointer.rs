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

use crate::geometry::sized;
use crate::screenshot::other_windows;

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

    /// In the newest of the operating system's windows that covers the point.
    pub fn under(point: Vector2, root: &Gd<Window>) -> Self {
        let spots =
            other_windows(root).into_iter().rev().map(|it| (Self::new(point, &it, root), it));
        let mut inside = spots.filter(|(spot, it)| {
            sized(it.get_size().to_vector2()).contains_point(spot.in_window())
        });
        inside.next().map_or_else(|| Self::new(point, root, root), |(spot, _)| spot)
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
    pub fn position(&self) -> Vector2 {
        self.position.get()
    }

    pub fn move_to(&self, spot: &Spot) {
        inject(self.moving(spot).upcast());
    }

    pub fn press(&self, spot: &Spot, button: MouseButton, double: bool) {
        let mut event = self.pressing(spot, button, true);
        event.set_double_click(double);
        inject(event.upcast());
    }

    pub fn release(&self, spot: &Spot, button: MouseButton) {
        inject(self.pressing(spot, button, false).upcast());
    }

    /// Moves the pointer, and returns the event that is to tell the game.
    pub fn moving(&self, spot: &Spot) -> Gd<InputEventMouseMotion> {
        if spot.polled {
            warp(spot);
        }
        let moved = spot.point - self.position.replace(spot.point);
        // Menus ignore a pointer that has not moved.
        self.motion(spot, if moved.is_zero_approx() { Vector2::new(0.0, 0.01) } else { moved })
    }

    /// The event alone: a captured pointer reports motion, and stays where it is.
    pub fn motion(&self, spot: &Spot, moved: Vector2) -> Gd<InputEventMouseMotion> {
        let mut event = InputEventMouseMotion::new_gd();
        event.set_relative(moved);
        event.set_screen_relative(moved);
        event.set_velocity(moved * 60.0);
        event.set_screen_velocity(moved * 60.0);
        self.place(event.upcast_mut(), spot);
        event
    }

    /// Presses or releases a button, and returns the event that is to tell the game.
    pub fn pressing(
        &self,
        spot: &Spot,
        button: MouseButton,
        down: bool,
    ) -> Gd<InputEventMouseButton> {
        let bit = 1 << (button.ord() - 1);
        self.held.set(if down { self.held.get() | bit } else { self.held.get() & !bit });
        let mut event = InputEventMouseButton::new_gd();
        event.set_button_index(button);
        event.set_pressed(down);
        self.place(event.upcast_mut(), spot);
        event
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

    fn place(&self, event: &mut InputEventMouse, spot: &Spot) {
        event.set_window_id(spot.window_id.into());
        event.set_position(spot.in_window());
        event.set_global_position(spot.in_window());
        event.set_button_mask(MouseButtonMask::from_ord(self.held.get()));
    }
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
