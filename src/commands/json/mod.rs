//! All the JSON that the commands print. Other programs rely on these fields, so a field may be
//! added, but never renamed or removed. `docs/command-line.md` says what each one holds.

mod analysis;
mod contests;
mod examinations;
mod games;
#[cfg(feature = "ssh")]
mod members;
mod puzzle;
mod stats;
#[cfg(feature = "ssh")]
mod tournaments;

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use tictactoe::Square;

pub use analysis::{AnalysisReport, ErrorReport};
pub use contests::MatchReport;
pub use examinations::{ExaminationReport, PlacementReport};
pub use games::{GameReport, ReviewReport};
#[cfg(feature = "ssh")]
pub use members::MemberReport;
pub use puzzle::PuzzleReport;
pub use stats::{LadderRow, LessonsRow, PuzzlesRow, RankingReport, StatsReport, StatsRow};

#[cfg(feature = "ssh")]
pub use tournaments::{ClubGameReport, TournamentReport};

use crate::text::words::lower;

/// Writes a report as one line.
pub fn write_line(out: &mut impl Write, report: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, report)?;
    writeln!(out)
}

/// An expected score from 0 to 1. A win or a loss is written as a whole number.
struct Fraction(f64);

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            0.0 => serializer.serialize_u8(0),
            1.0 => serializer.serialize_u8(1),
            fraction => serializer.serialize_f64(fraction),
        }
    }
}

fn names_of(squares: &[Square]) -> Vec<String> {
    squares.iter().map(lower).collect()
}
