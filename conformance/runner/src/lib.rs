//! Checks an adapter against the spec, over a socket.
