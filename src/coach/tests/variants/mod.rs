//! The coach under standard, renju, both caros and Ultimate by most boards.

mod cases;
mod endings;
mod most_boards;
mod visible_reasons;

// The rules of five in a row are spelled out naively once, for the library's tests and for these.
#[path = "../../../../tests/engine/referee.rs"]
mod five_referee;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use tictactoe::{FiveRule, Game, Mark, Rules, Square};

use five_referee::Referee;

const RULES: [FiveRule; 4] =
    [FiveRule::Standard, FiveRule::Renju, FiveRule::Caro, FiveRule::CaroFree];

fn empty_squares(game: &Game) -> impl Iterator<Item = Square> {
    game.rules().squares().filter(|&square| game.mark_at(square).is_none())
}

/// Fills a board until `free` squares are left, or every move would give a player a square to win
/// on. Each move makes the longest row of a few tries, since spoilt fives are rare otherwise.
fn crowded_game(rules: Rules, free: usize, seed: u64) -> Game {
    const TRIES: usize = 3;

    let is_quiet = |game: &Game| {
        let wins = |square| [Mark::X, Mark::O].map(|mark| game.completes_a_line(mark, square));
        game.outcome().is_none() && !empty_squares(game).any(|square| wins(square).contains(&true))
    };
    let mut rng = StdRng::seed_from_u64(seed);
    let mut game = Game::new(rules);
    while empty_squares(&game).count() > free {
        let referee = Referee::of(&game);
        let mut moves: Vec<Square> = empty_squares(&game).collect();
        moves.shuffle(&mut rng);
        moves.retain(|&square| game.after(square).is_ok());
        let quiet = moves.into_iter().filter(|&square| is_quiet(&game.after(square).unwrap()));
        let row_on = |square: &Square| referee.longest_row(referee.mover(), *square);
        let Some(square) = quiet.take(TRIES).max_by_key(row_on) else {
            break;
        };
        game.play(square).unwrap();
    }
    game
}

/// Whether either player has a square for five or more in a row that does not win.
fn has_a_spoilt_five(game: &Game) -> bool {
    let referee = Referee::of(game);
    let is_spoilt = |mark, at| referee.longest_row(mark, at) >= 5 && !referee.would_win(mark, at);
    empty_squares(game).any(|square| is_spoilt(Mark::X, square) || is_spoilt(Mark::O, square))
}
