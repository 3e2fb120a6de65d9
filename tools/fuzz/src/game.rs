//! A game with every capability, whose adapter reports whatever the dice say.

use std::collections::BTreeSet;
use std::time::Duration;

use gua_core::{
    ActionFailure, Bracket, Elements, Findings, FrameBuilder, Hit, InputRequest, NodeView,
    ObjectView, Sample, Scalar, Session, StateValue, Timing, Visibility, WorldBuilder,
};
use gua_protocol::{
    ActionError, AdapterHook, Bounds, EnumDefinition, InputAction, InputOperation, LogLevel,
    ObservationProfile, ObserveSource, Role, ScalarType, SpatialReason, SpatialVector,
};
use serde_json::json;

use crate::Dice;
use crate::dice::NAMES;
use crate::documents::example;

const FRAME: Duration = Duration::from_millis(16);
const ENUM: &str = "game.Mode";

#[derive(Default)]
pub struct Game {
    pub session: Session,
    pub now: Duration,
    /// The controls that the adapter was told to hold.
    pub held: BTreeSet<String>,
    frames: FrameBuilder,
    world: WorldBuilder,
    values: Vec<u64>,
    /// What the password field holds. The rest of the game repeats it.
    password: String,
}

impl Game {
    pub fn new(dice: &mut Dice) -> Self {
        let mut game = Self::default();
        let session = &mut game.session;
        if dice.one_in(6) {
            session.restrict_to_player();
        }
        session.set_adapter_hooks(&AdapterHook::ALL);
        session.enable_clock(true);
        session.set_world_enabled(true);
        for profile in ObservationProfile::ALL {
            session.grant_input(profile, u32::MAX);
        }
        let actions = [("jump", "button"), ("steer", "axis1d"), ("a", "vector2"), ("b", "text")];
        session.publish_input_actions("level", &actions.map(action)).expect("they are valid");
        let members = NAMES[..2].iter().map(ToString::to_string).collect();
        session
            .register_enum(EnumDefinition { enum_type: ENUM.into(), members })
            .expect("it is valid");
        let binding = serde_json::from_value(example("SpatialBinding", dice)).expect("it is valid");
        let _ = session.bind_spatial(binding, Duration::ZERO);
        game
    }

    /// Takes what is queued, and answers it.
    pub fn serve(&mut self, dice: &mut Dice) {
        while let Some(request) = self.session.take_request(self.now) {
            let text = self.gossip(dice);
            let outcome = match dice.below(8) {
                5 => Err(ActionFailure::handler_failed(&*text)),
                7 => Err(ActionFailure::new(*dice.pick(&ActionError::ALL), &*text)),
                6 => Err(ActionFailure::covered_by(&*text)),
                _ => Ok(&*text),
            };
            self.session.complete_request(request.request_id, outcome, self.now);
        }
        while let Some(input) = self.session.take_input(self.now) {
            let change = InputRequest::of_change(input.change);
            let control = format!("{:?} {} {}", change.kind, change.device_index, change.target);
            match change.operation {
                InputOperation::Down => self.held.insert(control),
                _ => self.held.remove(&control),
            };
            self.session.complete_input(input.request_id, None, self.now);
        }
    }

    pub fn run_frame(&mut self, dice: &mut Dice) {
        self.now += FRAME;
        self.serve(dice);
        self.session.gate(self.now);
        while self.session.clock().take_step().is_some() && !dice.one_in(2) && !dice.is_spent() {}

        match dice.below(8) {
            7 => self.password = dice.text(),
            6 => self.password += &dice.text(),
            5 => _ = self.password.pop(),
            _ => {}
        }
        self.session.add_log(LogLevel::Info, &self.gossip(dice), self.now);
        let is_world_first = dice.any();
        if is_world_first {
            self.publish_world(dice);
        }
        self.publish_ui(dice);
        if !is_world_first {
            self.publish_world(dice);
        }
        self.session.tick_input(FRAME.as_secs_f64() * 1e3, self.now);
    }

    /// Some text, often with the password in it.
    fn gossip(&self, dice: &mut Dice) -> String {
        if dice.one_in(3) { dice.text() + &self.password + &dice.text() } else { dice.text() }
    }

    fn publish_ui(&mut self, dice: &mut Dice) {
        self.frames.begin("screen", self.session.start_frame());
        let roles = [Role::Button, Role::Textbox, Role::Slider];
        for (id, role) in NAMES.into_iter().zip(roles) {
            let bounds = Bounds { x: 0.0, y: 0.0, w: 9.0, h: 9.0 };
            let (node, text) =
                (NodeView { bounds, ..NodeView::new(id, role, id) }, self.gossip(dice));
            self.frames.register(&match dice.below(16) {
                15 => NodeView { parent_id: Some(&*text), ..node },
                14 => NodeView { role: *dice.pick(&Role::ALL), value: Some(&*text), ..node },
                13 => NodeView {
                    bounds: Bounds { x: dice.number(), w: dice.number(), ..bounds },
                    ..node
                },
                12 => NodeView {
                    sensitive: dice.any(),
                    visible: dice.any(),
                    text: Some(&*text),
                    ..node
                },
                _ => node,
            });
        }
        let copy = self.gossip(dice);
        self.frames.register(&NodeView::new("copy", Role::Text, &copy));
        if !dice.one_in(4) {
            let field = NodeView::new("password", Role::Textbox, "");
            self.frames.register(&NodeView {
                sensitive: true,
                value: Some(&*self.password),
                ..field
            });
        }
        let _ = self.session.publish(self.frames.finish(), self.now);
    }

    fn publish_world(&mut self, dice: &mut Dice) {
        if let Ok(start) = self.session.start_world_frame() {
            self.world.begin("scene", start);
            for id in &NAMES[dice.below(3)..3] {
                let copy = self.gossip(dice);
                let (tags, state) = ([&*copy], [("said", StateValue::Text(&*copy))]);
                let object =
                    ObjectView { tags: &tags, state: &state, ..ObjectView::new(id, id, &copy) };
                if self.world.try_register(&object).is_err() {
                    self.world.register(&ObjectView::new(id, id, id));
                }
            }
            let _ = self.session.publish_world(self.world.finish(), self.now);
        }
    }

    pub fn change_a_value(&mut self, dice: &mut Dice) {
        if self.values.is_empty() || dice.one_in(4) {
            let source = *dice.pick(&ObserveSource::ALL);
            let owner = if source == ObserveSource::World { String::new() } else { dice.text() };
            let visibility = Visibility { allow_player: dice.any(), sensitive: dice.one_in(4) };
            let added =
                self.session.register_standing_value(source, &owner, &dice.text(), visibility);
            return self.values.extend(added);
        }
        let id = *dice.pick(&self.values);
        let element_type = *dice.pick(&ScalarType::ALL);
        let texts: Vec<_> = (0..=dice.below(4))
            .map(|_| if dice.any() { self.gossip(dice).into() } else { dice.bytes() })
            .collect();
        let items: Vec<_> = texts.iter().map(|text| scalar(element_type, text, dice)).collect();
        let enum_type = if element_type == ScalarType::Enum { ENUM.as_bytes() } else { b"" };
        let elements = Elements { element_type, enum_type, items: &items[1..] };
        let sample = match dice.below(9) {
            8 => return self.session.unregister_value(id).unwrap_or_default(),
            7 => {
                return self
                    .session
                    .set_observe_history(dice.below(4), dice.below(4096))
                    .unwrap_or_default();
            }
            6 => Sample::Enum { enum_type: ENUM.as_bytes(), member: &texts[0] },
            5 => Sample::Set(elements),
            4 => Sample::List(elements),
            _ => Sample::Scalar(items[0]),
        };
        let _ = self.session.sample(id, &sample, Timing::Immediate);
    }

    pub fn read_physics(&mut self, dice: &mut Dice) {
        if dice.one_in(16) {
            return self.session.renew_space(self.now);
        }
        self.session.begin_physics_read(dice.any(), self.now);
        while self.session.take_physics_query(self.now).is_some() {
            let findings = match dice.one_in(12) {
                true => Err(*dice.pick(&SpatialReason::ALL)),
                false => Ok(findings(dice)),
            };
            self.session.complete_physics_query(findings, self.now);
        }
        self.session.end_physics_read(self.now);
    }
}

fn action((id, value_type): (&str, &str)) -> InputAction {
    let action = json!({
        "id": id, "description": "", "valueType": value_type, "holdable": value_type != "text",
        "active": true, "bindings": [], "risk": "safe", "requiresConfirmation": false,
        "aliases": [], "tags": [], "agentExposure": "auto",
    });
    serde_json::from_value(action).expect("it is valid")
}

fn scalar<'a>(wanted: ScalarType, text: &'a [u8], dice: &mut Dice) -> Scalar<'a> {
    match if dice.one_in(12) { *dice.pick(&ScalarType::ALL) } else { wanted } {
        ScalarType::Bool => Scalar::Bool(dice.any()),
        ScalarType::Integer => Scalar::Integer(dice.number() as i64),
        ScalarType::Number => Scalar::Number(dice.number()),
        ScalarType::String | ScalarType::Enum => Scalar::Text(text),
    }
}

pub fn vector(dice: &mut Dice) -> SpatialVector {
    [dice.number(), dice.number(), dice.number()].into()
}

fn findings(dice: &mut Dice) -> Findings {
    let hit = |dice: &mut Dice| Hit {
        position: dice.any::<bool>().then(|| vector(dice)),
        normal: dice.any::<bool>().then(|| vector(dice)),
        is_inside: dice.one_in(4),
        collider: dice.any::<Option<u8>>().map(u64::from),
        world_object: dice.any::<bool>().then(|| dice.text()),
    };
    let bracket =
        |dice: &mut Dice| Bracket { free: dice.number() / 4.0, touching: dice.number() / 3.0 };
    Findings {
        hits: (0..dice.below(3)).map(|_| hit(dice)).collect(),
        sees_inside: dice.any(),
        stop: dice.any::<bool>().then(|| bracket(dice)),
    }
}
