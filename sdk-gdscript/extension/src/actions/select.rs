//! Choosing a row or a tab, by clicking it.

use gua_host::ActionFailure;
use gua_host::protocol::ActionError;

use super::click::click;
use super::reach::{Aim, reach};
use super::stage::Stage;
use super::{Outcome, invalid};
use crate::tree::Target;
use crate::widgets::{PartKind, Widget};

/// The row or tab of a list or tablist that displays `choice`. A Player cannot guess at words that
/// are withheld.
pub fn find_choice(stage: &Stage, owner: &Target, choice: &str) -> Result<Target, ActionFailure> {
    let named = owner.parts.iter().filter(|(_, part)| {
        let description = &part.description;
        description.state.selected.is_some()
            && (!stage.acts_for_player.get() || part.shows_words())
            && (description.caption == choice || description.text.as_deref() == Some(choice))
    });
    let best = named.min_by_key(|(_, part)| (!part.shown, !part.description.enabled));
    let (id, part) = best.ok_or_else(|| invalid("it has no such choice"))?;
    if !part.description.enabled {
        return Err(ActionFailure::new(ActionError::Disabled, "that choice is disabled"));
    }
    stage.locate(id)
}

pub async fn choose(stage: &Stage, item: Target) -> Outcome {
    let (item, spot) = reach(stage, item, Aim { receives: true, ..Aim::default() }).await?;
    let caption = item.description.caption.clone();
    let local =
        item.to_window.inverse().and_then(|back| back.point(spot.point)).unwrap_or_default();
    let selected = item.description.state.selected == Some(true);
    match (item.widget.clone(), &item.part) {
        // Another click would take the selection away, or begin to edit the row.
        (Widget::List(list), _)
            if selected
                && list.get_select_mode() == godot::classes::item_list::SelectMode::TOGGLE => {}
        (Widget::Tree(_), _) if selected => {}
        (Widget::Tree(mut tree), Some(PartKind::TreeRow(row))) => {
            let on_a_cell = item.parts.iter().any(|(_, part)| part.rect.contains_point(local));
            if !on_a_cell && row.is_selectable(tree.get_column_at_position(local).max(0)) {
                click(stage, &item, &spot).await?;
            } else {
                // A click here would tick a box or press a button as well.
                let column =
                    (0..tree.get_columns()).find(|&column| row.is_selectable(column)).unwrap_or(0);
                stage.acted.set(true);
                tree.set_selected(row, column);
            }
        }
        _ => click(stage, &item, &spot).await?,
    }
    Ok(caption)
}
