//! What puzzles and lessons have in common: a position, and a judge of each move that is tried.

use tictactoe::{Budget, Engine, Game, Square};

use super::{Lesson, Puzzle, Ruling};
use crate::text::words::Wording;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Exercise {
    Puzzle(Box<Puzzle>),
    Lesson(&'static Lesson),
}

/// What comes of a move that the player has tried.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Feedback {
    /// The opponent's legal reply, if there is one to show.
    pub reply: Option<Square>,
    pub standing: Standing,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Standing {
    /// The move was right, and after the reply there is another to find.
    GoesOn,
    Solved,
    /// The words say why the move was wrong, with no full stop at their end.
    Wrong(Wording),
}

impl Exercise {
    /// Returns the position that the exercise begins in.
    pub fn game(&self) -> &Game {
        match self {
            Self::Puzzle(puzzle) => &puzzle.game,
            Self::Lesson(lesson) => &lesson.game,
        }
    }

    /// Judges the player's last move in `game`, which began as this exercise.
    pub fn judge(&self, game: &Game, engine: &mut Engine, budget: &Budget) -> Feedback {
        match self {
            Self::Puzzle(puzzle) => feedback_on(puzzle.judge(game, engine, budget), game),
            Self::Lesson(lesson) => lesson.judge(game),
        }
    }
}

fn feedback_on(ruling: Ruling, game: &Game) -> Feedback {
    let (Ruling::Right { reply } | Ruling::Wrong { reply, .. }) = ruling;
    let defender = game.mover_after(game.moves().len());
    let refutation = game.moves().last().and_then(|&played| ruling.refutation(played, defender));
    // In misere the defender's own move ends the game.
    let ends_the_game = |reply| game.after(reply).is_ok_and(|next| next.outcome().is_some());

    let standing = match (refutation, reply) {
        (Some(why), Some(reply)) => {
            Standing::Wrong(Wording::new(why, format!("{defender} answers {reply}")))
        }
        (Some(why), None) => Standing::Wrong(Wording::new(why, "The game is over")),
        (None, Some(reply)) if !ends_the_game(reply) => Standing::GoesOn,
        (None, _) => Standing::Solved,
    };
    Feedback { reply, standing }
}
