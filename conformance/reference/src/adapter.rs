//! The adapter: it describes widgets to the runtime and turns requests into input. It decides
//! nothing that the runtime already has.

mod describe;
mod perform;

pub use describe::{Node, describe, node_id, widget_of};
use gua_host::protocol::{AdapterRequest, CaptureUnavailable};
use gua_host::{Image, Runtime};
pub use perform::{Outcome, perform};

use crate::Game;
use crate::toolkit::{HEIGHT, WIDTH};

/// An adapter's three jobs. The provided methods do them right; a test of the conformance suite
/// overrides one to do it wrong.
pub trait Adapter {
    /// The nodes of this frame.
    fn describe(&mut self, game: &Game) -> Vec<Node> {
        describe(&game.ui)
    }

    /// Performs a request and completes it.
    fn answer(&mut self, runtime: &Runtime, game: &mut Game, request: AdapterRequest) {
        runtime.complete_request(request.request_id, perform(game, &request));
    }

    /// An image of the window.
    fn screenshot(&mut self, game: &Game) -> Result<Image, CaptureUnavailable> {
        Ok(Image::rgba(WIDTH, HEIGHT, game.ui.paint())
            .expect("the toolkit paints the whole window"))
    }
}

/// The adapter as it should be.
#[derive(Debug, Clone, Copy)]
pub struct Faithful;

impl Adapter for Faithful {}

/// The same, in a game that has no display.
#[derive(Debug, Clone, Copy)]
pub struct Headless;

impl Adapter for Headless {
    fn screenshot(&mut self, _: &Game) -> Result<Image, CaptureUnavailable> {
        Err(CaptureUnavailable::Headless)
    }
}
