//! Our private properties, which say what SGF has no way to. Other programs ignore them, but may
//! use the same names, so a value has to match too.

/// The cause of an ending that `RE` cannot express: an agreed draw, an abandoned game, or the kind
/// of a bot's forfeit.
pub const CAUSE: &str = "XE";

/// Marks the game's last move, where that is not the end of the first branch. On the root, it marks
/// a free analysis.
pub const END_OF_GAME: &str = "XL";
pub const END_OF_GAME_VALUE: &str = "last";

/// Says that the set-up stones are a start position, and are not moves in any order. In Ultimate, a
/// colon and a point of the small board to play in may follow: `XS[start:dd]`.
pub const START: &str = "XS";
pub const START_VALUE: &str = "start";
