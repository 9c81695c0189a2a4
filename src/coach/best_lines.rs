//! The engine's best lines in a position, which deepen over a series of ever longer searches.
//!
//! One long search would not do. It spends its first seconds on proofs, and so would show nothing
//! for that time.

use std::time::Duration;

use tictactoe::{Budget, Engine, Game, Square};

use super::tips::advice::best_tip;
use super::{BEST_SHOWN, Chance, Tip, Values};

/// How long a search for the best lines takes. The efforts are in the order in which they are made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// The lines seem to appear at once.
    Instant,
    /// The search is long enough to judge a move by.
    Short,
    /// With the two before it, the search takes no longer than a tip.
    Usual,
    Long,
    Longest,
}

impl Effort {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Instant => Some(Self::Short),
            Self::Short => Some(Self::Usual),
            Self::Usual => Some(Self::Long),
            Self::Long => Some(Self::Longest),
            Self::Longest => None,
        }
    }

    fn time(self, thinking_time: Duration) -> Duration {
        match self {
            Self::Instant => (thinking_time / 25).min(Duration::from_millis(40)),
            Self::Short => (thinking_time / 6).min(Duration::from_millis(160)),
            Self::Usual => thinking_time * 3 / 4,
            Self::Long => thinking_time * 3,
            Self::Longest => thinking_time * 10,
        }
    }
}

/// What the engine has found in one position so far.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BestLines {
    pub position: Game,
    /// The lines, the best first. Each begins with a different move.
    pub lines: Vec<Vec<Square>>,
    pub values: Values,
    pub tip: Option<Tip>,
    /// The chance of the player to move.
    pub chance: Option<Chance>,
    pub depth: u16,
    /// The effort of the latest search.
    pub effort: Effort,
}

impl BestLines {
    pub fn search(engine: &mut Engine, position: &Game, effort: Effort, budget: &Budget) -> Self {
        let budget = budget.with_time(effort.time(budget.time()));
        let analysis = engine.analyze(position, BEST_SHOWN, &budget, |_| {});
        let values = Values::new(position, &analysis);
        Self {
            position: position.clone(),
            lines: analysis.lines().map(<[Square]>::to_vec).collect(),
            tip: best_tip(position, &analysis),
            chance: Chance::of_position(&analysis, values.mover),
            depth: analysis.depth(),
            values,
            effort,
        }
    }

    /// Whether the position and each of the lines are proven, so that more search is pointless.
    pub fn are_proven(&self) -> bool {
        let is_proven = |line: &Vec<Square>| self.values.of(line[0]).is_proven();
        self.chance.is_some_and(Chance::is_proven) && self.lines.iter().all(is_proven)
    }

    /// Takes the results of a later search, unless it saw less. A busy server may cut one short.
    pub fn update(&mut self, later: Self) {
        let how_much_is_known =
            |lines: &Self| (lines.chance.is_some_and(Chance::is_proven), lines.depth);
        if later.are_proven() || how_much_is_known(&later) >= how_much_is_known(self) {
            *self = later;
        } else {
            self.effort = later.effort;
        }
    }

    /// Returns the line that begins on `square` or, if none does, the best line.
    pub fn line_from(&self, square: Square) -> Option<&[Square]> {
        let own = self.lines.iter().find(|line| line[0] == square);
        own.or(self.lines.first()).map(Vec::as_slice)
    }
}
