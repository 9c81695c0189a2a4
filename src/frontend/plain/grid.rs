//! A board as lines of ASCII.

use tictactoe::{Game, Outcome, Square};

use crate::play::SmallBoard;
use crate::text::words::{column_letter, joined};

/// The labelled grid. Small boards are set apart by `#` and `=`, and the closed ones are listed.
pub fn grid(game: &Game) -> String {
    let rules = game.rules();
    let digits = rules.height().to_string().len();
    let is_edge = |line: u8| rules.small_board_side().is_some_and(|side| line.is_multiple_of(side));
    let rule = |row: u8| {
        let cell = if is_edge(row) { "===+" } else { "---+" };
        format!("{:digits$} +{}\n", "", cell.repeat(rules.width().into()))
    };
    let wall = |column: u8| if is_edge(column) { '#' } else { '|' };

    let letters = joined((0..rules.width()).map(column_letter), "   ");
    let mut text = format!("{:digits$}   {letters}\n{}", "", rule(0));
    for row in 0..rules.height() {
        text += &format!("{:>digits$} {}", row + 1, wall(0));
        for column in 0..rules.width() {
            let mark = Square::new(column, row).and_then(|square| game.mark_at(square));
            text += &format!(" {:1} {}", joined(mark, ""), wall(column + 1));
        }
        text += &format!("\n{}", rule(row + 1));
    }
    text + &small_boards(game)
}

pub fn small_boards(game: &Game) -> String {
    let all = SmallBoard::all(game.rules()).into_iter();
    all.map(|board| closed_board(game, board)).chain([next_board(game)]).collect()
}

pub fn closed_board(game: &Game, board: SmallBoard) -> String {
    match game.small_board_outcome(board.first) {
        Some(Outcome::Win(mark)) => format!("{board} is won by {mark}\n"),
        Some(Outcome::Draw) => format!("{board} is drawn\n"),
        None => String::new(),
    }
}

pub fn next_board(game: &Game) -> String {
    match SmallBoard::open(game)[..] {
        [] => String::new(),
        [board] => format!("Play in {board}\n"),
        _ => "Play in any open board\n".into(),
    }
}
