//! The help that clap has no way to give: the list of commands under headings, and a tip for a
//! name that lacks its option.

use std::env;
use std::fmt::Write;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgMatches, Command};

/// Each heading, by the first command under it.
const HEADINGS: [(&str, &str); 6] = [
    ("run", "Start"),
    ("tree", "Use the interface"),
    ("actions", "Play"),
    ("values", "Read the game's state"),
    ("screenshot", "Look into a game"),
    ("install", "Set up and check"),
];

/// Reads the command line, or exits with the help or the error.
pub fn matches(command: Command) -> ArgMatches {
    let subcommand = env::args_os().nth(1).and_then(|name| command.find_subcommand(name));
    let takes_a_name =
        subcommand.is_some_and(|it| it.get_arguments().any(|it| it.get_long() == Some("name")));
    grouped(command).try_get_matches().unwrap_or_else(|mut error| {
        let stray = error.get(ContextKind::InvalidArg).map(ToString::to_string);
        let is_word = stray.is_some_and(|it| !it.starts_with('-'));
        if takes_a_name && is_word && error.kind() == ErrorKind::UnknownArgument {
            let tip = "say which node with an option, as in --name \"New game\"";
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        error.exit()
    })
}

/// The command, with its subcommands listed in groups.
fn grouped(command: Command) -> Command {
    let (header, literal) =
        (*command.get_styles().get_header(), *command.get_styles().get_literal());
    let shown = || command.get_subcommands().filter(|it| !it.is_hide_set());
    let width = shown().map(|it| it.get_name().len()).max().unwrap_or_default();
    let mut template = "{about}\n\n{usage-heading} {usage}\n".to_owned();
    for subcommand in shown() {
        let name = subcommand.get_name();
        if let Some((_, heading)) = HEADINGS.iter().find(|(first, _)| *first == name) {
            let _ = writeln!(template, "\n{header}{heading}:{header:#}");
        }
        let about = subcommand.get_about().cloned().unwrap_or_default();
        let _ = writeln!(template, "  {literal}{name:width$}{literal:#}  {about}");
    }
    command
        .help_template(format!("{template}\n{header}Options:{header:#}\n{{options}}{{after-help}}"))
}
