//! A naive reading of Ultimate's large board, and of what a tip says about it in words.

use tictactoe::{Game, Mark, Outcome, Rules, Square};

use super::referee::lines_through;
use crate::play::SmallBoard;

/// The names of the small boards, which are numbered in reading order.
pub const PLACES: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

pub const LINES: [([usize; 3], &str); 8] = [
    ([0, 1, 2], "the top row"),
    ([3, 4, 5], "the middle row"),
    ([6, 7, 8], "the bottom row"),
    ([0, 3, 6], "the left column"),
    ([1, 4, 7], "the middle column"),
    ([2, 5, 8], "the right column"),
    ([0, 4, 8], "a diagonal"),
    ([2, 4, 6], "a diagonal"),
];

pub fn number_at(square: Square) -> usize {
    usize::from(square.row() / 3 * 3 + square.column() / 3)
}

pub fn number_of(board: SmallBoard) -> usize {
    number_at(board.first)
}

pub fn squares_of(board: usize) -> impl Iterator<Item = Square> {
    Rules::ULTIMATE.squares().filter(move |&square| number_at(square) == board)
}

fn outcome_of(game: &Game, board: usize) -> Option<Outcome> {
    game.small_board_outcome(squares_of(board).next().unwrap())
}

pub fn is_open(game: &Game, board: usize) -> bool {
    outcome_of(game, board).is_none()
}

pub fn has_won(game: &Game, mark: Mark, board: usize) -> bool {
    outcome_of(game, board) == Some(Outcome::Win(mark))
}

pub fn can_still_win(game: &Game, mark: Mark, board: usize) -> bool {
    let has_room = |square| {
        let lines = lines_through(game, mark, square);
        game.mark_at(square).is_none()
            && lines.iter().any(|line| line.replace('.', "m").contains("mmm"))
    };
    is_open(game, board) && squares_of(board).any(has_room)
}

/// Returns each line through `board` that `mark` can still complete, as its name and the other
/// boards that it lacks.
fn live_lines(game: &Game, mark: Mark, board: usize) -> Vec<(&'static str, Vec<usize>)> {
    let mut live = Vec::new();
    for (boards, name) in LINES {
        let is_possible = |&at: &usize| has_won(game, mark, at) || can_still_win(game, mark, at);
        if boards.contains(&board) && boards.iter().all(is_possible) {
            let lacking = boards.into_iter().filter(|&at| at != board && !has_won(game, mark, at));
            live.push((name, lacking.collect()));
        }
    }
    live
}

pub fn matters(game: &Game, board: usize) -> bool {
    let is_of_use = |mark| !live_lines(game, mark, board).is_empty();
    game.rules() == Rules::ULTIMATE_MOST || is_of_use(Mark::X) || is_of_use(Mark::O)
}

/// Returns every true thing that may follow the name of a board, in words for an onlooker.
pub fn true_remarks(game: &Game, board: usize) -> Vec<String> {
    let mut remarks = vec![String::new()];
    for mark in [Mark::X, Mark::O] {
        let lines = live_lines(game, mark, board);
        if lines.len() == 4 {
            remarks.push(", which is on the most lines of boards".into());
        }
        for (name, lacking) in lines {
            let purpose = match lacking[..] {
                [] => "to win the game".to_owned(),
                [third] => {
                    let third = PLACES[third];
                    remarks.push(format!(", so {mark} needs only the {third} board for {name}"));
                    format!("for {name}")
                }
                _ => continue,
            };
            remarks.push(format!(", which {mark} needs {purpose}"));
            remarks.push(format!(", which {mark} needed {purpose}"));
        }
    }
    remarks
}
