//! Deliberately broken adapters, which test the conformance suite itself.
//!
//! Each is the reference adapter with one mistake that a real author might make, and names the
//! cases that must catch it. `gua conformance -- gua-broken NAME` shows what its report is like.

mod faults;

pub use faults::faults;
use gua_host::protocol::{
    AdapterInput, AdapterRequest, CaptureUnavailable, InputChange, Operation,
};
use gua_host::{Findings, Image, PhysicsQuery, Runtime};
use gua_reference::adapter::{Node, describe};
use gua_reference::toolkit::{HEIGHT, Handle, Ui, WIDTH};
use gua_reference::{Adapter, Faithful, Game, Physics};

/// One mistake.
#[derive(Debug)]
pub struct Fault {
    /// What it is called on the command line.
    pub name: &'static str,
    /// The ids of cases that must fail on it.
    pub caught_by: &'static [&'static str],
    twist: Twist,
}

/// Where in an adapter a mistake is.
#[derive(Debug, Clone, Copy)]
enum Twist {
    /// In how it describes each widget.
    Node(fn(&Ui, Handle, &mut Node)),
    /// In which widgets it publishes.
    Tree(fn(&mut Vec<Node>)),
    /// In how it reads an operation.
    Operation(fn(&mut Operation)),
    /// In how it performs and completes a request.
    Answer(fn(&Runtime, &mut Game, AdapterRequest)),
    /// It delivers the image that it made for the capture before.
    OldScreenshot,
    /// In how it lays out the bytes of an image.
    Pixels(fn(&[u8]) -> Vec<u8>),
    /// In how it reads a physics query.
    Query(fn(&mut PhysicsQuery)),
    /// In how it reports what a query found.
    Findings(fn(&mut Findings)),
    /// It takes the empty answer of a locked physics space for a miss.
    MissWhileLocked,
    /// In how it reads a change of game input.
    Change(fn(&mut InputChange)),
    /// In how it injects and completes game input.
    Inject(fn(&Runtime, &mut Game, AdapterInput)),
    /// It runs a frame whenever it has waited a while on a frozen engine.
    LeakyFreeze,
    /// It shuts down without a word to the game.
    AbruptEnd,
}

/// The reference adapter with one fault.
pub struct Broken {
    twist: Twist,
    last_image: Option<Image>,
}

impl Broken {
    /// The adapter that has the fault of this name.
    pub fn named(name: &str) -> Option<Self> {
        let fault = faults().find(|fault| fault.name == name)?;
        Some(Self { twist: fault.twist, last_image: None })
    }
}

impl Adapter for Broken {
    fn describe(&mut self, game: &Game) -> Vec<Node> {
        let mut nodes = describe(&game.ui);
        if let Twist::Node(twist) = self.twist {
            game.ui.all().zip(&mut nodes).for_each(|(widget, node)| twist(&game.ui, widget, node));
        } else if let Twist::Tree(twist) = self.twist {
            twist(&mut nodes);
        }
        nodes
    }

    fn answer(&mut self, runtime: &Runtime, game: &mut Game, mut request: AdapterRequest) {
        match self.twist {
            Twist::Answer(twist) => return twist(runtime, game, request),
            Twist::Operation(twist) => twist(&mut request.operation),
            _ => {}
        }
        Faithful.answer(runtime, game, request);
    }

    fn inject(&mut self, runtime: &Runtime, game: &mut Game, mut input: AdapterInput) {
        match self.twist {
            Twist::Inject(twist) => return twist(runtime, game, input),
            Twist::Change(twist) => twist(&mut input.change),
            _ => {}
        }
        Faithful.inject(runtime, game, input);
    }

    fn shut_down(&mut self, runtime: &Runtime, game: &mut Game) {
        match self.twist {
            Twist::AbruptEnd => runtime.stop_bridge(),
            _ => Faithful.shut_down(runtime, game),
        }
    }

    fn may_run_frame(&mut self, runtime: &Runtime) -> bool {
        Faithful.may_run_frame(runtime) || matches!(self.twist, Twist::LeakyFreeze)
    }

    fn serve_physics(&mut self, runtime: &Runtime, physics: &Physics, is_locked: bool) {
        if is_locked && !matches!(self.twist, Twist::MissWhileLocked) {
            return;
        }
        runtime.serve_physics(None, |query| {
            let mut query = *query;
            if let Twist::Query(twist) = self.twist {
                twist(&mut query);
            }
            let mut findings = physics.run(&query)?;
            match self.twist {
                Twist::Findings(twist) => twist(&mut findings),
                Twist::MissWhileLocked if is_locked => findings.hits.clear(),
                _ => {}
            }
            Ok(findings)
        });
    }

    fn screenshot(&mut self, game: &Game) -> Result<Image, CaptureUnavailable> {
        if let Twist::Pixels(twist) = self.twist {
            let image = Image::rgba(WIDTH, HEIGHT, twist(&game.ui.paint()));
            return Ok(image.expect("a twist keeps the size"));
        }
        let fresh = Faithful.screenshot(game)?;
        let old = self.last_image.replace(fresh.clone());
        Ok(old.filter(|_| matches!(self.twist, Twist::OldScreenshot)).unwrap_or(fresh))
    }
}

/// An adapter that reads the game truly, reports success for all that it is asked, and does nothing.
#[derive(Debug, Clone, Copy)]
pub struct Idle;

impl Adapter for Idle {
    fn answer(&mut self, runtime: &Runtime, _: &mut Game, request: AdapterRequest) {
        runtime.complete_request(request.request_id, Ok(String::new()));
    }

    fn inject(&mut self, _: &Runtime, _: &mut Game, _: AdapterInput) {}

    fn serve_physics(&mut self, runtime: &Runtime, _: &Physics, _: bool) {
        runtime.serve_physics(None, |_| Ok(Findings { sees_inside: true, ..Findings::default() }));
    }
}
