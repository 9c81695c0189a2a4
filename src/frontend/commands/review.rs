//! `tictactoe review` reads a game, and prints its review if no screen is to show it.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use tictactoe::{Budget, Engine, Rules};

use super::Style;
use super::json::{self, ReviewReport};
use crate::coach::{Glossary, Review};
use crate::frontend::failure::Failure;
use crate::frontend::plain::review::report;
use crate::text::import::{Imported, read_file, read_game};

/// Reads the game to review. `source` is the name of a file, `-`, or the moves themselves.
pub fn read_source(source: &[String], board: Option<Rules>) -> Result<Imported, Failure> {
    let cannot_review =
        |name: &str, cause| Failure::Failed(format!("cannot review {name}: {cause}"));
    match source {
        [dash] if dash == "-" => {
            read_file(io::stdin().lock(), board).map_err(|cause| cannot_review("the input", cause))
        }
        [name] if names_a_file(name) => {
            let file = File::open(name).map_err(|error| cannot_review(name, error.to_string()))?;
            read_file(file, board).map_err(|cause| cannot_review(name, cause))
        }
        _ => read_game(&source.join(" "), board).map_err(Failure::WrongCall),
    }
}

/// Whether an argument is a file that exists, or ends as only a file's name does. A missing file can
/// then be reported as missing, and not as a bad move.
fn names_a_file(argument: &str) -> bool {
    let path = Path::new(argument);
    let ending = path.extension().and_then(|ending| ending.to_str()).unwrap_or_default();
    let is_a_word = ending.len() > 2 && ending.chars().all(|c| c.is_ascii_alphabetic());
    let could_end_a_diagram = ending.chars().all(|c| "xoXO".contains(c));
    path.exists() || (is_a_word && !could_end_a_diagram)
}

pub fn review(imported: Imported, budget: &Budget, style: Style) -> Result<(), Failure> {
    let review = Review::new(imported).completed(&mut Engine::default(), budget);
    let mut out = io::stdout().lock();
    match style {
        Style::ForPeople => {
            let text = report(&review, &mut Glossary::default());
            out.write_all(text.as_bytes())?;
        }
        Style::Json => json::write_line(&mut out, &ReviewReport::new(&review))?,
    }
    Ok(())
}
