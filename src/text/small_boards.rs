//! Names Ultimate's small boards by where they are.

use tictactoe::Game;

use super::words::{Wording, joined};
use crate::play::SmallBoard;

const PLACES: [[&str; 3]; 3] = [
    ["top left", "top middle", "top right"],
    ["middle left", "centre", "middle right"],
    ["bottom left", "bottom middle", "bottom right"],
];

/// Says where a small board is: `top right`.
pub fn place_of_board(board: SmallBoard) -> &'static str {
    let side = PLACES.len();
    PLACES[usize::from(board.first.row()) / side][usize::from(board.first.column()) / side]
}

/// Names a small board as a person would: `the top right board`.
pub fn name_of_board(board: SmallBoard) -> String {
    names_of_boards(&[board])
}

/// Names one or more small boards: `the top left and centre boards`.
pub fn names_of_boards(boards: &[SmallBoard]) -> String {
    let places: Vec<&str> = boards.iter().copied().map(place_of_board).collect();
    match &places[..] {
        [] => "no board".to_owned(),
        [only] => format!("the {only} board"),
        [others @ .., last] => format!("the {} and {last} boards", joined(others, ", ")),
    }
}

/// Says why the next move of a game has to be on this small board.
pub fn why_that_board(board: SmallBoard, game: &Game) -> Wording {
    let place = place_of_board(board);
    let short = format!("Play {place}");
    let Some(sender) = game.moves().last().and_then(|&square| game.mark_at(square)) else {
        return Wording::same(short);
    };
    Wording::new(format!("{sender} played {place}, so you play in the {place} board."), short)
}
