//! The pictures of a trace and of a failed test. Each node that shows a secret is blacked out.

use std::collections::HashSet;
use std::fmt::Display;

use base64::prelude::{BASE64_STANDARD, Engine};
use gua_protocol::CaptureUnavailable::{Headless, Unsupported};
use gua_protocol::{CaptureOptions, Commands, PixelMask, Role, UiNode, UiTree};
use parking_lot::Mutex;

use super::PATIENCE;
use super::story::{Moment, Occasion, Story};
use crate::Error::NoScreenshot;
use crate::journal::{REDACTED, is_masked};
use crate::visual::{Picture, mask_over};
use crate::{Error, Game};

pub(super) struct Shot {
    /// The game counts its captures.
    pub number: u64,
    pub png: Vec<u8>,
    pub size: (u32, u32),
    pub moment: Moment,
}

/// Says whether there may be pictures later, as there never are of a headless game.
pub(super) fn shoot(game: &mut Game, occasion: Occasion, story: &Mutex<Story>) -> bool {
    let (secrets_sent, secret_nodes) = {
        let story = story.lock();
        (story.secrets_sent, story.secret_nodes.clone())
    };
    let timeout_ms = PATIENCE.as_millis().try_into().ok();
    let shot = censored(game, &CaptureOptions { timeout_ms, ..Default::default() }, &secret_nodes);
    let mut story = story.lock();
    match shot {
        Ok(shot) if story.secrets_sent == secrets_sent => story.note_shot(occasion, shot),
        Ok(_) => {}
        Err(error) => {
            story.no_picture = Some(error.to_string());
            return !matches!(error, NoScreenshot(Headless | Unsupported));
        }
    }
    true
}

fn capture(game: &mut Game, options: &CaptureOptions) -> Result<Shot, Error> {
    let reply = game.capture_screenshot(options)?;
    let (_, base64) = reply.data_uri.split_once(',').unwrap_or_default();
    Ok(Shot {
        number: reply.request_id,
        png: BASE64_STANDARD.decode(base64).map_err(damaged)?,
        size: (reply.width, reply.height),
        moment: (reply.session_epoch, reply.frame_sequence),
    })
}

/// A fresh PNG in which each node that holds or repeats a secret is blacked out.
pub fn capture_without_secrets(
    game: &mut Game,
    options: &CaptureOptions,
) -> Result<Vec<u8>, Error> {
    Ok(censored(game, options, &HashSet::new())?.png)
}

/// The picture lies between two readings of the tree, so a node is covered where either saw it.
fn censored(
    game: &mut Game,
    options: &CaptureOptions,
    secret_nodes: &HashSet<String>,
) -> Result<Shot, Error> {
    let mut masks = secret_places(&game.get_ui_tree()?, secret_nodes);
    let mut shot = capture(game, options)?;
    masks.extend(secret_places(&game.get_ui_tree()?, secret_nodes));
    if !masks.is_empty() {
        let mut picture = Picture::decode(&shot.png).map_err(damaged)?;
        masks.iter().for_each(|mask| picture.black_out(mask));
        shot.png = picture.encode().map_err(damaged)?;
    }
    Ok(shot)
}

fn damaged(cause: impl Display) -> Error {
    Error::Malformed(format!("the screenshot is damaged: {cause}"))
}

pub(super) fn repeats_a_secret(node: &UiNode) -> bool {
    texts(node).any(|text| text.contains(REDACTED))
}

fn texts(node: &UiNode) -> impl Iterator<Item = &String> {
    [&node.label, &node.text, &node.value].into_iter().flatten()
}

fn secret_places(tree: &UiTree, secret_nodes: &HashSet<String>) -> Vec<PixelMask> {
    let is_secret = |node: &&UiNode| {
        let is_withheld_text =
            node.role == Role::Text && node.text.is_none() && texts(node).all(String::is_empty);
        let is_withheld_number = node.role == Role::Slider
            && node.value.is_none()
            && node.state.is_none_or(|it| it.range_value.is_none());
        is_masked(node)
            || is_withheld_number
            || is_withheld_text
            || secret_nodes.contains(&node.id)
            || repeats_a_secret(node)
    };
    let nodes = tree.nodes.iter().filter(|node| node.visible).filter(is_secret);
    nodes.filter_map(|node| node.bounds.complete()).map(mask_over).collect()
}
