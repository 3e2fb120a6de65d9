//! `GuaSession`, the class through which the addon's scripts reach the library.
//!
//! Every method takes `&self`, since the game's handlers may call back while one is running.

use std::rc::Rc;

use godot::classes::{Image, Input, InputEvent, Window};
use godot::prelude::*;
use gua_host::protocol::{Action, ActionError, ResetOptions, ScrollUnit};
use gua_host::{ActionRequest, BridgeOptions, Withdrawal};

use crate::clock::GuaClock;
use crate::engine_log::EngineLog;
use crate::input::GuaInput;
use crate::physics::Phase;
use crate::request::GuaRequest;
use crate::screenshot;
use crate::session::{self, Session};
use crate::state::GuaState;
use crate::tree::Reading;
use crate::wire::{self, member};

#[derive(GodotClass)]
#[class(no_init)]
struct GuaSession {
    session: Rc<Session>,
}

#[godot_api]
impl GuaSession {
    #[func]
    fn create(root: Gd<Window>, logger: Gd<Object>, is_player_build: bool) -> Gd<Self> {
        Gd::from_object(Self {
            session: Session::new(root, EngineLog::new(logger), is_player_build),
        })
    }

    /// The way to World objects and observed values.
    #[func]
    fn state(&self) -> Gd<GuaState> {
        Gd::from_object(GuaState { session: Rc::clone(&self.session) })
    }

    /// The way to game input.
    #[func]
    fn input(&self) -> Gd<GuaInput> {
        Gd::from_object(GuaInput { session: Rc::clone(&self.session) })
    }

    /// The way to the virtual clock.
    #[func]
    fn clock(&self) -> Gd<GuaClock> {
        Gd::from_object(GuaClock { session: Rc::clone(&self.session) })
    }

    /// Starts on a command of the protocol, as a client's.
    #[func]
    fn request(&self, command: Variant) -> Gd<GuaRequest> {
        Gd::from_object(GuaRequest::send(Rc::clone(&self.session), &command))
    }

    /// Returns why it cannot listen, or nothing.
    #[func]
    fn listen(&self, port: i64) -> String {
        let Ok(port) = port.try_into() else { return format!("{port} is not a port") };
        let started = BridgeOptions::from_env(port)
            .and_then(|options| self.session.runtime.start_bridge(options));
        started.err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[func]
    fn stop_listening(&self) {
        self.session.runtime.stop_bridge();
    }

    #[func]
    fn url(&self) -> String {
        self.session.runtime.bridge_url().unwrap_or_default()
    }

    #[func]
    fn begin_frame(&self) {
        self.session.begin_frame();
    }

    /// The engine does this itself once it has drawn. The benchmark does it sooner, to time it.
    #[func]
    fn end_frame(&self) {
        session::end_frame();
    }

    /// The main window is about to pass this event to the game.
    #[func]
    fn note_event(&self, event: Gd<InputEvent>) {
        let Session { input, freeze, runtime, stage, .. } = &*self.session;
        input.note_event(Some(event.instance_id()), runtime, stage);
        freeze.note_event(event, &stage.root);
    }

    /// The focus has moved, so the engine may have let go of every key.
    #[func]
    fn note_focus(&self) {
        if !self.session.freeze.is_deaf() {
            Input::singleton().flush_buffered_events();
            self.session.input.restore(&self.session.stage);
        }
    }

    /// Ends any freeze.
    #[func]
    fn thaw(&self) {
        self.session.runtime.with_session(|session, _| session.thaw());
    }

    #[func]
    fn forward_log(&self) {
        self.session.stage.log.forward_to(&self.session.runtime);
    }

    #[func]
    fn stop(&self) {
        self.session.stop();
    }

    /// Narrows the tree to one node and what is below it. Null widens it again.
    #[func]
    fn set_scope(&self, root: Option<Gd<Node>>) {
        self.session.stage.set_scope(root);
    }

    /// An empty name leaves the naming to the current scene.
    #[func]
    fn set_screen(&self, name: String) {
        self.session.screen.replace(Some(name).filter(|name| !name.is_empty()));
    }

    /// Performs the queued actions now, as far as that needs no waiting.
    #[func]
    fn dispatch_now(&self) {
        self.session.dispatch_now();
    }

    #[func]
    fn tree_json(&self, as_player: bool) -> String {
        self.session.publish(Reading::Full);
        let runtime = &self.session.runtime;
        match as_player {
            true => runtime.with_session(|session, _| session.player_tree()).to_json(),
            false => runtime.tree().to_json(),
        }
    }

    /// False while the bridge listens.
    #[func]
    fn allow_player_screenshots(&self, is_allowed: bool) -> bool {
        self.session.runtime.allow_player_screenshots(is_allowed)
    }

    #[func]
    fn version_json(&self) -> String {
        let version = self.session.runtime.with_session(|session, _| session.version());
        serde_json::to_string(&version).unwrap_or_default()
    }

    #[func]
    fn status(&self) -> VarDictionary {
        wire::to_script(&self.session.runtime.with_session(|session, _| session.status()))
    }

    /// Takes `ResetOptions`, and returns a `ResetReport`, or nothing if they are malformed.
    #[func]
    fn reset(&self, options: Variant) -> VarDictionary {
        let Ok(options) = wire::from_script::<ResetOptions>(&options) else {
            return VarDictionary::new();
        };
        wire::to_script(
            &self.session.runtime.with_session(|session, now| session.reset(&options, now)),
        )
    }

    /// Takes a request as `GuaAutoAdapter.enqueue_action` does. Returns its id, or a negative
    /// `ActionError`.
    #[func]
    fn enqueue(&self, request: VarDictionary, as_player: bool) -> i64 {
        let Some(request) = read_request(&request) else {
            return ActionError::InvalidArgument.code().into();
        };
        self.session.publish(Reading::Full);
        let Session { runtime, stage, .. } = &*self.session;
        let queued = runtime.with_session(|session, now| match as_player {
            true => session.enqueue_as_player(request, now),
            false => session.enqueue(request, now),
        });
        stage.player_requests.borrow_mut().extend(queued.ok().filter(|_| as_player));
        queued.map_or_else(|error| error.code().into(), |request_id| request_id as i64)
    }

    /// 1 if the request was withdrawn, -1 if the game has taken it, and 0 if it is not open.
    #[func]
    fn withdraw(&self, request_id: i64) -> i64 {
        match self.session.runtime.with_session(|session, _| session.withdraw(request_id as u64)) {
            Withdrawal::Withdrawn => 1,
            Withdrawal::InFlight => -1,
            Withdrawal::Unknown => 0,
        }
    }

    /// The `ActionEvent` of a request, or the oldest for id 0, or nothing.
    #[func]
    fn poll_event(&self, request_id: i64) -> VarDictionary {
        let event =
            self.session.runtime.with_session(|session, _| session.poll_event(request_id as u64));
        event.map(|event| wire::to_script(&event)).unwrap_or_default()
    }

    /// Takes the arguments of `GuaSpatialReader.configure`. Returns why it grants nothing, or
    /// nothing.
    #[func]
    fn grant_physics(&self, policies: AnyDictionary, options: AnyDictionary) -> String {
        let Session { physics, runtime, stage, .. } = &*self.session;
        physics.grant(runtime, &stage.root, &policies, &options).err().unwrap_or_default()
    }

    #[func]
    fn revoke_physics(&self) {
        self.session.physics.revoke(&self.session.runtime);
    }

    #[func]
    fn renew_space(&self) {
        self.session.runtime.renew_space();
    }

    #[func]
    fn begin_physics_tick(&self) {
        self.session.note_running();
        self.session.physics.serve(&self.session.runtime, Phase::Tick);
    }

    #[func]
    fn pump_physics(&self) -> bool {
        self.session.physics.serve(&self.session.runtime, Phase::Pump)
    }

    /// Stores an image, or else a picture of the window, as the latest screenshot. Returns its size
    /// or the reason why not.
    #[func]
    fn store_screenshot(&self, image: Option<Gd<Image>>) -> Variant {
        let image = image.map_or_else(|| screenshot::capture(&self.session.stage.root), Ok);
        match image.and_then(|image| Ok((screenshot::pixels_of(&image)?, image.get_size()))) {
            Ok((pixels, size)) => {
                self.session
                    .runtime
                    .with_session(|session, _| session.set_screenshot(Some(pixels)));
                size.to_variant()
            }
            Err(reason) => reason.name().to_variant(),
        }
    }
}

/// `None` if a member has the wrong type, or the action has no such name.
fn read_request(request: &VarDictionary) -> Option<ActionRequest> {
    let text = |name| member::<String>(request, name);
    Some(ActionRequest {
        value: text("value")?,
        checked: member(request, "bool_value")?,
        delta_x: member(request, "delta_x")?,
        delta_y: member(request, "delta_y")?,
        scroll_unit: ScrollUnit::from_code(member(request, "scroll_unit")?)?,
        key: text("key")?,
        modifiers: member(request, "modifiers")?,
        sensitive: member(request, "sensitive")?,
        ..ActionRequest::new(Action::from_name(&text("action")?)?, text("node_id")?)
    })
}
