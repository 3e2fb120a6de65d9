//! What the process has open is counted, so this test has the process to itself.

#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "the bridge's tests use the rest")]
#[path = "bridge/game.rs"]
mod game;

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use game::{Client, open_socket, port_of};
use gua_host::{BridgeOptions, Runtime};
use serde_json::json;

fn threads_and_descriptors() -> [usize; 2] {
    ["/proc/self/task", "/proc/self/fd"].map(|folder| fs::read_dir(folder).unwrap().count())
}

#[test]
fn a_thousand_starts_and_stops_leave_no_thread_descriptor_port_or_announcement() {
    let folder = tempfile::tempdir().unwrap();
    let before = threads_and_descriptors();
    let mut runtime = Runtime::new();
    let mut port = 0;
    for round in 0..1000 {
        // Every other start is on the port of the one before, which must be free again.
        let discovery_dir = Some(folder.path().into());
        let options =
            BridgeOptions { port: port * (round % 2), discovery_dir, ..Default::default() };
        let url = runtime.start_bridge(options).unwrap();
        port = port_of(&url);

        let _silent = open_socket(&url).unwrap();
        let mut client = Client::connect(&url, &[]).unwrap();
        client.send(&json!({ "type": "get_logs" }));
        assert_eq!(client.receive()["ok"], true);
        client.send(&json!({ "type": "wait", "until": { "screen": "never" } }));
        assert!(threads_and_descriptors()[0] > before[0]);
        match round % 3 {
            0 => runtime = Runtime::new(),
            _ => runtime.stop_bridge(),
        }
    }
    // The kernel lists a thread for a moment after it has been joined.
    for _ in 0..500 {
        if threads_and_descriptors() != before {
            sleep(Duration::from_millis(10));
        }
    }
    assert_eq!(threads_and_descriptors(), before);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
