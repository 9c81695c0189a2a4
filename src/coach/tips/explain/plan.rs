//! Finds the idea behind a move that is proven to win.

use tictactoe::{Game, Outcome, Rules, Square};

use super::candidate::{Candidate, successors};
use super::{fork_at, long_lines};
use crate::coach::Finish;
use crate::coach::tactics::large_board::BoardLine;
use crate::coach::tactics::lines::{completing_boards, nearly_made};
use crate::coach::tips::reason::{Plan, Threat};
use crate::play::SmallBoard;

/// Returns `None` if the board shows no idea, and the search gave no line that does.
pub(super) fn behind(candidate: &Candidate) -> Option<Plan> {
    if let Some(finish) = Finish::of(&candidate.expected_end()) {
        return Some(Plan::Finish(finish));
    }
    match candidate.before.rules() {
        Rules::MISERE => Some(Plan::LeavesNoSafeSquare),
        rules if rules.small_board_side().is_some() => {
            taking_the_last_board(candidate).or_else(|| completing_a_line(candidate))
        }
        _ => by_threats(candidate),
    }
}

fn by_threats(candidate: &Candidate) -> Option<Plan> {
    if is_a_fork(candidate.before, candidate.square) {
        return Some(Plan::Fork);
    }
    let first = threat_made_by(candidate);
    match expected_fork(candidate) {
        Some(fork) => Some(Plan::BuildsAFork { first, fork }),
        None => first.map(Plan::StartsWith),
    }
}

fn threat_made_by(candidate: &Candidate) -> Option<Threat> {
    if let Some(shape) = long_lines::threat_made_by(candidate) {
        return Some(Threat::Shape(shape));
    }
    let lines = nearly_made(&candidate.after, candidate.mover, candidate.square);
    (!lines.is_empty()).then_some(Threat::Unnamed)
}

/// Returns the square of the mover's first fork in the line that the search expects.
fn expected_fork(candidate: &Candidate) -> Option<Square> {
    let mut position = candidate.before.clone();
    for &square in candidate.expected_line() {
        if position.to_move() == Some(candidate.mover) && is_a_fork(&position, square) {
            return Some(square);
        }
        position.play(square).ok()?;
    }
    None
}

/// Whether the move on `square` makes two threats at once, and leaves the game unfinished.
fn is_a_fork(game: &Game, square: Square) -> bool {
    let (Some(mover), Some(stones), Ok(after)) =
        (game.to_move(), game.stones(), game.after(square))
    else {
        return false;
    };
    let has_two_shapes = long_lines::fork_on(&stones, mover, square).is_some();
    after.outcome().is_none() && (has_two_shapes || fork_at(&after, square).is_some())
}

fn taking_the_last_board(candidate: &Candidate) -> Option<Plan> {
    let Candidate { ref after, mover, .. } = *candidate;
    let win = Some(Outcome::Win(mover));
    let can_win_on = |position: &Game, board: SmallBoard| {
        successors(position).any(|(_, end)| end.small_board_outcome(board.first) == win)
    };
    let is_beyond_saving =
        |&board: &SmallBoard| successors(after).all(|(_, position)| can_win_on(&position, board));
    completing_boards(after, mover).into_iter().find(is_beyond_saving).map(Plan::TakesTheLastBoard)
}

fn completing_a_line(candidate: &Candidate) -> Option<Plan> {
    let line = BoardLine::won_by(&candidate.expected_end(), candidate.mover)?;
    let lacking = line.lacking(candidate.before, candidate.mover);
    let needed = line.boards.map(|board| lacking.contains(&board).then_some(board));
    Some(Plan::CompletesALine { line, needed })
}
