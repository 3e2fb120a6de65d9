//! Pointer gestures, which any visible node takes.

use godot::global::MouseButton;
use godot::prelude::*;
use gua_host::ActionFailure;
use gua_host::protocol::{Action, Point};

use super::click::{before_pressing, click, deliver};
use super::keyboard::focus_window;
use super::pointer::Spot;
use super::reach::{Aim, points, reach};
use super::reveal::reveal;
use super::stage::Stage;
use crate::tree::Target;
use crate::widgets::Widget;

/// Enough for the engine to begin a drag, and for the game to see a path.
const DRAG_STEPS: u8 = 6;

pub enum Gesture<'a> {
    Hover,
    LeftClick,
    DoubleClick,
    RightClick,
    Tap,
    Drag { to: Option<&'a str>, by: Option<Point> },
}

fn vector(point: Point) -> Vector2 {
    Vector2::new(point.x as f32, point.y as f32)
}

pub async fn perform(
    stage: &Stage,
    target: Target,
    gesture: Gesture<'_>,
    offset: Option<Point>,
) -> Result<(), ActionFailure> {
    let aim = Aim { receives: false, offset: offset.map(vector), polled: true };
    if let Gesture::Drag { to, by } = gesture {
        return drag(stage, &target.id, aim, to, by.map(vector).unwrap_or_default()).await;
    }
    let clickable =
        target.description.enabled && target.description.role.actions().contains(&Action::Click);
    let receives = matches!(gesture, Gesture::LeftClick) && clickable && target.node.can_process();
    let (target, spot) = reach(stage, target, Aim { receives, ..aim }).await?;
    if receives {
        return click(stage, &target, &spot).await;
    }
    stage.acted.set(true);
    let (button, presses) = match gesture {
        Gesture::Hover | Gesture::Drag { .. } => return Ok(()),
        Gesture::LeftClick => (Some(MouseButton::LEFT), 1),
        Gesture::DoubleClick => (Some(MouseButton::LEFT), 2),
        Gesture::RightClick => (Some(MouseButton::RIGHT), 1),
        Gesture::Tap => (None, 1),
    };
    if button != Some(MouseButton::LEFT) {
        // Only the left button moves the focus from one embedded window to another, and the others
        // go where it is.
        focus_window(stage, &target);
    }
    before_pressing(stage, &target);
    for press in 0..presses {
        match button {
            Some(button) => stage.pointer.press(&spot, button, press > 0),
            None => stage.pointer.touch(&spot, true),
        }
        while_pressed(stage, &target).await;
        match button {
            Some(button) => stage.pointer.release(&spot, button),
            None => stage.pointer.touch(&spot, false),
        }
        deliver(stage, &target).await;
    }
    Ok(())
}

/// What is not a widget with handlers may be a play field, whose code polls.
async fn while_pressed(stage: &Stage, target: &Target) {
    if !target.surface.forwarded
        && matches!(target.widget, Widget::Panel | Widget::Image | Widget::Window(_))
    {
        stage.hold().await;
    }
    deliver(stage, target).await;
}

async fn drag(
    stage: &Stage,
    from: &str,
    aim: Aim,
    to: Option<&str>,
    by: Vector2,
) -> Result<(), ActionFailure> {
    // Whatever can refuse the drag does so before the press.
    let anywhere = Aim { offset: None, ..aim };
    let destination = match to {
        Some(to) => Some(reach(stage, stage.locate(to)?, anywhere).await?),
        None => None,
    };
    let (source, start) = reach(stage, stage.locate(from)?, aim).await?;
    before_pressing(stage, &source);
    stage.acted.set(true);
    stage.pointer.press(&start, MouseButton::LEFT, false);
    pass_time(stage, &source).await;

    let end = by
        + match destination {
            Some((target, spot)) => {
                drop_point(stage, &target, anywhere).await.unwrap_or(spot.point)
            }
            None => start.point,
        };
    let mut spot: Spot = start.clone();
    for step in 1..=DRAG_STEPS {
        spot.point = start.point.lerp(end, f32::from(step) / f32::from(DRAG_STEPS));
        stage.pointer.move_to(&spot);
        pass_time(stage, &source).await;
    }
    stage.pointer.release(&spot, MouseButton::LEFT);
    deliver(stage, &source).await;
    Ok(())
}

/// A texture's handlers run between frames, so only there is an error in that time the drag's.
async fn pass_time(stage: &Stage, source: &Target) {
    if source.surface.forwarded { stage.tick().await } else { stage.hold().await }
}

/// Where the destination is now, if scrolling to the source has moved it.
async fn drop_point(stage: &Stage, reached: &Target, aim: Aim) -> Option<Vector2> {
    let target = reveal(stage, stage.locate(&reached.id).ok()?, None).await.ok()?;
    points(&target, aim).first().copied().filter(|_| target.bounds() != reached.bounds())
}
