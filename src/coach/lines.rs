//! Lines that lack one mark, found by looking and not by searching.

use tictactoe::{Game, Mark, Outcome, Square};

use crate::play::SmallBoard;

const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// Every run of `length` squares, `stride` apart, in a straight line on the board.
fn runs(game: &Game, length: u8, stride: i8) -> impl Iterator<Item = Vec<Square>> {
    let rules = game.rules();
    let run = move |start: Square, (right, down): (i8, i8)| {
        let at = |step: i8| {
            let column = start.column().checked_add_signed(right * step * stride)?;
            let row = start.row().checked_add_signed(down * step * stride)?;
            Square::new(column, row).filter(|&square| rules.contains(square))
        };
        (0..length as i8).map(at).collect::<Option<Vec<_>>>()
    };
    rules
        .squares()
        .flat_map(move |start| DIRECTIONS.into_iter().filter_map(move |way| run(start, way)))
}

/// Every place where a line of marks can stand. In Ultimate those are within the open small boards.
pub fn lines(game: &Game) -> impl Iterator<Item = Vec<Square>> {
    let rules = game.rules();
    runs(game, rules.line_length(), 1).filter(move |line| {
        let board = SmallBoard::around(rules, line[0]);
        line.iter().all(|&square| SmallBoard::around(rules, square) == board)
            && game.small_board_outcome(line[0]).is_none()
    })
}

/// The free squares that would complete a line for `mark`, in reading order.
pub fn completing_squares(game: &Game, mark: Mark) -> Vec<Square> {
    the_gaps(lines(game), |square| game.mark_at(square).map(|holder| holder == mark))
}

/// The open small boards that would complete a line of boards for `mark`.
pub fn completing_boards(game: &Game, mark: Mark) -> Vec<SmallBoard> {
    let Some(side) = game.rules().small_board_side() else { return Vec::new() };
    let is_won = |square| game.small_board_outcome(square).map(|end| end == Outcome::Win(mark));
    SmallBoard::holding(game.rules(), the_gaps(runs(game, side, side as i8), is_won).into_iter())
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
