//! The tables beside the schemas: commands, limits, environment variables, roles and keys.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::{Files, SpecError};

/// Everything that the spec says about names and numbers, in the order of its files.
#[derive(Debug)]
pub struct Catalog {
    /// `commands.json`.
    pub commands: Vec<Command>,
    /// `limits.json`, by camelCase name.
    pub limits: IndexMap<String, Limit>,
    /// `environment.json`, by camelCase name.
    pub environment: IndexMap<String, Variable>,
    /// `roles.json`: the names of each role's actions.
    pub roles: IndexMap<String, Vec<String>>,
    /// `keys.json`: the keys that have an alias or type a character.
    pub keys: IndexMap<String, Key>,
}

/// One command of the protocol.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Command {
    /// The request's `type`.
    pub name: String,
    /// What it does.
    pub description: String,
    /// The definition of the request's other fields.
    pub request: String,
    /// If the command has a guarded form, the definition of that request's fields.
    pub guarded_request: Option<String>,
    /// The definition of a successful reply's `result`.
    pub result: String,
    /// The members of `Refusal` that its errors can start with.
    pub errors: Vec<String>,
    /// The member of `Capability` that it belongs to.
    pub capability: String,
    /// Who may send it.
    pub profile: Profile,
    /// What it does while the engine is frozen.
    pub while_frozen: WhileFrozen,
    /// Whether it is answered before the connection's next request is read.
    pub in_order: bool,
    /// Whether it needs a current tree.
    pub reads_tree: bool,
}

impl Command {
    /// The `type` of the command's guarded form, if it has one. Its result is the same.
    pub fn guarded_name(&self) -> Option<String> {
        self.guarded_request.as_ref().map(|_| format!("guarded_{}", self.name))
    }
}

/// The observation profiles in which a command is offered.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Profile {
    /// Debug and Player.
    Any,
    /// Debug only.
    Debug,
}

/// What a command does while the engine is frozen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WhileFrozen {
    /// It answers without running a frame.
    Answers,
    /// It runs the frames that it needs.
    RunsFrames,
    /// It is refused.
    Refuses,
}

/// A named number.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Limit {
    /// The number.
    pub value: u32,
    /// What it bounds or sets.
    pub description: String,
}

/// An environment variable.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variable {
    /// Its name, such as `GUA_BRIDGE_PORT`.
    pub name: String,
    /// What it sets.
    pub description: String,
}

/// What there is to know about a key besides its name.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Key {
    /// What it types on a US keyboard: one character without Shift, then one with.
    pub characters: Option<String>,
    /// Its other names.
    #[serde(default)]
    pub aliases: Vec<String>,
}

impl Key {
    /// What it types without and with Shift, if `characters` holds exactly those two.
    pub fn typed(&self) -> Option<(char, char)> {
        match self.characters.as_ref()?.chars().collect::<Vec<_>>()[..] {
            [plain, shifted] => Some((plain, shifted)),
            _ => None,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CommandsFile {
    commands: Vec<Command>,
}

impl Catalog {
    pub(crate) fn parse(files: &Files) -> Result<Self, SpecError> {
        Ok(Self {
            commands: files.json::<CommandsFile>("commands.json")?.commands,
            limits: files.json("limits.json")?,
            environment: files.json("environment.json")?,
            roles: files.json("roles.json")?,
            keys: files.json("keys.json")?,
        })
    }

    /// The command whose `type`, plain or guarded, is `name`.
    pub fn command(&self, name: &str) -> Option<&Command> {
        let is_named = |c: &&Command| c.name == name || c.guarded_name().as_deref() == Some(name);
        self.commands.iter().find(is_named)
    }
}
