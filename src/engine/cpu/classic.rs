//! The levels on the classic board, where each is a rule that a player can learn to exploit.

use std::time::Duration;

use super::Level;
use crate::engine::search::{Clock, GridPosition, Position, Solver, best_traps};
use crate::{Budget, Game, Outcome, Square};

/// The moves among which a level picks at random.
pub(super) fn candidates(game: &Game, level: Level) -> Vec<Square> {
    let wins = winning_moves(game);
    match level {
        Level::Hard => traps(game),
        Level::Easy | Level::Medium if !wins.is_empty() => wins,
        Level::Medium => safest_moves(game),
        Level::Random | Level::Easy => game.legal_moves().collect(),
    }
}

/// The board is so small that no budget is allowed to cost Hard its perfection.
fn traps(game: &Game) -> Vec<Square> {
    let mut position = GridPosition::new(game);
    let clock = Clock::start(&Budget::new(Duration::MAX));
    let moves = best_traps(&mut Solver::new(&mut position, clock)).unwrap_or_default();
    moves.into_iter().map(|mv| position.square(mv)).collect()
}

fn successors(game: &Game) -> impl Iterator<Item = (Square, Game)> {
    game.legal_moves().filter_map(|square| Some((square, game.after(square).ok()?)))
}

fn winning_moves(game: &Game) -> Vec<Square> {
    let win = game.to_move().map(Outcome::Win);
    successors(game).filter(|(_, next)| next.outcome() == win).map(|(square, _)| square).collect()
}

/// The moves that leave the opponent the fewest wins: the blocks, if there is anything to block.
fn safest_moves(game: &Game) -> Vec<Square> {
    let risks: Vec<_> =
        successors(game).map(|(square, next)| (square, winning_moves(&next).len())).collect();
    let least = risks.iter().map(|&(_, risk)| risk).min();
    risks.into_iter().filter(|&(_, risk)| Some(risk) == least).map(|(square, _)| square).collect()
}
