//! Draws a puzzle or a lesson.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::screens::learn::puzzle::attempt::{Attempt, Help};
use crate::app::screens::learn::puzzle::{Item, Kind, Phase, Puzzles, Stage};
use crate::app::{Action, Choices};
use crate::coach::{Course, Exercise, Finish, Puzzle};
use crate::text::words::capitalized;
use crate::ui::phrase::Phrase;
use crate::ui::screens::playing::{Assignment, PlayingScreen};
use crate::ui::view::{Targets, View};
use crate::ui::widgets::{Card, Dialog, Tone};

/// The search for a puzzle, the exercise itself, or how an attempt at it has turned out.
pub struct PuzzleScreen<'a> {
    pub puzzles: &'a Puzzles,
    pub view: View<'a>,
}

impl StatefulWidget for PuzzleScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let view = self.view;
        let (exercise, phase) = match &self.puzzles.stage {
            Stage::Reading | Stage::Searching(_) => {
                let phrases = &[Phrase::new("Making a puzzle")];
                return Card { phrases, theme: view.theme }.render(area, buffer);
            }
            Stage::NoneFound => {
                let phrases =
                    &[Phrase::new(capitalized(Puzzle::none_found(view.model.settings.rules)))];
                return Card { phrases, theme: view.theme }.render(area, buffer);
            }
            Stage::Set { exercise, phase } => (exercise, phase),
        };
        match phase.as_ref() {
            Phase::Solving(attempt) => {
                let assignment = Some(self.assignment(exercise, attempt));
                PlayingScreen { playing: &attempt.playing, assignment, view }
                    .render(area, buffer, targets);
            }
            Phase::Refuted { why, items, .. } => {
                let dialog = Dialog::new(Phrase::new("Not quite"), items, view);
                dialog.with_remark(Some(why.clone().into())).render(area, buffer, targets);
            }
            Phase::Solved { items } => {
                self.after_solving(exercise, items).render(area, buffer, targets)
            }
        }
    }
}

impl<'a> PuzzleScreen<'a> {
    fn assignment(&self, exercise: &Exercise, attempt: &Attempt) -> Assignment {
        let model = self.view.model;
        let game = model.table.series.game();
        let mut assignment = Assignment { title: self.title(), ..Assignment::default() };
        if !model.table.is_my_turn() {
            return Assignment { task: Phrase::new("Checking"), ..assignment };
        }
        match exercise {
            Exercise::Puzzle(puzzle) => assignment.task = self.task_in(puzzle),
            Exercise::Lesson(lesson) => {
                assignment.task = Phrase::new(lesson.title);
                assignment.explanation = Some(Phrase::new(lesson.task(game)));
            }
        }
        let help = match (attempt.hint(exercise, game), attempt.help, exercise) {
            (Some(hint), ..) => {
                assignment.highlighted = hint.region;
                let key = model.keymap.label(&[Action::Tip]);
                let long = format!("Hint: {}. {key} again shows the move", hint.idea.long);
                Some(Phrase::new(long).or_short(hint.idea.short))
            }
            (None, Help::Hint, _) => Some(Phrase::new("Coach is thinking")),
            (None, Help::TheMove, Exercise::Lesson(lesson)) => {
                Some(Phrase::new(format!("Tip: {}", lesson.answer(game))))
            }
            _ => None,
        };
        assignment.help = help.map(|help| help.styled(self.view.theme.advice()));
        assignment
    }

    fn title(&self) -> Phrase {
        match self.puzzles.kind {
            Kind::Practice { .. } => Phrase::new("Puzzle"),
            Kind::Daily => Phrase::new("Today's puzzle"),
            Kind::Lesson { index } => {
                let count = Course::for_board(self.view.model.settings.rules).lessons.len();
                Phrase::new(format!("Lesson {} of {count}", index + 1))
            }
        }
    }

    /// Says what the player has yet to do.
    fn task_in(&self, puzzle: &Puzzle) -> Phrase {
        let moves_left = puzzle.moves_left(self.view.model.table.series.game());
        let long = if moves_left < puzzle.wins_in {
            format!("Right! Now win in {moves_left}")
        } else if puzzle.was_missed {
            format!("{}: you missed this in a game", puzzle.title())
        } else {
            puzzle.title()
        };
        Phrase::new(long).or_short(format!("{} to win in {moves_left}", puzzle.solver()))
    }

    fn after_solving(&self, exercise: &Exercise, items: &Choices<Item>) -> Dialog<'a> {
        let view = self.view;
        let remark = match exercise {
            Exercise::Lesson(lesson) => Some(Phrase::new(lesson.moral)),
            Exercise::Puzzle(_) if self.puzzles.struggle.has_had_a_tip => {
                let why = Phrase::new("You had a tip, so this one does not count");
                let dialog = Dialog::new(Phrase::new("That wins"), items, view);
                return dialog.with_remark(Some(why.or_short("Tips do not count")));
            }
            Exercise::Puzzle(_) => {
                let finish = Finish::of(view.model.table.series.game());
                let line = self.puzzles.line_to_share().map(Phrase::new);
                line.or(finish.map(|finish| finish.wording().into()))
            }
        };
        Dialog::new(Phrase::new("Solved!"), items, view)
            .with_tone(Tone::GoodNews)
            .with_remark(remark)
    }
}
