//! What a run shows before its report: each failure as it comes, and how far it has got. A terminal
//! gets a counter, and a log a line for each area.

use std::io::{IsTerminal, Write, stderr};

use gua_conformance::{CaseResult, Status, Summary};

use crate::terminal;

/// The counter is padded to this, so that it covers the one before.
const COUNTER_WIDTH: usize = 60;

#[derive(Default)]
pub struct Progress {
    done: usize,
    area: String,
    so_far: Summary,
}

impl Progress {
    pub fn start() -> Self {
        draw("Starting the fixture");
        Self::default()
    }

    pub fn show(&mut self, case: &CaseResult, total: usize) {
        if case.area() != self.area {
            if self.done > 0 && self.so_far.skipped < self.done && !stderr().is_terminal() {
                terminal::note(&self.counter(total));
            }
            case.area().clone_into(&mut self.area);
        }
        self.done += 1;
        self.so_far.count(case.status);
        if let Some(failure) = case.failure.as_ref().filter(|_| case.status == Status::Failed) {
            self.clear();
            terminal::note(&format!("failed: {}\n  {:.200}", case.id, failure.message));
        }
        draw(&self.counter(total));
    }

    pub fn clear(&self) {
        draw("");
    }

    fn counter(&self, total: usize) -> String {
        format!("[{}/{total}] {}", self.done, self.so_far)
    }
}

fn draw(line: &str) {
    if stderr().is_terminal() {
        // Progress is a courtesy: a run goes on without it.
        let _ = write!(stderr(), "\r{line:<COUNTER_WIDTH$}\r");
    }
}
