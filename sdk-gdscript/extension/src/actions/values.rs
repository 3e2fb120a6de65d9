//! Text, numbers, choices and scrolling. The target has been reached; these change it and let the
//! game's handlers run.

use godot::classes::{OptionButton, Slider};
use godot::prelude::*;
use gua_host::ActionFailure;
use gua_host::protocol::{ActionError, ScrollUnit};

use super::keyboard::focus;
use super::stage::Stage;
use super::{Outcome, invalid, unsupported};
use crate::tree::Target;
use crate::widgets::{Widget, number_text, option_text, scrolling};

pub fn set_text(stage: &Stage, target: &Target, text: &str) -> Outcome {
    let length = text.chars().count();
    match &target.widget {
        Widget::LineEdit(edit) if (1..length).contains(&(edit.get_max_length() as usize)) => {
            return Err(invalid(&format!("it takes at most {} characters", edit.get_max_length())));
        }
        Widget::LineEdit(_) | Widget::TextEdit(_) => {}
        _ => return Err(unsupported()),
    }
    // A field that takes no focus can still be filled.
    let _ = focus(stage, target);
    if !target.is_alive() {
        return Err(ActionFailure::new(
            ActionError::NodeNotFound,
            "it vanished as it got the focus",
        ));
    }
    stage.acted.set(true);
    // The setters do not tell the game, as typing would.
    match target.widget.clone() {
        Widget::LineEdit(mut edit) => {
            edit.set_text(text);
            edit.edit();
            edit.set_caret_column(length as i32);
            let typed = edit.get_text();
            edit.emit_signal("text_changed", &[typed.to_variant()]);
        }
        Widget::TextEdit(mut edit) => {
            edit.set_text(text);
            let last = edit.get_line_count() - 1;
            let end = edit.get_line(last).len() as i32;
            edit.set_caret_line(last);
            edit.set_caret_column(end);
            edit.emit_signal("text_changed", &[]);
        }
        _ => {}
    }
    Ok(text.to_owned())
}

pub fn set_number(stage: &Stage, target: &Target, number: f64) -> Outcome {
    let Widget::Range(range) = &target.widget else { return Err(unsupported()) };
    let mut range = range.base.clone();
    stage.acted.set(true);
    // Many games apply a slider only when its drag ends.
    let emit = |signal: &str, arguments: &[Variant]| {
        if let Some(mut slider) =
            target.is_alive().then(|| target.node.clone().try_cast::<Slider>().ok()).flatten()
        {
            slider.emit_signal(signal, arguments);
        }
    };
    let value = |range: &Gd<godot::classes::Range>| {
        if target.is_alive() { range.get_value() } else { number }
    };
    let before = value(&range);
    emit("drag_started", &[]);
    if target.is_alive() {
        range.set_value(number);
    }
    let after = value(&range);
    emit("drag_ended", &[(after != before).to_variant()]);
    Ok(number_text(after))
}

/// The option that `choice` names by its displayed text, or else by its metadata.
pub fn find_option(options: &Gd<OptionButton>, choice: &str) -> Result<i32, ActionFailure> {
    let real = || (0..options.get_item_count()).filter(|&index| !options.is_item_separator(index));
    let metadata =
        |index| Some(options.get_item_metadata(index)).filter(|metadata| !metadata.is_nil());
    let index = real()
        .find(|&index| option_text(options, index) == choice)
        .or_else(|| {
            real().find(|&index| {
                metadata(index).is_some_and(|metadata| metadata.to_string() == choice)
            })
        })
        .ok_or_else(|| invalid("it has no such choice"))?;
    if options.is_item_disabled(index) {
        return Err(ActionFailure::new(ActionError::Disabled, "that choice is disabled"));
    }
    Ok(index)
}

pub fn select_option(stage: &Stage, options: &Gd<OptionButton>, choice: &str) -> Outcome {
    let index = find_option(options, choice)?;
    let text = option_text(options, index);
    let mut menu = options.get_popup().ok_or_else(unsupported)?;
    stage.acted.set(true);
    menu.hide();
    menu.emit_signal("index_pressed", &[index.to_variant()]);
    Ok(text)
}

pub fn scroll(stage: &Stage, target: &Target, deltas: [f64; 2], unit: ScrollUnit) -> Outcome {
    let (
        Widget::Scroll(_) | Widget::List(_) | Widget::Tree(_) | Widget::RichText(_),
        Some(control),
    ) = (&target.widget, target.control())
    else {
        return Err(unsupported());
    };
    let line = |font: Gd<godot::classes::Font>| {
        font.get_height_ex().font_size(control.get_theme_default_font_size()).done()
    };
    let pixels = match unit {
        ScrollUnit::Pixels => 1.0,
        ScrollUnit::Lines => control.get_theme_default_font().map_or(1.0, line).into(),
    };
    stage.acted.set(true);
    scrolling::scroll_by(&control, deltas.map(|delta| delta * pixels));
    Ok(String::new())
}
