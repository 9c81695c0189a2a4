//! `tictactoe puzzle` sets a puzzle or a lesson, or prints a puzzle with its solutions.

use std::io;
use std::num::NonZeroUsize;

use chrono::NaiveDate;
use tictactoe::Rules;

use crate::app::Transition;
use crate::app::screens::learn::puzzle::Kind;
use crate::cli::Cli;
use crate::coach::{Course, Puzzle, TimeShare};
use crate::commands::Style;
use crate::commands::json::{self, PuzzleReport};
use crate::frontend::failure::Failure;
use crate::frontend::plain::puzzle::Session;
use crate::launch::{full_screen, is_plain, store_for_plain_mode};
use crate::play::Practice;
use crate::text::time::today;

pub fn practise(cli: &Cli, style: Style) -> Result<(), Failure> {
    let rules = cli.settings_from_flags().rules;
    let options = cli.think_options();
    if style == Style::Json {
        let practice = Practice::typical(rules);
        print(
            Puzzle::find(&practice, options.seed(), &options.budget(), TimeShare::WHOLE),
            rules,
            None,
        )
    } else if is_plain(cli) {
        plain_session(cli)?.practise(rules)
    } else {
        full_screen(cli, Transition::Puzzles(Kind::Practice { number: 0 }))
    }
}

pub fn daily(cli: &Cli, style: Style) -> Result<(), Failure> {
    let rules = cli.settings_from_flags().rules;
    let day = today();
    if style == Style::Json {
        print(Puzzle::daily(rules, day, &cli.think_options().budget()), rules, Some(day))
    } else if is_plain(cli) {
        plain_session(cli)?.daily(rules, day)
    } else {
        full_screen(cli, Transition::Puzzles(Kind::Daily))
    }
}

/// Begins with the lesson that has this number, which counts from 1, if one is given.
pub fn lessons(cli: &Cli, number: Option<NonZeroUsize>) -> Result<(), Failure> {
    // The full screen remembers its board, and plain mode does not.
    let rules = match cli.board {
        None if !is_plain(cli) => cli.store().settings().rules,
        board => board.unwrap_or_default(),
    };
    let course = Course::for_board(rules);
    let index = number.map(|number| number.get() - 1);
    let count = course.lessons.len();
    if index.is_some_and(|index| index >= count) {
        return Err(Failure::Usage(format!("{} has lessons 1 to {count}", course.rules)));
    }
    match index {
        _ if is_plain(cli) => plain_session(cli)?.lessons(course, index),
        Some(index) => full_screen(cli, Transition::Puzzles(Kind::Lesson { index })),
        None => full_screen(cli, Transition::Lessons),
    }
}

fn plain_session(cli: &Cli) -> io::Result<Session> {
    Session::new(cli.plain_form(), cli.think_options(), store_for_plain_mode(cli))
}

fn print(puzzle: Option<Puzzle>, rules: Rules, day: Option<NaiveDate>) -> Result<(), Failure> {
    let puzzle = puzzle.ok_or_else(|| Failure::Failed(Puzzle::none_found(rules)))?;
    json::write_line(&mut io::stdout().lock(), &PuzzleReport::new(&puzzle, day))?;
    Ok(())
}
