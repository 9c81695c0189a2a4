//! What each square leads to, in words.

use crate::coach::Values;
use crate::text::words::{capitalized, counted, joined};

/// Beyond this many, the squares of one value are counted and not named.
const MOST_NAMED: usize = 12;

/// A line for each value, the best first.
pub fn list(Values { mover, moves }: &Values) -> String {
    let lines = moves.chunk_by(|a, b| a.1.words(*mover) == b.1.words(*mover)).map(|alike| {
        let squares = match alike.len() {
            ..=MOST_NAMED => joined(alike.iter().map(|(square, _)| square), ", "),
            many => counted(many as u64, "square"),
        };
        format!("{}: {squares}\n", capitalized(alike[0].1.words(*mover)))
    });
    lines.collect()
}
