//! Measures the runtime beside any other library with the same ABI.
