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

fn small_boards(game: &Game) -> String {
    let mut text = String::new();
    for board in SmallBoard::all(game.rules()) {
        match game.small_board_outcome(board.first) {
            Some(Outcome::Win(mark)) => text += &format!("{board} is won by {mark}\n"),
            Some(Outcome::Draw) => text += &format!("{board} is drawn\n"),
            None => {}
        }
    }
    match SmallBoard::open(game)[..] {
        [] => text,
        [board] => text + &format!("Play in {board}\n"),
        _ => text + "Play in any open board\n",
    }
}
