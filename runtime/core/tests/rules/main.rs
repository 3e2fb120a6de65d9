//! The core's promises, checked through its public API with time as an argument.

mod actions;
mod arcade;
mod captures;
mod embargo;
mod engine;
mod frames;
mod haste;
mod holds;
mod input;
mod locators;
mod noninterference;
mod observe;
mod own_secrets;
mod patterns;
mod player;
mod properties;
mod pump;
mod pushes;
mod requests;
mod reset;
mod secrets;
mod selectors;
mod sharing;
mod spatial;
mod table;
mod world;
