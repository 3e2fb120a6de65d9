//! Who gets in: the checks on a WebSocket handshake.

use std::net::IpAddr;
use std::sync::Arc;

use constant_time_eq::constant_time_eq;
use gua_protocol::{environment, limits};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_tungstenite::tungstenite::handshake::server::{ErrorResponse, Request};
use tokio_tungstenite::tungstenite::http::uri::Authority;
use tokio_tungstenite::tungstenite::http::{HeaderValue, StatusCode, header};

pub(super) struct Gate {
    token: Option<String>,
    allowed_origins: Vec<String>,
    seats: Arc<Semaphore>,
}

/// A client's place, until it is dropped.
pub(super) struct Admission {
    pub has_origin: bool,
    _seat: OwnedSemaphorePermit,
}

impl Gate {
    pub fn new(token: Option<String>, allowed_origins: Vec<String>) -> Self {
        Self { token, allowed_origins, seats: Arc::new(Semaphore::new(limits::MAX_CONNECTIONS)) }
    }

    pub fn admit(&self, request: &Request) -> Result<Admission, Box<ErrorResponse>> {
        let forbid = |why: &str| Err(refusal(StatusCode::FORBIDDEN, why));
        let (hosts, origins) =
            (request.headers().get_all(header::HOST), request.headers().get_all(header::ORIGIN));

        // A web page can reach this port under its own name, by pointing that name at 127.0.0.1.
        if hosts.iter().next().is_none() || !hosts.iter().all(is_loopback) {
            return forbid("the Host is not a loopback name or address");
        }
        if !origins.iter().all(|origin| self.allowed_origins.iter().any(|it| origin == it)) {
            return forbid(&format!("the Origin is not in {}", environment::ALLOWED_ORIGINS));
        }
        let path = request.uri().path().trim_matches('/');
        if self.token.as_ref().is_some_and(|it| !constant_time_eq(it.as_bytes(), path.as_bytes())) {
            return forbid("the URL does not end in this game's token");
        }
        let seat = Arc::clone(&self.seats).try_acquire_owned().map_err(|_| {
            let why = format!("the game has {} clients already", limits::MAX_CONNECTIONS);
            refusal(StatusCode::SERVICE_UNAVAILABLE, &why)
        })?;
        Ok(Admission { has_origin: origins.iter().next().is_some(), _seat: seat })
    }
}

fn is_loopback(host: &HeaderValue) -> bool {
    Authority::try_from(host.as_bytes()).is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost")
            || name.parse().is_ok_and(|it: IpAddr| it.is_loopback())
    })
}

fn refusal(status: StatusCode, why: &str) -> Box<ErrorResponse> {
    let mut response = ErrorResponse::new(Some(why.to_owned()));
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_LENGTH, why.len().into());
    Box::new(response)
}
