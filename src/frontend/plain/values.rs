//! What each square leads to, in words.

use std::cmp::Reverse;

use tictactoe::{Analysis, Game, Outcome, Value};

use crate::text::words::{capitalized, counted, joined, prospect};

/// Beyond this many, the squares of one value are counted and not named.
const MOST_NAMED: usize = 12;

/// A line for each value, the best first.
pub fn list(game: &Game, analysis: &Analysis) -> String {
    let Some(mover) = game.to_move() else { return String::new() };
    let merit = |value: Option<Value>| match value
        .map(|value| (value.outcome(), i32::from(value.plies())))
    {
        Some((Outcome::Win(winner), plies)) if winner == mover => (3, -plies),
        None => (2, 0),
        Some((Outcome::Draw, _)) => (1, 0),
        Some((Outcome::Win(_), plies)) => (0, plies),
    };
    let mut moves = Vec::from_iter(analysis.moves());
    moves.sort_by_key(|&(_, value)| Reverse(merit(value)));
    let lines = moves.chunk_by(|a, b| merit(a.1) == merit(b.1)).map(|alike| {
        let value = alike[0].1.map_or("not proven".into(), |value| prospect(value, mover));
        let squares = match alike.len() {
            ..=MOST_NAMED => joined(alike.iter().map(|(square, _)| square), ", "),
            many => counted(many as u64, "square"),
        };
        format!("{}: {squares}\n", capitalized(value))
    });
    lines.collect()
}
