//! A connection to one game: pairs requests with replies, and bounds the wait for each.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use gua_protocol::{
    ActRequest, ActResult, CancelRequest, CaptureFailure, CaptureOptions, CommandKind, Commands,
    Condition, Interaction, Locator, MessageId, Push, RequestHeader, UiNode, UiTree, WaitRequest,
    WaitResult, limits,
};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::journal::{self, Journal, fields_of};
use crate::socket::{HangUp, Link, Socket};
use crate::{Cancel, Error};

/// Longer than any default of the runtime, so that its own error, which says more, comes first.
const DEFAULT_PATIENCE: Duration =
    Duration::from_millis(limits::DEFAULT_CAPTURE_TIMEOUT_MS + limits::ACT_GRACE_MS);

/// How soon a command that is under way is withdrawn, once it is to be cancelled.
const CANCEL_DELAY: Duration = Duration::from_millis(50);

/// A connection to a game. [`Commands`] gives it a typed method for each command of the protocol.
pub struct Game {
    socket: Box<dyn Link>,
    /// Unknown for a share of a socket.
    url: Option<String>,
    patience: Duration,
    /// Those that came while a reply was awaited.
    pushes: VecDeque<Push>,
    journals: Vec<Journal>,
    cancel: Option<Cancel>,
}

#[derive(Serialize)]
struct Request<'a> {
    #[serde(flatten)]
    header: RequestHeader,
    #[serde(flatten)]
    fields: &'a Map<String, Value>,
}

/// A reply of either kind, or with no id a push. The result is parsed once its type is known.
#[derive(Deserialize)]
struct Incoming<'a> {
    id: Option<MessageId>,
    #[serde(borrow)]
    result: Option<&'a RawValue>,
    error: Option<String>,
    snapshot: Option<IgnoredAny>,
}

impl Incoming<'_> {
    /// Skips late replies to requests that were given up, and the Inspector's snapshots, which
    /// upstream sends to all.
    fn push(&self, text: &str) -> serde_json::Result<Option<Push>> {
        (self.id.is_none() && self.snapshot.is_none())
            .then(|| serde_json::from_str(text))
            .transpose()
    }
}

impl Game {
    /// Connects to a `ws://` URL.
    pub fn connect(url: &str) -> Result<Self, Error> {
        Ok(Self::at(url, Socket::connect(url)?))
    }

    /// Like [`connect`](Self::connect), with what ends the connection from another thread.
    pub fn connect_with_hang_up(url: &str) -> Result<(Self, HangUp), Error> {
        let socket = Socket::connect(url)?;
        let hang_up = HangUp::of(&socket)?;
        Ok((Self::at(url, socket), hang_up))
    }

    fn at(url: &str, socket: Socket) -> Self {
        Self { url: Some(url.to_owned()), ..Self::over(Box::new(socket)) }
    }

    pub(crate) fn over(socket: Box<dyn Link>) -> Self {
        Self {
            socket,
            url: None,
            patience: DEFAULT_PATIENCE,
            pushes: VecDeque::new(),
            journals: Vec::new(),
            cancel: None,
        }
    }

    /// Another connection to the same game. A share of a socket cannot make one.
    pub fn reconnect(&self) -> Result<Self, Error> {
        Self::connect(self.url().ok_or(Error::BadUrl)?)
    }

    /// What it connected to, unless it is a share of a socket. It holds the token.
    pub fn url(&self) -> Option<&str> {
        self.url.as_deref()
    }

    /// Sets how long a reply may take, beyond the `timeoutMs` of its request.
    pub fn set_patience(&mut self, patience: Duration) {
        self.patience = patience;
    }

    /// Notes every command from now on in this journal too.
    pub fn keep_journal(&mut self, journal: Journal) {
        self.drop_journal(&journal);
        self.journals.push(journal);
    }

    /// Notes nothing more in this journal.
    pub fn drop_journal(&mut self, journal: &Journal) {
        self.journals.retain(|kept| !kept.is(journal));
    }

    /// Once this is cancelled, an `act`, wait, step or timeline is withdrawn, and fails as
    /// cancelled. Other commands still work, so input can be released.
    pub fn set_cancel(&mut self, cancel: Option<Cancel>) {
        self.cancel = cancel;
    }

    /// Waits until one node matches and is ready, and acts on it. [`Commands::act`] has more
    /// options.
    pub fn perform(&mut self, locator: Locator, action: Interaction) -> Result<ActResult, Error> {
        self.act(&ActRequest {
            locator: Some(locator),
            action,
            sensitive: None,
            timeout_ms: None,
            return_changes: None,
            allow_moving: None,
        })
    }

    /// Returns in the first frame in which the condition holds.
    pub fn wait_until(&mut self, until: Condition, timeout: Duration) -> Result<WaitResult, Error> {
        self.wait(&WaitRequest {
            until,
            timeout_ms: Some(timeout.as_millis().try_into().unwrap_or(u32::MAX)),
        })
    }

    /// The nodes that match, visible or not, once there is one.
    pub(crate) fn matches(&mut self, locator: Locator) -> Result<Vec<UiNode>, Error> {
        let until =
            Condition { locator: Some(locator), present: Some(true), ..Condition::default() };
        Ok(self.wait(&WaitRequest { until, timeout_ms: None })?.nodes)
    }

    /// The tree. Unlike [`Commands::get_ui_tree`], it waits for a game that has yet to show a
    /// frame.
    pub fn first_tree(&mut self) -> Result<UiTree, Error> {
        let tree = self.get_ui_tree()?;
        if tree.frame_sequence > 0 {
            return Ok(tree);
        }
        self.wait_until(Condition::default(), self.patience)?;
        self.get_ui_tree()
    }

    /// A fresh screenshot, as the bytes of a PNG file.
    pub fn capture_png(&mut self, options: &CaptureOptions) -> Result<Vec<u8>, Error> {
        let uri = self.capture_screenshot(options)?.data_uri;
        let png = uri.split_once(',').and_then(|(_, base64)| BASE64_STANDARD.decode(base64).ok());
        png.ok_or_else(|| Error::Malformed("the screenshot is not a data URI in base64".into()))
    }

    /// Lets time pass, and returns early only if the game goes away.
    pub fn idle(&mut self, time: Duration) -> Result<(), Error> {
        let deadline = Instant::now() + time;
        while Instant::now() < deadline
            && let Some(text) = self.socket.receive(deadline)?
        {
            self.pushes.extend(serde_json::from_str::<Incoming>(&text)?.push(&text)?);
        }
        Ok(())
    }

    /// Sends any command, known to this client or not.
    ///
    /// A freeze, step or timeline takes as long as its frames do. The runtime ends one whose frames
    /// stop coming, so it is waited for as long as the runtime shows that it is alive.
    pub fn request<Reply: DeserializeOwned>(
        &mut self,
        command: &str,
        fields: &Map<String, Value>,
    ) -> Result<Reply, Error> {
        Ok(serde_json::from_str(self.request_json(command, fields)?.get())?)
    }

    /// Like [`request`](Self::request), for a result that is passed on as it came.
    pub fn request_json(
        &mut self,
        command: &str,
        fields: &Map<String, Value>,
    ) -> Result<Box<RawValue>, Error> {
        let journals = self.journals.clone();
        let send = |command: &str, fields: &Map<String, Value>| self.round_trip(command, fields);
        journal::exchange(&journals, command, fields, send)
    }

    fn round_trip(
        &mut self,
        command: &str,
        fields: &Map<String, Value>,
    ) -> Result<Box<RawValue>, Error> {
        use CommandKind::{EngineFreeze, EngineStep, GetGameInputState, PlayInput};
        let asked = self.send(command, fields)?;
        let kind = CommandKind::from_name(command);
        let mut cancel = self.cancel.clone().filter(|_| kind.is_some_and(|kind| !kind.in_order()));
        let lasts_frames = matches!(kind, Some(EngineFreeze | EngineStep | PlayInput));
        let own_timeout = fields.get("timeoutMs").and_then(Value::as_f64).map_or(0, |ms| ms as u32);
        let waited = self.patience + Duration::from_millis(own_timeout.into());
        let (mut deadline, mut probe) = (Instant::now() + waited, None);
        loop {
            if cancel.take_if(|cancel| cancel.is_cancelled()).is_some() {
                let withdrawal = fields_of(&CancelRequest { command_id: asked })?;
                self.send(CommandKind::Cancel.name(), &withdrawal)?;
            }
            let next_look = cancel.as_ref().map_or(deadline, |_| Instant::now() + CANCEL_DELAY);
            if let Some(text) = self.socket.receive(deadline.min(next_look))? {
                match serde_json::from_str(&text)? {
                    // A request that the game could not read is answered with id 0.
                    Incoming { id: Some(id), result, error, .. } if id == asked || id == 0 => {
                        return match error {
                            Some(error) => Err(refused(error)),
                            None => Ok(result.unwrap_or(RawValue::NULL).to_owned()),
                        };
                    }
                    Incoming { id: Some(id), .. } if probe == Some(id) => probe = None,
                    incoming => self.pushes.extend(incoming.push(&text)?),
                }
            }
            if Instant::now() >= deadline {
                if !lasts_frames || probe.is_some() {
                    return Err(Error::Unanswered { command: command.to_owned(), waited });
                }
                // Any runtime answers this at once, and it costs the game no frame.
                probe = Some(self.send(GetGameInputState.name(), &Map::new())?);
                deadline = Instant::now() + waited;
            }
        }
    }

    fn send(&mut self, command: &str, fields: &Map<String, Value>) -> Result<MessageId, Error> {
        let id = self.socket.next_id();
        let header = RequestHeader { id: Some(id), type_: command.to_owned() };
        self.socket.send(serde_json::to_string(&Request { header, fields })?)?;
        Ok(id)
    }

    pub(crate) fn patience(&self) -> Duration {
        self.patience
    }

    /// The next push, or `None` at the deadline.
    pub fn next_push(&mut self, deadline: Instant) -> Result<Option<Push>, Error> {
        while self.pushes.is_empty()
            && let Some(text) = self.socket.receive(deadline)?
        {
            self.pushes.extend(serde_json::from_str::<Incoming>(&text)?.push(&text)?);
        }
        Ok(self.pushes.pop_front())
    }
}

impl Commands for Game {
    type Error = Error;

    fn call<Fields: Serialize, Reply: DeserializeOwned>(
        &mut self,
        kind: CommandKind,
        fields: &Fields,
    ) -> Result<Reply, Error> {
        self.request(kind.name(), &fields_of(fields)?)
    }
}

fn refused(text: String) -> Error {
    serde_json::from_str(&text).map_or(Error::Refused(text), |failure: CaptureFailure| {
        Error::NoScreenshot(failure.unavailable)
    })
}
