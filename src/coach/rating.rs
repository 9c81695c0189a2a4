//! What one search finds out about a move that was played.

use tictactoe::{Budget, Engine, Game, Square};

use super::values::{Values, Worth};
use super::{Chance, Tip};

/// The chances are the mover's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rating {
    /// The position's chance, if that is proven.
    pub proven: Option<Chance>,
    /// The chance of the move that was played, if it was among the best or is proven.
    pub played: Option<Chance>,
    pub best: Option<Tip>,
    /// Best play from here, as far as it was seen.
    pub line: Vec<Square>,
    /// The best move other than the one played; `None` if there is no other.
    pub other: Option<Alternative>,
    /// A longer search would add nothing.
    pub is_exact: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Alternative {
    pub tip: Tip,
    pub chance: Chance,
    /// The moves expected, starting with this one.
    pub line: Vec<Square>,
    /// This move and, if its result is proven, the others that are as good.
    pub equals: Vec<(Square, Worth)>,
}

impl Rating {
    pub fn new(engine: &mut Engine, game: &Game, played: Square, budget: &Budget) -> Self {
        let analysis = engine.analyze(game, 2, &budget.with_time(budget.time() / 8 * 7), |_| {});
        let Values { mover, mut moves } = Values::new(game, &analysis);
        moves.retain(|&(square, _)| square != played);

        let mut alternative = |&(square, worth): &(Square, Worth)| {
            let is_as_good = |(_, other): &&(_, Worth)| other.chance(mover) == worth.chance(mover);
            // The search's own choice is the most natural of equals.
            let first = analysis.line().first().filter(|&&it| {
                it != played && Worth::of(&analysis, it).merit(mover) >= worth.merit(mover)
            });
            let square = *first.unwrap_or(&square);
            let chance = worth.chance(mover)?;
            let line = if first.is_some() {
                analysis.line().into()
            } else {
                let rest = budget.with_time(budget.time() / 8);
                [&[square], engine.analyze(&game.after(square).ok()?, 1, &rest, |_| {}).line()]
                    .concat()
            };
            let equals = match chance.is_proven() {
                true => moves.iter().filter(is_as_good).copied().collect(),
                false => vec![(square, worth)],
            };
            Some(Alternative { tip: Tip::new(game, &analysis, square), chance, line, equals })
        };
        let forced = analysis.forced().map(|forced| tictactoe::Outcome::Win(forced.winner()));
        let outcome = analysis.value().map(|value| value.outcome()).or(forced);
        Self {
            proven: outcome.map(|outcome| Chance::of(outcome, mover)),
            played: analysis.chance_of(played).map(Chance::new),
            best: Tip::best(game, &analysis, analysis.best()),
            line: analysis.line().into(),
            other: moves.first().and_then(&mut alternative),
            is_exact: analysis.is_exact(),
        }
    }
}
