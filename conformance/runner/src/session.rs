//! One case's time with the fixture: its connections, its saved values, and how it waits.

use std::collections::BTreeMap;
use std::thread::sleep;
use std::time::{Duration, Instant};

use gua_spec::Spec;
use serde_json::{Value, json};

use crate::case::Case;
use crate::client::Client;
use crate::connection::{Connection, Greeting, HTTP_BUSY, Refusal};
use crate::failure::{Checked, failure};
use crate::fixture::{ALLOWED_ORIGIN, Fixture};
use crate::options::Options;
use crate::pattern::Variables;
use crate::spec::{choices, constant, refusal};
use crate::wire_log::WireLog;

/// The connection that a step uses unless it names another.
pub(crate) const MAIN: &str = "main";

const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

/// The outer error ends a wait at once; the inner one is tried again.
pub(crate) type Attempt<T> = Checked<Checked<T>>;

#[derive(Debug)]
pub(crate) struct Session<'a> {
    pub fixture: &'a mut Fixture,
    pub options: &'a Options,
    pub variables: Variables,
    pub connections: BTreeMap<String, Connection>,
    pub clients: BTreeMap<String, Client>,
    /// The connection and `id` of each request that a `send` step named.
    pub sent: BTreeMap<String, (String, u64)>,
    /// The connection of the current step.
    pub on: String,
    /// The first line of the journal.
    pub heading: String,
    pub log: WireLog,
}

impl<'a> Session<'a> {
    pub fn new(fixture: &'a mut Fixture, options: &'a Options) -> Self {
        let mut variables = Variables::default();
        for (name, limit) in &Spec::embedded().catalog.limits {
            variables.set(name, limit.value);
        }
        variables.set("allowedOrigin", ALLOWED_ORIGIN);
        variables.set("port", fixture.endpoint.address.port());
        Self {
            fixture,
            options,
            variables,
            connections: BTreeMap::new(),
            clients: BTreeMap::new(),
            sent: BTreeMap::new(),
            on: MAIN.into(),
            heading: String::new(),
            log: WireLog::default(),
        }
    }

    /// Runs a case from a fresh scene and a clean runtime.
    pub fn play(mut self, case: &Case) -> Checked {
        let outcome = self.set_up(&case.scene).and_then(|()| {
            let (mut steps, start) = (case.steps.iter().zip(1..), Instant::now());
            steps.try_for_each(|((step, json), number)| {
                self.variables.set("elapsedMs", start.elapsed().as_secs_f64() * 1000.0);
                self.take(step, case).map_err(|mut failure| {
                    failure.step = Some(format!("{number}: {json}"));
                    failure
                })
            })
        });
        self.fixture.open_gate();
        let wire = self.log.lines();
        // Also after a failure, or a game that was left frozen would pass for one that has hung.
        outcome.and(self.let_go(case)).map_err(|mut failure| {
            failure.wire = wire;
            failure
        })
    }

    /// An engine may listen well before it runs, for instance while it compiles shaders.
    pub fn await_first_frame(&mut self) -> Checked {
        let deadline = Instant::now() + self.options.startup_timeout;
        loop {
            let reply = self.request("get_context_status", &json!({}))?;
            if refusal(&reply, "no_frames").is_none() || Instant::now() > deadline {
                return result_of("the first read", reply).map(drop);
            }
        }
    }

    pub fn set_up(&mut self, scene: &Value) -> Checked {
        let mark = self.log.mark();
        // Requests that the last case left queued must not reach this one's widgets.
        self.reset()?;
        self.heading = self.fixture.show(scene)?;
        let built = self.eventually(|this| {
            let tree = this.tree()?;
            Ok(this.journal(&tree))
        });
        built.map_err(|mut failure| {
            failure.message = format!("the scene was not built: {}", failure.message);
            failure
        })?;
        // Gua settles a connection's access to physics when it connects.
        if scene.get("physics").is_some() {
            self.connections.clear();
        }
        // What building it logged is no part of the case, and a layout may take a frame to settle.
        self.reset()?;
        self.pass_frames(1)?;
        self.log.rewind(mark);
        Ok(())
    }

    fn reset(&mut self) -> Checked {
        let epoch = self.call("get_context_status", &json!({}))?["sessionEpoch"].take();
        // The mask that meant "everything" to Gua v0.18, which later runtimes widen.
        let last = constant("ResetFlag", "screenshot").as_u64();
        let flags = choices("ResetFlag").filter_map(|flag| flag["const"].as_u64());
        let flags: u64 = flags.filter(|&flag| Some(flag) <= last).sum();
        let fields = json!({ "expectedSessionEpoch": epoch, "flags": flags });
        let report = self.call("reset_context", &fields)?;
        let done = json!({ "result": constant("ResetResult", "done") });
        self.variables.set("epoch", report["sessionEpoch"].clone());
        self.variables.expect("the reset", &done, &report)
    }

    /// The current step's connection, opened on first use.
    pub fn connection(&mut self) -> Checked<&mut Connection> {
        let name = self.on.clone();
        if !self.connections.contains_key(&name) {
            let opened = self.connect(&name, &Greeting::default());
            let connection = opened.map_err(|why| failure(why.to_string()))?;
            self.connections.insert(name.clone(), connection);
        }
        Ok(self.connections.get_mut(&name).expect("it was just opened"))
    }

    /// Connects, waiting for room: the game may not yet have noticed earlier clients leaving.
    pub fn connect(&self, name: &str, greeting: &Greeting) -> Result<Connection, Refusal> {
        let deadline = Instant::now() + self.options.patience;
        loop {
            match self.connect_once(name, greeting) {
                Err(Refusal::Http(HTTP_BUSY)) if Instant::now() < deadline => sleep(LONGEST_PAUSE),
                outcome => return outcome,
            }
        }
    }

    pub fn connect_once(&self, name: &str, greeting: &Greeting) -> Result<Connection, Refusal> {
        let (endpoint, patience) = (&self.fixture.endpoint, self.options.patience);
        let mut connection = Connection::open(name, endpoint, greeting, patience, &self.log)?;
        connection.interrupted = self.options.interrupted.clone();
        Ok(connection)
    }

    /// Sends a command and returns the whole reply.
    pub fn request(&mut self, command: &str, fields: &Value) -> Checked<Value> {
        let patience = self.options.patience;
        let connection = self.connection()?;
        let id = connection.send(command, fields)?;
        connection.reply(id, patience)
    }

    /// Sends a command that must succeed, and returns its result.
    pub fn call(&mut self, command: &str, fields: &Value) -> Checked<Value> {
        result_of(command, self.request(command, fields)?)
    }

    pub fn tree(&mut self) -> Checked<Value> {
        self.call("get_ui_tree", &json!({}))
    }

    fn frame(&mut self) -> Checked<u64> {
        let mark = self.log.mark();
        let status = self.call("get_context_status", &json!({}))?;
        self.log.rewind(mark);
        Ok(status["frameSequence"].as_u64().unwrap_or_default())
    }

    pub fn pass_frames(&mut self, count: u64) -> Checked {
        let first = self.frame()?;
        let (mut latest, mut moved) = (first, Instant::now());
        while latest < first + count {
            pause(moved);
            let frame = self.frame()?;
            if frame > latest {
                (latest, moved) = (frame, Instant::now());
            } else if moved.elapsed() > self.options.patience {
                let patience = self.options.patience;
                return Err(failure(format!("the game ran no frame for {patience:?}")));
            }
        }
        Ok(())
    }

    /// Repeats `attempt` until it holds, or the game has had a fair chance.
    pub fn eventually<T>(
        &mut self,
        mut attempt: impl FnMut(&mut Self) -> Attempt<T>,
    ) -> Checked<T> {
        let (start, mark) = (Instant::now(), self.log.mark());
        let Options { fair_time, fair_frames, .. } = *self.options;
        let mut first_frame = None;
        // The last attempt comes after the chance, or a stall of the runner would fail the game.
        let mut is_last = false;
        loop {
            match attempt(self)? {
                Err(_) if !is_last => {}
                outcome => return outcome,
            }
            if start.elapsed() > fair_time / 2 {
                let frame = self.frame()?;
                let frames = frame.saturating_sub(*first_frame.get_or_insert(frame));
                let had_a_chance = start.elapsed() > fair_time && frames > fair_frames;
                is_last = had_a_chance || start.elapsed() > self.options.patience;
            }
            self.log.rewind(mark);
            pause(start);
        }
    }
}

/// Sleeps longer the longer a wait has lasted, so that a quick game is not kept waiting and a slow
/// one is not robbed of its processor.
fn pause(waiting_since: Instant) {
    sleep((waiting_since.elapsed() / 4).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
}

/// The result in a reply that must be a success.
pub(crate) fn result_of(command: &str, mut reply: Value) -> Checked<Value> {
    match reply["error"].as_str() {
        Some(error) => Err(failure(format!("{command} failed: {error:.600}"))),
        None => Ok(reply["result"].take()),
    }
}
