//! The types and commands of Gua's protocol, generated from the spec.
