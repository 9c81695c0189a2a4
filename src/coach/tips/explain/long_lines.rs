//! Finds what a move does on a board with long lines, such as gomoku's, by looking at the board.
//!
//! A *threat* is a four or an open three, and a *fork* is two threats at once, each of which wins
//! unless blocked.

use tictactoe::{Mark, Square, Stones};

use super::candidate::Candidate;
use crate::coach::Tip;
use crate::coach::tactics::defence::{Defence, winning_squares};
use crate::coach::tactics::lines::{DIRECTIONS, lines_open_to, runs_through};
use crate::coach::tactics::shape::{Pattern, Shape};
use crate::coach::tips::reason::{LineReason, Reason};

/// The shapes that the opponent has to answer, the most urgent first.
const THREATS: [Pattern; 2] = [Pattern::Four, Pattern::OpenThree];

/// The marks before and after the candidate's move.
struct Change {
    before: Stones,
    after: Stones,
}

/// Returns the most urgent thing that the move does.
pub(super) fn explain(candidate: &Candidate) -> Option<Tip> {
    let change = Change { before: candidate.before.stones()?, after: candidate.after.stones()? };
    let opponent = candidate.mover.opponent();

    // Nothing that a move builds is worth anything once the game is over, or while the opponent has
    // a quicker way to win.
    if candidate.after.outcome().is_some() || !winning_squares(&change.after, opponent).is_empty() {
        return None;
    }
    let open_three = Shape::of(Pattern::OpenThree, change.after.rules());
    if open_three.is_some_and(|shape| shape.is_held_by(&change.after, opponent)) {
        return as_a_four(candidate, &change);
    }

    as_a_fork(candidate, &change)
        .or_else(|| as_a_four(candidate, &change))
        .or_else(|| as_an_open_shape(candidate, &change, Pattern::OpenThree))
        .or_else(|| as_preventing_a_fork(candidate, &change))
        .or_else(|| as_preparing_a_fork(candidate, &change))
        .or_else(|| as_an_open_shape(candidate, &change, Pattern::OpenTwo))
        .or_else(|| as_crowding_a_mark(candidate))
        .or_else(|| as_the_first_move(candidate))
}

/// Returns the most urgent threat that the move makes.
pub(super) fn threat_made_by(candidate: &Candidate) -> Option<Shape> {
    let after = candidate.after.stones()?;
    let mut shapes = THREATS.into_iter().filter_map(|pattern| Shape::of(pattern, after.rules()));
    shapes.find(|shape| !shape.through(&after, candidate.mover, candidate.square).is_empty())
}

fn tip(candidate: &Candidate, reason: LineReason, about: Vec<Square>) -> Tip {
    candidate.tip(Reason::OnLongLines(reason), about)
}

fn as_a_fork(candidate: &Candidate, change: &Change) -> Option<Tip> {
    let marks = fork_on(&change.before, candidate.mover, candidate.square)?;
    Some(tip(candidate, LineReason::MakesAFork, marks))
}

fn as_a_four(candidate: &Candidate, change: &Change) -> Option<Tip> {
    let four = Shape::of(Pattern::Four, change.after.rules())?;
    let marks = four.through(&change.after, candidate.mover, candidate.square).concat();
    if marks.is_empty() {
        return None;
    }
    let reason = match Defence::needed_in(&candidate.after)? {
        Defence::Blocks(blocks) => {
            let other_block = blocks.get(1).copied();
            LineReason::ForcesABlock { four, block: *blocks.first()?, other_block }
        }
        Defence::Forbidden(block) => return Some(candidate.forcing_a_foul(block)),
        Defence::Impossible => LineReason::MakesAFork,
    };
    Some(tip(candidate, reason, marks))
}

/// Explains a move that makes this pattern, or blocks it, or does both.
fn as_an_open_shape(candidate: &Candidate, change: &Change, pattern: Pattern) -> Option<Tip> {
    let Candidate { mover, square, .. } = *candidate;
    let shape = Shape::of(pattern, change.after.rules())?;
    let made = shape.through(&change.after, mover, square);
    let blocked = shape.blocked_on(&change.before, &change.after, mover.opponent(), square);

    let reason = match (made.len() as u8, blocked.len() as u8) {
        (0, 0) => return None,
        (count, 0) => LineReason::Makes { shape, count },
        (0, count) => LineReason::Blocks { shape, count },
        (_, _) => LineReason::BlocksAndMakes(shape),
    };
    Some(tip(candidate, reason, [made.concat(), blocked.concat()].concat()))
}

fn as_preventing_a_fork(candidate: &Candidate, change: &Change) -> Option<Tip> {
    let opponent = candidate.mover.opponent();
    for square in squares_in_reach(candidate) {
        if let Some(marks) = fork_on(&change.before, opponent, square)
            && fork_on(&change.after, opponent, square).is_none()
        {
            return Some(tip(candidate, LineReason::PreventsAFork(square), marks));
        }
    }
    None
}

fn as_preparing_a_fork(candidate: &Candidate, change: &Change) -> Option<Tip> {
    for square in squares_in_reach(candidate) {
        if let Some(marks) = fork_on(&change.after, candidate.mover, square)
            && fork_on(&change.before, candidate.mover, square).is_none()
        {
            return Some(tip(candidate, LineReason::PreparesAFork(square), marks));
        }
    }
    None
}

/// Explains a move that is next to a mark of the opponent's, on a line that the mark could have
/// used.
fn as_crowding_a_mark(candidate: &Candidate) -> Option<Tip> {
    let Candidate { before, mover, square, .. } = *candidate;
    // Where lines are too short for an open three, one mark beside another is no lesson.
    Shape::of(Pattern::OpenThree, before.rules())?;
    for line in lines_open_to(before, mover.opponent(), square) {
        for pair in line.windows(2).filter(|pair| pair.contains(&square)) {
            if let Some(&neighbour) = pair.iter().find(|&&held| before.mark_at(held).is_some()) {
                return Some(tip(candidate, LineReason::HemsIn(neighbour), vec![neighbour]));
            }
        }
    }
    None
}

fn as_the_first_move(candidate: &Candidate) -> Option<Tip> {
    let Candidate { before, mover, square, .. } = *candidate;
    let most_lines = DIRECTIONS.len() * usize::from(before.rules().line_length());
    let has_room = lines_open_to(before, mover, square).len() == most_lines;
    let is_first = before.rules().squares().all(|other| before.mark_at(other).is_none());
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
pub(super) fn fork_on(stones: &Stones, mark: Mark, square: Square) -> Option<Vec<Square>> {
    let forked = stones.with(mark, square)?;
    let threats = threats_through(&forked, mark, square);
    if threats.len() < 2 {
        return None;
    }

    // In renju, the block of a four can also change which points of a three are forbidden.
    let gaps = winning_squares(&forked, mark);
    let mut blocked = gaps.into_iter().filter_map(|gap| forked.with(mark.opponent(), gap));
    let outlasts_a_block = blocked.all(|stones| !threats_through(&stones, mark, square).is_empty());
    outlasts_a_block.then(|| threats.concat())
}

/// Returns the marks of the threats that the `mark` on `square` is part of, one for each direction.
fn threats_through(stones: &Stones, mark: Mark, square: Square) -> Vec<Vec<Square>> {
    let rules = stones.rules();
    let mut threats = Vec::new();
    for direction in DIRECTIONS {
        let mut shapes = THREATS.into_iter().filter_map(|pattern| Shape::of(pattern, rules));
        threats.extend(shapes.find_map(|shape| shape.along(stones, mark, square, direction)));
    }
    threats
}
