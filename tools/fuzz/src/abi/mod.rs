//! The C ABI's calls, in any order and from several threads, with null pointers, short structs and
//! text that is not UTF-8. Every argument keeps the ABI's contract, and nothing more.

mod caller;
mod life;

use std::ffi::{CStr, c_char, c_int};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use caller::{Caller, Wild, wild_struct};
use gua_runtime::structs::*;
use gua_runtime::*;

use crate::Dice;
use crate::documents::assert_valid;

type Call = fn(&mut Caller);
type Copier = unsafe extern "C" fn(Option<&gua_runtime_t>, *mut c_char, c_int) -> c_int;

macro_rules! wild_call {
    ($function:ident: $($parameter:tt)*) => {
        #[allow(unused_unsafe, unused_variables, reason = "some calls are safe, or take nothing")]
        |caller| {
            // SAFETY: a `Wild` value keeps the contract until the caller forgets it.
            unsafe { $function($(<$parameter as Wild>::wild(caller)),*) };
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/abi.rs"));

const DOCUMENTS: [(Copier, &str); 6] = [
    (gua_runtime_copy_diagnostics_json, "Diagnostics"),
    (gua_runtime_copy_player_ui_tree_json, "UiTree"),
    (gua_runtime_copy_world_object_tree_json, "WorldObjectTree"),
    (gua_runtime_copy_player_world_object_tree_json, "WorldObjectTree"),
    (gua_runtime_copy_game_input_actions_json, "InputActionMap"),
    (gua_runtime_observe_copy_enums_json, "EnumDefinitions"),
];

static WAS_CALLED: [AtomicBool; CALLS.len()] = [const { AtomicBool::new(false) }; _];

/// Whether any run in this process has called the export of this name.
pub fn was_called(export: &str) -> bool {
    let index = CALLS.iter().position(|(name, _)| *name == export);
    index.is_some_and(|index| WAS_CALLED[index].load(Ordering::Relaxed))
}

/// Makes calls on one runtime, checks its documents, and destroys it as it then is.
pub fn calls(dice: &mut Dice) {
    let discovery = life::discovery_folder();
    let runtime = life::Handle::new();
    let others: Vec<u8> =
        if dice.one_in(8) { (0..512).map(|_| dice.any()).collect() } else { vec![] };
    thread::scope(|scope| {
        for bytes in others.chunks(256) {
            scope.spawn(|| make_calls(&runtime, &mut Dice::new(bytes), usize::MAX));
        }
        make_calls(&runtime, dice, usize::MAX);
    });
    check_documents(&runtime);
    drop(runtime);
    if discovery.exists() {
        fs::remove_dir(discovery).expect("no destroyed runtime is still announced");
    }
}

fn check_documents(runtime: &gua_runtime_t) {
    for (copy, definition) in DOCUMENTS {
        // SAFETY: the buffer is null or as large as is said.
        let text = unsafe {
            let size = copy(Some(runtime), std::ptr::null_mut(), 0);
            let mut text = vec![0_u8; size as usize];
            copy(Some(runtime), text.as_mut_ptr().cast(), size);
            text
        };
        if let Ok(text) = CStr::from_bytes_until_nul(&text) {
            assert_valid(definition, &serde_json::from_slice(text.to_bytes()).expect("it is JSON"));
        }
    }
}

fn make_calls(runtime: &gua_runtime_t, dice: &mut Dice, most: usize) {
    let mut index = 0;
    for _ in 0..most {
        if dice.is_spent() {
            break;
        }
        // The header keeps together the calls that belong together.
        index = if dice.one_in(4) {
            dice.below(CALLS.len())
        } else {
            (index + CALLS.len() + dice.below(7) - 3) % CALLS.len()
        };
        WAS_CALLED[index].store(true, Ordering::Relaxed);
        CALLS[index].1(&mut Caller::new(runtime, dice));
    }
}
