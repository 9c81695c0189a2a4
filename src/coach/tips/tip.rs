//! Advice on a position: a best move with its reason, and what the other squares are worth.

use std::fmt;

use tictactoe::{Analysis, Budget, Engine, Game, Mark, Square};

use super::explain::explain;
use super::reason::Reason;
use crate::coach::values::{BEST_SHOWN, Values};
use crate::text::words::Wording;

/// A move, and why it is good.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tip {
    pub mover: Mark,
    pub square: Square,
    pub reason: Reason,
    /// The squares that the reason is about, in reading order.
    pub about: Vec<Square>,
}

impl Tip {
    /// Returns the reason in words, which follow "It".
    pub fn why(&self) -> Wording {
        self.reason.wording(self.mover)
    }

    /// Picks one of the analysis's best moves, or returns `None` if the game is over. Among equal
    /// moves, a block is the most natural, and one whose finish is foreseen has the most to teach.
    /// After those comes the move nearest the centre.
    pub fn best(game: &Game, analysis: &Analysis) -> Option<Self> {
        let &searchs_choice = analysis.line().first()?;
        let tip = explain(game, analysis, searchs_choice);
        let is_a_block = matches!(tip.reason, Reason::Blocks(_) | Reason::BlocksTheFarEnd(_));
        let has_a_finish =
            matches!(tip.reason, Reason::HeadsFor { .. } | Reason::HeadsForALostCount);
        if is_a_block || has_a_finish {
            return Some(tip);
        }

        let centre = game.rules().centre();
        let &nearest = analysis.best().iter().min_by_key(|&&square| distance(square, centre))?;
        Some(explain(game, analysis, nearest))
    }
}

impl fmt::Display for Tip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tip: {}, it {}", self.square, self.why().long)
    }
}

/// Counts the steps between two squares, where a step may be diagonal.
fn distance(from: Square, to: Square) -> u8 {
    let columns = from.column().abs_diff(to.column());
    let rows = from.row().abs_diff(to.row());
    columns.max(rows)
}

/// All that the coach says about one position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Advice {
    pub values: Values,
    /// The tip, or `None` if the game is over.
    pub tip: Option<Tip>,
}

impl Advice {
    pub fn new(engine: &mut Engine, game: &Game, budget: &Budget) -> Self {
        let analysis = engine.analyze(game, BEST_SHOWN, budget, |_| {});
        Self { values: Values::new(game, &analysis), tip: Tip::best(game, &analysis) }
    }
}
