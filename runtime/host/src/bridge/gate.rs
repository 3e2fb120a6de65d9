//! Who gets in: a WebSocket handshake that passes the checks, while there is a seat.

use std::sync::Arc;

use gua_discovery::gate::{self, Denial};
use gua_protocol::{environment, limits};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_tungstenite::tungstenite::handshake::server::{ErrorResponse, Request};
use tokio_tungstenite::tungstenite::http::{StatusCode, header};

pub(super) struct Gate {
    checks: gate::Gate,
    seats: Arc<Semaphore>,
}

/// A client's place, until it is dropped.
pub(super) struct Admission {
    pub has_origin: bool,
    _seat: OwnedSemaphorePermit,
}

impl Gate {
    pub fn new(token: Option<String>, allowed_origins: Vec<String>) -> Self {
        let checks = gate::Gate { token, allowed_origins };
        Self { checks, seats: Arc::new(Semaphore::new(limits::MAX_CONNECTIONS)) }
    }

    pub fn admit(&self, request: &Request) -> Result<Admission, Box<ErrorResponse>> {
        self.checks
            .check(request)
            .map_err(|denial| refusal(StatusCode::FORBIDDEN, &explain(denial)))?;
        let seat = Arc::clone(&self.seats).try_acquire_owned().map_err(|_| {
            let why = format!("the game has {} clients already", limits::MAX_CONNECTIONS);
            refusal(StatusCode::SERVICE_UNAVAILABLE, &why)
        })?;
        Ok(Admission { has_origin: request.headers().contains_key(header::ORIGIN), _seat: seat })
    }
}

fn explain(denial: Denial) -> String {
    match denial {
        Denial::Host => "the Host is not a loopback name or address".to_owned(),
        Denial::Origin => format!("the Origin is not in {}", environment::ALLOWED_ORIGINS),
        Denial::Token => "the URL does not end in this game's token".to_owned(),
    }
}

fn refusal(status: StatusCode, why: &str) -> Box<ErrorResponse> {
    let mut response = ErrorResponse::new(Some(why.to_owned()));
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_LENGTH, why.len().into());
    Box::new(response)
}
