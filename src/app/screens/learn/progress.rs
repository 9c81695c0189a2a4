//! The screen that shows how far the player has come on the menu's board, and offers one thing to
//! do next.

use super::menu;
use super::puzzle::Kind;
use crate::app::input::choices::chooses;
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Context, Effect, Model};
use crate::coach::{Answer, Progress, Suggestion, Task};

#[derive(Debug)]
pub struct ProgressPage {
    /// This is `None` while the player's history is being read.
    pub progress: Option<Box<Progress>>,
    /// Whether the player has chosen the suggestion, which may not be known yet.
    has_chosen: bool,
}

impl ProgressPage {
    pub fn new(model: &mut Model) -> Self {
        model.effects.push(Effect::ReadHistory(model.settings.rules));
        Self { progress: None, has_chosen: false }
    }
}

impl State for ProgressPage {
    fn context(&self, _: &Model) -> Context {
        Context::OneChoice
    }

    fn task(&self, _: &Model) -> Option<Task> {
        let progress = self.progress.as_ref().filter(|progress| progress.mistakes.is_none())?;
        Some(Task::CountMistakes(progress.recent_games().cloned().collect()))
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        if message.is_back_or_quit() {
            return Transition::LearnMenu(menu::Item::Progress);
        }
        self.has_chosen |= chooses(&message, 0);
        match (message, &mut self.progress) {
            // An earlier visit to this screen may have asked about another board.
            (Message::History(history), None) if history.rules == model.settings.rules => {
                let ladder = model.progress.ladder.progress_on(history.rules);
                self.progress =
                    Some(Box::new(Progress { history: *history, ladder, mistakes: None }));
            }
            (Message::Answer(Answer::Mistakes(mistakes)), Some(progress)) => {
                progress.mistakes = Some(mistakes);
            }
            _ => {}
        }

        match self.progress.as_ref().and_then(|progress| progress.suggestion()) {
            Some(suggestion) if self.has_chosen => follow(suggestion, model),
            _ => Transition::Stay,
        }
    }
}

fn follow(suggestion: Suggestion, model: &mut Model) -> Transition {
    match suggestion {
        Suggestion::Lesson(index) => Transition::Puzzles(Kind::Lesson { index }),
        Suggestion::DailyPuzzle => Transition::Puzzles(Kind::Daily),
        Suggestion::Ladder(_) => {
            model.play_on_the_ladder();
            Transition::NewGame
        }
    }
}
