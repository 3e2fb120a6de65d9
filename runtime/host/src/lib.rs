//! The runtime that an engine adapter embeds: the core and its WebSocket bridge.
