//! One attempt at a puzzle or a lesson. It delegates the board to [`Playing`].

use tictactoe::Game;

use crate::app::screens::playing::{Mode, Playing};
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Action, Model};
use crate::coach::{Exercise, Hint, Task};
use crate::play::GameRecord;

#[derive(Debug)]
pub struct Attempt {
    pub playing: Playing,
    pub help: Help,
}

/// How much help the player has asked for with the next move. Each request gets one step more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Help {
    None,
    Hint,
    TheMove,
}

impl Attempt {
    /// Sets a position on the table, for the player to move in.
    pub fn at(position: Game, model: &mut Model) -> Self {
        model.open_puzzle(GameRecord::puzzle(position));
        Self { playing: Playing::new(model), help: Help::None }
    }

    /// Returns the hint, once it has been asked for and found.
    pub fn hint(&self, exercise: &Exercise, game: &Game) -> Option<Hint> {
        match exercise {
            _ if self.help != Help::Hint => None,
            Exercise::Puzzle(_) => Some(Hint::towards(self.playing.best_move()?, game)),
            Exercise::Lesson(lesson) => Some(lesson.hint(game)),
        }
    }

    pub fn task(&self, exercise: &Exercise, model: &Model) -> Option<Task> {
        let game = model.table.series.game();
        if !model.table.is_my_turn() {
            return Some(Task::Judge(exercise.clone(), game.clone()));
        }
        if self.help == Help::Hint && self.hint(exercise, game).is_none() {
            return Some(Task::Advice(game.clone()));
        }
        self.playing.task(model)
    }

    pub fn update(
        &mut self,
        message: Message,
        exercise: &Exercise,
        model: &mut Model,
    ) -> Transition {
        if matches!(message, Message::BoardChanged) {
            self.help = Help::None;
        }
        let asks_for_help = message.action() == Some(Action::Tip)
            && matches!(self.playing.mode, Mode::Board)
            && model.table.is_my_turn();
        if asks_for_help {
            self.help = if self.help == Help::None { Help::Hint } else { Help::TheMove };
            match (self.help, exercise) {
                // A puzzle's move is the coach's usual tip, which the board gives.
                (Help::TheMove, Exercise::Puzzle(_)) => {}
                (Help::TheMove, Exercise::Lesson(lesson)) => {
                    model.table.cursor = lesson.answer(model.table.series.game());
                    return Transition::Stay;
                }
                _ => return Transition::Stay,
            }
        }
        match self.playing.update(message, model) {
            // An exercise has no Result screen, because the feedback says how it ends.
            Transition::Game => Transition::Stay,
            other => other,
        }
    }
}
