//! Turns a request into the input that a player would give, where a player could give it.

use gua_host::ActionFailure;
use gua_host::protocol::{self, ActionError, AdapterRequest, Key, Operation, Role, ScrollUnit};
use kurbo::{Point, Vec2};

use super::describe::{node_id, value, widget_of};
use crate::toolkit::{Button, Handle, Input, LINE, Ui};
use crate::{Bug, Game};

/// Where to try a target, as shares of its width and of its height: the middle first.
const SHARES: [f64; 5] = [0.5, 0.25, 0.75, 0.05, 0.95];

/// The control's value afterwards, or why the request failed.
pub type Outcome<T = String> = Result<T, ActionFailure>;

impl From<Bug> for ActionFailure {
    fn from(bug: Bug) -> Self {
        Self::handler_failed(bug.0)
    }
}

/// Performs a request. The game's handlers have returned when this does.
pub fn perform(game: &mut Game, request: &AdapterRequest) -> Outcome {
    let target = match (&request.node_id, &request.operation) {
        (None, Operation::PressKey { key, modifiers, text }) => {
            return press_key(game, *key, *modifiers, text).map(|()| String::new());
        }
        (id, _) => resolve(&game.ui, id.as_deref().unwrap_or_default())?,
    };
    match &request.operation {
        Operation::Hover { .. }
        | Operation::LeftClick { .. }
        | Operation::DoubleClick { .. }
        | Operation::RightClick { .. }
        | Operation::Tap { .. }
        | Operation::Drag { .. } => gesture(game, target, &request.operation)?,
        action => act(game, target, action)?,
    }
    game.run_handlers()?;
    Ok(value(&game.ui, target).unwrap_or_default())
}

fn act(game: &mut Game, target: Handle, action: &Operation) -> Outcome<()> {
    // An earlier request of this frame may have changed what the runtime saw in the tree.
    check_usable(&game.ui, target)?;
    match action {
        Operation::Focus => return focus(game, target),
        Operation::PressKey { key, modifiers, text } => {
            return focus(game, target).and_then(|()| press_key(game, *key, *modifiers, text));
        }
        _ => reach(&mut game.ui, target)?,
    };
    let ui = &mut game.ui;
    match action {
        Operation::SetText { text } => ui.replace_text(target, text),
        Operation::SetNumber { number } => ui.slide(target, *number),
        Operation::SetChecked { checked } if ui[target].checked == Some(*checked) => {}
        Operation::SetChecked { checked: false } if ui[target].role() == Role::Radio => {
            return Err(invalid("a radio is unchecked by checking another of its group"));
        }
        Operation::Scroll { delta_x, delta_y, unit } => {
            let scale = if *unit == ScrollUnit::Lines { LINE } else { 1.0 };
            ui.scroll_by(target, Vec2::new(*delta_x, *delta_y) * scale);
        }
        Operation::Select { choice: Some(choice) } if ui[target].owner.is_none() => {
            select(game, target, choice)?
        }
        _ => click(game, target)?,
    }
    Ok(())
}

/// Looks again after each event, since a handler may take the target away in mid-click.
fn click(game: &mut Game, target: Handle) -> Outcome<()> {
    let point = reach(&mut game.ui, target)?;
    game.input(Input::Move(point))?;
    check_usable(&game.ui, target)?;
    let down = game.input(Input::Down(Button::Left));
    let (usable, received) = (check_usable(&game.ui, target), game.ui.pressed == Some(target));
    let up = game.input(Input::Up(Button::Left));
    down.and(up)?;
    let swallowed = || ActionFailure::new(ActionError::Hidden, "the game took the press first");
    usable.and(received.then_some(()).ok_or_else(swallowed)).map_err(ActionFailure::after_input)
}

fn select(game: &mut Game, owner: Handle, choice: &str) -> Outcome<()> {
    let ui = &mut game.ui;
    let item =
        ui.items(owner).find(|&item| ui.caption(item) == Some(choice) && ui.is_enabled(item));
    let item = item.ok_or_else(|| invalid("it has no such choice that can be chosen"))?;
    if ui[owner].role() == Role::Combobox {
        ui.choose_item(item);
        return Ok(());
    }
    check_usable(ui, item)?;
    click(game, item)
}

fn focus(game: &mut Game, target: Handle) -> Outcome<()> {
    if let Some(modal) = game.ui.modal_over(target) {
        return Err(ActionFailure::covered_by(node_id(&game.ui, modal)));
    }
    game.ui.reveal(target);
    game.ui.focus(target);
    Ok(game.run_handlers()?)
}

fn press_key(game: &mut Game, key: Key, modifiers: u32, text: &str) -> Outcome<()> {
    let down = game.input(Input::KeyDown(key, modifiers, text.to_owned()));
    let up = game.input(Input::KeyUp(key, modifiers));
    Ok(down.and(up)?)
}

fn gesture(game: &mut Game, target: Handle, gesture: &Operation) -> Outcome<()> {
    use Button::{Left, LeftAgain, Right};
    use Input::{Down, Move, Touch, Up};
    let ui = &mut game.ui;
    let inputs = match gesture {
        Operation::Hover { offset } => vec![Move(aim(ui, target, *offset)?)],
        Operation::LeftClick { offset } => {
            vec![Move(aim(ui, target, *offset)?), Down(Left), Up(Left)]
        }
        Operation::RightClick { offset } => {
            vec![Move(aim(ui, target, *offset)?), Down(Right), Up(Right)]
        }
        Operation::DoubleClick { offset } => {
            vec![
                Move(aim(ui, target, *offset)?),
                Down(Left),
                Up(Left),
                Down(LeftAgain),
                Up(LeftAgain),
            ]
        }
        Operation::Tap { offset } => {
            let point = aim(ui, target, *offset)?;
            vec![Touch(point), Move(point), Down(Left), Up(Left)]
        }
        Operation::Drag { offset, to_node_id, by } => {
            let start = aim(ui, target, *offset)?;
            let destination = to_node_id.as_ref().map(|id| resolve(ui, id)).transpose()?;
            let end = destination.map_or(Ok(start), |widget| reachable_point(ui, widget))?;
            vec![Move(start), Down(Left), Move(end + by.map_or(Vec2::ZERO, vector)), Up(Left)]
        }
        _ => return Err(ActionFailure::new(ActionError::Unsupported, "that is no gesture")),
    };
    // Every event is sent even if a handler fails, so that no button stays held.
    let outcomes: Vec<_> = inputs.into_iter().map(|input| game.input(input)).collect();
    Ok(outcomes.into_iter().collect::<Result<(), _>>()?)
}

fn aim(ui: &mut Ui, target: Handle, offset: Option<protocol::Point>) -> Outcome<Point> {
    let Some(offset) = offset else { return reach(ui, target) };
    ui.reveal(target);
    let point = ui.bounds(target).origin() + vector(offset);
    match ui.cover(target, point) {
        Some(cover) => Err(ActionFailure::covered_by(node_id(ui, cover))),
        None => Ok(point),
    }
}

/// Scrolls the target into view, and finds a point at which the pointer would get to it.
fn reach(ui: &mut Ui, target: Handle) -> Outcome<Point> {
    ui.reveal(target);
    reachable_point(ui, target)
}

fn reachable_point(ui: &Ui, target: Handle) -> Outcome<Point> {
    let seen = ui.visible_bounds(target);
    let grid = SHARES
        .into_iter()
        .flat_map(|y| SHARES.map(|x| Vec2::new(x * seen.width(), y * seen.height())));
    let points = grid.map(|offset| seen.origin() + offset).filter(|&point| ui.is_at(target, point));
    let mut first_cover = None;
    for point in points {
        match ui.cover(target, point) {
            Some(cover) => first_cover = first_cover.or(Some(cover)),
            None => return Ok(point),
        }
    }
    Err(match first_cover {
        Some(cover) => ActionFailure::covered_by(node_id(ui, cover)),
        None => ActionFailure::new(ActionError::Hidden, "no part of it is on screen"),
    })
}

fn resolve(ui: &Ui, id: &str) -> Outcome<Handle> {
    widget_of(ui, id).ok_or_else(gone)
}

fn check_usable(ui: &Ui, target: Handle) -> Outcome<()> {
    if !ui.exists(target) {
        Err(gone())
    } else if !ui.is_visible(target) {
        Err(ActionFailure::new(ActionError::Hidden, "it has been hidden"))
    } else if !ui.is_enabled(target) {
        Err(ActionFailure::new(ActionError::Disabled, "it has been disabled"))
    } else {
        Ok(())
    }
}

fn gone() -> ActionFailure {
    ActionFailure::new(ActionError::NodeNotFound, "it has been removed")
}

fn invalid(why: &str) -> ActionFailure {
    ActionFailure::new(ActionError::InvalidValue, why)
}

fn vector(point: protocol::Point) -> Vec2 {
    Vec2::new(point.x, point.y)
}
