//! A game in words, for screen readers.

use tictactoe::{Game, Mark, Rules, Square};

use super::grid::{closed_board, small_boards};
use crate::coach::lines::{completing_boards, completing_squares};
use crate::play::SmallBoard;
use crate::text::words::{any_of, joined};

/// Lists the marks on the board: `X: A1, B2. O: C3.`
pub fn position(game: &Game) -> String {
    let mut sentences = Vec::new();
    for mark in [Mark::X, Mark::O] {
        let held: Vec<Square> =
            game.rules().squares().filter(|&square| game.mark_at(square) == Some(mark)).collect();
        if !held.is_empty() {
            sentences.push(format!("{mark}: {}.", joined(held, ", ")));
        }
    }
    if sentences.is_empty() {
        sentences.push("The board is empty.".into());
    }
    format!("{}\n{}", sentences.join(" "), small_boards(game))
}

/// Says what follows from the last move: a small board that it closed, and the lines that need one
/// more mark.
pub fn consequences(game: &Game) -> String {
    let Some(&last) = game.moves().last() else {
        return String::new();
    };
    if game.outcome().is_some() {
        return String::new();
    }

    let board_of = |square| SmallBoard::around(game.rules(), square);
    let closing = board_of(last).and_then(|board| closed_board(game, board));
    let mut text = closing.clone().unwrap_or_default();
    for mark in [Mark::X, Mark::O] {
        // In Ultimate the other small boards have not changed, so they are not mentioned.
        let mut squares = completing_squares(game, mark);
        squares.retain(|&square| board_of(square) == board_of(last));
        if !squares.is_empty() {
            text += &format!("{mark} {}: {}\n", near_line(game.rules()), any_of(&squares));
        }
        if closing.is_some() {
            for board in completing_boards(game, mark) {
                text += &format!("{mark} needs one more board for a line: {board}\n");
            }
        }
    }
    text
}

/// Says what it means under these rules to lack one mark of a line.
fn near_line(rules: Rules) -> &'static str {
    if rules == Rules::MISERE { "would lose by a line" } else { "needs one more for a line" }
}
