//! A board as lines of ASCII.

use tictactoe::{Game, Rules, Square};

use crate::text::captions::{forbidden, small_boards};
use crate::text::fouls::{FORBIDDEN_SIGN, foul_by_mover};
use crate::text::words::{column_letter, joined};

/// Draws the board with its letters and numbers. In Ultimate, `#` and `=` set the small boards
/// apart, and the closed ones are listed below. So are the forbidden points under renju.
pub fn grid(game: &Game) -> String {
    let rules = game.rules();
    let margin = " ".repeat(rules.height().to_string().len());
    let letters = joined((0..rules.width()).map(column_letter), "   ");

    let mut text = format!("{margin}   {letters}\n");
    for row in 0..rules.height() {
        text += &format!("{margin} {}\n", line_above(rules, row));
        text += &format!("{:>width$} {}\n", row + 1, cells(game, row), width = margin.len());
    }
    text += &format!("{margin} {}\n", line_above(rules, rules.height()));
    text + &small_boards(game) + &forbidden(game)
}

/// Whether a small board begins at this column or row.
fn starts_a_small_board(rules: Rules, index: u8) -> bool {
    rules.small_board_side().is_some_and(|side| index.is_multiple_of(side))
}

fn line_above(rules: Rules, row: u8) -> String {
    let segment = if starts_a_small_board(rules, row) { "===+" } else { "---+" };
    format!("+{}", segment.repeat(rules.width().into()))
}

fn cells(game: &Game, row: u8) -> String {
    let rules = game.rules();
    let wall_before = |column| if starts_a_small_board(rules, column) { '#' } else { '|' };
    let mut text = String::new();
    for column in 0..rules.width() {
        text.push(wall_before(column));
        text.extend(Square::new(column, row).map(|square| cell(game, square)));
    }
    text.push(wall_before(rules.width()));
    text
}

fn cell(game: &Game, square: Square) -> String {
    match game.mark_at(square) {
        Some(mark) => format!(" {mark} "),
        None if foul_by_mover(game, square).is_some() => format!(" {FORBIDDEN_SIGN} "),
        None => "   ".into(),
    }
}
