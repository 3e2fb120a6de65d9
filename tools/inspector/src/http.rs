//! Guards every request, and answers it with a file of the page or with the page's socket.
//!
//! The path is the token and nothing else, as on a game's bridge, so the query names the file.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use gua_client::protocol::limits;
use gua_discovery::gate::{Denial, Gate};
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use crate::{FindGame, page};

/// Pages at once. Each takes three of the game's connections, and tests need some too.
pub const MAX_PAGES: usize = 8;
/// `accept` fails again at once while the process is out of descriptors.
const ACCEPT_RETRY: Duration = Duration::from_millis(50);
/// Cookies do not keep to a port, so other local servers' come along.
const MAX_HEAD_BYTES: usize = 64 * 1024;

/// Should a game's text ever get into the page as markup, it could still run and fetch nothing.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'";
const PRECAUTIONS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

type Response = hyper::Response<Full<Bytes>>;

struct Server {
    gate: Gate,
    seats: Arc<Semaphore>,
    find_game: FindGame,
}

pub async fn listen(
    listener: std::net::TcpListener,
    gate: Gate,
    find_game: FindGame,
) -> io::Result<()> {
    let listener = TcpListener::from_std(listener)?;
    let server = Arc::new(Server { gate, seats: Arc::new(Semaphore::new(MAX_PAGES)), find_game });
    let mut sockets = JoinSet::new();
    loop {
        tokio::select! {
            Some(_) = sockets.join_next() => {}
            accepted = listener.accept(), if sockets.len() < limits::MAX_CONNECTIONS => {
                match accepted {
                    Ok((socket, _)) => drop(sockets.spawn(Arc::clone(&server).serve(socket))),
                    Err(_) => sleep(ACCEPT_RETRY).await,
                }
            }
        }
    }
}

impl Server {
    async fn serve(self: Arc<Self>, socket: TcpStream) -> anyhow::Result<()> {
        socket.set_nodelay(true)?;
        let service =
            service_fn(|request| std::future::ready(Ok::<_, Infallible>(self.answer(request))));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(Duration::from_millis(limits::HANDSHAKE_TIMEOUT_MS))
            .max_buf_size(MAX_HEAD_BYTES)
            .serve_connection(TokioIo::new(socket), service);
        Ok(connection.with_upgrades().await?)
    }

    fn answer(&self, request: Request<Incoming>) -> Response {
        if let Err(denial) = self.gate.check(&request) {
            return refusal(StatusCode::FORBIDDEN, explain(denial));
        }
        if request.method() != Method::GET {
            return refusal(StatusCode::METHOD_NOT_ALLOWED, "Only GET is served.");
        }
        if request.headers().contains_key(header::UPGRADE) {
            return self.open_socket(request);
        }
        let (kind, text) = match request.uri().query() {
            None => ("text/html; charset=utf-8", include_str!("../page/index.html")),
            Some("icon.svg") => ("image/svg+xml", include_str!("../page/icon.svg")),
            Some("page.css") => ("text/css", include_str!("../generated/page.css")),
            Some("page.js") => ("text/javascript", include_str!("../generated/page.js")),
            Some(_) => return refusal(StatusCode::NOT_FOUND, "There is no such file."),
        };
        document(kind, text)
    }

    fn open_socket(&self, request: Request<Incoming>) -> Response {
        let Ok(response) = create_response_with_body(&request, Full::default) else {
            return refusal(StatusCode::BAD_REQUEST, "That is not a WebSocket handshake.");
        };
        let Ok(seat) = Arc::clone(&self.seats).try_acquire_owned() else {
            return refusal(StatusCode::SERVICE_UNAVAILABLE, "Too many pages are open.");
        };
        let find_game = Arc::clone(&self.find_game);
        tokio::spawn(async move {
            if let Ok(socket) = hyper::upgrade::on(request).await {
                page::serve(TokioIo::new(socket), find_game).await;
            }
            drop(seat);
        });
        response
    }
}

fn explain(denial: Denial) -> &'static str {
    match denial {
        Denial::Host => "The Host is not a loopback name or address.",
        Denial::Origin => "The Origin is not the Inspector's own.",
        Denial::Token => {
            "Open the whole address that `gua inspect` printed. Each start has a new token."
        }
    }
}

fn document(kind: &'static str, text: &'static str) -> Response {
    let mut response = Response::new(text.into());
    let headers = PRECAUTIONS.into_iter().chain([(header::CONTENT_TYPE, kind)]);
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// It ends the connection, so that a stranger cannot keep a socket by asking again.
fn refusal(status: StatusCode, why: &'static str) -> Response {
    let mut response = document("text/plain; charset=utf-8", why);
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    response
}
