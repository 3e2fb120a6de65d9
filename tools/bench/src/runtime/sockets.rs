//! What clients on the bridge cost the game's thread.

use std::io::Read;
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gua_protocol::CommandKind;
use serde_json::{Value, json};

use super::frames::publish;
use crate::clients::wire::Wire;
use crate::gauges::{median, seconds, with_memory_taken};
use crate::library::Runtime;
use crate::report::Cost;
use crate::scene::{Change, Scene, Shape};

const STALL: Duration = Duration::from_secs(5);
const FRAME: Duration = Duration::from_micros(16_667);

/// Connects and sends the command so many times. What comes back is left on the socket.
fn ask(url: &str, command: CommandKind, fields: &Value, times: usize) -> Result<TcpStream> {
    let mut wire = Wire::connect(url)?;
    (0..times).try_for_each(|_| wire.send(command, fields))?;
    Ok(wire.into_stream())
}

/// Reads all that the client is sent, and counts the bytes.
fn drain(mut client: TcpStream) -> Arc<AtomicU64> {
    let received = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&received);
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = client.read(&mut buffer) {
            counter.fetch_add(count as u64, Ordering::Relaxed);
        }
    });
    received
}

/// Publishes at 60 Hz, and returns the time that each frame took.
fn play(runtime: &Runtime, scene: &mut Scene, duration: Duration) -> Result<Vec<f64>> {
    let (start, mut times) = (Instant::now(), Vec::new());
    while start.elapsed() < duration {
        scene.advance(Change::Labels);
        let time = seconds(|| scene.publish(runtime))?;
        times.push(time);
        thread::sleep(FRAME.saturating_sub(Duration::from_secs_f64(time)));
    }
    Ok(times)
}

/// A listening game of 1,000 nodes that is past its first frames.
fn running_game(runtime: &Runtime) -> Result<(Scene, String)> {
    let (mut scene, url) = (Scene::new(Shape::Bushy, 1_000), runtime.start_bridge()?);
    play(runtime, &mut scene, FRAME * 3)?;
    Ok((scene, url))
}

pub fn publish_to_a_client(runtime: &Runtime) -> Result<f64> {
    let received = drain(ask(&runtime.start_bridge()?, CommandKind::GetVersion, &json!({}), 1)?);
    let cost = publish(runtime, Shape::Bushy, 1_000, Change::Labels)?;
    ensure!(received.load(Ordering::Relaxed) > 0, "the client was not served");
    Ok(cost.seconds)
}

/// At 60 Hz, so that each client is sent each frame. Gua sends them without being asked.
pub fn publish_to_subscribers(runtime: &Runtime, clients: usize) -> Result<Cost> {
    let (mut scene, url) = running_game(runtime)?;
    let (mut times, bytes) = with_memory_taken(|| {
        let subscribe = |_| ask(&url, CommandKind::SubscribeTree, &json!({}), 1).map(drain);
        let counters = (0..clients).map(subscribe).collect::<Result<Vec<_>>>()?;
        play(runtime, &mut scene, FRAME * 15)?;
        counters.iter().for_each(|received| received.store(0, Ordering::Relaxed));
        let times = play(runtime, &mut scene, FRAME * 30)?;
        ensure!(
            counters.iter().all(|it| it.load(Ordering::Relaxed) > 0),
            "a client was not served"
        );
        Ok(times)
    })?;
    Ok(Cost { bytes: Some(bytes), ..median(&mut times).into() })
}

/// The pattern has no literal to skip ahead to, and nothing matches it.
pub fn publish_to_a_pattern(runtime: &Runtime, count: usize) -> Result<Cost> {
    let locator = json!({ "name": r"^(\w+\s+){2,9}\p{Lu}", "match": "regex" });
    let mut wire = Wire::connect(&runtime.start_bridge()?)?;
    wire.send(CommandKind::Wait, &json!({ "until": { "locator": locator }, "timeoutMs": 60_000 }))?;
    wire.call(CommandKind::GetVersion, &json!({}))?;
    let cost = publish(runtime, Shape::Bushy, count, Change::Labels)?;
    // Had the wait ended, its reply would come first.
    wire.call(CommandKind::GetVersion, &json!({}))?;
    Ok(cost)
}

pub fn sent_unasked(runtime: &Runtime) -> Result<f64> {
    let (mut scene, url) = running_game(runtime)?;
    let (received, start) = (drain(Wire::connect(&url)?.into_stream()), Instant::now());
    play(runtime, &mut scene, Duration::from_secs(2))?;
    Ok(received.load(Ordering::Relaxed) as f64 / start.elapsed().as_secs_f64())
}

pub fn worst_frame(runtime: &Runtime) -> Result<f64> {
    let (mut scene, _) = running_game(runtime)?;
    Ok(play(runtime, &mut scene, STALL)?.into_iter().fold(0.0, f64::max))
}

/// The client asks for more trees than the socket can hold, reads none, and then leaves.
pub fn worst_stalled_frame(runtime: &Runtime) -> Result<f64> {
    let (mut scene, url) = running_game(runtime)?;
    let client = ask(&url, CommandKind::GetUiTree, &json!({}), 200)?;
    thread::spawn(move || {
        thread::sleep(STALL);
        drop(client);
    });
    Ok(play(runtime, &mut scene, STALL)?.into_iter().fold(0.0, f64::max))
}
