//! Standard output and error. Colour goes only to a terminal, and a game's text never goes out as
//! it came.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use gua_client::outline::Line;
use gua_client::protocol::{LogEntry, LogLevel};
use gua_client::summary::Summary;
use gua_client::text::printable;
use serde::Serialize;

/// The exit status of a check or action that failed.
pub const FAILED: u8 = 1;
/// The exit status of one that could not be tried.
pub const NOT_TRIED: u8 = 2;

pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default();
const ROLE: Style = AnsiColor::Cyan.on_default();

/// Prints a line whose parts are already printable.
pub fn print(line: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout(), "{line}")
}

/// Like [`print`], without a system call for each line.
pub fn print_all(lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
    // Colours are taken out first, or the text between them would be written piece by piece.
    let mut text = AutoStream::new(Vec::new(), AutoStream::choice(&io::stdout()));
    lines.into_iter().try_for_each(|line| writeln!(text, "{line}"))?;
    anstream::stdout().write_all(&text.into_inner())
}

pub fn print_bytes(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
}

/// Prints one line of JSON.
pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print(printable(&serde_json::to_string(value)?))
}

/// Writes any text to standard error. Nobody may be reading it, which is no reason to stop.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text));
}

/// Shows an error, and gives the exit status for it.
pub fn report(error: &anyhow::Error, status: u8) -> ExitCode {
    // A reader such as `head` has seen all that it wants.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {}", printable(&format!("{error:#}")));
    status.into()
}

/// The exit status of a check. A reader such as `head` may have left, which makes no failure a pass.
pub fn verdict(printed: io::Result<()>, status: u8) -> anyhow::Result<ExitCode> {
    match printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status.into()),
    }
}

/// "1 frame", or "2 frames".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A line of an outline, without its indentation.
pub fn node(line: &Line) -> String {
    let (Line { node, name, mark, .. }, facts) = (line, line.spaced_facts());
    format!("{ROLE}{}{ROLE:#} {name}{NOTABLE}{facts}{NOTABLE:#}{FAINT}{mark}{FAINT:#}", node.role)
}

pub fn summary(Summary { subject, facts, remark, aside }: &Summary) -> String {
    format!("{subject}{NOTABLE}{facts}{NOTABLE:#}{remark}{FAINT}{aside}{FAINT:#}")
}

/// Later lines of a message are indented, so that none can pass for an entry of its own.
pub fn log_entry(LogEntry { level, message, .. }: &LogEntry) -> String {
    let style = match level {
        LogLevel::Error => BAD,
        LogLevel::Warn => NOTABLE,
        _ => FAINT,
    };
    format!("{style}{level:5}{style:#} {}", printable(message.trim_end()).replace('\n', "\n      "))
}
