//! The screen for puzzles and lessons. It finds an exercise, runs a background task that judges
//! each move and picks the reply, and counts what is solved.

pub mod attempt;

use chrono::NaiveDate;
use tictactoe::{Game, Level, Rules};

use crate::app::screens::state::{Message, State, Transition};
use crate::app::{Choices, Context, Effect, Model};
use crate::coach::{Answer, Course, Exercise, Feedback, Standing, Struggle, Task};
use crate::play::{Achievement, PuzzleProgress, Request};
use crate::text::words::Wording;
use attempt::{Attempt, Help};

/// Where an exercise comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A puzzle that is made for the player. `number` counts those that came before it.
    Practice {
        number: u64,
    },
    Daily,
    /// One of the lessons for the menu's board.
    Lesson {
        index: usize,
    },
}

#[derive(Debug)]
pub struct Puzzles {
    pub kind: Kind,
    pub stage: Stage,
    pub struggle: Struggle,
    /// For today's puzzle, this has the day and the player's run of days.
    pub daily: Option<(NaiveDate, PuzzleProgress)>,
}

#[derive(Debug)]
pub enum Stage {
    /// What decides the puzzle is being read from the disk.
    Reading,
    Searching(Box<Task>),
    NoneFound,
    Set {
        exercise: Exercise,
        phase: Box<Phase>,
    },
}

/// How the player is getting on with an exercise.
#[derive(Debug)]
pub enum Phase {
    Solving(Attempt),
    /// The move that was played in the position `before` was wrong.
    Refuted {
        before: Game,
        why: Wording,
        items: Choices<Item>,
    },
    Solved {
        items: Choices<Item>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    TryAgain,
    Next(Kind),
    Share,
    AllLessons,
    PlayAGame,
    Leave,
}

impl Puzzles {
    pub fn new(kind: Kind, model: &mut Model) -> Self {
        let rules = model.settings.rules;
        let mut screen =
            Self { kind, stage: Stage::Reading, struggle: Struggle::default(), daily: None };
        match kind {
            Kind::Practice { .. } => model.effects.push(Effect::ReadPractice(rules)),
            Kind::Daily => model.effects.push(Effect::ReadPuzzleProgress(rules)),
            Kind::Lesson { index } => {
                screen.set(Exercise::Lesson(&Course::for_board(rules).lessons[index]), model);
            }
        }
        screen
    }

    /// Returns the line that tells others of today's puzzle, if that has been solved.
    pub fn line_to_share(&self) -> Option<String> {
        let (day, progress) = self.daily.as_ref()?;
        let Stage::Set { exercise, .. } = &self.stage else {
            return None;
        };
        let Exercise::Puzzle(puzzle) = exercise else {
            return None;
        };
        Some(puzzle.line_to_share(*day, self.struggle, progress.days_in_a_row(*day)))
    }

    /// Handles a message that arrives before there is an exercise.
    fn prepare(&mut self, message: Message, model: &mut Model) -> Transition {
        let rules = model.settings.rules;
        match (message, self.kind) {
            // An earlier visit to this screen may have asked about another board.
            (Message::Practice(practice), Kind::Practice { number }) if practice.rules == rules => {
                self.stage = Stage::Searching(Box::new(Task::FindPuzzle(practice, number)));
            }
            (Message::PuzzleProgress { progress, today }, Kind::Daily) => {
                self.daily = Some((today, progress));
                self.stage = Stage::Searching(Box::new(Task::FindDailyPuzzle(rules, today)));
            }
            (Message::Answer(Answer::Puzzle(None)), _) => self.stage = Stage::NoneFound,
            (Message::Answer(Answer::Puzzle(Some(puzzle))), _) => {
                self.set(Exercise::Puzzle(Box::new(puzzle)), model);
            }
            (message, _) if message.is_back_or_quit() => return Transition::Menu,
            _ => {}
        }
        Transition::Stay
    }

    fn set(&mut self, exercise: Exercise, model: &mut Model) {
        model.table.cursor = exercise.game().rules().centre();
        let phase = Phase::Solving(Attempt::at(exercise.game().clone(), model));
        self.stage = Stage::Set { exercise, phase: Box::new(phase) };
    }

    /// Plays the reply, and returns the next phase if the move was wrong or was the last.
    fn apply(
        &mut self,
        feedback: Feedback,
        exercise: &Exercise,
        model: &mut Model,
    ) -> Option<Phase> {
        let mut before = model.table.series.game().clone();
        before.undo();
        if let Some(reply) = feedback.reply {
            model.request(Request::PlaceForCpu(Level::Hard.into(), reply));
        }
        match feedback.standing {
            Standing::GoesOn => None,
            Standing::Wrong(why) => {
                self.struggle.wrong_moves += 1;
                let items = self.rows_from(Some((Item::TryAgain, "Try again")), model);
                Some(Phase::Refuted { before, why, items })
            }
            Standing::Solved => {
                self.count(exercise, model);
                let can_share = self.kind == Kind::Daily && !self.struggle.has_had_a_tip;
                let share = can_share.then_some((Item::Share, "Copy this line"));
                Some(Phase::Solved { items: self.rows_from(share, model) })
            }
        }
    }

    /// A lesson counts however much help it took, because the help is part of it.
    fn count(&mut self, exercise: &Exercise, model: &mut Model) {
        let achievement = match (exercise, &mut self.daily) {
            (Exercise::Lesson(lesson), _) => Achievement::Lesson(lesson.id),
            (Exercise::Puzzle(_), _) if self.struggle.has_had_a_tip => return,
            (Exercise::Puzzle(puzzle), None) => puzzle.achievement(),
            (Exercise::Puzzle(_), Some((day, progress))) => {
                progress.count(Achievement::DailyPuzzle(*day));
                Achievement::DailyPuzzle(*day)
            }
        };
        model.effects.push(Effect::Achieve(exercise.game().rules(), achievement));
    }

    /// Returns a list of `first`, if it is given, and then of the ways to go on.
    fn rows_from(&self, first: Option<(Item, &'static str)>, model: &Model) -> Choices<Item> {
        let lesson_count = Course::for_board(model.settings.rules).lessons.len();
        let mut rows = Vec::from_iter(first);
        rows.push(match self.kind {
            Kind::Practice { number } => {
                (Item::Next(Kind::Practice { number: number + 1 }), "Next puzzle")
            }
            Kind::Daily => (Item::Next(Kind::Practice { number: 0 }), "More puzzles"),
            Kind::Lesson { index } if index + 1 < lesson_count => {
                (Item::Next(Kind::Lesson { index: index + 1 }), "Next lesson")
            }
            Kind::Lesson { .. } if model.game_to_finish().is_some() => {
                (Item::PlayAGame, "Finish your game")
            }
            Kind::Lesson { .. } => (Item::PlayAGame, "Play the CPU"),
        });
        rows.push(match self.kind {
            Kind::Lesson { .. } => (Item::AllLessons, "All lessons"),
            _ => (Item::Leave, "Main menu"),
        });
        Choices::new(&rows)
    }

    fn choose(&mut self, item: Item, model: &mut Model) -> Transition {
        match item {
            Item::TryAgain => {
                if let Stage::Set { phase, .. } = &mut self.stage
                    && let Phase::Refuted { before, .. } = phase.as_ref()
                {
                    **phase = Phase::Solving(Attempt::at(before.clone(), model));
                }
            }
            Item::Next(kind) => return Transition::Puzzles(kind),
            Item::Share => {
                model.effects.extend(self.line_to_share().map(Effect::Copy));
                model.notices.push_back("Copied, if your terminal allows it".into());
            }
            Item::AllLessons => {
                model.leave_table();
                return Transition::Lessons;
            }
            Item::PlayAGame => {
                model.leave_table();
                model.play_on_the_ladder();
                return Transition::NewGame;
            }
            Item::Leave => return Transition::Menu,
        }
        Transition::Stay
    }
}

impl State for Puzzles {
    fn context(&self, model: &Model) -> Context {
        let Stage::Set { phase, .. } = &self.stage else {
            return Context::Reading;
        };
        match phase.as_ref() {
            Phase::Solving(attempt) => attempt.playing.context(model),
            Phase::Refuted { .. } | Phase::Solved { .. } => Context::List,
        }
    }

    fn board(&self, _: &Model) -> Option<Rules> {
        match &self.stage {
            Stage::Set { exercise, .. } => Some(exercise.game().rules()),
            _ => None,
        }
    }

    fn task(&self, model: &Model) -> Option<Task> {
        match &self.stage {
            Stage::Reading | Stage::NoneFound => None,
            Stage::Searching(task) => Some(Task::clone(task)),
            Stage::Set { exercise, phase } => match phase.as_ref() {
                Phase::Solving(attempt) => attempt.task(exercise, model),
                Phase::Refuted { .. } | Phase::Solved { .. } => None,
            },
        }
    }

    fn update(&mut self, message: Message, model: &mut Model) -> Transition {
        let Stage::Set { exercise, phase } = &mut self.stage else {
            return self.prepare(message, model);
        };
        if let Message::Answer(Answer::Feedback(feedback)) = message {
            let exercise = exercise.clone();
            if let Some(next) = self.apply(feedback, &exercise, model) {
                self.stage = Stage::Set { exercise, phase: Box::new(next) };
            }
            return Transition::Stay;
        }
        let items = match phase.as_mut() {
            Phase::Solving(attempt) => {
                let transition = attempt.update(message, exercise, model);
                self.struggle.has_had_a_hint |= attempt.help == Help::Hint;
                self.struggle.has_had_a_tip |= attempt.help == Help::TheMove;
                return transition;
            }
            Phase::Refuted { items, .. } | Phase::Solved { items } => items,
        };
        if message.is_back_or_quit() {
            return Transition::Menu;
        }
        match items.update(&message) {
            Some(item) => self.choose(item, model),
            None => Transition::Stay,
        }
    }
}
