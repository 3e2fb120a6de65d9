//! What a person would call a control. For a Player it borrows no words that are withheld.

use gua_host::protocol::{Action, ObservationProfile, Role};

use super::Mirror;
use super::entry::Entry;
use crate::geometry::sized;

/// How many earlier siblings may lie between a control and the text that names it.
const MAX_SPACERS: usize = 3;

pub fn is_blank(text: &str) -> bool {
    text.chars().all(char::is_whitespace)
}

fn unless_blank(text: &str) -> Option<&str> {
    Some(text).filter(|text| !is_blank(text))
}

impl Entry {
    fn role(&self) -> Role {
        self.content.description.role
    }

    /// A textbox's caption is its placeholder, but that of a sensitive label is the secret itself.
    fn caption(&self) -> Option<&str> {
        unless_blank(&self.content.description.caption)
            .filter(|_| !(self.sensitive && self.role() == Role::Text))
    }

    fn exists_for(&self, reader: ObservationProfile) -> bool {
        reader == ObservationProfile::Debug || self.exposure.is_seen
    }

    fn caption_for(&self, reader: ObservationProfile) -> Option<&str> {
        self.caption()
            .filter(|_| reader == ObservationProfile::Debug || self.exposure.shows_words())
    }
}

impl Mirror {
    pub(super) fn label(&self, index: usize, reader: ObservationProfile) -> &str {
        let entry = &self.entries[index];
        unless_blank(&entry.accessible_name)
            .or_else(|| entry.caption())
            .or_else(|| self.text_inside(index, reader))
            .or_else(|| unless_blank(&entry.tooltip))
            .or_else(|| self.text_before(index, reader))
            .unwrap_or(entry.name())
    }

    /// The words on a button that is put together from a picture and a label.
    fn text_inside(&self, index: usize, reader: ObservationProfile) -> Option<&str> {
        let button = &self.entries[index];
        if !button.role().actions().contains(&Action::Click) {
            return None;
        }
        let inside = self.entries[index + 1..button.end].iter();
        inside
            .filter(|inner| inner.viewport == button.viewport && inner.shown == button.shown)
            .filter(|inner| inner.role() == Role::Text)
            .find_map(|inner| inner.caption_for(reader))
    }

    /// The words that start a row of settings, such as "Volume:" before a slider.
    fn text_before(&self, index: usize, reader: ObservationProfile) -> Option<&str> {
        let field = &self.entries[index];
        if !matches!(field.role(), Role::Textbox | Role::Slider | Role::Combobox | Role::Checkbox) {
            return None;
        }
        let earlier = std::iter::successors(self.previous_sibling(index), |&sibling| {
            self.previous_sibling(sibling)
        });
        let earlier = earlier.filter(|&sibling| self.entries[sibling].exists_for(reader));
        let is_spacer = |sibling: usize| {
            let entry = &self.entries[sibling];
            let mut inside = self.entries[sibling + 1..entry.end].iter();
            entry.shown != field.shown
                || (entry.role() == Role::Panel && !inside.any(|inner| inner.exists_for(reader)))
        };
        let text = earlier.take(MAX_SPACERS + 1).find(|&sibling| !is_spacer(sibling))?;
        let text = Some(&self.entries[text]).filter(|text| text.role() == Role::Text)?;
        let [words, control] = [text, field].map(|entry| entry.to_window.bounds(sized(entry.size)));
        let in_one_row = (control.y..=control.y + control.h).contains(&(words.y + words.h / 2.0))
            || (words.y..=words.y + words.h).contains(&(control.y + control.h / 2.0));
        let name = text.caption_for(reader).filter(|name| in_one_row && !name.contains('\n'))?;
        unless_blank(name.trim_end_matches([':', '：', ' ']))
    }

    fn previous_sibling(&self, index: usize) -> Option<usize> {
        let parent = self.entries[index].parent;
        let above = std::iter::successors(index.checked_sub(1), |&at| self.entries[at].parent);
        above.take_while(|&at| Some(at) != parent).last()
    }
}
