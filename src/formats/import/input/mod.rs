//! Prepares raw input for the parsers: its encoding, its comments and the limits on its size.

pub mod encoding;
