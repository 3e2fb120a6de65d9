//! Labels and text fields.

use godot::classes::{Label, LineEdit, RichTextLabel, TextEdit};
use godot::prelude::*;
use gua_host::protocol::{NodeState, Role};

use super::{Content, Description, Part, PartKind, displayed, scrolling};
use crate::geometry::sized;

pub fn label(label: &Gd<Label>) -> Description {
    let text = displayed(label, label.get_text());
    Description::showing(Role::Text, if label.is_uppercase() { text.to_upper() } else { text })
}

/// Text that is too long for it scrolls in a part of its own.
pub fn rich_label(label: &Gd<RichTextLabel>) -> Content {
    let overflows = label.get_v_scroll_bar().is_some_and(|bar| bar.is_visible());
    let scroller = overflows.then(|| {
        let area = Description::new(Role::Scrollarea)
            .with(scrolling::state(label))
            .or_caption(|| GString::from(&label.get_name()));
        Part { kind: PartKind::Scroller, ..Part::item("scroll", 0, area, sized(label.get_size())) }
    });
    let description = Description::showing(Role::Text, label.get_parsed_text());
    Content { description, parts: Vec::from_iter(scroller) }
}

pub fn line_edit(edit: &Gd<LineEdit>) -> Description {
    let selection = edit
        .has_selection()
        .then(|| [edit.get_selection_from_column(), edit.get_selection_to_column()]);
    let field = textbox(
        edit.get_text(),
        displayed(edit, edit.get_placeholder()),
        edit.get_caret_column(),
        selection,
    );
    Description { secret: edit.is_secret(), enabled: edit.is_editable(), ..field }
}

pub fn text_edit(edit: &Gd<TextEdit>) -> Description {
    let offset = |line, column| {
        (0..line).map(|line| edit.get_line(line).len() as i32 + 1).sum::<i32>() + column
    };
    let selection = edit.has_selection_ex().caret_index(0).done().then(|| {
        [
            offset(edit.get_selection_from_line(), edit.get_selection_from_column()),
            offset(edit.get_selection_to_line(), edit.get_selection_to_column()),
        ]
    });
    let caret = offset(edit.get_caret_line(), edit.get_caret_column());
    textbox(edit.get_text(), displayed(edit, edit.get_placeholder()), caret, selection)
        .enabled(edit.is_editable())
}

fn textbox(
    text: GString,
    placeholder: GString,
    caret: i32,
    selection: Option<[i32; 2]>,
) -> Description {
    let [selection_start, selection_end] =
        selection.unwrap_or([caret; 2]).map(|offset| offset.try_into().ok());
    Description {
        caption: placeholder.to_string(),
        text: Some(text.to_string()),
        value: Some(text.to_string()),
        state: NodeState {
            caret_position: caret.try_into().ok(),
            selection_start,
            selection_end,
            ..Default::default()
        },
        ..Description::new(Role::Textbox)
    }
}
