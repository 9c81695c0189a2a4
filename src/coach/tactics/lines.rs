//! Lines that are nearly made, found by looking at the board and not by searching.
//!
//! A *run* is a straight stretch of squares, whatever stands on them.

use std::ops::Range;

use tictactoe::{Game, Mark, Outcome, Rules, Square, Stones};

use crate::play::SmallBoard;

/// The offset from one square of a run to the next.
#[derive(Clone, Copy)]
pub struct Direction {
    right: i8,
    down: i8,
}

/// The four directions of a line: along a row, down a column, and down each diagonal.
pub const DIRECTIONS: [Direction; 4] = [
    Direction { right: 1, down: 0 },
    Direction { right: 0, down: 1 },
    Direction { right: 1, down: 1 },
    Direction { right: -1, down: 1 },
];

/// Returns the one free square of a run whose other squares are all held by `mark`.
pub fn gap_in(game: &Game, mark: Mark, run: &[Square]) -> Option<Square> {
    let lacking = only_one(run, |square| game.mark_at(square) != Some(mark))?;
    game.mark_at(lacking).is_none().then_some(lacking)
}

/// Returns the gap in a run, provided that the rules would count the line that filling it makes.
fn completing_gap(game: &Game, mark: Mark, run: &[Square]) -> Option<Square> {
    let gap = gap_in(game, mark, run)?;
    let counts = match game.stones() {
        Some(stones) => completes(&stones, mark, gap, run),
        None => can_hold_a_line(game, run),
    };
    counts.then_some(gap)
}

/// Whether a `mark` on `gap` would complete a line along `run`, and not just in another direction.
pub fn completes(stones: &Stones, mark: Mark, gap: Square, run: &[Square]) -> bool {
    let lines = stones.lines_completed(mark, gap);
    run.iter().all(|square| lines.contains(square))
}

/// Returns the lines through `square` that `mark` could complete with one move.
pub fn nearly_made(game: &Game, mark: Mark, square: Square) -> Vec<Vec<Square>> {
    let mut lines = runs_through(game.rules(), square, game.rules().line_length());
    lines.retain(|line| completing_gap(game, mark, line).is_some());
    lines
}

/// Returns the lines through `square` that `mark` could still complete, as the other player has no
/// mark on them.
pub fn lines_open_to(game: &Game, mark: Mark, square: Square) -> Vec<Vec<Square>> {
    let is_opponents = |&square: &Square| game.mark_at(square) == Some(mark.opponent());
    let mut lines = runs_through(game.rules(), square, game.rules().line_length());
    lines.retain(|line| can_hold_a_line(game, line) && !line.iter().any(is_opponents));
    lines
}

/// Returns the free squares that would complete a line for `mark`, in reading order.
pub fn completing_squares(game: &Game, mark: Mark) -> Vec<Square> {
    let mut squares = Vec::new();
    for run in all_runs(game.rules(), game.rules().line_length(), 1) {
        squares.extend(completing_gap(game, mark, &run));
    }
    squares.sort_unstable();
    squares.dedup();
    squares
}

/// Returns the open small boards that would complete a line of boards for `mark`.
pub fn completing_boards(game: &Game, mark: Mark) -> Vec<SmallBoard> {
    let rules = game.rules();
    let Some(side) = rules.small_board_side() else {
        return Vec::new();
    };

    // Squares that are a small board's side apart lie on neighbouring small boards.
    let mut gaps = Vec::new();
    for run in all_runs(rules, side, side as i8) {
        let is_not_won = |square| game.small_board_outcome(square) != Some(Outcome::Win(mark));
        if let Some(lacking) = only_one(&run, is_not_won)
            && game.small_board_outcome(lacking).is_none()
        {
            gaps.push(lacking);
        }
    }
    SmallBoard::holding(rules, gaps.into_iter())
}

/// Whether marks on this run would count as a line. In Ultimate, the run must lie within one open
/// small board.
fn can_hold_a_line(game: &Game, run: &[Square]) -> bool {
    let board_of = |square| SmallBoard::around(game.rules(), square);
    let is_on_one_board = run.iter().all(|&square| board_of(square) == board_of(run[0]));
    is_on_one_board && game.small_board_outcome(run[0]).is_none()
}

/// Returns the square of `run` that passes `test`, if exactly one does.
fn only_one(run: &[Square], test: impl Fn(Square) -> bool) -> Option<Square> {
    let mut passing = run.iter().copied().filter(|&square| test(square));
    let first = passing.next()?;
    passing.next().is_none().then_some(first)
}

/// Returns every run on the board that has `length` squares, each `stride` from the one before.
pub fn all_runs(rules: Rules, length: u8, stride: i8) -> Vec<Vec<Square>> {
    let mut runs = Vec::new();
    for start in rules.squares() {
        for Direction { right, down } in DIRECTIONS {
            let direction = Direction { right: right * stride, down: down * stride };
            runs.extend(run_at(rules, start, direction, 0..length as i8));
        }
    }
    runs
}

/// Returns every run of `length` squares that includes `square`.
pub fn runs_through(rules: Rules, square: Square, length: u8) -> Vec<Vec<Square>> {
    DIRECTIONS
        .into_iter()
        .flat_map(|direction| runs_along(rules, square, direction, length))
        .collect()
}

/// Returns the runs of `length` squares that include `square`, in one direction.
pub fn runs_along(
    rules: Rules,
    square: Square,
    direction: Direction,
    length: u8,
) -> Vec<Vec<Square>> {
    let length = length as i8;
    let mut runs = Vec::new();
    for behind in 0..length {
        runs.extend(run_at(rules, square, direction, -behind..length - behind));
    }
    runs
}

/// Returns the squares at each of `distances` from `origin`, if all of them are on the board.
fn run_at(
    rules: Rules,
    origin: Square,
    direction: Direction,
    distances: Range<i8>,
) -> Option<Vec<Square>> {
    let mut run = Vec::with_capacity(distances.len());
    for distance in distances {
        let column = origin.column().checked_add_signed(direction.right * distance)?;
        let row = origin.row().checked_add_signed(direction.down * distance)?;
        let square = Square::new(column, row).filter(|&square| rules.contains(square))?;
        run.push(square);
    }
    Some(run)
}
