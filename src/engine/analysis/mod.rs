//! What a position and each of its moves lead to under best play.
//!
//! This file has the public types and functions. `full`, `exact` and `one_ply` are the three ways
//! to make an analysis, `merge` merges the searches' results, and `lines` ranks their lines. A
//! *ply* is one move by one player. `whole_game` analyzes several positions at once.

mod chance;
mod exact;
mod full;
mod lines;
mod merge;
mod one_ply;
mod whole_game;

use std::collections::BTreeMap;

use super::search::{SearchLimits, TranspositionTable, with_position};
use crate::{Budget, Engine, Game, Mark, Outcome, Square};
use chance::ScaledChance;
use exact::ExactAnalysis;
use full::FullAnalysis;
use one_ply::OnePlyAnalysis;

/// A proven result under best play, where the winner takes the shortest win and the loser the
/// longest defence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Value {
    outcome: Outcome,
    plies: u16,
}

impl Value {
    /// Returns how the game ends.
    pub fn outcome(self) -> Outcome {
        self.outcome
    }

    /// Returns the number of marks still to be placed. For the value of a move, that includes the
    /// move.
    ///
    /// Drawn games of Ultimate differ in length, so there this is the length of one of them.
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
    /// Returns who wins.
    pub fn winner(self) -> Mark {
        self.winner
    }

    /// Returns an upper bound on the number of marks still to be placed.
    pub fn within(self) -> u16 {
        self.within
    }
}

/// What [`analyze`] found. A value is either proven or absent; only a chance may be an estimate.
///
/// Until the game is over, the parts agree with each other, however early the search was stopped:
///
/// - The [chance](Self::chance) is 1 or 0 exactly when a win is [forced](Self::forced), and 0.5
///   exactly when the [value](Self::value) is a draw.
/// - A value that is a win is also forced, within the same number of plies.
/// - The [line](Self::line) starts with one of the [best](Self::best) moves, and no move has a
///   higher [chance](Self::chance_of) than that one.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Analysis {
    value: Option<Value>,
    forced: Option<Forced>,
    chance: Option<ScaledChance>,
    best: Vec<Square>,
    line: Vec<Square>,
    /// The lines of the next best moves, none of them empty.
    other_lines: Vec<Vec<Square>>,
    depth: u16,
    /// Every legal move, with its value if the solver has proven that.
    moves: BTreeMap<Square, Option<Value>>,
    /// The mover's chance after each move that is proven or has been estimated.
    chances: BTreeMap<Square, ScaledChance>,
}

impl Analysis {
    /// Returns whether every legal move has a value.
    pub fn is_exact(&self) -> bool {
        self.moves.values().all(Option::is_some)
    }

    /// Returns the value of the position, if it is proven.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// Returns every best move if the analysis [is exact](Self::is_exact), and otherwise the one
    /// move that the search rates highest. There is none if the game is over.
    pub fn best(&self) -> &[Square] {
        &self.best
    }

    /// Returns every legal move in reading order, with its value if that is proven.
    pub fn moves(&self) -> impl Iterator<Item = (Square, Option<Value>)> {
        self.moves.iter().map(|(&square, &value)| (square, value))
    }

    /// Returns the value of one move, if it is legal and its value is proven.
    pub fn value_of(&self, square: Square) -> Option<Value> {
        *self.moves.get(&square)?
    }

    /// Returns the expected score of the player to move, from 0 to 1, a draw being a half.
    ///
    /// The chance is exactly 0, 0.5 or 1 only where that is proven; an estimate stays at least
    /// 0.001 away from all three. [`analyze`] gives `None` only if the game is over or the budget
    /// allowed no search at all.
    ///
    /// The chance equals that of the line's first move, with one exception. If that move is proven
    /// to draw while another move might still win, the position's chance is the estimate 0.501.
    pub fn chance(&self) -> Option<f64> {
        self.chance.map(ScaledChance::fraction)
    }

    /// Returns the [chance](Self::chance) of the player who makes a move, if the move is proven or
    /// is among the best that were asked for.
    pub fn chance_of(&self, square: Square) -> Option<f64> {
        self.chances.get(&square).map(|chance| chance.fraction())
    }

    /// Returns the principal variation: the moves expected from here, starting with one of the
    /// [best](Self::best). Where a win is [forced](Self::forced), the line goes on to the end of
    /// the game.
    pub fn line(&self) -> &[Square] {
        &self.line
    }

    /// Returns the principal variation of each of the best moves that were
    /// [asked for](Engine::analyze), the best first. The first is the [line](Self::line).
    ///
    /// There are fewer if the budget ran out, or if a move is known to lose but not how.
    pub fn lines(&self) -> impl Iterator<Item = &[Square]> {
        let lines = std::iter::once(&self.line).chain(&self.other_lines);
        lines.map(Vec::as_slice).take_while(|line| !line.is_empty())
    }

    /// Returns the last depth, in plies, that the search finished. The exact solver searches every
    /// move to that depth; the timed search reduces the depth of unlikely moves.
    pub fn depth(&self) -> u16 {
        self.depth
    }

    /// Returns who wins, if that is proven.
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

impl Engine {
    /// Works as [`analyze`] does, and gives a chance and a [line](Analysis::lines) for each of the
    /// `lines` best moves. The `report` callback gets the analysis so far after each iteration of
    /// iterative deepening.
    pub fn analyze(
        &mut self,
        game: &Game,
        lines: usize,
        budget: &Budget,
        report: impl FnMut(&Analysis),
    ) -> Analysis {
        let table = self.table_for(game, &SearchLimits::start(budget));
        analyze_with(table, game, lines, budget, report)
    }
}

fn analyze_with(
    table: &TranspositionTable,
    game: &Game,
    lines: usize,
    budget: &Budget,
    mut report: impl FnMut(&Analysis),
) -> Analysis {
    if let Some(outcome) = game.outcome() {
        return Analysis::of_ending(outcome);
    }
    if !budget.allows_search() {
        return with_position(game, OnePlyAnalysis { game });
    }
    let limits = SearchLimits::start(budget);
    let task = FullAnalysis { game, lines: lines.max(1), table, limits, report: &mut report };
    with_position(game, task)
}

/// Gives a value to every move that wins or loses within `plies`, and estimates nothing. All such
/// moves have been found if the analysis [is exact](Analysis::is_exact) or its
/// [depth](Analysis::depth) is `plies`; otherwise the budget ran out.
///
/// ```
/// use tictactoe::{Budget, Game, Rules, solve};
///
/// let mut game = Game::new(Rules::GOMOKU);
/// for square in ["g8", "a1", "h8", "o1", "i8", "a15"] {
///     game.play(square.parse()?)?;
/// }
/// let analysis = solve(&game, 3, &Budget::default());
/// let wins: Vec<_> = game.legal_moves().filter(|&at| analysis.value_of(at).is_some()).collect();
/// assert_eq!(wins, ["f8".parse()?, "j8".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(game: &Game, plies: u16, budget: &Budget) -> Analysis {
    if let Some(outcome) = game.outcome() {
        return Analysis::of_ending(outcome);
    }
    with_position(game, ExactAnalysis { game, plies, budget })
}
