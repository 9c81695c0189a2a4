//! A player's worst move in a game, found quickly enough to go through a hundred games.
//!
//! The searches are limited by nodes and not by time, so every machine finds the same move.

use std::time::Duration;

use tictactoe::{Budget, Engine, Game, Mark, Square};

use super::Review;
use crate::coach::{Chance, Tip};
use crate::formats::import::Imported;

/// The node limit for each move of the game.
const NODES_TO_FIND: u64 = 1_000;
/// The node limit for a second look at the move that seemed worst.
const NODES_TO_CONFIRM: u64 = 40_000;

/// A move with a noticeably better one. The chances are the mover's.
#[derive(Debug, Clone)]
pub struct WeakMove {
    /// The position in which the move was played.
    pub position: Game,
    pub played: Square,
    pub chance: Chance,
    pub better: Tip,
    pub better_chance: Chance,
    /// The difference between the two chances, in ten-thousandths.
    pub cost: u16,
}

impl WeakMove {
    /// Returns the worst move of `mark` from the index `first` on, if it cost more than
    /// `cost_to_beat`.
    pub fn worst_of(game: &Game, first: usize, mark: Mark, cost_to_beat: u16) -> Option<Self> {
        if cost_to_beat >= Chance::Win.ten_thousandths() {
            return None;
        }
        let is_bad_enough = |weak: &Self| weak.better.mover == mark && weak.cost > cost_to_beat;

        let whole_game = review_with_nodes(game.clone(), first, NODES_TO_FIND);
        let index = whole_game.worst_move(Some(mark))?;
        Self::at(&whole_game, index).filter(is_bad_enough)?;

        let one_move = review_with_nodes(game.rewound_to(index + 1), index, NODES_TO_CONFIRM);
        Self::at(&one_move, index).filter(is_bad_enough)
    }

    fn at(review: &Review, index: usize) -> Option<Self> {
        let judged = review.judged(index)?;
        let better = judged.better?;
        let better_chance = better.chance.min(judged.before);
        Some(Self {
            position: review.game.rewound_to(index),
            played: judged.played,
            chance: judged.after,
            better: better.tip.clone(),
            better_chance,
            cost: better_chance.ten_thousandths().saturating_sub(judged.after.ten_thousandths()),
        })
    }
}

/// Reviews the moves from the index `first` on, with one search of each.
fn review_with_nodes(game: Game, first: usize, nodes: u64) -> Review {
    let mut review = Review::new(Imported { set_up: first, ..Imported::from(game) });
    if let Some(round) = review.next_round() {
        let budget = Budget::new(Duration::MAX).with_nodes(nodes);
        review.add_evaluations(round.evaluate_each(&mut Engine::default(), &budget));
    }
    review
}

#[cfg(test)]
mod tests {
    use tictactoe::Rules;

    use super::*;

    /// X has four in a row, which O has blocked at one end. X plays A15 and not L8, and O wins.
    fn game_thrown_away() -> Game {
        let mut game = Game::new(Rules::GOMOKU);
        for square in "h8 g8 i8 a1 j8 a2 o15 a3 k8 a4 a15 a5".split(' ') {
            game.play(square.parse().unwrap()).unwrap();
        }
        game
    }

    #[test]
    fn the_worst_move_is_the_one_that_turns_a_win_into_a_loss() {
        let weak = WeakMove::worst_of(&game_thrown_away(), 9, Mark::X, 0).unwrap();
        assert_eq!(weak.position.moves().len(), 10);
        assert_eq!(format!("{} {}", weak.played, weak.better.square), "A15 L8");
        assert_eq!((weak.chance, weak.better_chance), (Chance::Loss, Chance::Win));
    }

    #[test]
    fn neither_a_set_move_nor_the_opponents_is_blamed() {
        assert!(WeakMove::worst_of(&game_thrown_away(), 11, Mark::X, 0).is_none());
        assert!(WeakMove::worst_of(&game_thrown_away(), 10, Mark::O, 0).is_none());
    }
}
