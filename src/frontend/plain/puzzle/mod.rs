//! Puzzles and lessons in plain mode: which to set, and what to say and count afterwards.

mod solving;

use std::io;

use chrono::NaiveDate;
use tictactoe::{Game, Rules};

use super::Form;
use super::dialogue::Dialogue;
use crate::coach::{Course, Exercise, Finish, Puzzle, Struggle, ThinkOptions, TimeShare};
use crate::frontend::failure::{Failure, warn};
use crate::play::Achievement;
use crate::store::Store;
use solving::{series_at, solve};

/// It sets one exercise. A person at a terminal is then offered more.
pub struct Session {
    dialogue: Dialogue,
    store: Store,
}

impl Session {
    pub fn new(form: Form, options: ThinkOptions, store: Store) -> io::Result<Self> {
        let dialogue = Dialogue::new(series_at(Game::new(Rules::CLASSIC)), form, options)?;
        Ok(Self { dialogue, store })
    }

    pub fn practise(mut self, rules: Rules) -> Result<(), Failure> {
        let options = self.dialogue.think_options;
        for number in 0.. {
            let read_practice = self.store.practice(rules, options.practice_scope());
            let seed = options.seed().wrapping_add(number);
            let puzzle = Puzzle::find(&read_practice(), seed, &options.budget(), TimeShare::WHOLE);
            let puzzle = puzzle.ok_or_else(|| Failure::Failed(Puzzle::none_found(rules)))?;
            if puzzle.was_missed {
                self.dialogue.console.say("You missed this win in a game.")?;
            }
            let is_finished = self.set_puzzle(&puzzle, puzzle.achievement())?.is_some();
            if !is_finished || !self.wants_more("Another puzzle?")? {
                break;
            }
        }
        Ok(())
    }

    pub fn daily(mut self, rules: Rules, day: NaiveDate) -> Result<(), Failure> {
        let puzzle = Puzzle::daily(rules, day, &self.dialogue.think_options.budget());
        let puzzle = puzzle.ok_or_else(|| Failure::Failed(Puzzle::none_found(rules)))?;
        self.dialogue.console.say(format!("Today's puzzle, {day}"))?;
        if let Some(struggle) = self.set_puzzle(&puzzle, Achievement::DailyPuzzle(day))?
            && !struggle.has_had_a_tip
        {
            let days = self.store.puzzle_progress(rules).days_in_a_row(day);
            self.dialogue.console.say(puzzle.line_to_share(day, struggle, days))?;
        }
        Ok(())
    }

    /// Begins with the lesson that has this index, or else with the first that is not done.
    pub fn lessons(mut self, course: &'static Course, first: Option<usize>) -> Result<(), Failure> {
        let progress = self.store.puzzle_progress(course.rules);
        let first = first.or(course.first_to_do(&progress)).unwrap_or(0);
        let count = course.lessons.len();
        for (number, lesson) in (1..).zip(&course.lessons).skip(first) {
            self.dialogue.console.say(format!("Lesson {number} of {count}: {}", lesson.title))?;
            if solve(&mut self.dialogue, &Exercise::Lesson(lesson))?.is_none() {
                break;
            }
            self.dialogue.console.say(format!("Solved! {}", lesson.moral))?;
            self.achieve(course.rules, Achievement::Lesson(lesson.id));
            if number == count || !self.wants_more("Next lesson?")? {
                break;
            }
        }
        Ok(())
    }

    /// Returns what it took to play the win out, or `None` if the player quit.
    fn set_puzzle(
        &mut self,
        puzzle: &Puzzle,
        achievement: Achievement,
    ) -> Result<Option<Struggle>, Failure> {
        let Some(struggle) =
            solve(&mut self.dialogue, &Exercise::Puzzle(Box::new(puzzle.clone())))?
        else {
            return Ok(None);
        };
        if let Some(finish) = Finish::of(self.dialogue.series.game()) {
            self.dialogue.console.say(finish.wording().long)?;
        }
        if struggle.has_had_a_tip {
            self.dialogue
                .console
                .say("That wins. You asked the coach, so this one does not count.")?;
        } else {
            self.dialogue.console.say("Solved!")?;
            self.achieve(puzzle.game.rules(), achievement);
        }
        Ok(Some(struggle))
    }

    fn achieve(&mut self, rules: Rules, achievement: Achievement) {
        self.store.achieve(rules, achievement);
        for notice in self.store.take_notices() {
            warn(&notice);
        }
    }

    fn wants_more(&mut self, question: &str) -> io::Result<bool> {
        Ok(self.dialogue.console.is_input_a_terminal() && self.dialogue.agrees(question)?)
    }
}
