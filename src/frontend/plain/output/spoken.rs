//! A game in words, for screen readers.

use tictactoe::{Game, Mark, Rules, Square};

use crate::coach::lines::{completing_boards, completing_squares};
use crate::play::SmallBoard;
use crate::text::captions::{closed_board, count_of_boards, forbidden, small_boards};
use crate::text::small_boards::name_of_board;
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
    format!("{}\n{}{}", sentences.join(" "), small_boards(game), forbidden(game))
}

/// Says what follows from the last move: a small board that it closed, the lines that need one
/// more mark, and the points that are now forbidden.
pub fn consequences(game: &Game) -> String {
    let Some(&last) = game.moves().last() else {
        return String::new();
    };
    if game.outcome().is_some() {
        return String::new();
    }

    let small_board = SmallBoard::around(game.rules(), last);
    let closing = small_board.and_then(|board| closed_board(game, board));
    let mut text = closing.clone().unwrap_or_default();
    if closing.is_some() {
        text += &count_of_boards(game);
    }
    for mark in [Mark::X, Mark::O] {
        let squares = squares_for_a_line(game, mark, small_board);
        if !squares.is_empty() {
            text += &format!("{mark} {}: {}\n", near_line(game.rules()), any_of(&squares));
        }
        if closing.is_some() {
            for board in completing_boards(game, mark) {
                let board = name_of_board(board);
                text += &format!("{mark} needs one more board for a line: {board}\n");
            }
        }
    }
    text + &forbidden(game)
}

/// Returns the squares on which `mark` would make a line that counts. In Ultimate only the small
/// board that was just played on has changed, so the others are not mentioned.
fn squares_for_a_line(game: &Game, mark: Mark, just_played: Option<SmallBoard>) -> Vec<Square> {
    let rules = game.rules();
    if just_played.is_none() {
        return rules.squares().filter(|&square| game.completes_a_line(mark, square)).collect();
    }
    let mut squares = completing_squares(game, mark);
    squares.retain(|&square| SmallBoard::around(rules, square) == just_played);
    squares
}

/// Says what it means under these rules to lack one mark of a line.
fn near_line(rules: Rules) -> &'static str {
    if rules == Rules::MISERE { "would lose by a line" } else { "needs one more for a line" }
}
