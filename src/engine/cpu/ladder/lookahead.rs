//! The rungs on a board that is small enough to solve.
//!
//! A rung's *lookahead* is how far ahead it sees. It plays at random among the moves that look best
//! that far ahead. Each lookahead includes the one before it, so in every position a higher rung is
//! at least as likely to play a best move.

use super::Rung;
use super::in_a_row::{is_diagonal, marks_in_segment};
use crate::engine::game::{DIRECTIONS, Goal};
use crate::engine::search::{
    GridPosition, Position, SearchLimits, Solver, TRAP_RANGE, Until, best_traps,
};
use crate::{Game, Mark, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Lookahead {
    Nothing,
    /// The rung sees which of its own moves complete a line.
    OwnLines(Lines),
    /// The rung also sees which of its opponent's replies do.
    Threats(Lines),
    /// The rung sees every win and loss within this many plies.
    Plies(u16),
    /// The rung plays perfectly, and sets traps as Hard does.
    Perfect,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Lines {
    /// Rows and columns are seen, and diagonals are overlooked.
    Straight,
    All,
}

/// Each lookahead, with the rung that uses it on every move. Rung 0 does not exist, and is only the
/// lower bound for interpolating rung 1.
const LOOKAHEADS: [(u8, Lookahead); 9] = [
    (0, Lookahead::Nothing),
    (2, Lookahead::OwnLines(Lines::Straight)),
    (4, Lookahead::OwnLines(Lines::All)),
    (7, Lookahead::Threats(Lines::Straight)),
    (10, Lookahead::Threats(Lines::All)),
    (12, Lookahead::Plies(3)),
    (15, Lookahead::Plies(4)),
    (18, Lookahead::Plies(6)),
    (20, Lookahead::Perfect),
];

/// Returns the lookaheads among which a rung picks for each move. A rung that stands between two
/// lookaheads gets both, weighted towards the nearer one.
pub(super) fn of(rung: Rung) -> Vec<Lookahead> {
    let number = rung.number();
    let above = LOOKAHEADS.partition_point(|&(full_at, _)| full_at < number);
    let (lower_rung, lower) = LOOKAHEADS[above - 1];
    let (upper_rung, upper) = LOOKAHEADS[above];

    let mut lookaheads = vec![lower; usize::from(upper_rung - number)];
    lookaheads.resize(usize::from(upper_rung - lower_rung), upper);
    lookaheads
}

impl Lookahead {
    /// Returns the moves of an unfinished game that look best with this lookahead.
    pub fn moves(self, game: &Game) -> Vec<Square> {
        match self {
            Self::Nothing => game.legal_moves().collect(),
            Self::OwnLines(lines) => moves_by_own_lines(game, lines),
            Self::Threats(lines) => moves_by_threats(game, lines),
            Self::Plies(plies) => moves_by_search(game, plies),
            Self::Perfect => perfect_moves(game),
        }
    }
}

/// Returns the moves that complete a line or, in misere, those that do not.
fn moves_by_own_lines(game: &Game, lines: Lines) -> Vec<Square> {
    let mover = game.mover();
    let wants_a_line = game.rules().goal() != Goal::AvoidLine;
    preferring(game.legal_moves().collect(), |square| {
        completes_a_line(game, square, mover, lines) == wants_a_line
    })
}

/// Returns the wins or, failing those, the blocks. Misere has nothing to block.
fn moves_by_threats(game: &Game, lines: Lines) -> Vec<Square> {
    let moves = moves_by_own_lines(game, Lines::All);
    if game.rules().goal() == Goal::AvoidLine {
        return moves;
    }
    let opponent = game.mover().opponent();
    preferring(moves, |square| completes_a_line(game, square, opponent, lines))
}

fn moves_by_search(game: &Game, plies: u16) -> Vec<Square> {
    let mut position = GridPosition::new(game);
    let horizon = Until::Horizon(position.marks() + plies);
    let proofs = Solver::new(&mut position, SearchLimits::unlimited()).prove(horizon);
    let sound = position.squares(&proofs.candidates());
    preferring(moves_by_threats(game, Lines::All), |square| sound.contains(&square))
}

fn perfect_moves(game: &Game) -> Vec<Square> {
    let mut position = GridPosition::new(game);
    let can_weigh_traps = position.free_squares() <= TRAP_RANGE;
    let mut solver = Solver::new(&mut position, SearchLimits::unlimited());
    let best = if can_weigh_traps { best_traps(&mut solver) } else { solver.best_moves() };
    position.squares(&best.expect("nothing stops an unlimited search"))
}

/// Returns those of `moves` that are preferred or, if none is, all of them.
fn preferring(moves: Vec<Square>, is_preferred: impl Fn(Square) -> bool) -> Vec<Square> {
    let preferred: Vec<Square> = moves.iter().copied().filter(|&mv| is_preferred(mv)).collect();
    if preferred.is_empty() { moves } else { preferred }
}

fn completes_a_line(game: &Game, square: Square, mark: Mark, lines: Lines) -> bool {
    let length = game.rules().line_length();
    for direction in DIRECTIONS {
        if lines == Lines::Straight && is_diagonal(direction) {
            continue;
        }
        let mut segments =
            (0..length).map(|behind| marks_in_segment(game, square, direction, behind, mark));
        if segments.any(|marks| marks == Some(length - 1)) {
            return true;
        }
    }
    false
}
