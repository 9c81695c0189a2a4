//! A game in words, for screen readers.

use tictactoe::{Game, Mark, Rules};

use super::grid::{closed_board, small_boards};
use crate::coach::lines::{completing_boards, completing_squares};
use crate::play::SmallBoard;
use crate::text::words::{any_of, joined};

/// `X: A1, B2. O: C3.`
pub fn position(game: &Game) -> String {
    let marks = [Mark::X, Mark::O].map(|mark| {
        let held = game.rules().squares().filter(|&square| game.mark_at(square) == Some(mark));
        Some(joined(held, ", "))
            .filter(|list| !list.is_empty())
            .map(|list| format!("{mark}: {list}."))
    });
    let marks = joined(marks.into_iter().flatten(), " ");
    format!(
        "{}\n{}",
        if marks.is_empty() { "The board is empty." } else { &marks },
        small_boards(game)
    )
}

/// What follows from the last move: a small board closed, and lines that need one more mark.
pub fn consequences(game: &Game) -> String {
    let Some(&last) = game.moves().last().filter(|_| game.outcome().is_none()) else {
        return String::new();
    };
    let around = |square| SmallBoard::around(game.rules(), square);
    let mut text = around(last).map_or(String::new(), |board| closed_board(game, board));
    let has_closed_a_board = !text.is_empty();
    for mark in [Mark::X, Mark::O] {
        // In Ultimate the other small boards are as they were.
        let mut squares = completing_squares(game, mark);
        squares.retain(|&square| around(square) == around(last));
        if !squares.is_empty() {
            let is_to_avoid = game.rules() == Rules::MISERE;
            let need =
                if is_to_avoid { "would lose by a line" } else { "needs one more for a line" };
            text += &format!("{mark} {need}: {}\n", any_of(&squares));
        }
        for board in completing_boards(game, mark).iter().filter(|_| has_closed_a_board) {
            text += &format!("{mark} needs one more board for a line: {board}\n");
        }
    }
    text
}
