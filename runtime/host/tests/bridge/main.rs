//! The bridge's promises, over real sockets, with a game running frames on a thread of its own.

mod admission;
mod bad_clients;
mod game;
mod life;
