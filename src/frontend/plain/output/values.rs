//! What each square leads to, in words.

use crate::coach::Values;
use crate::text::words::{capitalized, counted, joined};

/// If more squares than this have one value, they are counted and not named.
const MAX_NAMED: usize = 12;

/// Writes a line for each value, the best first, with the squares that have it.
pub fn list(values: &Values) -> String {
    let mover = values.mover;
    let mut text = String::new();
    for alike in values.moves.chunk_by(|(_, a), (_, b)| a.words(mover) == b.words(mover)) {
        let (_, worth) = alike[0];
        let squares = if alike.len() <= MAX_NAMED {
            joined(alike.iter().map(|(square, _)| square), ", ")
        } else {
            counted(alike.len() as u64, "square")
        };
        text += &format!("{}: {squares}\n", capitalized(worth.words(mover)));
    }
    text
}
