//! A best move with its reason, and what the other squares are worth.

use derive_more::Display;
use tictactoe::{Analysis, Budget, Engine, Game, Square};

use super::reason::{Reason, explain};
use super::values::{BEST_SHOWN, Values};

#[derive(Debug, Clone, PartialEq, Eq, Display)]
#[display("Tip: {square}, it {reason}")]
pub struct Tip {
    pub square: Square,
    pub reason: Reason,
    /// The squares that the reason is about.
    pub about: Vec<Square>,
}

impl Tip {
    pub fn new(game: &Game, analysis: &Analysis, square: Square) -> Self {
        let (reason, about) = explain(game, analysis, square);
        Self { square, reason, about }
    }

    /// Of equal moves, a block and then the one nearest the centre are the most natural.
    pub(super) fn best(game: &Game, analysis: &Analysis, among: &[Square]) -> Option<Self> {
        let centre = game.rules().centre();
        let distance =
            |at: Square| at.column().abs_diff(centre.column()).max(at.row().abs_diff(centre.row()));
        let block = analysis.line().first().map(|&first| Self::new(game, analysis, first));
        let block = block.filter(|tip| {
            matches!(tip.reason, Reason::Blocks { .. }) && among.contains(&tip.square)
        });
        let nearest = among.iter().copied().min_by_key(|&square| distance(square));
        block.or_else(|| Some(Self::new(game, analysis, nearest?)))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    pub values: Values,
    /// `None` if the game is over.
    pub tip: Option<Tip>,
}

impl Advice {
    pub fn new(engine: &mut Engine, game: &Game, budget: &Budget) -> Self {
        let analysis = engine.analyze(game, BEST_SHOWN, budget, |_| {});
        Self {
            tip: Tip::best(game, &analysis, analysis.best()),
            values: Values::new(game, &analysis),
        }
    }
}
