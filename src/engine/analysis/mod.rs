//! What a position and each of its moves lead to under best play.

use crate::engine::cpu;
use crate::engine::game::Goal;
use crate::engine::search::{
    Clock, GridPosition, Position, SOLVABLE, Score, Solver, UltimatePosition, Until,
};
use crate::{Budget, Game, Mark, Outcome, Square};

/// A proven result under best play, where the winner hurries and the loser delays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Value {
    outcome: Outcome,
    plies: u16,
}

impl Value {
    /// How the game ends.
    pub fn outcome(self) -> Outcome {
        self.outcome
    }

    /// The number of marks still to be placed. For the value of a move, that includes the move.
    ///
    /// Drawn games of Ultimate differ in length; there it is the length of one of them.
    pub fn plies(self) -> u16 {
        self.plies
    }
}

/// What [`analyze`] found. A value is either proven or absent, never a guess.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Analysis {
    value: Option<Value>,
    best: Vec<Square>,
    moves: Vec<(Square, Option<Value>)>,
}

impl Analysis {
    /// Whether every legal move has a value.
    pub fn is_exact(&self) -> bool {
        self.moves.iter().all(|(_, value)| value.is_some())
    }

    /// The value of the position, if it is proven.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// Every best move if the analysis [is exact](Self::is_exact), and otherwise the one move
    /// that [`Level::Hard`](crate::Level::Hard) would play. Empty if the game is over.
    pub fn best(&self) -> &[Square] {
        &self.best
    }

    /// Every legal move in reading order, with its value if that is proven.
    pub fn moves(&self) -> impl Iterator<Item = (Square, Option<Value>)> {
        self.moves.iter().copied()
    }

    /// The value of one move, if it is legal and its value is proven.
    pub fn value_of(&self, square: Square) -> Option<Value> {
        let index = self.moves.binary_search_by_key(&square, |&(square, _)| square).ok()?;
        self.moves[index].1
    }
}

/// Proves as much about a position as the budget allows. With no time at all it does no search:
/// it lists the legal moves, and suggests the one that a search would have tried first.
///
/// ```
/// use tictactoe::{Budget, Game, Outcome, Rules, analyze};
///
/// let analysis = analyze(&Game::new(Rules::MISERE), &Budget::default());
/// assert_eq!(analysis.value().map(|value| value.outcome()), Some(Outcome::Draw));
/// assert_eq!(analysis.best(), ["b2".parse()?]);
/// # Ok::<(), tictactoe::ParseSquareError>(())
/// ```
pub fn analyze(game: &Game, budget: &Budget) -> Analysis {
    if let Some(outcome) = game.outcome() {
        let value = Some(Value { outcome, plies: 0 });
        return Analysis { value, best: Vec::new(), moves: Vec::new() };
    }
    let clock = Clock::start(budget);
    match game.rules().goal() {
        Goal::LineOfBoards => study(game, UltimatePosition::new(game), &clock),
        Goal::MakeLine | Goal::AvoidLine => study(game, GridPosition::new(game), &clock),
    }
}

fn study(game: &Game, mut position: impl Position, clock: &Clock) -> Analysis {
    let (mover, marks) = (position.to_move(), position.marks());
    // Where the solver may not finish, half the time is kept for choosing a move.
    let parts = if position.free() <= SOLVABLE { 1 } else { 2 };
    let mut solver = Solver::new(&mut position, clock.share(parts));
    let proofs = solver.prove(Until::EveryMoveIsKnown);

    let mut moves = Vec::with_capacity(proofs.moves.len());
    let mut value = None;
    let best_score = proofs.score();
    for &(mv, score) in &proofs.moves {
        let proven = score.and_then(|score| {
            let plies = solver.final_marks(mv, score).ok()? - marks;
            Some(Value { outcome: outcome_of(score, mover), plies })
        });
        if score == best_score {
            value = value.or(proven);
        }
        moves.push((solver.position.square(mv), proven));
    }
    drop(solver);
    moves.sort_unstable_by_key(|&(square, _)| square);

    let mut analysis = Analysis { value, best: Vec::new(), moves };
    let best = if analysis.is_exact() {
        proofs.candidates()
    } else {
        Vec::from_iter(cpu::hard_move(&mut position, &proofs, clock, &mut cpu::generator(game, 0)))
    };
    analysis.best = best.into_iter().map(|mv| position.square(mv)).collect();
    analysis.best.sort_unstable();
    analysis
}

fn outcome_of(score: Score, mover: Mark) -> Outcome {
    match score {
        0 => Outcome::Draw,
        1.. => Outcome::Win(mover),
        _ => Outcome::Win(mover.opponent()),
    }
}
