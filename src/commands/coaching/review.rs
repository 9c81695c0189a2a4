//! `tictactoe review` reads a game, and prints its review if no screen is to show it.

use std::io::{self, BufWriter, Write};

use tictactoe::{Budget, Engine};

use crate::coach::{Glossary, Review};
use crate::commands::GameStyle;
use crate::commands::json::{self, ReviewReport};
use crate::formats::import::{Collection, Imported, listed};
use crate::frontend::failure::Failure;
use crate::frontend::plain::output::review::{report, report_in_sgf};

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
