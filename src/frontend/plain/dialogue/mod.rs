//! What games and puzzles share in plain mode: showing the board, asking for a move, and answering
//! the commands that may be typed instead of one.

mod console;
mod heartbeat;
pub mod opening;
mod stdin_lines;

use std::io;
use std::sync::Arc;
use std::task::Waker;
use std::time::Instant;

use tictactoe::{Engine, Game, Mark, Rules, Square};

use super::Form;
use super::output::{grid, review, spoken, values};
use crate::coach::{Advice, Glossary, Review, Term, ThinkOptions};
use crate::formats::import::Imported;
use crate::frontend::failure::Failure;
use crate::play::{
    GameRecord, Person, Player, Proposal, Refusal, Request, Series, Table, TableChange, Viewer,
};
use crate::text::captions::where_to_play;
use crate::text::endings::clock_face;
use crate::text::notation::{Mistyped, check_column, parse_column, parse_row, split_square};
use crate::text::rules::how_to_play;
use crate::text::swap2;
use crate::text::words::column_letter;
use console::Console;
use heartbeat::Heartbeat;
use stdin_lines::ReadOutcome;

const COMMANDS: &str = "\
Type a column and then a row, or a whole square such as B2.
Or type: undo, hint, help, quit.
Also: board, values, redo, review.
To end the game: resign. Two people may offer a draw, and accept it: draw, accept.";
const PUZZLE_COMMANDS: &str = "\
Type a column and then a row, or a whole square such as B2.
Or type: hint, board, values, help, quit.";
const INPUT_ENDED: &str = "the input ended before the game did; send more moves, or quit";

/// One player's session at a table, conducted through the console.
pub struct Dialogue {
    pub console: Console,
    pub form: Form,
    /// The series as it stood after the latest request.
    pub series: Arc<Series>,
    pub engine: Engine,
    pub think_options: ThinkOptions,
    /// A game that has ended and counts for the player, until it is taken to be recorded.
    pub game_to_count: Option<GameRecord>,
    /// When the player last sent the table a request of their own.
    pub waiting_since: Instant,
    viewer: Viewer,
    /// The detector of suspensions, which only a game with a clock needs.
    heartbeat: Option<Heartbeat>,
    glossary: Glossary,
    /// The position that was printed last, which need not be printed again.
    shown: Option<Game>,
}

/// What a player answers when asked for a move.
pub enum Reply {
    /// The player places a mark, chooses a side, undoes, redoes, resigns, or offers or accepts a
    /// draw.
    Request(Request),
    /// The player's time has run out, and the game is over.
    TimeUp,
    /// The player asks for help with the next move.
    Hint,
    Quit,
}

impl Dialogue {
    pub fn new(series: Series, form: Form, think_options: ThinkOptions) -> io::Result<Self> {
        let heartbeat = series.time_control().map(|_| Heartbeat::start()).transpose()?;
        let viewer = join(series);
        Ok(Self {
            console: Console::new()?,
            form,
            series: viewer.series(),
            engine: Engine::default(),
            think_options,
            game_to_count: None,
            waiting_since: Instant::now(),
            viewer,
            heartbeat,
            glossary: Glossary::default(),
            shown: None,
        })
    }

    /// Moves the player to a new table.
    pub fn sit_at(&mut self, series: Series) {
        self.viewer = join(series);
        self.series = self.viewer.series();
    }

    pub fn request(&mut self, request: Request) -> Result<TableChange, Refusal> {
        if !request.is_programs_move() {
            self.waiting_since = Instant::now();
        }
        self.discount_downtime();
        let change = self.viewer.request(self.series.revision, request, Instant::now());
        self.apply_news();
        change
    }

    /// Advances the table's clock to the present, which may end the game on time.
    pub fn tick(&mut self) {
        self.discount_downtime();
        self.viewer.tick(Instant::now());
        self.apply_news();
    }

    fn discount_downtime(&self) {
        if let Some(heartbeat) = &self.heartbeat {
            self.viewer.exclude_downtime(|| heartbeat.take_downtime());
        }
    }

    fn apply_news(&mut self) {
        for news in self.viewer.news() {
            if let Some(record) = news.game_to_count(Person::Owner) {
                self.game_to_count = Some(record);
            }
            self.series = news.series;
        }
    }

    /// Prompts until the player asks the table for something, quits, or runs out of time.
    pub fn ask_for_move(&mut self) -> Result<Reply, Failure> {
        let mut square = TypedSquare { rules: self.series.game().rules(), column: None };
        let choices = self.series.record.choices_due();
        let is_in_opening = self.series.record.swap2_stage().is_some();
        loop {
            self.tick();
            if self.series.record.is_over() {
                return Ok(Reply::TimeUp);
            }

            self.give_time_left()?;
            let prompt =
                if choices.is_empty() { square.prompt() } else { opening::prompt(choices) };
            let text = match self.console.prompt(&prompt, self.series.deadline())? {
                ReadOutcome::Line(text) => text,
                ReadOutcome::TimeUp => continue,
                ReadOutcome::EndOfInput => return Err(Failure::Failed(INPUT_ENDED.into())),
            };
            match text.to_ascii_lowercase().as_str() {
                "" => {}
                "quit" => return Ok(Reply::Quit),
                "undo" => return Ok(Reply::Request(Request::Propose(Proposal::Undo))),
                "redo" => return Ok(Reply::Request(Request::Redo)),
                "resign" => return Ok(Reply::Request(Request::Resign)),
                "draw" => return Ok(Reply::Request(Request::OfferDraw)),
                "accept" => return Ok(Reply::Request(Request::AcceptDraw)),
                "board" => self.give_position()?,
                "values" | "review" if is_in_opening => {
                    self.console.say(swap2::no_advice().long)?
                }
                "values" => self.give_values()?,
                "review" => self.give_review()?,
                "help" => self.give_help()?,
                "hint" | "tip" if is_in_opening => opening::give_hint(self)?,
                "hint" | "tip" => return Ok(Reply::Hint),
                _ if !choices.is_empty() => match opening::parse_choice(&text, choices) {
                    Ok(choice) => return Ok(Reply::Request(Request::Choose(choice))),
                    Err(how_to_choose) => self.console.say(how_to_choose)?,
                },
                _ => match square.take(&text) {
                    Ok(Some(square)) => return Ok(Reply::Request(Request::Place(square))),
                    Ok(None) => {}
                    Err(mistyped) => self.console.say(mistyped)?,
                },
            }
        }
    }

    /// Asks a question until the answer is yes or no. The end of the input counts as no.
    pub fn agrees(&mut self, question: &str) -> io::Result<bool> {
        let prompt = format!("{question} (y/n): ");
        while let ReadOutcome::Line(answer) = self.console.prompt(&prompt, None)? {
            match answer.to_ascii_lowercase().as_str() {
                "y" | "yes" => return Ok(true),
                "n" | "no" | "quit" => return Ok(false),
                "board" => self.give_position()?,
                "review" => self.give_review()?,
                _ => {}
            }
        }
        Ok(false)
    }

    /// Prints the position, unless it was the last one printed.
    pub fn show_board(&mut self) -> io::Result<()> {
        if self.shown.as_ref() == Some(self.series.game()) {
            return Ok(());
        }
        self.shown = Some(self.series.game().clone());
        self.give_position()
    }

    /// Says what follows from the last move. For a screen reader, this replaces printing the whole
    /// position.
    pub fn say_consequences(&mut self) -> io::Result<()> {
        let game = self.series.game();
        self.shown = Some(game.clone());
        self.console.print(&spoken::consequences(game))?;
        if !self.series.record.player_to_move().is_some_and(Player::is_program) {
            self.console.print(&where_to_play(game))?;
        }
        Ok(())
    }

    /// Follows a CPU's mark with its consequences for a screen reader, or with the board for
    /// someone who watches two CPUs.
    pub fn follow_cpus_mark(&mut self) -> io::Result<()> {
        if self.form == Form::Spoken {
            self.say_consequences()
        } else if self.series.record.is_between_programs() {
            self.show_board()
        } else {
            Ok(())
        }
    }

    fn give_time_left(&mut self) -> io::Result<()> {
        let now = Instant::now();
        let faces = [Mark::X, Mark::O].map(|mark| self.series.time_left(mark, now).map(clock_face));
        let [Some(x), Some(o)] = faces else {
            return Ok(());
        };
        self.console.say(format!("Time left: X {x}, O {o}"))
    }

    fn give_position(&mut self) -> io::Result<()> {
        let position = match self.form {
            Form::Grid => grid::grid(self.series.game()),
            Form::Spoken => spoken::position(self.series.game()),
        };
        self.console.print(&position)
    }

    fn give_help(&mut self) -> io::Result<()> {
        let rules = self.series.game().rules();
        let commands = if self.series.record.is_puzzle() { PUZZLE_COMMANDS } else { COMMANDS };
        self.console.print(&how_to_play(rules))?;
        if self.series.record.swap2.is_some() {
            self.console.print(swap2::RULE)?;
        }
        self.console.say(commands)?;
        for term in Term::all_on(rules) {
            self.console.say(term.definition().long)?;
        }
        Ok(())
    }

    pub fn give_tip(&mut self) -> io::Result<()> {
        let Some(tip) = self.advice().tip else {
            return Ok(());
        };
        self.console.say(&tip)?;
        if let Some(term) = tip.reason.term()
            && let Some(definition) = self.glossary.introduce(term)
        {
            self.console.say(definition)?;
        }
        Ok(())
    }

    fn give_values(&mut self) -> io::Result<()> {
        let advice = self.advice();
        self.console.print(&values::list(&advice.values))
    }

    fn give_review(&mut self) -> io::Result<()> {
        self.note_coaching();
        let review = Review::new(Imported::from(&self.series.record));
        let review = review.completed(&mut self.engine, &self.think_options.budget());
        self.console.print(&review::report(&review, &mut self.glossary))
    }

    fn advice(&mut self) -> Advice {
        self.note_coaching();
        Advice::new(&mut self.engine, self.series.game(), &self.think_options.budget())
    }

    pub fn note_coaching(&mut self) {
        // The table refuses this only if the player's time has just run out, and then it does not
        // matter.
        let _ = self.request(Request::NoteCoaching);
    }
}

fn join(series: Series) -> Viewer {
    Table::new(series).join(Person::Owner, Waker::noop().clone())
}

/// A square that is being typed, either whole or as a column and then a row.
struct TypedSquare {
    rules: Rules,
    column: Option<u8>,
}

impl TypedSquare {
    fn prompt(&self) -> String {
        match self.column {
            None => format!("Column (A-{}): ", column_letter(self.rules.width() - 1)),
            Some(_) => format!("Row (1-{}): ", self.rules.height()),
        }
    }

    /// Parses a column, a row, or both, and returns the square once it is complete. A valid column
    /// is kept even if its row is invalid.
    fn take(&mut self, text: &str) -> Result<Option<Square>, Mistyped> {
        if let Some(column) = self.column {
            return Ok(Square::new(column, parse_row(text, self.rules)?));
        }
        match split_square(text) {
            Some((column, row)) => {
                self.column = Some(check_column(column, self.rules)?);
                self.take(row)
            }
            None => {
                self.column = Some(parse_column(text, self.rules)?);
                Ok(None)
            }
        }
    }
}
