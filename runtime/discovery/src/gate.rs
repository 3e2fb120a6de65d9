//! Who gets in: the checks that a game's bridge and the Inspector's server make on every request.

use std::net::IpAddr;

use constant_time_eq::constant_time_eq;
use http::uri::Authority;
use http::{HeaderValue, Request, header};

/// What a request must show. It has no `Debug`, so that the token cannot be logged by accident.
pub struct Gate {
    /// The path that must be asked for. None lets any path in.
    pub token: Option<String>,
    /// The browser origins that may ask.
    pub allowed_origins: Vec<String>,
}

/// The check that a request failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Denial {
    /// Its `Host` is missing, or is not a loopback name or address.
    Host,
    /// It comes from a web page whose origin is not allowed.
    Origin,
    /// Its path is not the token.
    Token,
}

impl Gate {
    /// Looks only at the request's head.
    pub fn check<Body>(&self, request: &Request<Body>) -> Result<(), Denial> {
        let (hosts, origins) =
            (request.headers().get_all(header::HOST), request.headers().get_all(header::ORIGIN));

        // A web page can reach this port under its own name, by pointing that name at 127.0.0.1.
        if hosts.iter().next().is_none() || !hosts.iter().all(is_loopback) {
            return Err(Denial::Host);
        }
        if !origins.iter().all(|origin| self.allowed_origins.iter().any(|it| origin == it)) {
            return Err(Denial::Origin);
        }
        let path = request.uri().path().trim_matches('/');
        if self.token.as_ref().is_some_and(|it| !constant_time_eq(it.as_bytes(), path.as_bytes())) {
            return Err(Denial::Token);
        }
        Ok(())
    }
}

fn is_loopback(host: &HeaderValue) -> bool {
    Authority::try_from(host.as_bytes()).is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost")
            || name.parse().is_ok_and(|it: IpAddr| it.is_loopback())
    })
}
