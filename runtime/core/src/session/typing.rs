//! What clients send in the clear, whole or key by key. The game's echo of it is no secret.

use gua_protocol::{Action, AdapterInput, InputChange, Key, Modifier};

use super::game::Game;
use crate::actions::ActionRequest;
use crate::secrets::Censor;

/// Past this, each key would cost a search of a long text.
const LONGEST_TYPING_BYTES: usize = 1024;

#[derive(Default)]
pub(super) struct Typing {
    /// What the textbox holds if it has appended every key, since a client last did anything else.
    content: Option<String>,
    is_shifted: bool,
}

impl Game {
    pub fn note_clear_text(&mut self, text: &str) {
        self.secrets.disclose(text);
        self.own_secrets.note_clear_text(text);
    }

    pub fn follow_request(&mut self, request: &ActionRequest) {
        if request.action == Action::PressKey && !request.sensitive {
            let is_shifted = request.modifiers & Modifier::Shift.code().cast_unsigned() != 0;
            self.follow_key(&request.node_id, &request.key, is_shifted);
        } else {
            self.typing.content = None;
        }
    }

    pub fn follow_input(&mut self, input: &AdapterInput) {
        match &input.change {
            _ if input.sensitive => self.typing.content = None,
            InputChange::Key { code: Key::ShiftLeft | Key::ShiftRight, down } => {
                self.typing.is_shifted = *down;
            }
            InputChange::Key { down: false, .. } => {}
            InputChange::Key { code, .. } => {
                self.follow_key("", code.name(), self.typing.is_shifted);
            }
            InputChange::Text { text } => self.follow_edit("", |it| it.push_str(text)),
            _ => self.typing.content = None,
        }
    }

    fn follow_key(&mut self, node_id: &str, name: &str, is_shifted: bool) {
        if self.own_secrets.is_empty() {
            return;
        }
        let key = Key::spelled(name);
        let of_key = || key?.characters().map(|(plain, up)| if is_shifted { up } else { plain });
        match name.parse().ok().or_else(of_key) {
            Some(character) => self.follow_edit(node_id, |it| it.push(character)),
            None if key == Some(Key::Backspace) => self.follow_edit(node_id, |it| _ = it.pop()),
            None => self.typing.content = None,
        }
    }

    /// With no id, of the focused control. One that is masked has no value, and is not followed.
    fn follow_edit(&mut self, node_id: &str, edit: impl FnOnce(&mut String)) {
        let tree = &self.tree.content;
        let target = tree.index_of(node_id).or(tree.focused).map(|index| tree.node_at(index));
        let shown = target.filter(|it| !self.is_masked(&it.id)).and_then(|it| it.value.as_deref());
        let earlier = self.typing.content.take();
        let content = shown.map(|shown| earlier.unwrap_or_else(|| shown.to_owned()));
        if let Some(mut content) = content.filter(|it| it.len() < LONGEST_TYPING_BYTES) {
            edit(&mut content);
            if self.own_secrets.is_in(&content) {
                self.own_secrets.note_clear_text(&content);
            }
            self.typing.content = Some(content);
        }
    }
}
