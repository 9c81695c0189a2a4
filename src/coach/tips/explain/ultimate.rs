//! Finds what a move does in Ultimate: on its own small board, and by where it sends the reply.
//!
//! A *threat* is a line on a small board that lacks one mark.

use tictactoe::{Game, Mark, Outcome, Square};

use super::candidate::{Candidate, successors};
use crate::coach::Tip;
use crate::coach::tactics::lines::{gap_in, lines_open_to, nearly_made};
use crate::coach::tips::reason::{BoardReason, CarelessMoves, Reason};
use crate::play::SmallBoard;

/// How many moves of the search's line are trusted: this one, and the next five.
const PLIES_FORESEEN: usize = 6;

/// Allowing a threat is a minor error, so it is mentioned only if at least this many moves do so.
const FEWEST_MOVES_TO_ALLOW_A_THREAT: u8 = 2;

/// Returns the most informative reason for the move.
pub(super) fn explain(candidate: &Candidate) -> Option<Tip> {
    as_taking_a_board(candidate)
        .or_else(|| as_saving_a_board(candidate))
        .or_else(|| as_a_threat(candidate))
        .or_else(|| as_leading_to_a_board(candidate))
        .or_else(|| as_a_trap(candidate))
        .or_else(|| as_limiting_the_reply(candidate))
        .or_else(|| as_leading_to_a_threat(candidate))
        .or_else(|| as_the_best_placed_square(candidate))
        .or_else(|| as_spoiling_a_line(candidate))
}

fn tip(candidate: &Candidate, reason: BoardReason, about: Vec<Square>) -> Tip {
    candidate.tip(Reason::InUltimate(reason), about)
}

fn as_taking_a_board(candidate: &Candidate) -> Option<Tip> {
    let lines = candidate.lines_completed_by(candidate.mover)?;
    Some(tip(candidate, BoardReason::Takes, lines))
}

fn as_saving_a_board(candidate: &Candidate) -> Option<Tip> {
    let opponent = candidate.mover.opponent();
    let lines = candidate.lines_completed_by(opponent)?;
    if has_a_threat(&candidate.after, opponent, candidate.square) {
        return None;
    }
    Some(tip(candidate, BoardReason::Saves, lines))
}

fn as_a_threat(candidate: &Candidate) -> Option<Tip> {
    let Candidate { before, ref after, mover, square, .. } = *candidate;
    for line in nearly_made(after, mover, square) {
        let gap = gap_in(after, mover, &line)?;
        let is_new = nearly_made(before, mover, gap).is_empty();
        if is_new {
            return Some(tip(candidate, BoardReason::Threatens(gap), line));
        }
    }
    None
}

/// Follows the line that the search expects, to see whether only the mover wins a small board in
/// it.
fn as_leading_to_a_board(candidate: &Candidate) -> Option<Tip> {
    let mut position = candidate.before.clone();
    let mut first_won = None;
    for &square in candidate.expected_line().iter().take(PLIES_FORESEEN) {
        position.play(square).ok()?;
        match position.small_board_outcome(square) {
            Some(Outcome::Win(winner)) if winner != candidate.mover => return None,
            Some(Outcome::Win(_)) => first_won = first_won.or(Some(square)),
            Some(Outcome::Draw) | None => {}
        }
    }
    let square = first_won?;
    Some(tip(candidate, BoardReason::ExpectsABoard(square), vec![square]))
}

/// Follows the line that the search expects, to see whether the mover makes the next threat.
fn as_leading_to_a_threat(candidate: &Candidate) -> Option<Tip> {
    let &[_, reply, follow_up, ..] = candidate.expected_line() else {
        return None;
    };

    let mover = candidate.mover;
    let after_reply = candidate.after.after(reply).ok()?;
    let reply_wins_a_board = after_reply.small_board_outcome(reply).is_some();
    if reply_wins_a_board || !nearly_made(&after_reply, mover.opponent(), reply).is_empty() {
        return None;
    }
    let after_follow_up = after_reply.after(follow_up).ok()?;
    let threat = nearly_made(&after_follow_up, mover, follow_up).into_iter().next()?;
    Some(tip(candidate, BoardReason::ExpectsAThreat { reply, follow_up }, threat))
}

/// Explains a move after which at least half of the replies would give the mover a small board.
fn as_a_trap(candidate: &Candidate) -> Option<Tip> {
    if offers_a_choice(&candidate.after) || offers_a_board(&candidate.after) {
        return None;
    }
    let bad_replies = moves_that_offer(&candidate.after, offers_a_board);
    let bad = bad_replies.len() as u8;
    let replies = candidate.after.legal_moves().count() as u8;
    if bad == 0 || 2 * bad < replies {
        return None;
    }
    Some(tip(candidate, BoardReason::LeavesBadReplies { bad, replies }, bad_replies))
}

/// Explains a move by what the reply cannot do. That is a reason only if other moves would allow
/// it.
fn as_limiting_the_reply(candidate: &Candidate) -> Option<Tip> {
    let [target] = SmallBoard::open(&candidate.after)[..] else {
        return None;
    };
    if offers_a_board(&candidate.after) {
        return None;
    }

    let reason = if let Some(careless) = careless_moves(candidate, offers_a_board) {
        BoardReason::GivesNoBoard(careless)
    } else if let Some(careless) = careless_moves(candidate, offers_a_choice) {
        BoardReason::GivesNoFreeChoice(careless)
    } else if let Some(careless) = careless_moves(candidate, offers_a_block) {
        BoardReason::GivesNoBlock(careless)
    } else {
        let careless = careless_moves(candidate, offers_a_threat)?;
        if careless.count < FEWEST_MOVES_TO_ALLOW_A_THREAT {
            return None;
        }
        BoardReason::GivesNoThreat(careless)
    };
    Some(tip(candidate, reason, target.squares(candidate.after.rules()).collect()))
}

/// Explains a move on a square that has more of the mover's lines through it than most have.
fn as_the_best_placed_square(candidate: &Candidate) -> Option<Tip> {
    let Candidate { before, mover, square, .. } = *candidate;
    let lines = lines_open_to(before, mover, square);
    let counts: Vec<usize> =
        before.legal_moves().map(|other| lines_open_to(before, mover, other).len()).collect();

    let is_beaten = counts.iter().any(|&count| count > lines.len());
    let worse = counts.iter().filter(|&&count| count < lines.len()).count();
    if lines.len() < 2 || is_beaten || 2 * worse < counts.len() {
        return None;
    }
    Some(tip(candidate, BoardReason::IsOnMostLines(lines.len() as u8), lines.concat()))
}

/// Explains a move on a line that the opponent has begun, and could still have completed.
fn as_spoiling_a_line(candidate: &Candidate) -> Option<Tip> {
    let Candidate { before, mover, square, .. } = *candidate;
    for line in lines_open_to(before, mover.opponent(), square) {
        if let Some(&begun_at) = line.iter().find(|&&held| before.mark_at(held).is_some()) {
            return Some(tip(candidate, BoardReason::SpoilsALine(begun_at), line));
        }
    }
    None
}

/// Returns the other moves after which `offers` is true, provided that it is false after this one.
fn careless_moves(candidate: &Candidate, offers: fn(&Game) -> bool) -> Option<CarelessMoves> {
    if offers(&candidate.after) {
        return None;
    }
    let moves = moves_that_offer(candidate.before, offers);
    Some(CarelessMoves { example: *moves.first()?, count: moves.len() as u8 })
}

/// Returns the legal moves that lead to a position of which `offers` is true.
fn moves_that_offer(game: &Game, offers: fn(&Game) -> bool) -> Vec<Square> {
    let offering = successors(game).filter(|(_, position)| offers(position));
    offering.map(|(square, _)| square).collect()
}

/// Whether the player to move can win a small board.
fn offers_a_board(game: &Game) -> bool {
    let Some(mover) = game.to_move() else {
        return false;
    };
    game.legal_moves().any(|square| !nearly_made(game, mover, square).is_empty())
}

/// Whether the player to move can block a threat.
fn offers_a_block(game: &Game) -> bool {
    let Some(mover) = game.to_move() else {
        return false;
    };
    game.legal_moves().any(|square| !nearly_made(game, mover.opponent(), square).is_empty())
}

/// Whether the player to move may choose among small boards.
fn offers_a_choice(game: &Game) -> bool {
    SmallBoard::open(game).len() > 1
}

/// Whether the player to move can make a threat.
fn offers_a_threat(game: &Game) -> bool {
    let Some(mover) = game.to_move() else {
        return false;
    };
    successors(game).any(|(square, after)| !nearly_made(&after, mover, square).is_empty())
}

/// Whether `mark` has a threat on the small board around `square`.
fn has_a_threat(game: &Game, mark: Mark, square: Square) -> bool {
    let Some(board) = SmallBoard::around(game.rules(), square) else {
        return false;
    };
    board.squares(game.rules()).any(|square| !nearly_made(game, mark, square).is_empty())
}
