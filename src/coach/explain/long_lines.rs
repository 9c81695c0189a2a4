//! Finding what a move does on a board with long lines, such as gomoku's, by looking at the board.
//!
//! A *threat* is a four or an open three, and a *fork* is two threats at once, each of which wins unless blocked.

use tictactoe::{Game, Mark, Square};

use super::Candidate;
use crate::coach::Tip;
use crate::coach::lines::{DIRECTIONS, completing_squares, lines_open_to, runs_through};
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
        .or_else(|| as_crowding_a_mark(candidate))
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
    let reason = match completing_squares(&candidate.after, candidate.mover)[..] {
        [block] => LineReason::ForcesABlock { four, block },
        _ => LineReason::MakesAFork,
    };
    Some(tip(candidate, reason, marks))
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

/// Explains a move that is next to a mark of the opponent's, on a line that the mark could have used.
fn as_crowding_a_mark(candidate: &Candidate) -> Option<Tip> {
    let Candidate { before, mover, square, .. } = *candidate;
    let open_three = Shape::of(Pattern::OpenThree, before.rules())?;
    for line in lines_open_to(before, mover.opponent(), square) {
        for pair in line.windows(2).filter(|pair| pair.contains(&square)) {
            if let Some(&neighbour) = pair.iter().find(|&&held| before.mark_at(held).is_some()) {
                let reason = LineReason::HemsIn { neighbour, open_three };
                return Some(tip(candidate, reason, vec![neighbour]));
            }
        }
    }
    None
}

fn as_the_first_move(candidate: &Candidate) -> Option<Tip> {
    let Candidate { before, mover, square, .. } = *candidate;
    let most_lines = DIRECTIONS.len() * usize::from(before.rules().line_length());
    let has_room = lines_open_to(before, mover, square).len() == most_lines;
    let is_first = before.moves().is_empty();
    (is_first && has_room).then(|| tip(candidate, LineReason::HasRoom, Vec::new()))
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
