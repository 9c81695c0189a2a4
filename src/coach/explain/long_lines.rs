//! Finding what a move does on a board with long lines, such as gomoku's, by looking at the board.
//!
//! A *threat* is a four or an open three, and a *fork* is a move that makes two threats at once.

use tictactoe::{Game, Mark, Square};

use super::{Candidate, fork_at};
use crate::coach::Tip;
use crate::coach::lines::{DIRECTIONS, completing_squares, runs_through};
use crate::coach::reason::{LineReason, Reason};
use crate::coach::shape::{Pattern, Shape};

/// The shapes that the opponent has to answer, the most urgent first.
const THREATS: [Pattern; 2] = [Pattern::Four, Pattern::OpenThree];

/// Returns the most urgent thing that the move does.
pub(super) fn explain(candidate: &Candidate) -> Option<Tip> {
    // Nothing that a move builds is worth anything while the opponent has a quicker way to win.
    if leaves_standing(candidate, Pattern::Four) {
        return None;
    }
    if leaves_standing(candidate, Pattern::OpenThree) {
        return as_a_four(candidate);
    }

    as_a_fork(candidate)
        .or_else(|| as_a_four(candidate))
        .or_else(|| as_an_open_shape(candidate, Pattern::OpenThree))
        .or_else(|| as_preventing_a_fork(candidate))
        .or_else(|| as_preparing_a_fork(candidate))
        .or_else(|| as_an_open_shape(candidate, Pattern::OpenTwo))
        .or_else(|| as_the_first_move(candidate))
}

/// Returns the most urgent threat that the move makes.
pub(super) fn threat_made_by(candidate: &Candidate) -> Option<Shape> {
    let Candidate { before, mover, square, .. } = *candidate;
    let mut shapes = THREATS.into_iter().filter_map(|pattern| Shape::of(pattern, before.rules()));
    shapes.find(|shape| !shape.made_on(before, mover, square).is_empty())
}

fn tip(candidate: &Candidate, reason: LineReason, about: Vec<Square>) -> Tip {
    candidate.tip(Reason::OnLongLines(reason), about)
}

/// Whether the opponent has this pattern after the move.
fn leaves_standing(candidate: &Candidate, pattern: Pattern) -> bool {
    let shape = Shape::of(pattern, candidate.after.rules());
    shape.is_some_and(|shape| shape.is_held_by(&candidate.after, candidate.mover.opponent()))
}

fn as_a_fork(candidate: &Candidate) -> Option<Tip> {
    let marks = fork_on(candidate.before, candidate.mover, candidate.square)?;
    Some(tip(candidate, LineReason::MakesAFork, marks))
}

fn as_a_four(candidate: &Candidate) -> Option<Tip> {
    let four = Shape::of(Pattern::Four, candidate.before.rules())?;
    let marks = four.made_on(candidate.before, candidate.mover, candidate.square).concat();
    if marks.is_empty() {
        return None;
    }
    if let Some(lines) = fork_at(&candidate.after, candidate.square) {
        return Some(tip(candidate, LineReason::MakesAFork, lines));
    }
    let [block] = completing_squares(&candidate.after, candidate.mover)[..] else {
        return None;
    };
    Some(tip(candidate, LineReason::ForcesABlock { four, block }, marks))
}

/// Explains a move that makes this pattern, or blocks it, or does both.
fn as_an_open_shape(candidate: &Candidate, pattern: Pattern) -> Option<Tip> {
    let Candidate { before, mover, square, .. } = *candidate;
    let shape = Shape::of(pattern, before.rules())?;
    let made = shape.made_on(before, mover, square);
    let blocked = shape.blocked_on(before, mover.opponent(), square);

    let reason = match (made.len() as u8, blocked.len() as u8) {
        (0, 0) => return None,
        (count, 0) => LineReason::Makes { shape, count },
        (0, count) => LineReason::Blocks { shape, count },
        (_, _) => LineReason::BlocksAndMakes(shape),
    };
    Some(tip(candidate, reason, [made.concat(), blocked.concat()].concat()))
}

fn as_preventing_a_fork(candidate: &Candidate) -> Option<Tip> {
    let opponent = candidate.mover.opponent();
    for square in squares_in_reach(candidate) {
        if let Some(marks) = fork_on(candidate.before, opponent, square)
            && fork_on(&candidate.after, opponent, square).is_none()
        {
            return Some(tip(candidate, LineReason::PreventsAFork(square), marks));
        }
    }
    None
}

fn as_preparing_a_fork(candidate: &Candidate) -> Option<Tip> {
    for square in squares_in_reach(candidate) {
        if let Some(marks) = fork_on(&candidate.after, candidate.mover, square)
            && fork_on(candidate.before, candidate.mover, square).is_none()
        {
            return Some(tip(candidate, LineReason::PreparesAFork(square), marks));
        }
    }
    None
}

fn as_the_first_move(candidate: &Candidate) -> Option<Tip> {
    let is_first = candidate.before.moves().is_empty();
    let is_central = candidate.square == candidate.before.rules().centre();
    (is_first && is_central).then(|| tip(candidate, LineReason::TakesTheCentre, Vec::new()))
}

/// Returns the squares on which the move can have made or spoilt a fork: its own first, and then
/// those that share a line with it.
fn squares_in_reach(candidate: &Candidate) -> Vec<Square> {
    let rules = candidate.before.rules();
    let mut squares = runs_through(rules, candidate.square, rules.line_length()).concat();
    squares.sort_unstable_by_key(|&square| (square != candidate.square, square));
    squares.dedup();
    squares
}

/// Returns the marks of the fork that `mark` would make on `square`, that square included.
fn fork_on(game: &Game, mark: Mark, square: Square) -> Option<Vec<Square>> {
    if game.mark_at(square).is_some() {
        return None;
    }
    let mut threats = Vec::new();
    for step in DIRECTIONS {
        let mut shapes = THREATS.into_iter().filter_map(|pattern| Shape::of(pattern, game.rules()));
        threats.extend(shapes.find_map(|shape| shape.made_along(game, mark, square, step)));
    }
    (threats.len() >= 2).then(|| threats.concat())
}
