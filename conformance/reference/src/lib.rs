//! The reference adapter: a small widget set on the runtime.
