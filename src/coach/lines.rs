//! Lines that are nearly made, found by looking and not by searching.

use tictactoe::{Game, Mark, Outcome, Rules, Square};

use crate::play::SmallBoard;

type Direction = (i8, i8);
const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The squares so many `steps` from one, if all are on the board.
fn run(
    rules: Rules,
    from: Square,
    (right, down): Direction,
    steps: std::ops::Range<i8>,
) -> Option<Vec<Square>> {
    let at = |step: i8| {
        let column = from.column().checked_add_signed(right * step)?;
        let row = from.row().checked_add_signed(down * step)?;
        Square::new(column, row).filter(|&square| rules.contains(square))
    };
    steps.map(at).collect()
}

/// Every run of `length` squares, `stride` apart, in a straight line on the board.
fn runs(rules: Rules, length: u8, stride: i8) -> impl Iterator<Item = Vec<Square>> {
    let ways = DIRECTIONS.map(|(right, down)| (right * stride, down * stride));
    rules.squares().flat_map(move |start| {
        ways.into_iter().filter_map(move |way| run(rules, start, way, 0..length as i8))
    })
}

fn runs_through(rules: Rules, square: Square, length: u8) -> impl Iterator<Item = Vec<Square>> {
    let places =
        DIRECTIONS.into_iter().flat_map(move |way| (0..length as i8).map(move |back| (way, back)));
    places.filter_map(move |(way, back)| run(rules, square, way, -back..length as i8 - back))
}

/// Whether a line of marks can stand here. In Ultimate that is within an open small board.
fn is_place_for_line(game: &Game, run: &[Square]) -> bool {
    let board = |square| SmallBoard::around(game.rules(), square);
    run.iter().all(|&square| board(square) == board(run[0]))
        && game.small_board_outcome(run[0]).is_none()
}

/// The one free square of a run that is otherwise `mark`'s.
pub fn gap_in(game: &Game, mark: Mark, run: &[Square]) -> Option<Square> {
    let mut others = run.iter().copied().filter(|&square| game.mark_at(square) != Some(mark));
    others.next().filter(|&gap| game.mark_at(gap).is_none() && others.next().is_none())
}

/// The lines through a square that `mark` could complete with one move.
pub fn nearly_made(game: &Game, mark: Mark, square: Square) -> Vec<Vec<Square>> {
    let runs = runs_through(game.rules(), square, game.rules().line_length());
    runs.filter(|run| is_place_for_line(game, run) && gap_in(game, mark, run).is_some()).collect()
}

/// The runs through a square in which one more of `mark` would make a line that can be completed at
/// either end. In gomoku, these are the open threes.
pub fn open_runs(game: &Game, mark: Mark, square: Square) -> Vec<Vec<Square>> {
    let is_open = |run: &Vec<Square>| match &run[..] {
        [first, inside @ .., last] => {
            [first, last].iter().all(|&&end| game.mark_at(end).is_none())
                && gap_in(game, mark, inside).is_some()
        }
        _ => false,
    };
    runs_through(game.rules(), square, game.rules().line_length() + 1).filter(is_open).collect()
}

/// The free squares that would complete a line for `mark`, in reading order.
pub fn completing_squares(game: &Game, mark: Mark) -> Vec<Square> {
    let lines = runs(game.rules(), game.rules().line_length(), 1)
        .filter(|run| is_place_for_line(game, run));
    the_gaps(lines, |square| game.mark_at(square).map(|holder| holder == mark))
}

/// The open small boards that would complete a line of boards for `mark`.
pub fn completing_boards(game: &Game, mark: Mark) -> Vec<SmallBoard> {
    let Some(side) = game.rules().small_board_side() else { return Vec::new() };
    let is_won = |square| game.small_board_outcome(square).map(|end| end == Outcome::Win(mark));
    SmallBoard::holding(
        game.rules(),
        the_gaps(runs(game.rules(), side, side as i8), is_won).into_iter(),
    )
}

/// The one free place of each line that is otherwise held. `is_held` is `None` where it is free.
fn the_gaps(
    lines: impl Iterator<Item = Vec<Square>>,
    is_held: impl Fn(Square) -> Option<bool>,
) -> Vec<Square> {
    let gap = |mut line: Vec<Square>| {
        line.retain(|&square| is_held(square) != Some(true));
        (line.len() == 1 && is_held(line[0]).is_none()).then(|| line[0])
    };
    let mut gaps = Vec::from_iter(lines.filter_map(gap));
    gaps.sort_unstable();
    gaps.dedup();
    gaps
}
