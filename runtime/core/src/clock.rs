//! The virtual clock, for game logic that is written against it.

use gua_protocol::{ClockError, ClockState, ClockStatus, limits};

const DEFAULT_STEP_MS: f64 = 1000.0 / 60.0;

/// One step for the game to take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockStep {
    /// How far the clock moved.
    pub delta_ms: f64,
    /// Whether it ends its run.
    pub is_final: bool,
    /// Work that was scheduled under another generation is void.
    pub generation: u64,
}

/// A clock that moves in steps, which the game takes one by one.
#[derive(Default)]
pub struct Clock {
    installed: Option<Installed>,
    generation: u64,
    last_operation: u64,
    /// Its steps have all been taken.
    stepped_operation: u64,
    /// And a frame has shown their effect.
    completed_operation: u64,
}

struct Installed {
    is_paused: bool,
    now_ms: f64,
    default_step_ms: f64,
    run: Option<Run>,
}

struct Run {
    start_ms: f64,
    end_ms: f64,
    step_ms: f64,
    steps: u32,
    taken: u32,
}

impl Run {
    /// Worked out from the start, so that rounding does not add up.
    fn time_after(&self, steps: u32) -> f64 {
        if steps == self.steps {
            self.end_ms
        } else {
            self.start_ms + f64::from(steps) * self.step_ms
        }
    }
}

impl Clock {
    /// Starts the clock, running.
    pub fn install(&mut self, now_ms: f64, step_ms: Option<f64>) -> Result<(), ClockError> {
        let default_step_ms = step_ms.unwrap_or(DEFAULT_STEP_MS);
        let after_a_step = now_ms + default_step_ms;
        if !(now_ms >= 0.0 && after_a_step > now_ms && after_a_step.is_finite()) {
            return Err(ClockError::InvalidDuration);
        } else if self.installed.is_some() {
            return Err(ClockError::InvalidState);
        }
        self.installed = Some(Installed { is_paused: false, now_ms, default_step_ms, run: None });
        self.generation += 1;
        Ok(())
    }

    /// Pauses or resumes. Refused while time is pending.
    pub fn set_paused(&mut self, is_paused: bool) -> Result<(), ClockError> {
        self.idle()?.is_paused = is_paused;
        Ok(())
    }

    /// Queues time on the paused clock, and returns the number of the operation.
    pub fn run_for(&mut self, duration_ms: f64, step_ms: Option<f64>) -> Result<u64, ClockError> {
        self.queue(duration_ms, step_ms, true)
    }

    /// Queues real time that has passed on the running clock.
    pub fn advance(&mut self, duration_ms: f64) -> Result<(), ClockError> {
        self.queue(duration_ms, None, false).map(drop)
    }

    /// Moves the clock by one step of the queued time.
    pub fn take_step(&mut self) -> Option<ClockStep> {
        let clock = self.installed.as_mut()?;
        let run = clock.run.as_mut()?;
        run.taken += 1;
        let before = std::mem::replace(&mut clock.now_ms, run.time_after(run.taken));
        let is_final = run.taken == run.steps;
        if is_final {
            clock.run = None;
            self.stepped_operation = self.last_operation;
        }
        Some(ClockStep { delta_ms: clock.now_ms - before, is_final, generation: self.generation })
    }

    /// The result of `get_clock`.
    pub fn status(&self) -> ClockStatus {
        let clock = self.installed.as_ref();
        ClockStatus {
            schema_version: ClockStatus::SCHEMA_VERSION,
            installed: clock.is_some(),
            state: if self.is_paused() { ClockState::Paused } else { ClockState::Running },
            now_ms: clock.map_or(0.0, |it| it.now_ms),
            default_step_ms: clock.map_or(DEFAULT_STEP_MS, |it| it.default_step_ms),
            pending_ms: clock
                .and_then(|it| Some(it.run.as_ref()?.end_ms - it.now_ms))
                .unwrap_or(0.0),
            generation: self.generation,
            completed_operation_sequence: self.completed_operation,
        }
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.installed.as_ref().is_some_and(|clock| clock.is_paused)
    }

    /// Whether a frame has shown all the time that was ever queued.
    pub(crate) fn has_caught_up(&self) -> bool {
        self.completed_operation == self.last_operation
    }

    pub(crate) fn note_frame(&mut self) {
        self.completed_operation = self.stepped_operation;
    }

    pub(crate) fn reset(&mut self) {
        self.installed = None;
        self.generation += 1;
        self.stepped_operation = self.last_operation;
        self.note_frame();
    }

    fn idle(&mut self) -> Result<&mut Installed, ClockError> {
        let clock = self.installed.as_mut().ok_or(ClockError::NotInstalled)?;
        if clock.run.is_some() { Err(ClockError::InvalidState) } else { Ok(clock) }
    }

    fn queue(
        &mut self,
        duration_ms: f64,
        step_ms: Option<f64>,
        when_paused: bool,
    ) -> Result<u64, ClockError> {
        let is_positive = |ms: f64| ms > 0.0 && ms.is_finite();
        if !(duration_ms == 0.0 || is_positive(duration_ms)) || !step_ms.is_none_or(is_positive) {
            return Err(ClockError::InvalidDuration);
        }
        let clock = self.idle()?;
        if clock.is_paused != when_paused {
            return Err(ClockError::InvalidState);
        }
        clock.run = plan(clock.now_ms, duration_ms, step_ms.unwrap_or(clock.default_step_ms))?;
        let has_steps = clock.run.is_some();
        self.last_operation += 1;
        if !has_steps {
            self.stepped_operation = self.last_operation;
        }
        Ok(self.last_operation)
    }
}

fn plan(start_ms: f64, duration_ms: f64, step_ms: f64) -> Result<Option<Run>, ClockError> {
    // 0.3 / 0.1 is not quite 3, and must not gain or lose a sliver of a step.
    let exact = duration_ms / step_ms;
    let is_whole = (exact - exact.round()).abs() <= 8.0 * f64::EPSILON * exact;
    let steps = if is_whole { exact.round() } else { exact.ceil() };
    if steps > limits::MAX_CLOCK_STEPS as f64 {
        return Err(ClockError::ExecutionLimit);
    } else if duration_ms == 0.0 {
        return Ok(None);
    }
    let run = Run {
        start_ms,
        end_ms: start_ms + duration_ms,
        step_ms,
        steps: (steps as u32).max(1),
        taken: 0,
    };
    // Floats are coarsest at the end, so if a step moves the clock there, every step does.
    let last_start = run.time_after(run.steps - 1);
    let moves =
        run.end_ms > last_start && (run.steps == 1 || step_ms >= last_start.next_up() - last_start);
    if moves && run.end_ms.is_finite() { Ok(Some(run)) } else { Err(ClockError::InvalidDuration) }
}
