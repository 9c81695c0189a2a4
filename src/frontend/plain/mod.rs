//! The game as prompts and lines, for screen readers and pipes.

mod grid;
pub mod puzzle;
pub mod review;
mod spoken;
mod values;

use std::io::{self, IsTerminal, StdinLock, StdoutLock, Write};
use std::sync::Arc;
use std::task::Waker;
use std::time::Instant;

use tictactoe::{Engine, Game, Square};

pub use grid::grid;

use crate::coach::{Advice, Review, ThinkOptions};
use crate::frontend::failure::{Failure, warn};
use crate::play::{Person, Progress, Proposal, Refusal, Request, Series, Table, Viewer};
use crate::store::Store;
use crate::text::import::Imported;
use crate::text::line_reader::{Line, LineReader, MAX_LINE};
use crate::text::notation::{Mistyped, check_column, read_column, read_row, split_square};
use crate::text::rules::how_to_play;
use crate::text::words::{column_letter, name, own_goal, state_of_play};

const COMMANDS: &str = "\
Type a column and then a row, or a whole square such as B2.
Or type: undo, hint, help, quit.
Also: board, values, redo, review.";
const PUZZLE_COMMANDS: &str = "\
Type a column and then a row, or a whole square such as B2.
Or type: hint, board, values, help, quit.";

/// How a position is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Grid,
    Spoken,
}

pub fn run(
    series: Series,
    form: Form,
    think_options: ThinkOptions,
    mut store: Store,
) -> Result<(), Failure> {
    store.tidy();
    let mut plain = Plain::new(series, form, think_options);
    let is_watching = plain.series.record.is_between_cpus();
    loop {
        plain.show_board()?;
        while plain.series.game().outcome().is_none() {
            match plain.take_turn()? {
                Some(Progress::Finished) if !is_watching => {
                    store.add_to_record(&plain.series.record)
                }
                Some(_) => {}
                None => return Ok(()),
            }
        }
        store.take_notices().iter().for_each(|notice| warn(notice));
        plain.show_state()?;
        // Only to someone who listens at a terminal: a script expects one game.
        let is_wanted =
            form == Form::Spoken && io::stdin().is_terminal() && plain.agrees("Another game?")?;
        if !is_wanted || plain.request(Request::Propose(Proposal::AnotherGame)).is_err() {
            return Ok(());
        }
    }
}

struct Plain {
    viewer: Viewer,
    series: Arc<Series>,
    form: Form,
    engine: Engine,
    think_options: ThinkOptions,
    input: LineReader<StdinLock<'static>>,
    out: StdoutLock<'static>,
    shown: Option<Game>,
}

fn join(series: Series) -> Viewer {
    Table::new(series).join(Person::LOCAL, Waker::noop().clone())
}

impl Plain {
    fn new(series: Series, form: Form, think_options: ThinkOptions) -> Self {
        let (viewer, engine) = (join(series), Engine::default());
        let (input, out) = (LineReader::new(io::stdin().lock()), io::stdout().lock());
        Self {
            series: viewer.series(),
            viewer,
            form,
            engine,
            think_options,
            input,
            out,
            shown: None,
        }
    }

    fn sit_at(&mut self, series: Series) {
        self.viewer = join(series);
        self.series = self.viewer.series();
    }

    fn request(&mut self, request: Request) -> Result<Progress, Refusal> {
        let progress = self.viewer.request(self.series.revision, request);
        self.viewer.news().for_each(|news| self.series = news.series);
        progress
    }

    /// Goes on until the board changes; `None` if the player quits.
    fn take_turn(&mut self) -> Result<Option<Progress>, Failure> {
        let (series, options, started) = (self.series.clone(), self.think_options, Instant::now());
        if let (Some(level), Some(mark)) = (series.cpu_to_move(), series.game().to_move())
            && let Some(square) =
                self.engine.cpu_move(series.game(), level, options.seed(), &options.budget())
            && let Ok(progress) = self.request(Request::PlaceForCpu(level, square))
        {
            let record = &series.record;
            // A pipe gets the whole game at once.
            if record.is_between_cpus() && self.out.is_terminal() {
                std::thread::sleep(record.cpu_pause().saturating_sub(started.elapsed()));
            }
            writeln!(
                self.out,
                "{} plays {square}",
                name(record, record.seat_of(mark), Person::LOCAL)
            )?;
            if self.form == Form::Spoken {
                self.say_consequences()?;
            } else if record.is_between_cpus() {
                self.show_board()?;
            }
            return Ok(Some(progress));
        }
        self.show_state()?;
        while let Some(request) = self.ask()? {
            match self.request(request) {
                Ok(progress) => {
                    if let (Form::Spoken, Request::Place(square), Some(mark)) =
                        (self.form, request, series.game().to_move())
                    {
                        writeln!(self.out, "{mark} plays {square}")?;
                        self.say_consequences()?;
                    }
                    return Ok(Some(progress));
                }
                Err(refusal) => writeln!(self.out, "{refusal}")?,
            }
        }
        Ok(None)
    }

    /// Prompts until it has a square, an undo or a redo; `None` if the player quits.
    fn ask(&mut self) -> Result<Option<Request>, Failure> {
        let rules = self.series.game().rules();
        let mut column = None;
        loop {
            let text = match column {
                None => {
                    self.prompt(&format!("Column (A-{}): ", column_letter(rules.width() - 1)))?
                }
                Some(_) => self.prompt(&format!("Row (1-{}): ", rules.height()))?,
            };
            match text.to_ascii_lowercase().as_str() {
                "" => {}
                "quit" => return Ok(None),
                "undo" => return Ok(Some(Request::Propose(Proposal::Undo))),
                "redo" => return Ok(Some(Request::Redo)),
                "board" => write!(self.out, "{}", self.position())?,
                "values" => self.give_values()?,
                "review" => self.give_review()?,
                "help" => {
                    let commands =
                        if self.series.record.is_puzzle() { PUZZLE_COMMANDS } else { COMMANDS };
                    writeln!(self.out, "{}{commands}", how_to_play(rules))?
                }
                "hint" | "tip" => self.give_hint()?,
                _ => match self.read_parts(&text, &mut column) {
                    Ok(Some(square)) => return Ok(Some(Request::Place(square))),
                    Ok(None) => {}
                    Err(why) => writeln!(self.out, "{why}")?,
                },
            }
        }
    }

    /// Takes a column, a row, or both at once. A good column is kept even if the row is bad.
    fn read_parts(&self, text: &str, column: &mut Option<u8>) -> Result<Option<Square>, Mistyped> {
        let rules = self.series.game().rules();
        let (column, row) = match (*column, split_square(text)) {
            (Some(column), _) => (column, text),
            (None, Some((named, row))) => (*column.insert(check_column(named, rules)?), row),
            (None, None) => {
                *column = Some(read_column(text, rules)?);
                return Ok(None);
            }
        };
        Ok(Square::new(column, read_row(row, rules)?))
    }

    /// A line that is too long is refused here, and counts as an empty one.
    fn prompt(&mut self, prompt: &str) -> Result<String, Failure> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let line = self.input.read()?;
        // Only a terminal echoes the Enter that ends the line.
        if line.is_none() || !io::stdin().is_terminal() || !self.out.is_terminal() {
            writeln!(self.out)?;
        }
        match line {
            Some(Line::Text(text)) => Ok(text),
            Some(Line::TooLong) => {
                writeln!(self.out, "That line is too long: the limit is {MAX_LINE} bytes.")?;
                Ok(String::new())
            }
            None => Err(Failure::Failed(
                "the input ended before the game did; send more moves, or quit".into(),
            )),
        }
    }

    fn advice(&mut self) -> Advice {
        let _ = self.request(Request::NoteCoaching);
        Advice::new(&mut self.engine, self.series.game(), &self.think_options.budget())
    }

    fn give_hint(&mut self) -> io::Result<()> {
        self.advice().tip.map_or(Ok(()), |tip| writeln!(self.out, "{tip}"))
    }

    fn give_values(&mut self) -> io::Result<()> {
        let values = self.advice().values;
        write!(self.out, "{}", values::list(&values))
    }

    fn give_review(&mut self) -> io::Result<()> {
        let _ = self.request(Request::NoteCoaching);
        let review = Review::new(Imported { game: self.series.game().clone(), set_up: 0 });
        let review = review.completed(&mut self.engine, &self.think_options.budget());
        write!(self.out, "{}", review::report(&review))
    }

    fn agrees(&mut self, question: &str) -> Result<bool, Failure> {
        loop {
            let answer = match self.prompt(&format!("{question} (y/n): ")) {
                Err(Failure::Failed(_)) => return Ok(false),
                answer => answer?.to_ascii_lowercase(),
            };
            match answer.as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" | "quit" => return Ok(false),
                "board" => write!(self.out, "{}", self.position())?,
                "review" => self.give_review()?,
                _ => {}
            }
        }
    }

    fn position(&self) -> String {
        match self.form {
            Form::Grid => grid(self.series.game()),
            Form::Spoken => spoken::position(self.series.game()),
        }
    }

    /// After a move that has been said, this stands for the whole position.
    fn say_consequences(&mut self) -> io::Result<()> {
        let game = self.shown.insert(self.series.game().clone());
        let where_next =
            self.series.cpu_to_move().map_or(grid::next_board(game), |_| String::new());
        write!(self.out, "{}{where_next}", spoken::consequences(game))
    }

    fn show_board(&mut self) -> io::Result<()> {
        if self.shown.replace(self.series.game().clone()).as_ref() == Some(self.series.game()) {
            return Ok(());
        }
        write!(self.out, "{}", self.position())
    }

    fn show_state(&mut self) -> Result<(), Failure> {
        self.show_board()?;
        if let Some(cause) = own_goal(&self.series.record) {
            writeln!(self.out, "{cause}")?;
        }
        Ok(writeln!(self.out, "{}", state_of_play(&self.series.record, Person::LOCAL))?)
    }
}
