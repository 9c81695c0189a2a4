//! The rungs on a board that is small enough to solve.
//!
//! A rung's *sight* is how much it sees. It plays at random among the moves that it sees nothing
//! wrong with. Each sight sees all that the one before it does, so in every position a higher rung
//! is at least as likely to play a best move.

use super::Rung;
use super::in_a_row::{is_diagonal, marks_in_window};
use crate::engine::game::{DIRECTIONS, Goal};
use crate::engine::search::{
    GridPosition, Position, SearchLimits, Solver, TRAP_RANGE, Until, best_traps,
};
use crate::{Game, Mark, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Sight {
    Nothing,
    /// The rung sees which of its own moves complete a line.
    OwnLines(Lines),
    /// The rung also sees which of its opponent's replies do.
    Threats(Lines),
    /// The rung sees every win and loss within this many plies.
    Plies(u16),
    /// The rung plays perfectly, and sets traps as Hard does.
    Everything,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Lines {
    /// Rows and columns are seen, and diagonals are overlooked.
    Straight,
    All,
}

/// Each sight, with the rung that has it on every move. There is no rung 0.
const SIGHTS: [(u8, Sight); 9] = [
    (0, Sight::Nothing),
    (2, Sight::OwnLines(Lines::Straight)),
    (4, Sight::OwnLines(Lines::All)),
    (7, Sight::Threats(Lines::Straight)),
    (10, Sight::Threats(Lines::All)),
    (12, Sight::Plies(3)),
    (15, Sight::Plies(4)),
    (18, Sight::Plies(6)),
    (20, Sight::Everything),
];

/// Returns the sights among which a rung picks for each move. A rung that stands between two sights
/// has both, the nearer one more often.
pub(super) fn of(rung: Rung) -> Vec<Sight> {
    let number = rung.number();
    let above = SIGHTS.partition_point(|&(full_at, _)| full_at < number);
    let (lower_rung, lower) = SIGHTS[above - 1];
    let (upper_rung, upper) = SIGHTS[above];

    let mut sights = vec![lower; usize::from(upper_rung - number)];
    sights.resize(usize::from(upper_rung - lower_rung), upper);
    sights
}

impl Sight {
    /// Returns the moves of an unfinished game that look best with this sight.
    pub fn moves(self, game: &Game) -> Vec<Square> {
        match self {
            Self::Nothing => game.legal_moves().collect(),
            Self::OwnLines(lines) => seeing_own_lines(game, lines),
            Self::Threats(lines) => seeing_threats(game, lines),
            Self::Plies(plies) => seeing_plies(game, plies),
            Self::Everything => seeing_everything(game),
        }
    }
}

/// Returns the moves that complete a line or, in misere, those that do not.
fn seeing_own_lines(game: &Game, lines: Lines) -> Vec<Square> {
    let mover = Mark::after(game.moves().len());
    let wants_a_line = game.rules().goal() != Goal::AvoidLine;
    preferring(game.legal_moves().collect(), |square| {
        completes_a_line(game, square, mover, lines) == wants_a_line
    })
}

/// Returns the wins or, failing those, the blocks. Misere has nothing to block.
fn seeing_threats(game: &Game, lines: Lines) -> Vec<Square> {
    let moves = seeing_own_lines(game, Lines::All);
    if game.rules().goal() == Goal::AvoidLine {
        return moves;
    }
    let opponent = Mark::after(game.moves().len() + 1);
    preferring(moves, |square| completes_a_line(game, square, opponent, lines))
}

fn seeing_plies(game: &Game, plies: u16) -> Vec<Square> {
    let mut position = GridPosition::new(game);
    let horizon = Until::Horizon(position.marks() + plies);
    let proofs = Solver::new(&mut position, SearchLimits::unlimited()).prove(horizon);
    let sound = position.squares(&proofs.candidates());
    preferring(seeing_threats(game, Lines::All), |square| sound.contains(&square))
}

fn seeing_everything(game: &Game) -> Vec<Square> {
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
        let mut windows =
            (0..length).map(|behind| marks_in_window(game, square, direction, behind, mark));
        if windows.any(|marks| marks == Some(length - 1)) {
            return true;
        }
    }
    false
}
