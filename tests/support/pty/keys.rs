//! The bytes that a terminal sends for each key.

pub const ENTER: &str = "\r";
pub const ESC: &str = "\x1b";
pub const SPACE: &str = " ";
pub const BACKSPACE: &str = "\x7f";

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";

pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";
pub const CTRL_L: &str = "\x0c";
pub const CTRL_S: &str = "\x13";
pub const CTRL_Z: &str = "\x1a";

// The game's default keys, named after what they do.
pub const TYPE_A_SQUARE: &str = "/";
pub const UNDO: &str = "u";
pub const REDO: &str = "r";
pub const TIP: &str = "t";
pub const VALUES: &str = "v";
pub const PAUSE: &str = "e";
pub const HELP: &str = "?";
pub const QUIT: &str = "q";
pub const NEXT_MISTAKE: &str = "n";
pub const STEP_BACK: &str = ",";
pub const STEP_FORWARD: &str = ".";
pub const SHARE: &str = "c";

/// A letter that is bound to no action by default.
pub const UNBOUND: &str = "x";
