//! What the clients are timed doing, and how each of them says it.

use anyhow::{Result, ensure};
use gua_client::physics::Query;
use gua_client::{Game, timeline};
use gua_protocol::{
    CaptureOptions, CommandKind, Commands, Condition, Interaction, Locator, Role,
    SpatialSubmission, StepRequest, Timeline,
};
use serde_json::{Value, json};

const KEY: &str = "key:Space";

#[derive(Clone, Copy)]
pub enum Task {
    Click,
    /// For what already holds.
    Wait,
    Step,
    Press,
    Value,
    Ray,
    /// Of so many nodes.
    Tree(usize),
    Screenshot,
}

fn start() -> Locator {
    Locator { role: Some(Role::Button), name: Some("Start".into()), ..Locator::default() }
}

fn ray() -> Query {
    Query::ray([0.0, 3.0, 0.0], [0.0, -3.0, 0.0])
}

fn press() -> Result<Timeline> {
    Ok(Timeline { steps: vec![timeline::cue(KEY)?], frames: None })
}

impl Task {
    /// As the C# and Python programs know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Click => "click",
            Self::Wait => "wait",
            Self::Step => "step",
            Self::Press => "press",
            Self::Value => "value",
            Self::Ray => "ray",
            Self::Tree(_) => "tree",
            Self::Screenshot => "screenshot",
        }
    }

    pub fn in_rust(self, game: &mut Game) -> Result<()> {
        match self {
            Self::Click => drop(game.perform(start(), Interaction::Click)?),
            Self::Wait => {
                let until = Condition { locator: Some(start()), ..Condition::default() };
                game.wait_until(until, std::time::Duration::from_secs(5))?;
            }
            Self::Step => drop(game.engine_step(&StepRequest { frames: Some(1), until: None })?),
            Self::Press => drop(game.play_input(&press()?)?),
            Self::Value => {
                ensure!(!game.get_observe_snapshot()?.document.entries.is_empty(), "no value")
            }
            Self::Ray => ensure!(game.query_physics(ray())?.hits.len() == 1, "the ray missed"),
            Self::Tree(nodes) => ensure!(game.get_ui_tree()?.nodes.len() == nodes, "a wrong tree"),
            Self::Screenshot => drop(game.capture_png(&CaptureOptions::default())?),
        }
        Ok(())
    }

    pub fn on_the_wire(self, game: &mut Game) -> Result<(CommandKind, Value)> {
        Ok(match self {
            Self::Click => {
                (CommandKind::Act, json!({ "locator": start(), "action": Interaction::Click }))
            }
            Self::Wait => (CommandKind::Wait, json!({ "until": { "locator": start() } })),
            Self::Step => (CommandKind::EngineStep, json!({ "frames": 1 })),
            Self::Press => (CommandKind::PlayInput, json!(press()?)),
            Self::Value => (CommandKind::GetObserveSnapshot, json!({})),
            Self::Ray => {
                let submission = SpatialSubmission { batch: game.physics_batch(vec![ray()])? };
                (CommandKind::RunSpatialBatch, json!(submission))
            }
            Self::Tree(_) => (CommandKind::GetUiTree, json!({})),
            Self::Screenshot => (CommandKind::CaptureScreenshot, json!({})),
        })
    }

    /// Most tools take the fields of their command.
    pub fn as_a_tool(self, command: CommandKind, fields: Value) -> (&'static str, Value) {
        match self {
            Self::Step => ("step", fields),
            Self::Press => ("play", json!({ "cues": [KEY] })),
            Self::Ray => (CommandKind::QuerySpatialBatch.name(), fields),
            Self::Screenshot => ("screenshot", fields),
            _ => (command.name(), fields),
        }
    }

    pub fn in_a_shell(self) -> &'static [&'static str] {
        match self {
            Self::Click => &["click", "--role", "button", "--name", "Start"],
            Self::Wait => &["wait", "--role", "button", "--name", "Start"],
            Self::Step => &["step", "1"],
            Self::Press => &["play", KEY],
            Self::Value => &["values"],
            Self::Ray => &["ray", "--from", "0,3,0", "--to", "0,-3,0"],
            Self::Tree(_) => &["tree", "--json"],
            Self::Screenshot => &["screenshot", "-"],
        }
    }
}
