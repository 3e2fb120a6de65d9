//! How each kind of widget behaves when it is operated.

use gua_host::protocol::{Key, Role};

use super::{Handle, LINE, Signal, Ui};

/// Sliders keep this many steps of precision, so that 0.1 + 0.2 shows as 0.3.
const PRECISION: f64 = 1e9;

impl Ui {
    /// What a whole click does.
    pub(super) fn activate(&mut self, widget: Handle) {
        let menu = self.children(widget).find(|&child| self[child].role() == Role::Menu);
        match (self[widget].role(), menu) {
            (Role::Button | Role::Combobox | Role::Menuitem, Some(menu)) => {
                self[menu].hidden = !self[menu].hidden;
            }
            (Role::Button, None) => match self[widget].parent {
                Some(row) if self[row].role() == Role::Listitem => self.fold(row),
                _ => self.emit(widget, Signal::Activated),
            },
            (Role::Checkbox, _) => self.toggle(widget),
            (Role::Radio, _) if self[widget].checked == Some(false) => self.check_radio(widget),
            (Role::Listitem | Role::Tab | Role::Menuitem, _) => self.choose_item(widget),
            _ => {}
        }
    }

    fn toggle(&mut self, widget: Handle) {
        let checked = self[widget].checked != Some(true);
        self[widget].checked = Some(checked);
        self.emit(widget, Signal::Toggled(checked));
    }

    fn check_radio(&mut self, widget: Handle) {
        let group = self[widget].parent;
        let radios = self.widgets.iter_mut().filter(|other| other.role() == Role::Radio);
        radios.filter(|other| other.parent == group).for_each(|other| other.checked = Some(false));
        self.toggle(widget);
    }

    /// Folds the rows below `row` away, or out again.
    pub(super) fn fold(&mut self, row: Handle) {
        for inner in self.rows(row) {
            self[inner].hidden = !self[inner].hidden;
        }
        if let Some(list) = self[row].owner {
            self.lay_out_rows(list, 0.0);
        }
    }

    /// Stacks the rows in `parent` from `top` down, and returns where the next would go.
    pub(super) fn lay_out_rows(&mut self, parent: Handle, top: f64) -> f64 {
        self.rows(parent).into_iter().fold(top, |top, row| {
            self[row].rect = self[row].rect.with_origin((0.0, top));
            let height = self.lay_out_rows(row, LINE);
            if self[row].hidden { top } else { top + height }
        })
    }

    fn rows(&self, parent: Handle) -> Vec<Handle> {
        self.children(parent).filter(|&child| self[child].role() == Role::Listitem).collect()
    }

    /// Chooses a row, tab or menu item, and closes the menus that led to it.
    pub fn choose_item(&mut self, item: Handle) {
        let Some(owner) = self[item].owner else { return };
        let menus: Vec<_> =
            self.lineage(item).filter(|&step| self[step].role() == Role::Menu).collect();
        menus.into_iter().for_each(|menu| self[menu].hidden = true);
        self[item].checked = self[item].checked.map(|checked| !checked);
        let index = self.items(owner).position(|other| other == item);
        if !self[owner].keeps_a_choice()
            || std::mem::replace(&mut self[owner].chosen, index) != index
        {
            self.emit(owner, Signal::Chosen(self[item].label.clone()));
        }
    }

    /// Replaces a textbox's content, as selecting it all and typing would.
    pub fn replace_text(&mut self, widget: Handle, text: &str) {
        self[widget].caret = text.chars().count();
        if self[widget].text != text {
            text.clone_into(&mut self[widget].text);
            self.emit(widget, Signal::Edited);
        }
    }

    /// Moves a slider to the step that is nearest to `number`.
    pub fn slide(&mut self, widget: Handle, number: f64) {
        let Some(range) = self[widget].plan.range else { return };
        let stepped = range.min + ((number - range.min) / range.step).round() * range.step;
        let number = ((stepped * PRECISION).round() / PRECISION).min(range.max).max(range.min);
        if std::mem::replace(&mut self[widget].number, number) != number {
            self.emit(widget, Signal::Slid);
        }
    }

    pub(super) fn type_key(&mut self, widget: Handle, key: Key, typed: &str) {
        let enter = matches!(key, Key::Enter | Key::NumpadEnter);
        match self[widget].role() {
            Role::Textbox if enter => self.emit(widget, Signal::Submitted),
            Role::Textbox => self.edit(widget, Some(key), typed),
            _ if enter || key == Key::Space => self.activate(widget),
            _ => {}
        }
    }

    pub(super) fn edit(&mut self, widget: Handle, key: Option<Key>, typed: &str) {
        let mut text: Vec<char> = self[widget].text.chars().collect();
        let caret = self[widget].caret;
        let (before, after) = (caret.saturating_sub(1), (caret + 1).min(text.len()));
        let (replaced, caret) = match key {
            Some(Key::Backspace) => (before..caret, before),
            Some(Key::Delete) => (caret..after, caret),
            Some(Key::ArrowLeft) => (caret..caret, before),
            Some(Key::ArrowRight) => (caret..caret, after),
            Some(Key::Home) => (caret..caret, 0),
            Some(Key::End) => (caret..caret, text.len()),
            _ => (caret..caret, caret + typed.chars().count()),
        };
        text.splice(replaced, typed.chars());
        self.replace_text(widget, &String::from_iter(text));
        self[widget].caret = caret;
    }
}
