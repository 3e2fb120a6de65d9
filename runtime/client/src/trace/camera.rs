//! The pictures of a trace. Each node that shows a secret is blacked out.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use gua_protocol::CaptureUnavailable::{Headless, Unsupported};
use gua_protocol::{CaptureOptions, Commands, PixelMask, Role, UiNode, UiTree};
use parking_lot::Mutex;

use super::PATIENCE;
use super::story::{Moment, Occasion, Story};
use crate::Error::NoScreenshot;
use crate::Game;
use crate::journal::{REDACTED, is_masked};
use crate::visual::{Picture, mask_over};

pub(super) struct Shot {
    /// The game counts its captures.
    pub number: u64,
    pub png: Vec<u8>,
    pub size: (u32, u32),
    pub moment: Moment,
}

/// Any failure only costs the picture, and its message goes on the page.
type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// Says whether there may be pictures later, as there never are of a headless game.
pub(super) fn shoot(game: &mut Game, occasion: Occasion, story: &Mutex<Story>) -> bool {
    let (secrets_sent, secret_nodes) = {
        let story = story.lock();
        (story.secrets_sent, story.secret_nodes.clone())
    };
    let shot = censored(game, &secret_nodes);
    let mut story = story.lock();
    match shot {
        Ok(shot) if story.secrets_sent == secrets_sent => story.note_shot(occasion, shot),
        Ok(_) => {}
        Err(error) => {
            story.no_picture = Some(error.to_string());
            return !matches!(error.downcast_ref(), Some(NoScreenshot(Headless | Unsupported)));
        }
    }
    true
}

fn capture(game: &mut Game) -> Outcome<Shot> {
    let timeout_ms = PATIENCE.as_millis().try_into().ok();
    let reply = game.capture_screenshot(&CaptureOptions { timeout_ms, ..Default::default() })?;
    let (_, base64) = reply.data_uri.split_once(',').unwrap_or_default();
    Ok(Shot {
        number: reply.request_id,
        png: BASE64_STANDARD.decode(base64)?,
        size: (reply.width, reply.height),
        moment: (reply.session_epoch, reply.frame_sequence),
    })
}

/// The picture lies between two readings of the tree, so a node is covered where either saw it.
fn censored(game: &mut Game, secret_nodes: &HashSet<String>) -> Outcome<Shot> {
    let mut masks = secret_places(&game.get_ui_tree()?, secret_nodes);
    let mut shot = capture(game)?;
    masks.extend(secret_places(&game.get_ui_tree()?, secret_nodes));
    if !masks.is_empty() {
        let mut picture = Picture::decode(&shot.png)?;
        masks.iter().for_each(|mask| picture.black_out(mask));
        shot.png = picture.encode()?;
    }
    Ok(shot)
}

fn secret_places(tree: &UiTree, secret_nodes: &HashSet<String>) -> Vec<PixelMask> {
    let is_secret = |node: &&UiNode| {
        let mut texts = [&node.label, &node.text, &node.value].into_iter().flatten();
        let is_withheld_text =
            node.role == Role::Text && node.text.is_none() && texts.clone().all(String::is_empty);
        is_masked(node)
            || is_withheld_text
            || secret_nodes.contains(&node.id)
            || texts.any(|text| text.contains(REDACTED))
    };
    let nodes = tree.nodes.iter().filter(|node| node.visible).filter(is_secret);
    nodes.filter_map(|node| node.bounds.complete()).map(mask_over).collect()
}
