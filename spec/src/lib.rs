//! Gua's schemas, command catalog, rules and examples, as data.
