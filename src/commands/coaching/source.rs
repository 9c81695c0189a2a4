//! Reads the game that a command is given: a file, standard input, or the moves themselves.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use derive_more::Display;
use tictactoe::Rules;

use crate::formats::import::Collection;
use crate::frontend::failure::Failure;
use crate::text::words::counted;

/// The command that reads a source, as its errors name it.
#[derive(Clone, Copy, Display)]
pub enum Purpose {
    #[display("review")]
    Review,
    #[display("analyze")]
    Analyze,
}

/// The game or games that a command was given.
pub enum ReviewInput<T> {
    One(Box<T>),
    /// The source holds several games, and none was picked.
    Several(Collection),
}

/// The games of a source, which have been read but not yet parsed.
pub struct Source {
    /// What errors call the source. Moves on the command line have no name.
    name: Option<String>,
    purpose: Purpose,
    games: Collection,
}

impl Source {
    /// Reads `source`, which is the name of a file, `-`, or the moves themselves.
    pub fn read(
        source: &[String],
        board: Option<Rules>,
        purpose: Purpose,
    ) -> Result<Self, Failure> {
        match source {
            [dash] if dash == "-" => Self::of_input(io::stdin().lock(), board, purpose),
            [name] if names_a_file(name) => {
                let file = File::open(name).map_err(|error| error.to_string());
                let games = file.and_then(|file| Collection::read_file(file, board));
                Self::new(Some(name), games, purpose)
            }
            _ => Self::new(None, Collection::new(&source.join(" "), board), purpose),
        }
    }

    /// Reads the whole of standard input.
    pub fn of_input(
        input: impl Read,
        board: Option<Rules>,
        purpose: Purpose,
    ) -> Result<Self, Failure> {
        Self::new(Some("the input"), Collection::read_file(input, board), purpose)
    }

    fn new(
        name: Option<&str>,
        games: Result<Collection, String>,
        purpose: Purpose,
    ) -> Result<Self, Failure> {
        let games = games.map_err(|cause| failure(name, purpose, cause))?;
        Ok(Self { name: name.map(str::to_owned), purpose, games })
    }

    /// Parses one game with `parse`. `number` picks it from several, counting from 1.
    pub fn pick<T>(
        self,
        number: Option<usize>,
        parse: fn(&Collection, usize) -> Result<T, String>,
    ) -> Result<ReviewInput<T>, Failure> {
        let Self { name, purpose, games } = self;
        let game = match number {
            None if games.count() > 1 => return Ok(ReviewInput::Several(games)),
            None => parse(&games, 0),
            Some(number) if (1..=games.count()).contains(&number) => {
                parse(&games, number - 1).map_err(|cause| format!("game {number}: {cause}"))
            }
            Some(number) => {
                let held = counted(games.count() as u64, "game");
                return Err(Failure::Usage(format!("there is no game {number}: it holds {held}")));
            }
        };
        let game = game.map_err(|cause| failure(name.as_deref(), purpose, cause))?;
        Ok(ReviewInput::One(Box::new(game)))
    }
}

fn failure(name: Option<&str>, purpose: Purpose, cause: String) -> Failure {
    match name {
        Some(name) => Failure::Failed(format!("cannot {purpose} {name}: {cause}")),
        None => Failure::Usage(cause),
    }
}

/// Whether an argument is a file that exists, or has a file extension. A missing file can then be
/// reported as missing, and not as a bad move.
pub fn names_a_file(argument: &str) -> bool {
    let path = Path::new(argument);
    let ending = path.extension().and_then(|ending| ending.to_str()).unwrap_or_default();
    let is_a_word = ending.len() > 2 && ending.chars().all(|c| c.is_ascii_alphabetic());
    let could_end_a_diagram = ending.chars().all(|c| "xoXO".contains(c));
    path.exists() || (is_a_word && !could_end_a_diagram)
}
