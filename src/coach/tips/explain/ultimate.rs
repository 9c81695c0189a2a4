//! Finds what a move does in Ultimate: on its own small board, and by where it sends the reply.
//!
//! A *threat* is a line on a small board that lacks one mark.

use tictactoe::{Game, Mark, Outcome, Square};

use super::candidate::{Candidate, successors};
use crate::coach::Tip;
use crate::coach::tactics::large_board::{Stake, can_win, no_longer_matters};
use crate::coach::tactics::lines::{gap_in, nearly_made};
use crate::coach::tips::reason::{BadReplies, BoardReason, Reason};
use crate::play::SmallBoard;

/// How many moves of the search's line are trusted: this one, and the next five.
const PLIES_FORESEEN: usize = 6;

/// Returns the reason for the move that matters most.
pub(super) fn explain(candidate: &Candidate) -> Option<Tip> {
    let board = SmallBoard::around(candidate.before.rules(), candidate.square)?;
    as_taking(candidate, board)
        .or_else(|| as_saving(candidate, board))
        .or_else(|| as_fighting_for_a_board(candidate, board))
        .or_else(|| as_denying_a_free_choice(candidate))
        .or_else(|| as_a_foothold(candidate, board))
        .or_else(|| as_denying_a_threat(candidate))
        .or_else(|| as_keeping_the_reply_out(candidate))
}

/// Explains a move that blocks a threat on a board that would win the opponent the game.
pub(super) fn as_saving_the_game(candidate: &Candidate, board: SmallBoard) -> Option<Tip> {
    let opponent = candidate.mover.opponent();
    let lines = candidate.lines_completed_by(opponent)?;
    let stake = Stake::for_player(candidate.before, board, opponent);
    let is_decisive = stake == Some(Stake::Game(opponent));
    is_decisive.then(|| tip(candidate, BoardReason::Saves(board, stake), lines))
}

fn tip(candidate: &Candidate, reason: BoardReason, about: Vec<Square>) -> Tip {
    candidate.tip(Reason::InUltimate(reason), about)
}

/// Returns a tip that points out the whole of a small board.
fn tip_about_board(candidate: &Candidate, reason: BoardReason, board: SmallBoard) -> Tip {
    tip(candidate, reason, board.squares(candidate.before.rules()).collect())
}

fn as_taking(candidate: &Candidate, board: SmallBoard) -> Option<Tip> {
    let lines = candidate.lines_completed_by(candidate.mover)?;
    let stake = Stake::of(candidate.before, board, candidate.mover);
    Some(tip(candidate, BoardReason::Takes(board, stake), lines))
}

fn as_saving(candidate: &Candidate, board: SmallBoard) -> Option<Tip> {
    let Candidate { before, ref after, mover, .. } = *candidate;
    let opponent = mover.opponent();
    let lines = candidate.lines_completed_by(opponent)?;
    if has_a_threat(after, opponent, board) || no_longer_matters(before, board) {
        return None;
    }
    Some(tip(candidate, BoardReason::Saves(board, Stake::of(before, board, opponent)), lines))
}

/// A move often does several things for several boards. This picks the one with the most at stake,
/// and among equals the first in the list.
fn as_fighting_for_a_board(candidate: &Candidate, board: SmallBoard) -> Option<Tip> {
    let tips = [
        as_a_threat(candidate, board),
        as_leading_to_a_board(candidate),
        as_wasting_the_reply(candidate),
        as_a_trap(candidate),
        as_withholding_a_board(candidate),
        as_guarding_a_threat(candidate),
    ];
    let stake_of = |tip: &Tip| match tip.reason {
        Reason::InUltimate(reason) => reason.stake(),
        _ => None,
    };
    tips.into_iter().flatten().min_by_key(|tip| rank_of(stake_of(tip)))
}

/// Ranks a stake, so that the greatest has the lowest number.
fn rank_of(stake: Option<Stake>) -> u8 {
    stake.map_or(u8::MAX, Stake::boards_to_go)
}

fn as_a_threat(candidate: &Candidate, board: SmallBoard) -> Option<Tip> {
    let Candidate { before, ref after, mover, square, .. } = *candidate;
    let is_new = |line: &Vec<Square>| {
        gap_in(after, mover, line).is_some_and(|gap| nearly_made(before, mover, gap).is_empty())
    };
    let line = nearly_made(after, mover, square).into_iter().find(is_new)?;
    if no_longer_matters(before, board) {
        return None;
    }
    Some(tip(candidate, BoardReason::Threatens(board, Stake::of(before, board, mover)), line))
}

/// Follows the line that the search expects, to see whether only the mover wins a small board in
/// it.
fn as_leading_to_a_board(candidate: &Candidate) -> Option<Tip> {
    let Candidate { before, mover, .. } = *candidate;
    let mut position = before.clone();
    let mut first_won = None;
    for &square in candidate.expected_line().iter().take(PLIES_FORESEEN) {
        position.play(square).ok()?;
        match position.small_board_outcome(square) {
            Some(Outcome::Win(winner)) if winner != mover => return None,
            Some(Outcome::Win(_)) => first_won = first_won.or(Some(square)),
            Some(Outcome::Draw) | None => {}
        }
    }
    let board = SmallBoard::around(before.rules(), first_won?)?;
    let reason = BoardReason::ExpectsABoard(board, Stake::of(before, board, mover));
    (!no_longer_matters(before, board)).then(|| tip_about_board(candidate, reason, board))
}

fn as_wasting_the_reply(candidate: &Candidate) -> Option<Tip> {
    let target = target_of(candidate)?;
    let reason = BoardReason::WastesTheReply(target);
    no_longer_matters(&candidate.after, target).then(|| tip_about_board(candidate, reason, target))
}

/// Explains a move after which most replies would give the mover a small board.
fn as_a_trap(candidate: &Candidate) -> Option<Tip> {
    let after = &candidate.after;
    let target = target_of(candidate)?;
    if offers_a_board(after) {
        return None;
    }
    let bad = successors(after).filter(|(_, position)| offers_a_board(position));
    let bad: Vec<Square> = bad.map(|(reply, _)| reply).collect();
    let replies = after.legal_moves().count();
    let share = if bad.len() == replies { BadReplies::All } else { BadReplies::Most };
    (2 * bad.len() > replies).then(|| tip(candidate, BoardReason::SetsATrap(target, share), bad))
}

/// Explains a move that keeps the opponent from a board that they could win at once.
fn as_withholding_a_board(candidate: &Candidate) -> Option<Tip> {
    let opponent = candidate.mover.opponent();
    if offers_a_board(&candidate.after) {
        return None;
    }
    let (board, stake) = most_valuable_avoided(candidate, opponent, |board| {
        has_a_threat(&candidate.after, opponent, board)
    })?;
    let reason = match stake {
        Some(Stake::Centre) | None => BoardReason::GivesNoBoard(board),
        Some(stake) => BoardReason::KeepsOut(board, stake),
    };
    Some(tip_about_board(candidate, reason, board))
}

fn as_guarding_a_threat(candidate: &Candidate) -> Option<Tip> {
    let Candidate { before, ref after, mover, .. } = *candidate;
    if offers_a_board(after) || has_a_threat(after, mover, target_of(candidate)?) {
        return None;
    }
    let (board, stake) = most_valuable_avoided(candidate, mover, |board| {
        has_a_threat(before, mover, board) && has_a_threat(after, mover, board)
    })?;
    Some(tip_about_board(candidate, BoardReason::GuardsAThreat(board, stake), board))
}

fn as_denying_a_free_choice(candidate: &Candidate) -> Option<Tip> {
    let target = target_of(candidate)?;
    let offers_a_choice = |game: &Game| SmallBoard::open(game).len() > 1;
    let is_careful = !offers_a_board(&candidate.after) && another_move(candidate, offers_a_choice);
    is_careful.then(|| tip_about_board(candidate, BoardReason::GivesNoFreeChoice(target), target))
}

fn as_a_foothold(candidate: &Candidate, board: SmallBoard) -> Option<Tip> {
    let Candidate { before, ref after, mover, .. } = *candidate;
    let is_first = board.squares(before.rules()).all(|at| before.mark_at(at) != Some(mover));
    if !is_first || offers_a_board(after) {
        return None;
    }
    let stake = Stake::for_player(before, board, mover)?;
    Some(tip_about_board(candidate, BoardReason::GetsAFoothold(board, stake), board))
}

fn as_denying_a_threat(candidate: &Candidate) -> Option<Tip> {
    let after = &candidate.after;
    let target = target_of(candidate)?;
    // The words say "not yet", which suits only a board that the opponent can still win.
    let is_too_soon = can_win(after, candidate.mover.opponent(), target)
        && !offers_a_board(after)
        && !offers_a_threat(after);
    let is_careful = is_too_soon && another_move(candidate, offers_a_threat);
    is_careful.then(|| tip_about_board(candidate, BoardReason::GivesNoThreat(target), target))
}

/// Explains a move that sends the opponent to a board that is worth less to them than one that it
/// avoids.
fn as_keeping_the_reply_out(candidate: &Candidate) -> Option<Tip> {
    let Candidate { before, ref after, mover, .. } = *candidate;
    let opponent = mover.opponent();
    let is_wanted = |board| Stake::for_player(before, board, opponent).is_some();
    if offers_a_board(after) || is_wanted(target_of(candidate)?) {
        return None;
    }
    let (board, stake) = most_valuable_avoided(candidate, opponent, is_wanted)?;
    Some(tip_about_board(candidate, BoardReason::KeepsOut(board, stake?), board))
}

/// Returns the board that the move sends the reply to, unless it gives a free choice.
fn target_of(candidate: &Candidate) -> Option<SmallBoard> {
    match SmallBoard::open(&candidate.after)[..] {
        [target] => Some(target),
        _ => None,
    }
}

/// Looks at the boards that the reply could be on after another move, but not after this one.
/// Among those that pass `test` and still matter, it returns the one with the most at stake.
fn most_valuable_avoided(
    candidate: &Candidate,
    preferred: Mark,
    test: impl Fn(SmallBoard) -> bool,
) -> Option<(SmallBoard, Option<Stake>)> {
    let before = candidate.before;
    let target = target_of(candidate)?;
    let mut boards: Vec<SmallBoard> =
        before.legal_moves().flat_map(|other| SmallBoard::open_after(before, other)).collect();
    boards.sort_unstable();
    boards.dedup();
    boards.retain(|&board| board != target && test(board) && !no_longer_matters(before, board));

    let staked = boards.into_iter().map(|board| (board, Stake::of(before, board, preferred)));
    staked.min_by_key(|&(_, stake)| rank_of(stake))
}

/// Whether some legal move leads to a position of which `offers` is true.
fn another_move(candidate: &Candidate, offers: impl Fn(&Game) -> bool) -> bool {
    successors(candidate.before).any(|(_, position)| offers(&position))
}

/// Whether the player to move can win a small board.
fn offers_a_board(game: &Game) -> bool {
    let Some(mover) = game.to_move() else {
        return false;
    };
    game.legal_moves().any(|square| !nearly_made(game, mover, square).is_empty())
}

/// Whether the player to move can make a threat.
fn offers_a_threat(game: &Game) -> bool {
    let Some(mover) = game.to_move() else {
        return false;
    };
    successors(game).any(|(square, after)| !nearly_made(&after, mover, square).is_empty())
}

fn has_a_threat(game: &Game, mark: Mark, board: SmallBoard) -> bool {
    board.squares(game.rules()).any(|square| !nearly_made(game, mark, square).is_empty())
}
