//! The adapter: it describes widgets to the runtime and turns requests into input. It decides
//! nothing that the runtime already has.

mod describe;
mod inject;
mod perform;

use std::time::Duration;

pub use describe::{Node, describe, node_id, widget_of};
use gua_host::protocol::{AdapterInput, AdapterRequest, CaptureUnavailable, LogLevel};
use gua_host::{Image, Runtime};
pub use inject::inject;
pub use perform::{Outcome, perform};

use crate::toolkit::{HEIGHT, WIDTH};
use crate::{Game, Physics};

/// A frozen engine with a window would look after it this often.
const FROZEN_PATIENCE: Duration = Duration::from_millis(20);

/// An adapter's jobs. The provided methods do them right; a test of the conformance suite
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

    /// Injects game input. The fixture completes it after a frame and a physics tick.
    fn inject(&mut self, runtime: &Runtime, game: &mut Game, input: AdapterInput) {
        if let Err(bug) = inject(game, input.change) {
            runtime.with_session(|session, _| session.note_input_handler_failure(input.request_id));
            runtime.add_log(LogLevel::Error, &bug.0);
        }
    }

    /// Lets go of everything at once, as no further frame will come.
    fn shut_down(&mut self, runtime: &Runtime, game: &mut Game) {
        runtime.release_all_input();
        while let Some(release) = runtime.take_input() {
            self.inject(runtime, game, release);
        }
        runtime.stop_bridge();
    }

    /// Whether the engine may go on to its next frame.
    fn may_run_frame(&mut self, runtime: &Runtime) -> bool {
        runtime.may_run_frame(FROZEN_PATIENCE)
    }

    /// Runs the queries that are waiting. While the engine's space is locked, they go on waiting.
    fn serve_physics(&mut self, runtime: &Runtime, physics: &Physics, is_locked: bool) {
        if !is_locked {
            runtime.serve_physics(None, |query| physics.run(query));
        }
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
