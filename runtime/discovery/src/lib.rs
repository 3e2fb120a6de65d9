//! How a running game tells this user's tools where it listens.
