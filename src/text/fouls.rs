//! The points that renju forbids to X, as they are shown and explained.

use tictactoe::{Foul, Game, Mark, MoveError, Square};

use super::words::Wording;
use crate::play::Refusal;

/// Marks a forbidden point on a board. A cross would look like X's own mark.
pub const FORBIDDEN_SIGN: char = '!';

/// Returns the points that are forbidden to the player to move, in reading order.
pub fn forbidden_points(game: &Game) -> Vec<(Square, Foul)> {
    let with_its_foul = |square| Some((square, foul_by_mover(game, square)?));
    game.rules().squares().filter_map(with_its_foul).collect()
}

/// Returns the foul that the player to move would commit on a square.
pub fn foul_by_mover(game: &Game, square: Square) -> Option<Foul> {
    if game.to_move() == Some(Mark::X) { game.foul_at(square) } else { None }
}

/// Says that a point is forbidden, names the foul, and says what that name means.
pub fn about_foul(square: Square, foul: Foul) -> Wording {
    let what_it_makes = match foul {
        Foul::Overline => "six or more in a row",
        Foul::DoubleFour => "two fours at once",
        Foul::DoubleThree => "two open threes at once",
        _ => "that",
    };
    let refusal = MoveError::Forbidden(square, foul);
    Wording::new(format!("{refusal}. X may not make {what_it_makes}"), format!("{square}: {foul}"))
}

/// Returns the full message for a refusal. For a forbidden point, it also explains the rule.
pub fn explained(refusal: &Refusal) -> String {
    match *refusal {
        Refusal::Illegal(MoveError::Forbidden(square, foul)) => about_foul(square, foul).long,
        _ => refusal.to_string(),
    }
}
