//! `tictactoe puzzle --json`.

use std::io::{self, Write};

use serde_json::json;
use tictactoe::Rules;

use super::squares;
use crate::coach::{Puzzle, ThinkOptions, TimeShare};
use crate::frontend::failure::Failure;
use crate::play::Practice;

pub fn puzzle(rules: Rules, options: ThinkOptions) -> Result<(), Failure> {
    let Puzzle { game, wins_in, solutions, .. } = Puzzle::find(
        &Practice::typical(rules),
        options.seed(),
        &options.budget(),
        TimeShare::WHOLE,
    )
    .ok_or_else(|| Failure::Failed(Puzzle::none_found(rules)))?;
    let (board, moves) = (rules.to_string(), squares(game.moves()));
    let puzzle = json!({"board": board, "moves": moves, "wins_in": wins_in, "solutions": squares(&solutions)});
    Ok(writeln!(io::stdout(), "{puzzle}")?)
}
