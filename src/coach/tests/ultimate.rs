//! The reasons that are given in Ultimate, against a referee that tries the moves out.

use std::collections::BTreeSet;

use tictactoe::{Game, Mark, Outcome, Rules, Square};

use super::referee::{board_of, check_every_move, is_in, lines_through};
use crate::coach::Tip;
use crate::coach::tips::reason::{BoardReason, CarelessMoves, Reason};

/// Shapes as [`lines_through`] spells them.
const LINES: &[&str] = &["mmm"];
const THREATS: &[&str] = &[".mm", "m.m", "mm."];

/// Whether `mark` would win a small board on `square`, were it allowed to play there.
fn could_take(game: &Game, mark: Mark, square: Square) -> bool {
    game.mark_at(square).is_none() && is_in(game, mark, square, LINES)
}

/// Whether `mark` could win the small board around `square` with one move.
fn threatens_board(game: &Game, mark: Mark, square: Square) -> bool {
    let rules = game.rules();
    let mut squares = rules.squares().filter(|&at| board_of(rules, at) == board_of(rules, square));
    squares.any(|at| could_take(game, mark, at))
}

/// Whether `mark` has won the other two small boards of a line through the one around `square`.
fn lacks_only_this_board(game: &Game, mark: Mark, square: Square) -> bool {
    let here @ (column, row) = board_of(game.rules(), square);
    let is_won = |(column, row): (u8, u8)| {
        let corner = Square::new(3 * column, 3 * row).unwrap();
        game.small_board_outcome(corner) == Some(Outcome::Win(mark))
    };
    let lines = [
        [(0, row), (1, row), (2, row)],
        [(column, 0), (column, 1), (column, 2)],
        [(0, 0), (1, 1), (2, 2)],
        [(0, 2), (1, 1), (2, 0)],
    ];
    let mut lines_here = lines.iter().filter(|line| line.contains(&here));
    lines_here.any(|line| line.iter().all(|&board| board == here || is_won(board)))
}

/// Whether the move on `square` wins its small board.
fn takes_a_board(game: &Game, square: Square) -> bool {
    let won = Outcome::Win(game.to_move().unwrap());
    game.after(square).unwrap().small_board_outcome(square) == Some(won)
}

fn makes_a_threat(game: &Game, square: Square) -> bool {
    !takes_a_board(game, square) && is_in(game, game.to_move().unwrap(), square, THREATS)
}

fn offers_a_board(game: &Game) -> bool {
    game.legal_moves().any(|square| takes_a_board(game, square))
}

fn offers_a_choice(game: &Game) -> bool {
    let boards = game.legal_moves().map(|square| board_of(game.rules(), square));
    BTreeSet::from_iter(boards).len() > 1
}

fn offers_a_block(game: &Game) -> bool {
    game.legal_moves().any(|square| could_take(game, game.to_move().unwrap().opponent(), square))
}

fn offers_a_threat(game: &Game) -> bool {
    game.legal_moves().any(|square| makes_a_threat(game, square))
}

fn moves_that_offer(game: &Game, offers: fn(&Game) -> bool) -> Vec<Square> {
    game.legal_moves().filter(|&square| offers(&game.after(square).unwrap())).collect()
}

/// Counts the lines through a square that `mark` could still complete.
fn lines_open_to(game: &Game, mark: Mark, square: Square) -> usize {
    let lines = lines_through(game, mark, square);
    lines.iter().filter(|line| line.replace('.', "m").contains("mmm")).count()
}

/// Returns the square on which a small board is first won, as a line is played out, and its winner.
fn first_board_won(game: &Game, line: &[Square]) -> Option<(Square, Mark)> {
    let mut game = game.clone();
    for &square in line {
        if takes_a_board(&game, square) {
            return Some((square, game.to_move()?));
        }
        game.play(square).unwrap();
    }
    None
}

pub fn is_true(game: &Game, tip: &Tip, line: &[Square]) -> bool {
    let mover = game.to_move().unwrap();
    let opponent = mover.opponent();
    match tip.reason {
        Reason::Wins => game.after(tip.square).unwrap().outcome() == Some(Outcome::Win(mover)),
        Reason::Blocks(None) => {
            could_take(game, opponent, tip.square)
                && lacks_only_this_board(game, opponent, tip.square)
        }
        Reason::InUltimate(reason) => is_true_of_boards(game, tip, line, reason),
        Reason::Scores(_) | Reason::BestGuess => !takes_a_board(game, tip.square),
        _ => false,
    }
}

fn is_true_of_boards(game: &Game, tip: &Tip, line: &[Square], reason: BoardReason) -> bool {
    let mover = game.to_move().unwrap();
    let opponent = mover.opponent();
    let after = game.after(tip.square).unwrap();
    let is_worded_as_likely = tip.to_string().contains("likely");
    let avoids = |offers: fn(&Game) -> bool, careless: CarelessMoves| {
        let others = moves_that_offer(game, offers);
        let names_them =
            others.contains(&careless.example) && others.len() == usize::from(careless.count);
        let marks_the_next_board =
            tip.about.len() == 9 && after.legal_moves().all(|reply| tip.about.contains(&reply));
        !offers(&after) && names_them && marks_the_next_board
    };

    match reason {
        BoardReason::Takes => takes_a_board(game, tip.square),
        BoardReason::Saves => {
            could_take(game, opponent, tip.square) && !threatens_board(&after, opponent, tip.square)
        }
        BoardReason::Threatens(gap) => {
            could_take(&after, mover, gap) && !could_take(game, mover, gap)
        }
        BoardReason::ExpectsABoard(square) => {
            let is_in_line = first_board_won(game, line) == Some((square, mover));
            line[0] == tip.square && is_in_line && is_worded_as_likely
        }
        BoardReason::ExpectsAThreat { reply, follow_up } => {
            let is_in_line = line.starts_with(&[tip.square, reply, follow_up]);
            let threatens = makes_a_threat(&after.after(reply).unwrap(), follow_up);
            is_in_line && threatens && is_worded_as_likely
        }
        BoardReason::LeavesBadReplies { bad, replies } => {
            tip.about == moves_that_offer(&after, offers_a_board)
                && tip.about.len() == usize::from(bad)
                && after.legal_moves().count() == usize::from(replies)
        }
        BoardReason::GivesNoBoard(careless) => avoids(offers_a_board, careless),
        BoardReason::GivesNoFreeChoice(careless) => avoids(offers_a_choice, careless),
        BoardReason::GivesNoBlock(careless) => avoids(offers_a_block, careless),
        BoardReason::SpoilsALine(begun_at) => {
            let lines_left = |game| lines_open_to(game, opponent, begun_at);
            game.mark_at(begun_at) == Some(opponent) && lines_left(&after) < lines_left(game)
        }
        BoardReason::GivesNoThreat(careless) => {
            !offers_a_board(&after) && avoids(offers_a_threat, careless)
        }
        BoardReason::IsOnMostLines(lines) => {
            let most = game.legal_moves().map(|square| lines_open_to(game, mover, square)).max();
            lines_open_to(game, mover, tip.square) == usize::from(lines)
                && most == Some(lines.into())
        }
    }
}

#[test]
fn the_reason_given_for_any_move_is_true() {
    let expected = [
        "allows no threat",
        "blocks",
        "blocks a line",
        "blocks a threat",
        "gives no board",
        "gives no choice",
        "guards a threat",
        "is on  lines",
        "is only a guess",
        "makes a threat",
        "sets a trap",
        "wins",
        "wins this board",
    ];
    assert_eq!(Vec::from_iter(check_every_move(Rules::ULTIMATE, 20, is_true)), expected);
}
