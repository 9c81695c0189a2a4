//! Advice on a position: a best move with its reason, and what the other squares are worth.

use tictactoe::{Analysis, Budget, Engine, Game, Square};

use super::explain::explain;
use super::reason::Reason;
use super::tip::Tip;
use crate::coach::values::{BEST_SHOWN, Values};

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
        Self { values: Values::new(game, &analysis), tip: best_tip(game, &analysis) }
    }
}

/// Picks one of the analysis's best moves, or returns `None` if the game is over. Among equal
/// moves, a block is the most natural, and one whose finish is foreseen has the most to teach.
/// After those comes the move nearest the centre.
pub fn best_tip(game: &Game, analysis: &Analysis) -> Option<Tip> {
    let &search_choice = analysis.line().first()?;
    let tip = explain(game, analysis, search_choice);
    let has_a_finish = matches!(
        tip.reason,
        Reason::ForcesAWin { .. } | Reason::HeadsForALostCount | Reason::HeadsForALostLine(_)
    );
    if tip.is_a_block() || has_a_finish {
        return Some(tip);
    }

    let centre = game.rules().centre();
    let &nearest = analysis.best().iter().min_by_key(|&&square| distance(square, centre))?;
    Some(explain(game, analysis, nearest))
}

/// Counts the steps between two squares, where a step may be diagonal.
fn distance(from: Square, to: Square) -> u8 {
    let columns = from.column().abs_diff(to.column());
    let rows = from.row().abs_diff(to.row());
    columns.max(rows)
}
