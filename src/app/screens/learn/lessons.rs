//! The list of the lessons for the menu's board.

use super::menu;
use super::puzzle::Kind;
use crate::app::input::choices::{chooses, selection_after, situation_with_list};
use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Context, Effect, Model, Situation};
use crate::coach::Course;
use crate::play::PuzzleProgress;

#[derive(Debug)]
pub struct LessonList {
    pub course: &'static Course,
    pub progress: PuzzleProgress,
    /// The index of the selected lesson.
    pub index: usize,
}

impl LessonList {
    pub fn new(model: &mut Model) -> Self {
        let course = Course::for_board(model.settings.rules);
        model.effects.push(Effect::ReadPuzzleProgress(course.rules));
        Self { course, progress: PuzzleProgress::default(), index: 0 }
    }
}

impl State for LessonList {
    fn context(&self, _: &Model) -> Context {
        Context::LongList
    }

    fn situation(&self, model: &Model) -> Situation {
        situation_with_list(self.course.lessons.len(), model)
    }

    fn update(&mut self, message: Message, _: &mut Model) -> Transition {
        if message.is_back_or_quit() {
            return Transition::LearnMenu(menu::Item::Lessons);
        }
        self.index = selection_after(&message, self.index, self.course.lessons.len());
        if chooses(&message, self.index) {
            return Transition::Puzzles(Kind::Lesson { index: self.index });
        }
        if let Message::PuzzleProgress { progress, .. } = message {
            self.index = self.course.first_to_do(&progress).unwrap_or(0);
            self.progress = progress;
        }
        Transition::Stay
    }
}
