//! Limits on the size and nesting of a game's text, with the error for each.

/// The most bytes in a game's text.
pub const MAX_GAME_BYTES: usize = 1024 * 1024;

pub const TOO_LARGE: &str = "it is over 1 MiB, which is too long for a game";

/// The deepest nesting of variations that is allowed.
pub const MAX_NESTING: usize = 1000;

pub const TOO_DEEP: &str = "it is nested over 1,000 levels deep";
