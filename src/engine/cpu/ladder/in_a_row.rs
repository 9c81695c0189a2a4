//! The low rungs' heuristic score for a move, on a board where marks in a row win.
//!
//! A *segment* is a run of squares as long as a winning line. A player can still complete a segment
//! that holds none of the opponent's marks, and a square is scored by such segments through it.

use super::attention::{Attention, CandidateLine};
use crate::engine::game::{DIRECTIONS, LineDirection};
use crate::{Game, Mark, Square};

/// The score of adding to one's own segment, by how many marks it would still lack after that.
const SCORE_FOR_EXTENDING: [i32; 4] = [200_000, 3_000, 300, 20];
/// The score of blocking the opponent's segment, indexed in the same way.
const SCORE_FOR_BLOCKING: [i32; 4] = [40_000, 1_500, 200, 15];

/// A square that is more steps than this from the last move is far.
const NEAR: u8 = 2;
/// The score that a square loses for each step from the last move. A rung that notices nothing
/// therefore still plays where the game is going on.
const PENALTY_PER_STEP: i32 = 2;

pub(super) fn score(game: &Game, square: Square, attention: &Attention) -> i32 {
    let mover = game.mover();
    let last_move = game.moves().last().copied().unwrap_or(game.rules().centre());
    let steps_away = steps_between(square, last_move);

    let mut score = -PENALTY_PER_STEP * i32::from(steps_away);
    for (index, direction) in DIRECTIONS.into_iter().enumerate() {
        for (owner, scores) in
            [(mover, &SCORE_FOR_EXTENDING), (mover.opponent(), &SCORE_FOR_BLOCKING)]
        {
            let line = CandidateLine {
                id: line_id(square, direction, index),
                owner,
                is_diagonal: is_diagonal(direction),
                is_far: steps_away > NEAR,
            };
            if attention.notices(&line) {
                score += score_segments(game, square, direction, owner, scores);
            }
        }
    }
    score
}

pub(super) fn is_diagonal(direction: LineDirection) -> bool {
    direction.right != 0 && direction.down != 0
}

/// Counts the steps between two squares, where a step may be diagonal.
fn steps_between(from: Square, to: Square) -> u8 {
    from.column().abs_diff(to.column()).max(from.row().abs_diff(to.row()))
}

/// Returns a number that all the squares of one row, column or diagonal share.
fn line_id(square: Square, direction: LineDirection, direction_index: usize) -> u64 {
    // This cross product does not change with a step along the direction.
    let across = i64::from(square.column()) * i64::from(direction.down)
        - i64::from(square.row()) * i64::from(direction.right);
    let across = u64::from(across as u8);
    across * DIRECTIONS.len() as u64 + direction_index as u64
}

/// Adds up the score of the segments through `square` that `owner` can still complete.
fn score_segments(
    game: &Game,
    square: Square,
    direction: LineDirection,
    owner: Mark,
    scores: &[i32],
) -> i32 {
    let length = game.rules().line_length();
    let mut sum = 0;
    for behind in 0..length {
        if let Some(marks @ 1..) = marks_in_segment(game, square, direction, behind, owner) {
            let still_lacking = usize::from(length - marks - 1);
            sum += scores.get(still_lacking).unwrap_or(&0);
        }
    }
    sum
}

/// Counts the marks of `owner` in the segment that starts `behind` squares before `square`. Returns
/// `None` if the segment leaves the board, or if the other player has a mark in it.
pub(super) fn marks_in_segment(
    game: &Game,
    square: Square,
    direction: LineDirection,
    behind: u8,
    owner: Mark,
) -> Option<u8> {
    let rules = game.rules();
    let mut marks = 0;
    for place in 0..rules.line_length() {
        let distance = place as i8 - behind as i8;
        match game.mark_at(rules.step(square, direction, distance)?) {
            Some(mark) if mark == owner => marks += 1,
            Some(_) => return None,
            None => {}
        }
    }
    Some(marks)
}
