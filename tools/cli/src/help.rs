//! The list of commands in `gua --help`, under headings, which clap has no way to give it.

use std::fmt::Write;

use clap::Command;

/// Each heading, by the first command under it.
const HEADINGS: [(&str, &str); 6] = [
    ("run", "Start"),
    ("tree", "Use the interface"),
    ("actions", "Play"),
    ("values", "Read the game's state"),
    ("screenshot", "Look into a game"),
    ("install", "Set up and check"),
];

/// The command, with its subcommands listed in groups.
pub fn grouped(command: Command) -> Command {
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
