//! Bad input for the runtime. Each target turns any bytes into a run, and panics if a promise
//! breaks: no panic, one reply for each request, only documents that the schemas accept, and no
//! input left held.

mod abi;
mod dice;
mod documents;
mod game;
mod patterns;
mod recordings;
mod wire;

pub use abi::was_called;
pub use dice::Dice;

/// Something to fuzz.
pub type Target = fn(&mut Dice);

/// Every target, by name.
pub const TARGETS: &[(&str, Target)] = &[
    ("requests", wire::requests),
    ("values", wire::values),
    ("spatial", wire::spatial),
    ("patterns", patterns::search),
    ("recordings", recordings::read),
    ("abi", abi::calls),
];

/// The target of this name.
pub fn target(name: &str) -> Option<Target> {
    TARGETS.iter().find(|(known, _)| *known == name).map(|(_, target)| *target)
}
