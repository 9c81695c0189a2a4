//! `tictactoe puzzle --json` prints a puzzle with its solutions.

use std::io;

use tictactoe::Rules;

use crate::coach::{Puzzle, ThinkOptions, TimeShare};
use crate::commands::json::{self, PuzzleReport};
use crate::frontend::failure::Failure;
use crate::play::Practice;

pub fn puzzle(rules: Rules, options: ThinkOptions) -> Result<(), Failure> {
    let practice = Practice::typical(rules);
    let Some(puzzle) = Puzzle::find(&practice, options.seed(), &options.budget(), TimeShare::WHOLE)
    else {
        return Err(Failure::Failed(Puzzle::none_found(rules)));
    };
    json::write_line(&mut io::stdout().lock(), &PuzzleReport::new(&puzzle))?;
    Ok(())
}
