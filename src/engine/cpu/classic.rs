//! The levels on the classic board, where each follows a rule that a player can learn to exploit.

use super::Level;
use crate::engine::search::{GridPosition, Position, SearchLimits, Solver, best_traps};
use crate::{Game, Outcome, Square};

/// Returns the moves among which a level picks at random.
pub(super) fn candidates(game: &Game, level: Level) -> Vec<Square> {
    let wins = winning_moves(game);
    match level {
        Level::Hard => best_moves_that_set_traps(game),
        Level::Easy | Level::Medium if !wins.is_empty() => wins,
        Level::Medium => safest_moves(game),
        Level::Random | Level::Easy => game.legal_moves().collect(),
    }
}

/// Returns Hard's candidates. The search ignores the budget: this board is solved almost at once,
/// and Hard must always play it perfectly.
fn best_moves_that_set_traps(game: &Game) -> Vec<Square> {
    let mut position = GridPosition::new(game);
    let mut solver = Solver::new(&mut position, SearchLimits::unlimited());
    let moves = best_traps(&mut solver).expect("nothing stops an unlimited search");
    position.squares(&moves)
}

/// Returns the moves that win immediately.
fn winning_moves(game: &Game) -> Vec<Square> {
    let win = game.to_move().map(Outcome::Win);
    game.legal_moves().filter(|&square| after(game, square).outcome() == win).collect()
}

/// Returns the moves that leave the opponent the fewest wins. Those are the blocks, if there is
/// anything to block.
fn safest_moves(game: &Game) -> Vec<Square> {
    let wins_allowed = |square| winning_moves(&after(game, square)).len();
    let fewest = game.legal_moves().map(wins_allowed).min();
    game.legal_moves().filter(|&square| Some(wins_allowed(square)) == fewest).collect()
}

fn after(game: &Game, legal_move: Square) -> Game {
    game.after(legal_move).expect("the move is legal")
}
