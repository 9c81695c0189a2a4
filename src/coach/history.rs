//! Earlier positions of a game, and whose turn it was in them.

use tictactoe::{Game, Mark};

/// Returns `game` as it stood after this many of its moves.
pub fn position_after(game: &Game, moves: usize) -> Game {
    let mut position = Game::new(game.rules());
    for &square in game.moves().iter().take(moves) {
        position.play(square).expect("a game holds only legal moves");
    }
    position
}

/// Returns whose turn it is after this many moves.
pub fn mover_after(moves: usize) -> Mark {
    if moves.is_multiple_of(2) { Mark::X } else { Mark::O }
}
