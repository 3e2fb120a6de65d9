//! libgua_runtime: the C ABI over the runtime.
