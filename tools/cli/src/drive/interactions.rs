//! The arguments of each action and gesture.

use std::env;
use std::io::{self, IsTerminal};

use anyhow::Context;
use clap::{ArgGroup, Args};
use gua_client::Error;
use gua_client::protocol::{Interaction, Locator, Modifier, Point, Refusal, Role, ScrollUnit};

use super::act::Action;
use super::locator;
use crate::reading::{self, STANDARD_INPUT};
use crate::values::{self, one_of};

#[derive(Args)]
pub struct Offset {
    /// Where, in pixels from the node's top left corner [default: the middle of what can be seen of
    /// it]
    #[arg(long, value_name = "X,Y", value_parser = values::point, allow_hyphen_values = true)]
    at: Option<Point>,
}

#[derive(Args)]
pub struct Click {
    /// Click twice
    #[arg(long, group = "kind")]
    double: bool,
    /// Use the right button
    #[arg(long, group = "kind")]
    right: bool,
    /// Click a node of any role, even a disabled one, as --double, --right and --at also do
    #[arg(long, group = "kind")]
    raw: bool,
    #[command(flatten)]
    offset: Offset,
}

impl Action for Click {
    const DONE: &str = "clicked";

    fn into_interaction(self) -> anyhow::Result<Interaction> {
        let offset = self.offset.at;
        Ok(match self {
            Self { double: true, .. } => Interaction::DoubleClick { offset },
            Self { right: true, .. } => Interaction::RightClick { offset },
            Self { raw, .. } if raw || offset.is_some() => Interaction::LeftClick { offset },
            _ => Interaction::Click,
        })
    }
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub struct Fill {
    /// The text or number
    #[arg(allow_negative_numbers = true)]
    value: Option<String>,
    /// Take a secret from this environment variable; only the game will see it
    #[arg(long, value_name = "VARIABLE")]
    secret_env: Option<String>,
    /// Take a secret from standard input, or ask for it; only the game will see it
    #[arg(long)]
    secret_stdin: bool,
}

impl Fill {
    pub fn into_text(self) -> anyhow::Result<String> {
        Ok(match (self.value, self.secret_env) {
            (Some(value), _) => value,
            // Neither is quoted: the error may hold the value, and the name may be the secret,
            // given by mistake.
            (None, Some(name)) => env::var_os(name)
                .context("the variable that --secret-env names is not set; is it exported?")?
                .into_string()
                .ok()
                .context("the variable that --secret-env names is not valid Unicode")?,
            (None, None) => read_secret().context("could not read the secret")?,
        })
    }
}

impl Action for Fill {
    const DONE: &str = "filled";

    fn is_secret(&self) -> bool {
        self.value.is_none()
    }

    fn into_interaction(self) -> anyhow::Result<Interaction> {
        Ok(Interaction::SetValue { value: self.into_text()? })
    }
}

fn read_secret() -> anyhow::Result<String> {
    if io::stdin().is_terminal() {
        return Ok(rpassword::prompt_password("Secret: ")?);
    }
    Ok(reading::text(STANDARD_INPUT)?.trim_end_matches(['\r', '\n']).to_owned())
}

#[derive(Args)]
pub struct Press {
    /// A key such as Enter, Escape, ArrowLeft, F5 or a; with modifiers, Shift+Tab or Control+a
    key: String,
}

impl Action for Press {
    const DONE: &str = "pressed";

    fn into_interaction(self) -> anyhow::Result<Interaction> {
        let (mut key, mut modifiers) = (self.key.as_str(), 0);
        while let Some((name, rest)) =
            key.split_once('+').filter(|(name, rest)| !name.is_empty() && !rest.is_empty())
        {
            modifiers |= modifier(name)
                .context("the modifiers are Shift, Alt, Control and Meta")?
                .code()
                .cast_unsigned();
            key = rest;
        }
        Ok(Interaction::PressKey { key: key.to_owned(), modifiers: Some(modifiers) })
    }
}

fn modifier(name: &str) -> Option<Modifier> {
    match name.to_lowercase().as_str() {
        "ctrl" => Some(Modifier::Control),
        "cmd" => Some(Modifier::Meta),
        name => Modifier::from_name(name),
    }
}

#[derive(Args)]
pub struct Check<const CHECKED: bool>;

impl<const CHECKED: bool> Action for Check<CHECKED> {
    const DONE: &str = if CHECKED { "checked" } else { "unchecked" };

    fn into_interaction(self) -> anyhow::Result<Interaction> {
        Ok(Interaction::SetChecked { checked: CHECKED })
    }
}

#[derive(Args)]
pub struct Select {
    /// The option, as the player reads it; a row or tab needs none
    #[arg(allow_negative_numbers = true)]
    option: Option<String>,
}

impl Action for Select {
    const DONE: &str = "selected";

    fn into_interaction(self) -> anyhow::Result<Interaction> {
        Ok(Interaction::Select { value: self.option })
    }
}

#[derive(Args)]
#[command(group(ArgGroup::new("distance").required(true).multiple(true)))]
pub struct Scroll {
    /// How far down, in pixels; negative is up
    #[arg(long, value_name = "N", value_parser = values::number, allow_negative_numbers = true, group = "distance")]
    down: Option<f64>,
    /// How far to the right, in pixels; negative is to the left
    #[arg(long, value_name = "N", value_parser = values::number, allow_negative_numbers = true, group = "distance")]
    right: Option<f64>,
    /// Count lines, or notches of a wheel, in place of pixels
    #[arg(long)]
    lines: bool,
}

impl Action for Scroll {
    const DONE: &str = "scrolled";

    fn into_interaction(self) -> anyhow::Result<Interaction> {
        Ok(Interaction::Scroll {
            delta_x: self.right,
            delta_y: self.down,
            unit: self.lines.then_some(ScrollUnit::Lines),
        })
    }
}

#[derive(Args)]
pub struct Focus;

impl Action for Focus {
    const DONE: &str = "focused";

    fn into_interaction(self) -> anyhow::Result<Interaction> {
        Ok(Interaction::Focus)
    }

    fn advice(error: &Error) -> Option<&'static str> {
        (error.refusal() == Some(Refusal::Unsupported))
            .then_some("A custom control that can have the focus takes it from `gua click --raw`.")
    }
}

#[derive(Args)]
pub struct Hover {
    #[command(flatten)]
    offset: Offset,
}

impl Action for Hover {
    const DONE: &str = "hovered over";

    fn into_interaction(self) -> anyhow::Result<Interaction> {
        Ok(Interaction::Hover { offset: self.offset.at })
    }
}

#[derive(Args)]
pub struct Tap {
    #[command(flatten)]
    offset: Offset,
}

impl Action for Tap {
    const DONE: &str = "tapped";

    fn into_interaction(self) -> anyhow::Result<Interaction> {
        Ok(Interaction::Tap { offset: self.offset.at })
    }
}

#[derive(Args)]
#[command(group(ArgGroup::new("end").required(true).multiple(true)))]
pub struct Drag {
    /// Drop it on the node with this id
    #[arg(long, value_name = "ID", group = "end")]
    to: Option<String>,
    /// Drop it on the node with this role
    #[arg(long, value_name = "ROLE", value_parser = one_of(Role::ALL, Role::name), hide_possible_values = true, group = "end")]
    to_role: Option<Role>,
    /// Drop it on the node with exactly this name
    #[arg(long, value_name = "NAME", group = "end")]
    to_name: Option<String>,
    /// Move this far, in pixels; with a node to drop on, this far past it
    #[arg(long, value_name = "X,Y", value_parser = values::point, allow_hyphen_values = true, group = "end")]
    by: Option<Point>,
    #[command(flatten)]
    offset: Offset,
}

impl Action for Drag {
    const DONE: &str = "dragged";

    fn into_interaction(self) -> anyhow::Result<Interaction> {
        let to =
            Locator { id: self.to, role: self.to_role, name: self.to_name, ..Locator::default() };
        Ok(Interaction::Drag { offset: self.offset.at, to: locator::given(to, None), by: self.by })
    }
}

#[test]
fn modifiers_come_before_the_key_and_a_plus_sign_is_a_key_too() {
    let press = |key: &str| match (Press { key: key.into() }).into_interaction() {
        Ok(Interaction::PressKey { key, modifiers }) => Some((key, modifiers.unwrap())),
        _ => None,
    };
    assert_eq!(press("ctrl+Shift+Tab"), Some(("Tab".into(), 5)));
    assert_eq!(press("Control++"), Some(("+".into(), 4)));
    assert_eq!(press("+"), Some(("+".into(), 0)));
    assert_eq!(press("Hyper+a"), None);
}
