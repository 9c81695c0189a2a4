//! CodinGame's protocol. A square is its row and then its column, counted from 0 at the top left.
//!
//! On each turn a bot is sent its opponent's last move, the number of legal moves, and a line for
//! each of those. It answers with one of them, which a remark may follow.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use tictactoe::{Game, Mark, Square};

use crate::bots::ForfeitReason;
use crate::bots::process::Process;

/// The placeholder that is sent as the opponent's move when the board is empty.
pub const NO_MOVE: &str = "-1 -1";

pub fn format_square(square: Square) -> String {
    format!("{} {}", square.row(), square.column())
}

/// Parses the square at the start of a line.
pub fn parse_square(line: &str) -> Option<Square> {
    let mut words = line.split_whitespace();
    let row = words.next()?.parse().ok()?;
    let column = words.next()?.parse().ok()?;
    Square::new(column, row)
}

/// Returns the legal moves shuffled, as CodinGame's referee lists them. The order depends only on
/// the seed and the marks on the board, so a bot that has no chance in it always answers a position
/// alike.
pub fn shuffled_legal_moves(game: &Game, seed: u64) -> Vec<Square> {
    // The squares are read as the digits of a number in base 3, which follow those of the seed.
    let mut number = seed;
    for square in game.rules().squares() {
        let digit = match game.mark_at(square) {
            None => 0,
            Some(Mark::X) => 1,
            Some(Mark::O) => 2,
        };
        number = number.wrapping_mul(3).wrapping_add(digit);
    }
    let mut moves: Vec<Square> = game.legal_moves().collect();
    moves.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(number));
    moves
}

/// Asks for one of the `offered` moves, and adds `think` to the time for the exchange.
pub fn ask(
    process: &mut Process,
    game: &Game,
    offered: &[Square],
    think: Duration,
) -> Result<Square, ForfeitReason> {
    let last_move = game.moves().last().map_or(NO_MOVE.to_owned(), |&last| format_square(last));
    let mut request = format!("{last_move}\n{}\n", offered.len());
    for &square in offered {
        request.push_str(&format_square(square));
        request.push('\n');
    }
    process.allow(think);
    process.send(&request)?;
    parse_square(&process.read_line()?)
        .ok_or(ForfeitReason::Unreadable("a row and a column on the board, such as 1 2"))
}

#[cfg(test)]
mod tests {
    use tictactoe::Rules;

    use super::*;
    use crate::text::notation::replay;

    #[test]
    fn the_shuffle_depends_on_the_seed_and_the_position_and_not_on_the_order_of_play() {
        let game = |moves| replay(Rules::GOMOKU, moves).unwrap();
        let order = |moves, seed| shuffled_legal_moves(&game(moves), seed);
        assert_eq!(order("a1 b2 c3", 1), order("c3 b2 a1", 1));
        assert_ne!(order("a1 b2 c3", 1), order("a1 b2 c3", 2));
        assert_ne!(order("a1 b2 c3", 1), order("b2 a1 c3", 1));

        let mut offered = order("a1", 1);
        let mut legal: Vec<Square> = game("a1").legal_moves().collect();
        assert_ne!(offered, legal);
        offered.sort();
        legal.sort();
        assert_eq!(offered, legal);
    }
}
