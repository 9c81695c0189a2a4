//! A board as lines of ASCII.

use tictactoe::{Game, Outcome, Rules, Square};

use crate::play::SmallBoard;
use crate::text::endings::boards_won;
use crate::text::fouls::{FORBIDDEN_SIGN, forbidden_points, foul_by_mover};
use crate::text::words::{column_letter, joined};

/// Draws the board with its letters and numbers. In Ultimate, `#` and `=` set the small boards apart,
/// and the closed ones are listed below. So are the forbidden points under renju.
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

/// Returns a line that lists the points forbidden to the player to move, if there are any.
pub fn forbidden(game: &Game) -> String {
    let points = forbidden_points(game);
    if points.is_empty() {
        return String::new();
    }
    let described = points.iter().map(|(square, foul)| format!("{square} ({foul})"));
    format!("Forbidden to X: {}\n", joined(described, ", "))
}

/// Lists the small boards that are closed, and says where to play. Other games have nothing to list.
pub fn small_boards(game: &Game) -> String {
    let mut text = String::new();
    for board in SmallBoard::all(game.rules()) {
        text.extend(closed_board(game, board));
    }
    text + &count_of_boards(game) + &where_to_play(game)
}

/// Returns a line that counts each player's small boards, where that may decide the game.
pub fn count_of_boards(game: &Game) -> String {
    boards_won(game).map(|count| count + "\n").unwrap_or_default()
}

/// Returns a line that says how a small board ended, if it has.
pub fn closed_board(game: &Game, board: SmallBoard) -> Option<String> {
    let line = match game.small_board_outcome(board.first)? {
        Outcome::Win(mark) => format!("{board} is won by {mark}\n"),
        Outcome::Draw => format!("{board} is drawn\n"),
    };
    Some(line)
}

/// Returns a line that names the small board to play on, or nothing if there is no such board.
pub fn where_to_play(game: &Game) -> String {
    match SmallBoard::open(game)[..] {
        [] => String::new(),
        [board] => format!("Play in {board}\n"),
        _ => "Play in any open board\n".into(),
    }
}
