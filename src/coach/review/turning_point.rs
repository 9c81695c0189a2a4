//! The point in a lost game after which it could not be saved.

use tictactoe::{Mark, Outcome};

use crate::coach::{Chance, Review};

/// Where a game was lost for good.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TurningPoint {
    pub loser: Mark,
    /// The index of the loser's move, or `None` if they had no hope in any position.
    pub index: Option<usize>,
    /// Whether every position from there on is proven to be lost. If not, this is an estimate.
    pub is_proven: bool,
}

impl TurningPoint {
    /// Finds the last move before which the loser still had hope. Returns `None` if nobody lost, or
    /// if the moves have not been evaluated.
    pub fn of(review: &Review) -> Option<Self> {
        let (loser, final_chance) = loser_at_the_end(review)?;
        let judged_moves = review.first..review.moves.len();
        if judged_moves.is_empty() {
            return None;
        }

        let mut is_proven = final_chance == Chance::Loss;
        for index in judged_moves.rev() {
            let before = review.chance(index)?.for_side(loser);
            let is_losers_move = review.game.mover_after(index) == loser;
            if is_losers_move && !before.is_hopeless() {
                return Some(Self { loser, index: Some(index), is_proven });
            }
            is_proven &= before == Chance::Loss;
        }
        Some(Self { loser, index: None, is_proven })
    }

    /// Returns the turning point, unless `player` is the one who won.
    pub fn concerning(review: &Review, player: Option<Mark>) -> Option<Self> {
        Self::of(review).filter(|point| player.is_none_or(|mark| mark == point.loser))
    }
}

/// Returns who has lost, with their final chance. An unfinished game is lost if it is hopeless. One
/// that ended off the board was lost by a move only if it was hopeless for the player who lost it.
fn loser_at_the_end(review: &Review) -> Option<(Mark, Chance)> {
    if review.foul.is_some() {
        return Some((Mark::X, Chance::Loss));
    }
    match review.game.outcome() {
        Some(Outcome::Win(winner)) => Some((winner.opponent(), Chance::Loss)),
        Some(Outcome::Draw) => None,
        None => {
            let chance = review.chance(review.game.moves().len())?;
            let sides = [Mark::X, Mark::O].map(|mark| (mark, chance.for_side(mark)));
            let (hopeless, chance) = sides.into_iter().find(|(_, chance)| chance.is_hopeless())?;
            let was_saved =
                review.ending.is_some_and(|ending| ending.winner != Some(hopeless.opponent()));
            if was_saved { None } else { Some((hopeless, chance)) }
        }
    }
}
