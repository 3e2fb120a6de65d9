//! Every rule of the runtime, with no socket, thread or clock.
