//! `tictactoe stats`.

use std::io::{self, Write};

use serde_json::{Value as Json, json};
use tictactoe::Rules;

use super::{Style, with_record};
use crate::frontend::failure::{Failure, warn};
use crate::play::{Seat, Stats, Tally};
use crate::store::{Folder, Format, Journal};
use crate::text::words::counted;

const COUNTS: [&str; 5] = ["games", "wins", "losses", "draws", "assisted"];

/// Wins and losses are yours, or Player 1's.
fn counts(Tally { score, assisted }: Tally) -> [u64; 5] {
    [score.games(), score.wins(Seat::First), score.wins(Seat::Second), score.draws(), assisted]
}

pub fn stats(folder: Option<&Folder>, board: Option<Rules>, style: Style) -> Result<(), Failure> {
    let (mut stats, skipped) = with_record(folder, Journal::tally)?.unwrap_or_default();
    if let Some(folder) = folder.filter(|_| skipped.count > 0) {
        warn(&skipped.report(folder.path_of(&Format::RECORD.file_name()).display()));
    }
    board.into_iter().for_each(|board| stats.keep_only(board));
    let games = stats.tallies().map(|(.., tally)| tally.score.games()).sum();
    let out = &mut io::stdout().lock();
    if style == Style::ForPeople {
        return Ok(tabulate(&stats, games, board, out)?);
    }
    let rows = stats.tallies().map(|(rules, opponent, tally)| {
        let names =
            [("board", rules.to_string().into()), ("opponent", opponent.to_string().into())];
        Json::from_iter(
            names.into_iter().chain(COUNTS.into_iter().zip(counts(tally).map(Json::from))),
        )
    });
    Ok(writeln!(out, "{}", json!({"games": games, "breakdown": Json::from_iter(rows)}))?)
}

fn tabulate(
    stats: &Stats,
    total: u64,
    board: Option<Rules>,
    out: &mut impl Write,
) -> io::Result<()> {
    if total == 0 {
        let place = board.map_or(String::new(), |board| format!(" on {board}"));
        return writeln!(out, "No finished games{place} yet.");
    }
    writeln!(out, "Board     Opponent     Games     Won    Lost   Drawn  Assisted")?;
    for (board, opponent, tally) in stats.tallies() {
        let [games, won, lost, drawn, assisted] = counts(tally);
        writeln!(out, "{board:9} {opponent:10} {games:7} {won:7} {lost:7} {drawn:7} {assisted:9}")?;
    }
    writeln!(out, "{} finished", counted(total, "game"))
}
