//! Launches games and drives them over Gua's protocol.
