//! `tictactoe analyze` says what each move in a position leads to.

use std::io::{self, BufWriter, Read, Write};

use tictactoe::{Analysis, Budget, Engine, Game, Mark, Outcome, Rules, Square};

use super::first_line;
use super::source::{Purpose, ReviewInput, Source, names_a_file};
use crate::coach::{Chance, MoveValue};
use crate::commands::Style;
use crate::commands::json::{self, AnalysisReport, ErrorReport};
use crate::formats::import::{Collection, begins_a_longer_record, parse_position};
use crate::frontend::failure::Failure;
use crate::frontend::plain::grid;
use crate::text::line_reader::{Line, LineReader, MAX_LINE};
use crate::text::words::{counted, describe_value, joined};

/// The command, with what its flags chose.
pub struct Analyzer {
    pub engine: Engine,
    pub budget: Budget,
    /// How many of the best moves are given a chance and a line.
    pub lines: usize,
    pub style: Style,
}

impl Analyzer {
    /// Analyzes the last position of `source`, which is the name of a file, `-`, or the moves
    /// themselves. `number` picks one of its games, counting from 1.
    pub fn run(
        mut self,
        source: &[String],
        board: Option<Rules>,
        number: Option<usize>,
    ) -> Result<(), Failure> {
        if number.is_some() {
            return self.answer_source(Source::read(source, board, Purpose::Analyze)?, number);
        }
        if source == ["-"] {
            return self.answer_input(board);
        }
        // Moves come first, so that a file called `b2` does not change what a program asked.
        match (parse_position(&source.join(" "), board), source) {
            (Ok(game), _) => Ok(self.answer(&game, &mut io::stdout().lock())?),
            (Err(_), [name]) if names_a_file(name) => {
                self.answer_source(Source::read(source, board, Purpose::Analyze)?, None)
            }
            (Err(cause), _) => Err(Failure::Usage(cause)),
        }
    }

    fn answer_source(&mut self, source: Source, number: Option<usize>) -> Result<(), Failure> {
        match source.pick(number, Collection::game)? {
            ReviewInput::One(imported) => {
                Ok(self.answer(&imported.game, &mut io::stdout().lock())?)
            }
            ReviewInput::Several(games) => {
                let count = games.count();
                let message = format!("the record holds {count} games; pick one with --game N");
                Err(Failure::Failed(message))
            }
        }
    }

    /// Answers each line of standard input, unless the first one begins a record of several lines.
    fn answer_input(&mut self, board: Option<Rules>) -> Result<(), Failure> {
        let (first_line, input) = first_line::peek(io::stdin().lock())?;
        match first_line {
            None => Ok(()),
            Some(Line::Text(line)) if begins_a_longer_record(&line) => {
                self.answer_source(Source::of_input(input, board, Purpose::Analyze)?, None)
            }
            Some(_) => self.answer_each_line(input, board),
        }
    }

    fn answer_each_line(&mut self, input: impl Read, board: Option<Rules>) -> Result<(), Failure> {
        let mut out = BufWriter::new(io::stdout().lock());
        let mut input = LineReader::new(input);
        let mut bad_lines = 0;
        while let Some(line) = input.read()? {
            let game = match line {
                Line::Text(text) => parse_position(&text, board),
                Line::TooLong => Err(format!("the line is over {MAX_LINE} bytes")),
            };
            match game {
                Ok(game) => self.answer(&game, &mut out)?,
                Err(error) => {
                    bad_lines += 1;
                    self.answer_with_error(error, &mut out)?;
                }
            }
            // The caller may wait for this answer before it sends the next line.
            out.flush()?;
        }

        if bad_lines > 0 {
            let lines = counted(bad_lines, "line");
            let message = format!("{lines} could not be analyzed; the answers say why");
            return Err(Failure::Failed(message));
        }
        Ok(())
    }

    fn answer(&mut self, game: &Game, out: &mut impl Write) -> io::Result<()> {
        let analysis = self.engine.analyze(game, self.lines, &self.budget, |_| {});
        match self.style {
            Style::Json => json::write_line(out, &AnalysisReport::new(game, &analysis)),
            Style::ForPeople => describe(game, &analysis, out),
        }
    }

    fn answer_with_error(&self, error: String, out: &mut impl Write) -> io::Result<()> {
        match self.style {
            Style::Json => json::write_line(out, &ErrorReport { error }),
            Style::ForPeople => writeln!(out, "Error: {error}"),
        }
    }
}

fn describe(game: &Game, analysis: &Analysis, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{}", grid(game))?;
    let Some(mover) = game.to_move() else {
        return match game.outcome() {
            Some(Outcome::Win(winner)) => writeln!(out, "{winner} has won."),
            _ => writeln!(out, "The game is drawn."),
        };
    };

    writeln!(out, "{mover} to move: {}", describe_position(analysis, mover))?;
    let is_proven = Chance::of_position(analysis, mover).is_some_and(Chance::is_proven);
    let label = if is_proven { "Best" } else { "Best, as an estimate" };
    writeln!(out, "{label}: {}", joined(best_moves(analysis), " "))?;
    writeln!(out, "Line: {}", joined(analysis.line(), " "))?;
    for (number, line) in (1..).zip(analysis.lines()).skip(1) {
        writeln!(out, "Line {number}: {}", joined(line, " "))?;
    }

    let mut unproven = 0;
    for square in game.legal_moves() {
        let worth = MoveValue::of(analysis, square, mover);
        if let Some(words) = describe_move(worth, mover) {
            writeln!(out, "  {square:4}{words}")?;
        }
        if !worth.is_proven() {
            unproven += 1;
        }
    }
    if unproven > 0 {
        writeln!(out, "Not proven: {}", counted(unproven, "move"))?;
    }
    Ok(())
}

fn describe_position(analysis: &Analysis, mover: Mark) -> String {
    if let Some(value) = analysis.value() {
        return describe_value(value, mover);
    }
    if let Some(forced) = analysis.forced() {
        return format!("{} wins by force, within {} plies", forced.winner(), forced.within());
    }
    let chance = Chance::of_position(analysis, mover);
    match chance.and_then(|chance| describe_move(MoveValue::Chance(chance), mover)) {
        Some(estimate) => format!("not proven; {estimate}"),
        None => "not proven".into(),
    }
}

/// Describes what a move leads to, if that is known.
fn describe_move(worth: MoveValue, mover: Mark) -> Option<String> {
    let words = match worth {
        MoveValue::Unknown => return None,
        MoveValue::Chance(Chance::Win) => "wins by force".into(),
        MoveValue::Chance(Chance::Loss) => "loses by force".into(),
        MoveValue::Chance(estimate @ Chance::Estimated(_)) => format!("{estimate}, as an estimate"),
        MoveValue::Exact(_) | MoveValue::Chance(Chance::Draw) => worth.words(mover),
    };
    Some(words)
}

/// Returns the best moves, beginning with the one that starts the expected line.
fn best_moves(analysis: &Analysis) -> Vec<Square> {
    let mut best = analysis.best().to_vec();
    best.sort_by_key(|square| Some(square) != analysis.line().first());
    best
}
