//! Real speed under a fixed timestep. With `--fixed-fps` the engine never sleeps, so an idle game
//! would race ahead.

use std::time::{Duration, Instant};

use gua_host::protocol::environment;

pub struct Pacer {
    frame: Duration,
    last_frame: Instant,
}

impl Pacer {
    /// `None` unless the launcher fixed the timestep.
    pub fn from_env() -> Option<Self> {
        let fps: u32 = std::env::var(environment::FIXED_FPS).ok()?.parse().ok()?;
        Some(Self { frame: Duration::from_secs(1).checked_div(fps)?, last_frame: Instant::now() })
    }

    pub fn frame(&self) -> Duration {
        self.frame
    }

    pub fn time_left(&self, now: Instant) -> Duration {
        (self.last_frame + self.frame).saturating_duration_since(now)
    }

    /// Oversleeping is taken off the next rest. Frames that ran early or very late are not made up
    /// for.
    pub fn start_frame(&mut self, now: Instant) {
        let due = self.last_frame + self.frame;
        self.last_frame = if (due..due + self.frame).contains(&now) { due } else { now };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rest_after_a_frame_at(ms: u64) -> u128 {
        let start = Instant::now();
        let mut pacer = Pacer { frame: Duration::from_millis(10), last_frame: start };
        let now = start + Duration::from_millis(ms);
        pacer.start_frame(now);
        pacer.time_left(now).as_millis()
    }

    #[test]
    fn oversleeping_does_not_slow_the_game() {
        assert_eq!(rest_after_a_frame_at(12), 8);
    }

    #[test]
    fn neither_a_sprint_nor_a_stall_is_paid_back() {
        assert_eq!(rest_after_a_frame_at(1), 10);
        assert_eq!(rest_after_a_frame_at(500), 10);
    }
}
