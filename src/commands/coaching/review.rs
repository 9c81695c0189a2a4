//! `tictactoe review` reads a game, and prints its review if no screen is to show it.

use std::io::{self, BufWriter, Write};

use tictactoe::Engine;

use super::source::{ReviewInput, Source};
use crate::cli::Cli;
use crate::coach::{Glossary, Review};
use crate::commands::GameStyle;
use crate::commands::json::{self, ReviewReport};
use crate::formats::import::{Collection, Note, listed};
use crate::formats::study::Study;
use crate::frontend::failure::{Failure, warn};
use crate::frontend::plain::output::review::{report, report_in_sgf};

/// Prints the review of a game from `source`, or lists its games if `number` has to pick one.
pub fn print(
    cli: &Cli,
    source: Source,
    number: Option<usize>,
    style: GameStyle,
) -> Result<(), Failure> {
    let input = match style {
        GameStyle::Sgf => source.pick(number, Collection::study)?,
        // These styles show no variations, and so take a game whatever the size of its tree.
        GameStyle::ForPeople | GameStyle::Json => {
            source.pick(number, |games, index| games.game(index).map(Study::from))?
        }
    };
    match input {
        ReviewInput::One(study) => print_review(cli, *study, style),
        ReviewInput::Several(games) => list(&games, style),
    }
}

/// Prints the review of the analysis board that was left last.
pub fn print_latest(cli: &Cli, style: GameStyle) -> Result<(), Failure> {
    print_review(cli, latest_study(cli)?, style)
}

/// Opens the latest analysis board, or the latest on `--board` if that is given.
fn latest_study(cli: &Cli) -> Result<Study, Failure> {
    let mut store = cli.store();
    let boards = store.studies();
    for notice in store.take_notices() {
        warn(&notice);
    }

    let nothing_to_review = |cause| Failure::Usage(format!("{cause}; give a file, - or the moves"));
    let latest = boards.iter().find(|board| cli.board.is_none_or(|rules| rules == board.rules));
    let latest = latest.ok_or_else(|| nothing_to_review("no analysis board is saved"))?;
    let (study, _) = latest.open().map_err(|cause| {
        Failure::Failed(format!("cannot open the latest analysis board: {cause}"))
    })?;
    let game = study.reviewed_game().game;
    if game.moves().is_empty() && game.start().is_none() && !study.is_of_a_game() {
        return Err(nothing_to_review("the latest analysis board is empty"));
    }
    Ok(study)
}

fn print_review(cli: &Cli, study: Study, style: GameStyle) -> Result<(), Failure> {
    for note in &study.imported.notes {
        if matches!(note, Note::VariationsLeftOut(..)) {
            warn(&note.wording().long);
        }
    }
    let budget = cli.think_options().budget();
    let review = Review::new(study.reviewed_game()).completed(&mut Engine::default(), &budget);
    let mut out = io::stdout().lock();
    match style {
        GameStyle::ForPeople => write!(out, "{}", report(&review, &mut Glossary::default()))?,
        GameStyle::Json => json::write_line(&mut out, &ReviewReport::new(&review))?,
        GameStyle::Sgf => write!(out, "{}", report_in_sgf(&review, study))?,
    }
    Ok(())
}

/// Lists several games for a person to pick from. A program expects one review, and gets a failure.
fn list(games: &Collection, style: GameStyle) -> Result<(), Failure> {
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
