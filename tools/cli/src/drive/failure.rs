//! What a failed command says, in the words of the command line, and the status that it exits with.

use std::time::Duration;

use gua_client::protocol::{Action, Refusal, reasons};
use gua_client::text::word;
use gua_client::{Error, Game};

use crate::terminal;

/// A game that hangs must not hold up the list of the others.
const PATIENCE_FOR_A_SCREEN: Duration = Duration::from_secs(1);
/// How the runtime ends the refusal of something that a game withholds, whatever is on screen.
const WITHHELD: [&str; 4] = [
    reasons::INPUT_NOT_GRANTED,
    reasons::PHYSICS_NOT_GRANTED,
    reasons::GESTURES_NEED_DEBUG,
    reasons::NO_GESTURES,
];

pub fn status(error: &Error) -> u8 {
    use Refusal::{InvalidRequest, LimitExceeded, NoFrames, UnsupportedCommand};
    let was_tried = matches!(error, Error::Refused(_) | Error::NoAnswer(_) | Error::NotMet { .. })
        && !is_withheld(error)
        && !matches!(
            error.refusal(),
            Some(InvalidRequest | LimitExceeded | NoFrames | UnsupportedCommand)
        );
    if was_tried { terminal::FAILED } else { terminal::NOT_TRIED }
}

/// Whether the game does not grant this client what was asked for at all.
pub fn is_withheld(error: &Error) -> bool {
    let Error::Refused(text) = error else { return false };
    error.refusal() == Some(Refusal::Unsupported)
        && (is_bare(text) || WITHHELD.iter().any(|ending| text.ends_with(ending)))
}

/// The protocol gives some refusals no reason.
fn is_bare(text: &str) -> bool {
    text == Refusal::Unsupported.name()
}

/// The error and the next step. `needed` is what the game must grant for the command.
pub fn account(error: &Error, needed: &str, own_advice: Option<&str>) -> String {
    let mut text = error.to_string();
    if is_bare(&text) {
        text += &format!(": the game has not granted {needed}");
    }
    if let Some(rest) = text.strip_suffix(reasons::NARROW_THE_LOCATOR) {
        text = format!("{rest}\nChoose one with --role, --id, --within or --nth.");
    }
    if let Some(rest) = text.strip_suffix(reasons::USE_A_GESTURE) {
        // What is left ends in the actions that the node does take.
        text = match rest.ends_with(Action::Select.name()) {
            true => {
                format!("{rest}\nUse `gua select` on it, or `gua click --raw` for a plain click.")
            }
            false => format!("{rest}\nAny visible node takes `gua click --raw`."),
        };
    }
    if let Error::SeveralGames(pids) = error {
        text = "several games are running".to_owned();
        text.extend(pids.iter().map(|&pid| format!("\n  --pid {pid}  {}", screen_of(pid))));
    }
    text.extend(own_advice.or_else(|| advice(error)).map(|advice| format!("\n{advice}")));
    text
}

fn screen_of(pid: u32) -> String {
    let tree = Game::find_process(pid).and_then(|mut game| {
        game.set_patience(PATIENCE_FOR_A_SCREEN);
        game.first_tree()
    });
    tree.map_or_else(|_| "(no answer)".to_owned(), |tree| word(&tree.screen))
}

fn advice(error: &Error) -> Option<&'static str> {
    match error {
        Error::NoGame => Some("Start one with `gua run PROJECT`, or name one with --url."),
        Error::NoPhysics => Some(
            "Start it with `gua run --physics`, or grant them in its code. A Player never gets them.",
        ),
        Error::SeveralGames(_) => Some("Choose one with --pid, --url or GUA_BRIDGE_URL."),
        Error::Refused(text) if text.ends_with(reasons::GESTURES_NEED_DEBUG) => {
            Some("A Player has none. Start the game without --player.")
        }
        _ => None,
    }
}
