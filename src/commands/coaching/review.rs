//! `tictactoe review` reads a game, and prints its review if no screen is to show it.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tictactoe::{Budget, Engine, Rules};

use crate::coach::{Glossary, Review};
use crate::commands::GameStyle;
use crate::commands::json::{self, ReviewReport};
use crate::formats::import::{Collection, Imported, listed};
use crate::frontend::failure::Failure;
use crate::frontend::plain::output::review::{report, report_in_sgf};
use crate::text::words::counted;

/// The game or games that `review` was given.
pub enum ReviewInput {
    One(Box<Imported>),
    /// The source holds several games, and none was picked.
    Several(Collection),
}

/// Reads what to review. `source` is the name of a file, `-`, or the moves themselves, and `number`
/// picks one of its games, counting from 1.
pub fn read_source(
    source: &[String],
    board: Option<Rules>,
    number: Option<usize>,
) -> Result<ReviewInput, Failure> {
    let (name, games) = match source {
        [dash] if dash == "-" => {
            (Some("the input"), Collection::read_file(io::stdin().lock(), board))
        }
        [name] if names_a_file(name) => {
            let file = File::open(name).map_err(|error| error.to_string());
            (Some(name.as_str()), file.and_then(|file| Collection::read_file(file, board)))
        }
        _ => (None, Collection::new(&source.join(" "), board)),
    };
    let failure = |cause| match name {
        Some(name) => Failure::Failed(format!("cannot review {name}: {cause}")),
        None => Failure::Usage(cause),
    };

    let games = games.map_err(failure)?;
    let game = match number {
        None if games.count() > 1 => return Ok(ReviewInput::Several(games)),
        None => games.game(0),
        Some(number) if (1..=games.count()).contains(&number) => {
            games.game(number - 1).map_err(|cause| format!("game {number}: {cause}"))
        }
        Some(number) => {
            let held = counted(games.count() as u64, "game");
            return Err(Failure::Usage(format!("there is no game {number}: it holds {held}")));
        }
    };
    Ok(ReviewInput::One(Box::new(game.map_err(failure)?)))
}

/// Whether an argument is a file that exists, or has a file extension. A missing file can then be
/// reported as missing, and not as a bad move.
fn names_a_file(argument: &str) -> bool {
    let path = Path::new(argument);
    let ending = path.extension().and_then(|ending| ending.to_str()).unwrap_or_default();
    let is_a_word = ending.len() > 2 && ending.chars().all(|c| c.is_ascii_alphabetic());
    let could_end_a_diagram = ending.chars().all(|c| "xoXO".contains(c));
    path.exists() || (is_a_word && !could_end_a_diagram)
}

pub fn review(imported: Imported, budget: &Budget, style: GameStyle) -> Result<(), Failure> {
    let review = Review::new(imported).completed(&mut Engine::default(), budget);
    let mut out = io::stdout().lock();
    match style {
        GameStyle::ForPeople => write!(out, "{}", report(&review, &mut Glossary::default()))?,
        GameStyle::Json => json::write_line(&mut out, &ReviewReport::new(&review))?,
        GameStyle::Sgf => write!(out, "{}", report_in_sgf(&review))?,
    }
    Ok(())
}

/// Lists several games for a person to pick from. A program expects one review, and gets a failure.
pub fn list(games: &Collection, style: GameStyle) -> Result<(), Failure> {
    let advice = format!("holds {} games; pick one with --game N", games.count());
    if style != GameStyle::ForPeople {
        return Err(Failure::Failed(format!("the record {advice}")));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for index in 0..games.count() {
        writeln!(out, "{}", listed(games, index).long)?;
    }
    writeln!(out, "The record {advice}")?;
    Ok(out.flush()?)
}
