//! A match's score, in words.

use super::letter;
use crate::bots::MatchTally;
use crate::play::Seat;
use crate::text::words::{counted, results};

/// The true score is within this many standard errors of the measured one, with 95% confidence.
const ERRORS_FOR_CONFIDENCE: f64 = 2.0;

pub fn of(tally: &MatchTally, [name_a, name_b]: &[String; 2]) -> String {
    let (Some(score), Some(error)) = (tally.score(), tally.error()) else {
        return "No game was finished.\n".into();
    };
    let games = counted(tally.results.games(), "game");
    let mut lines = vec![
        format!("A ({name_a}) against B ({name_b}), {games}: {}", results(tally.results)),
        format!("Score: {:.1}% +/- {:.1}", 100.0 * score, 100.0 * error),
    ];
    lines.push(match tally.elo() {
        Some((lead, error)) => format!("Elo difference: {lead:+.0} +/- {error:.0}"),
        None => "Elo difference: too large to tell, as one side has every point".into(),
    });
    lines.push(match tally.too_few_different_games() {
        Some(count) => {
            let games = counted(count as u64, "different game");
            format!("With only {games}, nobody can tell which is stronger.")
        }
        None => judgement(score, error).into(),
    });

    for seat in Seat::BOTH {
        if let forfeits @ 1.. = tally.forfeits[seat] {
            lines.push(format!("{} forfeited {}.", letter(seat), counted(forfeits, "game")));
        }
    }
    lines.extend(about_openings(tally));
    lines.join("\n") + "\n"
}

fn judgement(score: f64, error: f64) -> &'static str {
    let lead = score - 0.5;
    if lead.abs() <= ERRORS_FOR_CONFIDENCE * error {
        "Neither is shown to be stronger: the score is within two standard errors of a half."
    } else if lead > 0.0 {
        "A is stronger, by more than two standard errors."
    } else {
        "B is stronger, by more than two standard errors."
    }
}

/// Warns that some games were not played from their openings, if any were not.
pub fn about_openings(tally: &MatchTally) -> Option<String> {
    if tally.openings_left == 0 {
        return None;
    }
    let games = counted(tally.openings_left, "game");
    Some(format!("In {games} a bot left the set opening, so some games may be alike."))
}
