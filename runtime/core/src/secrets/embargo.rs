//! The wait for the next UI frame, which may show that what came before it repeats a secret.

use std::time::Duration;

use gua_protocol::limits;

/// Whether something is kept from clients for now.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Embargo {
    #[default]
    None,
    /// Its time starts to run when the session next knows the time.
    Begun,
    Until(Duration),
}

impl Embargo {
    pub fn is_on(self) -> bool {
        self != Self::None
    }

    pub fn begin(&mut self) {
        if !self.is_on() {
            *self = Self::Begun;
        }
    }

    /// The log of a game that has stopped must still be read.
    pub fn advance(&mut self, now: Duration) {
        *self = match *self {
            Self::Begun => Self::Until(now + Duration::from_millis(limits::CATCH_UP_TIMEOUT_MS)),
            Self::Until(end) if now >= end => Self::None,
            same => same,
        };
    }

    pub fn deadline(self) -> Option<Duration> {
        match self {
            Self::None => None,
            Self::Begun => Some(Duration::ZERO),
            Self::Until(end) => Some(end),
        }
    }
}
