//! What a position and each of its moves lead to under best play.

mod study;

use super::game::Goal;
use super::search::{GridPosition, RandomFill, UltimatePosition};
use crate::{Budget, Engine, Game, Mark, Outcome, Square};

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

/// A win that is proven, though perhaps not by the shortest way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Forced {
    winner: Mark,
    within: u16,
}

impl Forced {
    /// Who wins.
    pub fn winner(self) -> Mark {
        self.winner
    }

    /// The most marks that are still to be placed.
    pub fn within(self) -> u16 {
        self.within
    }
}

/// A chance in ten-thousandths, so that analyses can be compared exactly.
type Chance = u16;
const CERTAIN: Chance = 10_000;

/// What [`analyze`] found. A value is either proven or absent; only a chance may be an estimate.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Analysis {
    value: Option<Value>,
    best: Vec<Square>,
    moves: Vec<(Square, Option<Value>)>,
    chances: Vec<(Square, Chance)>,
    line: Vec<Square>,
    depth: u16,
    forced: Option<Forced>,
}

impl Analysis {
    fn of_ending(outcome: Outcome) -> Self {
        Self { value: Some(Value { outcome, plies: 0 }), ..Self::default() }
    }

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

    /// The expected score of the player to move, from 0 to 1, a draw being a half. It is exactly
    /// 0, 0.5 or 1 only where that is proven. `None` if the game is over or nothing was searched.
    pub fn chance(&self) -> Option<f64> {
        self.chance_of(*self.line.first()?)
    }

    /// The same for the player who makes a move, if it is proven or among those asked for.
    pub fn chance_of(&self, square: Square) -> Option<f64> {
        let (_, chance) = self.chances.iter().find(|(each, _)| *each == square)?;
        Some(f64::from(*chance) / f64::from(CERTAIN))
    }

    /// The moves expected from here, starting with one of the [best](Self::best). Where a win is
    /// [forced](Self::forced) it goes on to the end.
    pub fn line(&self) -> &[Square] {
        &self.line
    }

    /// The last depth, in plies, that the search finished. Unless it is the solver's, unlikely moves
    /// were followed less far.
    pub fn depth(&self) -> u16 {
        self.depth
    }

    /// Who wins, if that is proven.
    pub fn forced(&self) -> Option<Forced> {
        self.forced
    }
}

/// Proves as much about a position as the budget allows. With no time at all it does no search:
/// it lists the legal moves, and suggests one that takes a win and gives none away if it can.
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
    Engine::default().analyze(game, 1, budget, |_| {})
}

/// Gives a value to every move that wins or loses within `plies`, and estimates nothing. It has
/// found them all if the analysis [is exact](Analysis::is_exact) or its [depth](Analysis::depth) is
/// `plies`; otherwise the budget ran out.
///
/// ```
/// use tictactoe::{Budget, Game, Rules, solve};
///
/// let mut game = Game::new(Rules::GOMOKU);
/// for square in ["g8", "a1", "h8", "o1", "i8", "a15"] {
///     game.play(square.parse()?)?;
/// }
/// let analysis = solve(&game, 3, &Budget::default());
/// let wins = analysis.moves().filter_map(|(square, value)| value.and(Some(square)));
/// assert_eq!(Vec::from_iter(wins), ["f8".parse()?, "j8".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(game: &Game, plies: u16, budget: &Budget) -> Analysis {
    match (game.outcome(), game.rules().goal()) {
        (Some(outcome), _) => Analysis::of_ending(outcome),
        (_, Goal::LineOfBoards) => {
            study::solve(UltimatePosition::new(game, RandomFill), plies, budget)
        }
        _ => study::solve(GridPosition::new(game), plies, budget),
    }
}
