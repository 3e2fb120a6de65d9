//! However `gua run` ends, nothing that it started goes on.

use std::fs::{self, File};
use std::io::Read;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::harness::{Outcome, User};

/// Runs the form through a wrapper with a child that ignores SIGTERM, then sends `gua run` the
/// signal.
///
/// Every process inherits a pipe, so the pipe's end shows that the last of them is gone.
fn end_by(signal: Signal) -> Option<i32> {
    let user = User::new();
    Outcome::of(&mut user.command("mkfifo", &["alive"])).succeeded();
    let (alive, (gone, all_gone)) = (user.path("alive"), mpsc::channel());
    thread::spawn(move || gone.send(File::open(alive).unwrap().read_to_end(&mut Vec::new())));
    let wrapper =
        r#"exec 9>alive; (trap '' TERM; sleep 600) & "$0" run --headless --in-place game"#;
    let mut game = user.start(&["--", "sh", "-c", wrapper, env!("CARGO_BIN_EXE_gua")]);
    user.expect_said("nothing");
    assert!(all_gone.try_recv().is_err());

    kill_process(Pid::from_child(&game.child), signal).unwrap();
    let status = game.child.wait().unwrap();
    all_gone.recv_timeout(Duration::from_secs(60)).expect("a process was left behind").unwrap();
    user.gua(&["tree"]).failed(2, "no game is running");
    assert_eq!(fs::read_dir(user.path("temp")).unwrap().count(), 0);
    status.code()
}

#[test]
fn an_interrupt_ends_every_process_and_counts_as_done() {
    assert_eq!(end_by(Signal::INT), Some(0));
}

#[test]
fn a_kill_that_cannot_be_handled_also_ends_every_process() {
    assert_eq!(end_by(Signal::KILL), None);
}
