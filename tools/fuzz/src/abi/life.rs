//! The calls that wild arguments alone cannot make safely: those that own the handle, wait as long
//! as they are told to, or open a port.

use std::ffi::c_int;
use std::net::{Ipv4Addr, TcpListener};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, process, ptr, thread};

use gua_protocol::environment;
use gua_runtime::*;

use super::caller::{Caller, Wild};
use super::make_calls;

/// A wait of up to this many milliseconds is left to run out.
const BRIEF_MS: f64 = 0.1;
/// Only a wait that cannot be woken lasts this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Where bridges are announced, which is a folder only while they are. The first call also has
/// every later bridge take a free port, and freeze an engine that can be stepped.
pub fn discovery_folder() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = tempfile::tempdir().expect("there is a temporary folder").path().to_owned();
        // SAFETY: no thread of a run has started, and the harness's threads run no C that reads these.
        unsafe {
            env::set_var(environment::DISCOVERY_DIR, &folder);
            env::set_var(environment::BRIDGE_PORT, "0");
            env::set_var(environment::FROZEN, "1");
        }
        folder
    });
    &FOLDER
}

/// A runtime from `create`, until `destroy`.
pub struct Handle(*mut gua_runtime_t);

// SAFETY: any thread may call a runtime, or destroy it.
unsafe impl Send for Handle {}
// SAFETY: as above.
unsafe impl Sync for Handle {}

impl Handle {
    pub fn new() -> Self {
        Self(gua_runtime_create())
    }
}

impl Deref for Handle {
    type Target = gua_runtime_t;

    fn deref(&self) -> &gua_runtime_t {
        // SAFETY: it lives until the drop.
        unsafe { self.0.as_ref() }.expect("a runtime was created")
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // SAFETY: nothing borrows it any more, so no call overlaps this one.
        unsafe { gua_runtime_destroy(self.0) }
    }
}

/// A second runtime lives beside the first for a few calls, and may end on another thread.
pub fn create(caller: &mut Caller) {
    let (runtime, calls) = (Handle::new(), caller.dice.below(8));
    make_calls(&runtime, caller.dice, calls);
    if caller.dice.one_in(2) {
        thread::spawn(move || drop(runtime)).join().expect("no panic leaves an export");
    }
}

/// The one handle that can be destroyed at any time. [`Handle`] destroys the others.
pub fn destroy(_: &mut Caller) {
    // SAFETY: any pointer may be null.
    unsafe { gua_runtime_destroy(ptr::null_mut()) }
}

/// On a free port, on one that this process has taken, or on a number that is no port.
pub fn start_inspector_bridge(caller: &mut Caller) {
    let runtime = Wild::wild(caller);
    let refuses = |port| assert_eq!(gua_runtime_start_inspector_bridge(runtime, port), 0, "{port}");
    match caller.dice.below(4) {
        3 => refuses(*caller.dice.pick(&[-1, 1 << 16, c_int::MIN, c_int::MAX])),
        2 => {
            let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a port is free");
            refuses(taken.local_addr().expect("it is bound").port().into());
        }
        _ => _ = gua_runtime_start_inspector_bridge(runtime, 0),
    }
}

pub fn rest(caller: &mut Caller) {
    wait(caller, |runtime, milliseconds| gua_runtime_rest(runtime, milliseconds));
}

/// Only a frozen engine waits, and chance alone would hardly ever freeze one.
pub fn may_run_frame(caller: &mut Caller) {
    let runtime = Some(caller.runtime);
    if caller.dice.one_in(2) {
        // SAFETY: the text is terminated.
        unsafe { gua_runtime_set_adapter_hooks(runtime, c"engine_step".as_ptr()) };
        gua_runtime_start_inspector_bridge(runtime, 0);
        gua_runtime_may_run_frame(runtime, 0.0);
    }
    wait(caller, |runtime, patience| _ = gua_runtime_may_run_frame(runtime, patience));
}

/// However long a wait was to be, it must end once there is something for the game to do.
fn wait(caller: &mut Caller, call: fn(Option<&gua_runtime_t>, f64)) {
    let (runtime, milliseconds) = (Wild::wild(caller), caller.dice.number() / 100.0);
    if milliseconds <= BRIEF_MS {
        return call(runtime, milliseconds);
    }
    thread::scope(|scope| {
        let (waiter, began) = (scope.spawn(|| call(runtime, milliseconds)), Instant::now());
        let pause = || thread::sleep(Duration::from_micros(200));
        pause();
        while !waiter.is_finished() {
            // Other threads may undo any of this, so it is done until the waiter has seen it.
            gua_runtime_stop_inspector_bridge(runtime);
            gua_runtime_set_player_screenshot_enabled(runtime, 1);
            let mut capture = 0;
            // SAFETY: the id is a local.
            unsafe { gua_runtime_enqueue_screenshot_request(runtime, u64::MAX, &mut capture) };
            pause();
            gua_runtime_cancel_screenshot_request(runtime, capture);
            if began.elapsed() > PATIENCE {
                // A panic would wait for the waiter.
                eprintln!("a wait of {milliseconds} ms could not be woken");
                process::abort();
            }
        }
    });
}
