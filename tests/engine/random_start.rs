//! Seeded games that begin from a position that was set up. The coach's tests use them too.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use tictactoe::{Game, Mark, Rules, Square, StartPosition};

/// Sets up random marks until `playable` squares are left, or the rules refuse every further mark.
/// Most seeds give one side far more marks than the other, and either side may be to move.
pub fn set_up_game(rules: Rules, playable: usize, seed: u64) -> Game {
    let mut rng = StdRng::seed_from_u64(seed);
    let share_of_x = rng.random_range(0.2..0.8);
    let mut start = StartPosition::default();
    start.to_move = if rng.random() { Mark::X } else { Mark::O };
    let mut game = Game::from_start(rules, start.clone()).unwrap();

    let mut squares: Vec<Square> = rules.squares().collect();
    squares.shuffle(&mut rng);
    for square in squares {
        if playable_squares(&game).len() <= playable {
            break;
        }
        let wanted = if rng.random_bool(share_of_x) { Mark::X } else { Mark::O };
        for mark in [wanted, wanted.opponent()] {
            start.marks.insert(square, mark);
            if let Ok(fuller) = Game::from_start(rules, start.clone()) {
                game = fuller;
                break;
            }
            start.marks.remove(&square);
        }
    }

    start.next_board = playable_squares(&game).choose(&mut rng).copied().filter(|_| rng.random());
    Game::from_start(rules, start).unwrap()
}

/// Returns the empty squares that are not on a closed small board.
fn playable_squares(game: &Game) -> Vec<Square> {
    let empty = game.rules().squares().filter(|&square| game.mark_at(square).is_none());
    empty.filter(|&square| game.small_board_outcome(square).is_none()).collect()
}
