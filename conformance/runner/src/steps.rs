//! Carries out the steps of a case.

mod commands;
mod input;
mod physics;
mod screen;
mod sockets;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub(crate) use self::input::granting_input;
pub(crate) use self::physics::granting_scene;
use crate::case::{Case, Step, StepKind};
use crate::failure::{Checked, failure};
use crate::fixture::Fixture;
use crate::session::{MAIN, Session};
use crate::spec::is_game_input;

const SLEEP_SLICE: Duration = Duration::from_millis(5);

impl Session<'_> {
    pub(crate) fn take(&mut self, step: &Step, case: &Case) -> Checked {
        self.on = step.on.as_deref().unwrap_or(MAIN).to_owned();
        match &step.kind {
            StepKind::Do { r#do, arguments, expected } if is_game_input(r#do) => {
                self.give_input(r#do, arguments, expected)
            }
            StepKind::Do { r#do, arguments, expected } => self.perform(r#do, arguments, expected),
            StepKind::Result { result, expected } => self.expect_result(result, expected),
            StepKind::Call { call, until, arguments, expected } => {
                self.expect_call(call, *until, arguments, expected)
            }
            StepKind::Send { send, r#as, times, arguments } => {
                self.send(send, r#as.as_deref(), self.times(times.as_ref())?, arguments)
            }
            StepKind::Receive { receive, expected } => self.receive(receive, expected),
            StepKind::Unanswered { unanswered } => self.expect_unanswered(unanswered),
            StepKind::Query { query, expected } => self.expect_query(query, expected),
            StepKind::Batch { batch, batch_id, r#as } => {
                self.save_batch(batch, batch_id.unwrap_or(1), r#as)
            }
            StepKind::Probe { probe, pattern } => self.expect_probe(probe, pattern),
            StepKind::Spawn { spawn, r#as, arguments } => self.spawn(spawn, r#as, arguments),
            StepKind::Kill { kill } => self.kill(kill),
            StepKind::Ended { ended } => self.expect_end(ended, case),
            StepKind::Pixels { pixels, color } => self.expect_pixels(pixels, color),
            StepKind::Node { node, count, expect } => {
                self.expect_nodes(node, count.unwrap_or(1), expect.as_ref())
            }
            StepKind::Journal { journal } => self.expect_journal(journal),
            StepKind::Frames { frames } => self.pass_frames(*frames),
            StepKind::Open { .. } => {
                self.fixture.open_gate();
                Ok(())
            }
            StepKind::Restart { .. } => self.restart(case),
            StepKind::Sleep { sleep_ms } => {
                let end = Instant::now() + Duration::from_millis(self.variables.count(sleep_ms)?);
                while Instant::now() < end && !self.options.is_interrupted() {
                    sleep(SLEEP_SLICE);
                }
                Ok(())
            }
            StepKind::Connect { connect, times, refused, handshake } => {
                self.expect_connect(connect, self.times(times.as_ref())?, handshake, *refused)
            }
            StepKind::Disconnect { disconnect } => self.disconnect(disconnect),
            StepKind::Raw { raw, fragments, reply } => {
                self.send_raw(raw, fragments.unwrap_or(1), reply.as_ref())
            }
            StepKind::Frame { frame } => self.send_frame(*frame),
            StepKind::Closed { closed } => self.expect_closed(closed),
            StepKind::Pushes { pushes } => self.expect_pushes(pushes),
            StepKind::Mirror { mirror } => self.expect_mirror(mirror),
        }
    }

    fn times(&self, written: Option<&serde_json::Value>) -> Checked<u64> {
        written.map_or(Ok(1), |times| self.variables.count(times))
    }

    fn restart(&mut self, case: &Case) -> Checked {
        self.connections.clear();
        *self.fixture = Fixture::spawn(self.options, case.profile)
            .map_err(|error| failure(format!("could not start the fixture again: {error}")))?;
        self.fixture.await_listener(self.options)?;
        self.await_first_frame()?;
        self.set_up(&case.scene)
    }
}
