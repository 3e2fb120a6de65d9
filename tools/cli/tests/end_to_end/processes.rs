//! However `gua run` ends, nothing that it started goes on.

use std::fs::{self, File};
use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::harness::{Outcome, User};

const AMPLE: Duration = Duration::from_secs(60);

/// Makes the pipe `alive`. Its end shows that the last process which had it open is gone.
fn watch_pipe(user: &User) -> Receiver<usize> {
    Outcome::of(&mut user.command("mkfifo", &["alive"])).succeeded();
    let (alive, (gone, all_gone)) = (user.path("alive"), mpsc::channel());
    thread::spawn(move || {
        gone.send(File::open(alive).unwrap().read_to_end(&mut Vec::new()).unwrap())
    });
    all_gone
}

/// Runs the form through a wrapper with a child that ignores SIGTERM, then sends `gua run` the
/// signal. Every process inherits the pipe.
fn end_by(signal: Signal) -> Option<i32> {
    let user = User::new();
    let all_gone = watch_pipe(&user);
    let wrapper =
        r#"exec 9>alive; (trap '' TERM; sleep 600) & "$0" run --headless --in-place game"#;
    let mut game = user.start(&["--", "sh", "-c", wrapper, env!("CARGO_BIN_EXE_gua")]);
    user.expect_said("nothing");
    assert!(all_gone.try_recv().is_err());

    kill_process(Pid::from_child(&game.child), signal).unwrap();
    let status = game.child.wait().unwrap();
    all_gone.recv_timeout(AMPLE).expect("a process was left behind");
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

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_ends_the_wait_for_another_launchs_import() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let user = User::new();
    let mut first = user.start(&["--headless", "game"]);
    user.gua(&["click", "--name", "Quit"]).succeeded();
    first.child.wait().unwrap();
    let copy = fs::read_dir(user.path("home/gua/projects")).unwrap().next().unwrap().unwrap();
    let importing = File::open(copy.path().join("lock")).unwrap();
    importing.lock().unwrap();

    let mut run = user.gua_command(&["run", "--headless", "game"]);
    let mut run = run.stderr(Stdio::piped()).spawn().unwrap();
    let (pid, stderr) = (Pid::from_child(&run), run.stderr.take().unwrap());
    let (said, lines) = mpsc::channel();
    thread::spawn(move || BufReader::new(stderr).lines().try_for_each(|it| said.send(it.unwrap())));
    let waiting = lines.recv_timeout(AMPLE).unwrap_or_default();
    kill_process(pid, Signal::INT).unwrap();
    let stopped = lines.recv_timeout(AMPLE).unwrap_or_default();
    run.kill().and_then(|()| run.wait()).unwrap();

    assert!(waiting.starts_with("Waiting for another launch"), "{waiting}");
    assert!(stopped.contains("stopped before the game was ready"), "{stopped}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_with_a_session_of_its_own_ends_with_its_game_and_with_no_other() {
    let child = r#"func _ready() -> void:
	OS.create_process("sh", ["-c", 'exec 9>"$0/alive"; echo >"$0/begun"; sleep 120', OS.get_cmdline_user_args()[0]])"#;
    let start = || {
        let user = User::new();
        user.edit("game/form.gd", "func _ready() -> void:", child);
        let gone = watch_pipe(&user);
        Outcome::of(&mut user.command("mkfifo", &["begun"])).succeeded();
        let home = user.path("").display().to_string();
        let game = user.start(&["--headless", "--in-place", "game", "--", "++", &home]);
        fs::read(user.path("begun")).unwrap();
        (user, game, gone)
    };
    let ((quitter, _quitting, first_gone), (_user, killed, second_gone)) = (start(), start());

    quitter.gua(&["click", "--name", "Quit"]).succeeded();
    first_gone.recv_timeout(AMPLE).expect("the child outlived a game that quit");
    assert!(second_gone.try_recv().is_err());
    drop(killed);
    second_gone.recv_timeout(AMPLE).expect("the child outlived a `gua run` that was killed");
}
