//! Advice on a position: a best move with its reason, and what the other squares are worth.

use derive_more::Display;
use tictactoe::{Analysis, Budget, Engine, Game, Square};

use super::explain::explain;
use super::reason::Reason;
use super::values::{BEST_SHOWN, Values};

/// A move, and why it is good.
#[derive(Debug, Clone, PartialEq, Eq, Display)]
#[display("Tip: {square}, it {reason}")]
pub struct Tip {
    pub square: Square,
    pub reason: Reason,
    /// The squares that the reason is about, in reading order.
    pub about: Vec<Square>,
}

impl Tip {
    /// Picks one of the analysis's best moves, or returns `None` if the game is over. Among equal
    /// moves, a block is the most natural, and after that the move nearest the centre.
    pub(super) fn best(game: &Game, analysis: &Analysis) -> Option<Self> {
        let &searchs_choice = analysis.line().first()?;
        let tip = explain(game, analysis, searchs_choice);
        if matches!(tip.reason, Reason::Blocks { .. }) {
            return Some(tip);
        }

        let centre = game.rules().centre();
        let &nearest = analysis.best().iter().min_by_key(|&&square| distance(square, centre))?;
        Some(explain(game, analysis, nearest))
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
