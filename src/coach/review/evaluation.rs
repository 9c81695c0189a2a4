//! The evaluation of one played move by one search.

use tictactoe::{Analysis, Game, Square};

use crate::coach::tips::advice::best_tip;
use crate::coach::tips::explain::explain;
use crate::coach::{Chance, MoveValue, Tip, Values};

/// A played move, compared with its alternatives. All the chances are the mover's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MoveEvaluation {
    /// The position's chance, if that is proven.
    pub proven: Option<Chance>,
    /// The chance of the move that was played, if that move is proven or was among the best.
    pub played: Option<Chance>,
    /// The best move, which may be the one played.
    pub best: Option<Tip>,
    /// Best play from the position, as far as the search saw it.
    pub line: Vec<Square>,
    /// The best move other than the one played, if the search evaluated any.
    pub other: Option<Alternative>,
    /// Whether every move is proven, so that a longer search would add nothing.
    pub is_exact: bool,
}

/// A move that could have been played instead.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Alternative {
    pub tip: Tip,
    pub chance: Chance,
    /// The moves expected, starting with this one.
    pub line: Vec<Square>,
    /// This move and, if its result is proven, the others that have the same result.
    pub equals: Vec<(Square, MoveValue)>,
}

impl MoveEvaluation {
    /// Evaluates the move on `played`, by an analysis of `position`.
    pub fn new(position: &Game, played: Square, analysis: &Analysis) -> Self {
        let mut others = Values::new(position, analysis);
        others.moves.retain(|&(square, _)| square != played);
        let mover = others.mover;
        let other = Alternative::best_of(&others, position, analysis);

        Self {
            proven: Chance::of_position(analysis, mover).filter(|chance| chance.is_proven()),
            played: Chance::of_move(analysis, played, mover),
            best: best_tip(position, analysis),
            line: analysis.line().to_vec(),
            other,
            is_exact: analysis.is_exact(),
        }
    }
}

impl Alternative {
    /// Picks the best of `others`.
    fn best_of(others: &Values, position: &Game, analysis: &Analysis) -> Option<Self> {
        let mover = others.mover;
        let &(first, worth) = others.moves.first()?;
        let chance = worth.chance(mover)?;

        // Among equal moves, the search's own choice is the most natural.
        let is_as_good = |square| others.of(square).sort_key(mover) == worth.sort_key(mover);
        let line = analysis.lines().find(|line| is_as_good(line[0]));
        let line = line.map_or_else(|| vec![first], <[Square]>::to_vec);
        let square = line[0];

        let mut equals = vec![(square, worth)];
        if chance.is_proven() {
            equals.clone_from(&others.moves);
            equals.retain(|(_, other)| other.chance(mover) == Some(chance));
        }
        Some(Self { tip: explain(position, analysis, square), chance, line, equals })
    }
}
