//! Prepares raw input for the parsers: its encoding, its comments and the limits on its size.

pub mod cleanup;
pub mod encoding;
pub mod limits;
