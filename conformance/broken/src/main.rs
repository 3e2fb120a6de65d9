//! Runs one fixture for the suite's own tests: a broken adapter, or a process that misbehaves.

use std::convert::Infallible;
use std::fs::File;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::{self, Command, Stdio};
use std::{env, fs, thread};

use anyhow::{Context, Result, bail};
use gua_broken::{Broken, Idle};
use gua_host::Runtime;
use gua_host::protocol::{AdapterRequest, environment};
use gua_reference::{Adapter, Faithful, Fixture, Game, Headless};

/// Does something drastic in place of pressing the button `quit`.
struct OnQuit(fn() -> !);

impl Adapter for OnQuit {
    fn answer(&mut self, runtime: &Runtime, game: &mut Game, request: AdapterRequest) {
        if request.node_id.as_deref() == Some("quit") {
            self.0();
        }
        Faithful.answer(runtime, game, request);
    }
}

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    if arguments == [gua_conformance::CLIENT_ARGUMENT] {
        return Ok(gua_conformance::run_client()?);
    }
    match behave(&arguments)? {}
}

fn behave(arguments: &[&str]) -> Result<Infallible> {
    Ok(match *arguments {
        ["faithful"] => Fixture::new(Faithful).serve()?,
        ["headless"] => Fixture::new(Headless).serve()?,
        ["idle"] => Fixture::new(Idle).serve()?,
        ["speaks-no-websocket"] => babble()?,
        ["crashes"] => Fixture::new(OnQuit(crash)).serve()?,
        ["hangs"] => Fixture::new(OnQuit(hang)).serve()?,
        ["fails-to-start"] => crash(),
        ["never-listens"] => hang(),
        ["says", text] => say(text)?,
        ["has-a-child", lock, ref behaviour @ ..] => {
            start_child(lock)?;
            behave(behaviour)?
        }
        ["child", lock] => {
            let file = File::create(lock)?;
            file.lock()?;
            println!("locked");
            hang()
        }
        [fault] => Fixture::new(Broken::named(fault).context("there is no such fault")?).serve()?,
        _ => bail!("name one fault"),
    })
}

fn crash() -> ! {
    eprintln!("the engine ran out of <memory>");
    process::exit(3)
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}

/// Starts a process that holds a lock on a file for as long as it lives.
fn start_child(lock: &str) -> Result<()> {
    let mut command = Command::new(env::current_exe()?);
    let child = command.args(["child", lock]).stdout(Stdio::piped()).spawn()?;
    Ok(child.stdout.context("it was piped")?.read_exact(&mut [0; "locked\n".len()])?)
}

fn listen() -> Result<TcpListener> {
    let port: u16 = env::var(environment::BRIDGE_PORT)?.parse()?;
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, port))?)
}

/// Answers the handshake with bytes that are no HTTP.
fn babble() -> Result<Infallible> {
    let listener = listen()?;
    loop {
        let (mut stream, _) = listener.accept()?;
        let _ =
            stream.read(&mut [0; 4096]).and_then(|_| stream.write_all(b"\xff\x00 hello\r\n\r\n"));
    }
}

/// Answers every message with the same text.
fn say(text: &str) -> Result<Infallible> {
    let manifest = r#"{ "sceneVersion": 1, "name": "Parrot", "roles": [], "features": [] }"#;
    fs::write(env::var(environment::FIXTURE_MANIFEST)?, manifest)?;
    let listener = listen()?;
    loop {
        if let Ok(mut socket) = tungstenite::accept(listener.accept()?.0) {
            while socket.read().is_ok() && socket.send(text.into()).is_ok() {}
        }
    }
}
