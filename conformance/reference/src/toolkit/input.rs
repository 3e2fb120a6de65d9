//! Raw input: which widget gets it, and what the game hears of that.

use gua_host::protocol::{Key, Role};
use kurbo::Point;

use super::{Handle, Ui};

/// What a player's hands do.
#[derive(Debug, Clone, PartialEq)]
pub enum Input {
    /// The pointer moves to this point of the window.
    Move(Point),
    /// A button goes down where the pointer is.
    Down(Button),
    /// It goes up.
    Up(Button),
    /// A finger touches this point of the window.
    Touch(Point),
    /// A key goes down with these modifier bits, and types this text.
    KeyDown(Key, u32, String),
    /// It goes up.
    KeyUp(Key, u32),
    /// Text is typed with no key, as by an input method.
    Text(String),
}

/// A button of the pointer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    /// The primary one.
    Left,
    /// The primary one, for the second time in a double click.
    LeftAgain,
    /// The secondary one.
    Right,
}

/// What a widget tells the game.
#[derive(Debug, Clone, PartialEq)]
pub enum Signal {
    /// A button was pressed.
    Activated,
    /// It was toggled to this state.
    Toggled(bool),
    /// A textbox's content changed.
    Edited,
    /// A slider moved.
    Slid,
    /// The item with this label was chosen.
    Chosen(String),
    /// Enter was pressed in a textbox.
    Submitted,
    /// It gained the focus.
    Focused,
    /// A key went down, with these modifier bits.
    KeyDown(Key, u32),
    /// It went up.
    KeyUp(Key, u32),
    /// The pointer came in.
    Entered,
    /// The primary button went down.
    Down,
    /// It went up.
    Up,
    /// It went down for the second time.
    DoubleClicked,
    /// The secondary button went down.
    RightClicked,
    /// A touch began.
    Tapped,
    /// The primary button went up here, after going down elsewhere.
    Dropped,
}

impl Ui {
    /// Delivers one piece of input.
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Move(point) => {
                self.pointer = point;
                let under = self.hit(point);
                if std::mem::replace(&mut self.hovered, under) != under {
                    self.emit_to(under, Signal::Entered);
                }
            }
            Input::Down(Button::Right) => {
                self.emit_to(self.hit(self.pointer), Signal::RightClicked)
            }
            Input::Up(Button::Right) => {}
            Input::Down(button) => self.press(button),
            Input::Up(_) => self.release(),
            Input::Touch(point) => self.emit_to(self.hit(point), Signal::Tapped),
            Input::KeyDown(key, modifiers, text) => {
                if let Some(widget) = self.keyboard_target() {
                    self.emit(widget, Signal::KeyDown(key, modifiers));
                    self.type_key(widget, key, &text);
                }
            }
            Input::KeyUp(key, modifiers) => {
                self.emit_to(self.keyboard_target(), Signal::KeyUp(key, modifiers))
            }
            Input::Text(text) => {
                let target = self.keyboard_target();
                if let Some(textbox) = target.filter(|&it| self[it].role() == Role::Textbox) {
                    self.edit(textbox, None, &text);
                }
            }
        }
    }

    fn keyboard_target(&self) -> Option<Handle> {
        self.focused.filter(|&widget| self.is_shown(widget) && self.is_enabled(widget))
    }

    fn press(&mut self, button: Button) {
        self.pressed = self.hit(self.pointer);
        let Some(widget) = self.pressed else { return };
        self.emit(widget, Signal::Down);
        if button == Button::LeftAgain {
            self.emit(widget, Signal::DoubleClicked);
        }
        if self[widget].takes_focus() && self.is_enabled(widget) {
            self.focus(widget);
        }
    }

    fn release(&mut self) {
        let (pressed, under) = (self.pressed.take(), self.hit(self.pointer));
        self.emit_to(pressed, Signal::Up);
        match under {
            Some(widget) if pressed != under => self.emit(widget, Signal::Dropped),
            Some(widget) if self.is_enabled(widget) => self.activate(widget),
            _ => {}
        }
    }

    /// Moves the keyboard focus.
    pub fn focus(&mut self, widget: Handle) {
        if self.focused.replace(widget) != Some(widget) {
            self.emit(widget, Signal::Focused);
        }
    }

    pub(super) fn emit(&mut self, widget: Handle, signal: Signal) {
        self.signals.push((widget, signal));
    }

    fn emit_to(&mut self, widget: Option<Handle>, signal: Signal) {
        self.signals.extend(widget.map(|widget| (widget, signal)));
    }

    /// What the widgets have had to tell since the last call.
    pub fn take_signals(&mut self) -> Vec<(Handle, Signal)> {
        std::mem::take(&mut self.signals)
    }
}
