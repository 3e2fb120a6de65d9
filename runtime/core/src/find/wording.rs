//! How errors name nodes and quote text.

use gua_protocol::TextMatch;

use crate::logs::shorten;
use crate::tree::Node;

pub(super) const MAX_QUOTED_BYTES: usize = 240;

/// On one line and of readable length, whatever the game or the client wrote.
pub(crate) fn quote(text: &str) -> String {
    format!("{:?}", shorten(text, MAX_QUOTED_BYTES))
}

/// What a client asked for, which is quoted whole or not at all. It may be a secret, and a piece of
/// one could not be scrubbed.
pub(super) fn unless_long(quoted: String) -> String {
    if quoted.len() > MAX_QUOTED_BYTES { "(a long text)".to_owned() } else { quoted }
}

/// Reads like `button "Start" (id "title/start")`.
pub(crate) fn describe(node: &Node) -> String {
    let hidden = if node.visible { "" } else { ", hidden" };
    format!("{} {} (id {}{hidden})", node.role, quote(&node.label), quote(&node.id))
}

pub(super) fn comparison(text: &str, mode: Option<TextMatch>) -> String {
    let how = match mode.unwrap_or(TextMatch::Exact) {
        TextMatch::Exact => "",
        TextMatch::Contains => "containing ",
        TextMatch::Regex => "matching ",
    };
    format!("{how}{}", unless_long(format!("{text:?}")))
}
