//! The gua command.
