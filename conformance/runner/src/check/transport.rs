//! The rules of the socket itself: whom it lets in, and what it says unasked.

use serde_json::json;

use super::Examiner;
use crate::connection::{Connection, Greeting, Refusal};
use crate::spec::refusal;
use crate::wire_log::WireLog;

const HTTP_FORBIDDEN: u16 = 403;
/// It goes into headers only, and is never looked up.
const STRANGER: &str = "gua-check.invalid";

impl Examiner {
    pub(super) fn transport(&mut self) {
        const UNKNOWN: &str = "transport.unknown-command";
        const COMMAND: &str = "no_such_command";
        if let Some(reply) = self.request(UNKNOWN, COMMAND, &json!({})) {
            let is_refused = refusal(&reply, "unsupported_command") == Some(COMMAND);
            let fault = || format!("{COMMAND} is not refused as an unsupported command, by name");
            self.checkup.judge(UNKNOWN, (!is_refused).then(fault));
        }
        if self.connection.is_lost {
            return;
        }
        let pushed = self.connection.pushes.first();
        let pushed = pushed.map(|push| format!("a {} push came unasked", push["type"]));
        self.checkup.judge("transport.quiet", pushed);

        let origin = Greeting { origin: Some(format!("http://{STRANGER}")), ..Greeting::default() };
        self.expect_refusal("transport.origin", "with a stranger's Origin", &origin);
        let host = Greeting { host: Some(STRANGER.into()), ..Greeting::default() };
        self.expect_refusal("transport.host", "with a stranger's Host", &host);
        if self.connection.telling_token().is_some() {
            let bare = Greeting { path: Some("/".into()), ..Greeting::default() };
            self.expect_refusal("transport.token", "without the token", &bare);
        } else {
            self.checkup.leave_unchecked("transport.token", "the game's URL has no long token");
        }
    }

    fn expect_refusal(&mut self, rule: &'static str, how: &str, greeting: &Greeting) {
        match Connection::open("", &self.endpoint, greeting, self.patience, &WireLog::default()) {
            Err(Refusal::Http(HTTP_FORBIDDEN)) => self.checkup.judge(rule, None),
            Err(why) => self.checkup.leave_unchecked(rule, &why.to_string()),
            Ok(_) => self.checkup.judge(rule, Some(format!("a handshake {how} is let in"))),
        }
    }
}
