//! A runtime with a small form, and short ways to call it.

use std::ffi::{CStr, c_char, c_int};
use std::ptr::null_mut;

use gua_runtime::structs::*;
use gua_runtime::*;
use serde_json::Value;

pub type Handle<'a> = Option<&'a gua_runtime_t>;

pub struct Game(*mut gua_runtime_t);

impl Game {
    pub fn empty() -> Self {
        Self(gua_runtime_create())
    }

    pub fn with_a_form() -> Self {
        let game = Self::empty();
        assert!(game.publish(&[
            node("buy", "button"),
            node("name", "textbox"),
            node("list", "list")
        ]));
        game
    }

    pub fn handle(&self) -> Handle<'_> {
        unsafe { self.0.as_ref() }
    }

    pub fn frame(&self, register: impl FnOnce(Handle)) -> bool {
        unsafe { gua_runtime_begin_frame(self.handle(), c"shop".as_ptr()) };
        register(self.handle());
        gua_runtime_publish_frame(self.handle()) == 1
    }

    pub fn publish(&self, nodes: &[gua_node_t]) -> bool {
        self.frame(|runtime| {
            for node in nodes {
                unsafe { gua_runtime_add_node(runtime, node) };
            }
        })
    }

    /// Measures, and then copies into a buffer of exactly that size.
    pub fn copy(&self, copy: impl Fn(Handle, *mut c_char, c_int) -> c_int) -> Option<String> {
        let needed = copy(self.handle(), null_mut(), 0);
        (needed > 0).then(|| {
            let mut buffer = vec![1; needed as usize];
            assert_eq!(copy(self.handle(), buffer.as_mut_ptr(), needed), needed);
            read(&buffer).to_owned()
        })
    }

    pub fn document(
        &self,
        copy: unsafe extern "C" fn(Handle, *mut c_char, c_int) -> c_int,
    ) -> Value {
        parse(self.copy(|runtime, buffer, size| unsafe { copy(runtime, buffer, size) }))
    }

    pub fn nodes(&self) -> Value {
        self.document(gua_runtime_copy_ui_tree_json)["nodes"].take()
    }

    pub fn event(&self, request_id: u64) -> Value {
        parse(self.copy(|runtime, buffer, size| unsafe {
            gua_runtime_poll_event_json(runtime, request_id, buffer, size)
        }))
    }

    pub fn reset(&self, flags: u32) -> gua_reset_report_t {
        let options = gua_reset_options_t { flags, flags_version: 2, ..sized() };
        let mut report = sized();
        unsafe { gua_runtime_reset_context(self.handle(), &options, &mut report) };
        report
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        unsafe { gua_runtime_destroy(self.0) };
    }
}

/// No document reads as null.
pub fn parse(json: Option<String>) -> Value {
    json.map_or(Value::Null, |json| serde_json::from_str(&json).unwrap())
}

/// One of the ABI's structs, all zero but for its `struct_size`.
pub fn sized<T: Copy>() -> T {
    unsafe {
        let mut blank: T = std::mem::zeroed();
        (&raw mut blank).cast::<u32>().write(size_of::<T>() as u32);
        blank
    }
}

pub fn text(text: &str) -> gua_text_t {
    gua_text_t { data: text.as_ptr(), size: text.len() }
}

pub fn node(id: &str, role: &str) -> gua_node_t {
    gua_node_t {
        id: text(id),
        role: text(role),
        label: text(id),
        visible: 1,
        enabled: 1,
        ..sized()
    }
}

pub fn read(buffer: &[c_char]) -> &str {
    assert!(buffer.contains(&0), "the buffer is not terminated");
    unsafe { CStr::from_ptr(buffer.as_ptr()) }.to_str().unwrap()
}
