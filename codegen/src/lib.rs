//! Generates every language's bindings from the spec.
