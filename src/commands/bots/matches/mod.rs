//! `tictactoe match` plays a match between two players, A and B, and prints its score.

mod openings;

mod summary;

use std::io::{self, Write};
use std::path::Path;

use super::interruptible;
use super::progress::ProgressBar;
use crate::bots::MatchTally;
use crate::bots::contests::matches::{Match, MatchGame};
use crate::commands::Style;
use crate::commands::json::{self, MatchReport};
use crate::frontend::failure::{Failure, warn};
use crate::play::Seat;
use openings::MatchRecordFile;
pub use openings::read_openings;

/// A broken bot forfeits every game alike, so only this many of its forfeits are described.
const FORFEITS_TO_DESCRIBE: u64 = 3;

/// Returns the letter that the command line and the score use for the player in a seat.
pub fn letter(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "A",
        Seat::Second => "B",
    }
}

/// Plays the match, and writes its games to `record`. If it is interrupted, the score so far is
/// printed.
pub fn play_match(the_match: Match, record: Option<&Path>, style: Style) -> Result<(), Failure> {
    let names = Seat::BOTH.map(|seat| the_match.players[seat].player().to_string());
    let mut scorer = Scorer {
        tally: MatchTally::default(),
        record: record.map(|path| MatchRecordFile::create(path, &names)).transpose()?,
        progress: ProgressBar::new(the_match.games),
    };

    scorer.progress.show(&scorer.tally);
    let ended = interruptible::run(move |send| the_match.play(send), |game| scorer.take(&game));
    scorer.progress.clear();

    let mut out = io::stdout().lock();
    match style {
        Style::ForPeople => out.write_all(summary::of(&scorer.tally, &names).as_bytes())?,
        Style::Json => {
            json::write_line(&mut out, &MatchReport::new(&scorer.tally))?;
            if let Some(remark) = summary::about_openings(&scorer.tally) {
                warn(&remark);
            }
        }
    }
    ended
}

/// Counts, records and reports each game as it ends.
struct Scorer {
    tally: MatchTally,
    record: Option<MatchRecordFile>,
    progress: ProgressBar,
}

impl Scorer {
    fn take(&mut self, played: &MatchGame) -> Result<(), Failure> {
        self.tally.count(played);
        if let Some(record) = &mut self.record {
            record.add(played)?;
        }
        if let Some((seat, forfeit)) = &played.forfeit
            && self.tally.forfeits[*seat] <= FORFEITS_TO_DESCRIBE
        {
            self.progress.clear();
            let number = self.tally.results.games();
            warn(&format!("{} forfeits game {number}: it {forfeit}", letter(*seat)));
        }
        self.progress.show(&self.tally);
        Ok(())
    }
}
