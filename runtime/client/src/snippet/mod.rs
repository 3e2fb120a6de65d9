//! Locators and actions as code, for a game that is called `game`. Any text stays text: no label can
//! end its quotes, or put a control character into the code.

pub(crate) mod csharp;
pub(crate) mod python;
mod shell;
mod unique;

use gua_protocol::{Interaction, Locator};

pub use self::unique::locator_for;

/// What code is written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    /// With `Gua.Testing`.
    CSharp,
    /// With the `gua` package.
    Python,
    /// The `gua` command, in a POSIX shell.
    Shell,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 3] = [Self::CSharp, Self::Python, Self::Shell];

    /// As a user writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::CSharp => "csharp",
            Self::Python => "python",
            Self::Shell => "shell",
        }
    }
}

/// An expression, or for the shell, options. Those name a scope only by its id, role and name, as
/// [`locator_for`] does.
pub fn locator(locator: &Locator, language: Language) -> String {
    match language {
        Language::CSharp => csharp::locator(locator),
        Language::Python => python::locator(locator),
        Language::Shell => shell::locator(locator),
    }
}

/// A statement that acts on the node.
pub fn action(locator: &Locator, action: &Interaction, language: Language) -> String {
    match language {
        Language::CSharp => format!("await {}.{};", csharp::locator(locator), csharp::call(action)),
        Language::Python => format!("{}.{}", python::locator(locator), python::call(action)),
        Language::Shell => shell::action(locator, action),
    }
}

/// A statement that waits until the node is visible.
pub fn wait_visible(locator: &Locator, language: Language) -> String {
    let node = self::locator(locator, language);
    match language {
        Language::CSharp => format!("await {node}.ToBeVisibleAsync();"),
        Language::Python => format!("expect({node}).to_be_visible()"),
        Language::Shell => format!("gua wait {node}"),
    }
}
