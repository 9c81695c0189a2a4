//! The analysis that is given when the budget allows no search at all.

use super::Analysis;
use crate::Game;
use crate::engine::search::{DRAW, MoveIndex, Position, SearchTask, natural_order};

/// Suggests a win if there is one, and otherwise the highest-ranked move that neither loses nor
/// lets the opponent win at once.
pub(super) struct OnePlyAnalysis<'a> {
    pub game: &'a Game,
}

impl SearchTask for OnePlyAnalysis<'_> {
    type Output = Analysis;
    const USES_NET: bool = false;

    fn run(self, mut position: impl Position) -> Analysis {
        let moves = natural_order(&mut position);
        let best = moves.into_iter().min_by_key(|&mv| one_ply_result(&mut position, mv));
        let mut analysis = Analysis::unproven(self.game);
        analysis.set_line(position.squares(best.as_slice()));
        analysis
    }
}

/// The immediate result of a move for its player, ordered from best to worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum OnePlyResult {
    Wins,
    Harmless,
    AllowsAWin,
    Loses,
}

fn one_ply_result(position: &mut impl Position, mv: MoveIndex) -> OnePlyResult {
    position.play(mv);
    let result = match position.terminal_eval() {
        Some(for_opponent) if for_opponent < DRAW => OnePlyResult::Wins,
        Some(for_opponent) if for_opponent > DRAW => OnePlyResult::Loses,
        None if position.wins_at_once() => OnePlyResult::AllowsAWin,
        Some(_) | None => OnePlyResult::Harmless,
    };
    position.undo(mv);
    result
}
