//! A runtime in a library that is loaded at run time, through the calls that Gua v0.18 has too.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gua_protocol::ObservationProfile;
use gua_runtime::structs::{gua_event_t, gua_node_descriptor_v3_t, gua_selector_v1_t};
use libloading::Library;

type Handle = *mut c_void;

/// One runtime, and the functions that the benchmark calls on it.
pub struct Runtime {
    handle: Handle,
    destroy: unsafe extern "C" fn(Handle),
    start_bridge: unsafe extern "C" fn(Handle, c_int) -> c_int,
    bridge_url: unsafe extern "C" fn(Handle) -> *const c_char,
    begin_frame: unsafe extern "C" fn(Handle, *const c_char),
    register_node: unsafe extern "C" fn(Handle, *const gua_node_descriptor_v3_t) -> c_int,
    end_frame: unsafe extern "C" fn(Handle),
    copy_tree: unsafe extern "C" fn(Handle, *mut u8, c_int) -> c_int,
    query: unsafe extern "C" fn(Handle, *const gua_selector_v1_t, *mut u8, c_int) -> c_int,
    click_steps: [unsafe extern "C" fn(Handle, *const c_char) -> c_int; 3],
    poll_event: unsafe extern "C" fn(Handle, *mut gua_event_t) -> c_int,
    library: Library,
}

/// # Safety
/// `F` is the signature of the function `gua_runtime_<name>`.
unsafe fn function<F: Copy>(library: &Library, name: &str) -> Result<F> {
    let name = format!("gua_runtime_{name}");
    // SAFETY: the caller names the signature.
    let symbol = unsafe { library.get::<F>(name.as_str()) };
    Ok(*symbol.with_context(|| format!("the library has no {name}"))?)
}

impl Runtime {
    pub fn load(path: &Path) -> Result<Self> {
        // SAFETY: the user vouches that the library has Gua's C ABI, whose signatures these are.
        // The function pointers live beside the library that they point into.
        unsafe {
            let library =
                Library::new(path).with_context(|| format!("cannot load {}", path.display()))?;
            let handle = function::<unsafe extern "C" fn() -> Handle>(&library, "create")?();
            ensure!(!handle.is_null(), "the library made no runtime");
            Ok(Self {
                handle,
                destroy: function(&library, "destroy")?,
                start_bridge: function(&library, "start_inspector_bridge")?,
                bridge_url: function(&library, "inspector_bridge_url")?,
                begin_frame: function(&library, "begin_frame")?,
                register_node: function(&library, "register_node_v3")?,
                end_frame: function(&library, "end_frame")?,
                copy_tree: function(&library, "copy_ui_tree_json")?,
                query: function(&library, "query_nodes_json")?,
                click_steps: [
                    function(&library, "enqueue_click")?,
                    function(&library, "consume_click_request")?,
                    function(&library, "emit_click")?,
                ],
                poll_event: function(&library, "poll_event")?,
                library,
            })
        }
    }

    pub fn serve_players(&self) -> Result<()> {
        type Set = unsafe extern "C" fn(Handle, c_int) -> c_int;
        // SAFETY: that is its signature, and the handle is live.
        let is_set = unsafe {
            let set = function::<Set>(&self.library, "set_observation_profile")?;
            set(self.handle, ObservationProfile::Player.code()) == 1
        };
        ensure!(is_set, "the profile was refused");
        Ok(())
    }

    /// Listens on a free port, and returns the URL.
    pub fn start_bridge(&self) -> Result<String> {
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        // SAFETY: the handle is live, and the URL is copied before the next start or stop.
        unsafe {
            let started = (self.start_bridge)(self.handle, port.into());
            ensure!(started == 1, "the bridge did not start");
            Ok(CStr::from_ptr((self.bridge_url)(self.handle)).to_str()?.to_owned())
        }
    }

    /// # Safety
    /// The descriptors' strings are alive.
    pub unsafe fn publish(&self, nodes: &[gua_node_descriptor_v3_t]) -> Result<()> {
        // SAFETY: the handle is live, and the caller keeps the strings so.
        unsafe {
            (self.begin_frame)(self.handle, c"benchmark".as_ptr());
            for node in nodes {
                ensure!((self.register_node)(self.handle, node) == 1, "a node was refused");
            }
            (self.end_frame)(self.handle);
        }
        Ok(())
    }

    /// The tree as JSON, in a buffer that must be large enough.
    pub fn tree_json<'b>(&self, buffer: &'b mut [u8]) -> &'b [u8] {
        // SAFETY: the handle is live, and the size is the buffer's.
        let needed = unsafe { (self.copy_tree)(self.handle, buffer.as_mut_ptr(), size(buffer)) };
        &buffer[..needed as usize - 1]
    }

    /// The matches as JSON, in a buffer that must be large enough.
    pub fn query<'b>(&self, query: &Query, buffer: &'b mut [u8]) -> &'b [u8] {
        let selector = gua_selector_v1_t {
            struct_size: size_of::<gua_selector_v1_t>() as u32,
            role: query.role.as_ptr(),
            name: query.name.as_ptr(),
            parent_id: query.parent_id.as_ptr(),
            ..Default::default()
        };
        // SAFETY: the handle and the selector's strings are live, and the size is the buffer's.
        let needed =
            unsafe { (self.query)(self.handle, &selector, buffer.as_mut_ptr(), size(buffer)) };
        &buffer[..needed as usize - 1]
    }

    /// Queues a click, takes it, completes it and polls its event.
    pub fn click(&self, id: &CStr) -> bool {
        let mut event = gua_event_t { r#type: 0, node_id: [0; 128] };
        // SAFETY: the handle, the id and the event are live.
        unsafe {
            self.click_steps.iter().all(|step| step(self.handle, id.as_ptr()) == 1)
                && (self.poll_event)(self.handle, &mut event) == 1
        }
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        // SAFETY: the handle is live, and this is its last use.
        unsafe { (self.destroy)(self.handle) }
    }
}

/// A selector. An empty string is no criterion.
#[derive(Default)]
pub struct Query<'a> {
    pub role: &'a CStr,
    pub name: &'a CStr,
    pub parent_id: &'a CStr,
}

fn size(buffer: &[u8]) -> c_int {
    buffer.len().try_into().unwrap_or(c_int::MAX)
}
