//! The result of a match, in words.

use super::scorer::{Scorer, Stopping};
use super::tables;
use crate::bots::contests::scoring::PairTally;
use crate::bots::contests::scoring::sprt::{BOUND, Verdict};
use crate::text::words::{counted, results};

/// The true score is within this many standard errors of the measured one, with 95% confidence.
const ERRORS_FOR_CONFIDENCE: f64 = 2.0;

pub fn of(scorer: &Scorer) -> String {
    let Scorer { tally, names, .. } = scorer;
    if tally.games == 0 {
        return "No game was finished.\n".into();
    }
    let remarks = remarks(scorer);
    if let Some(pair) = tally.only_pair() {
        return [lines_for_two(scorer, pair), remarks].concat().join("\n") + "\n";
    }
    let standings = tally.standings();
    let mut paragraphs = vec![
        format!("A league of {} players, after {}", names.len(), counted(tally.games, "game")),
        tables::standings(&standings, names),
        "The points of each row against each column:".into(),
        tables::cross_table(&standings, names, tally),
    ];
    if !remarks.is_empty() {
        paragraphs.push(remarks.join("\n"));
    }
    paragraphs.join("\n\n") + "\n"
}

fn lines_for_two(scorer: &Scorer, pair: &PairTally) -> Vec<String> {
    let Scorer { tally, names, .. } = scorer;
    let [first, second] = [0, 1].map(|player| names[player].introduced());
    let games = counted(tally.games, "game");
    let [first_slowest, second_slowest] = [0, 1].map(|player| {
        format!("{} {} ms", names[player].short(), tally.players[player].slowest_move.as_millis())
    });
    let mut lines = vec![format!("{first} against {second}, {games}: {}", results(pair.results))];
    lines.extend(score_line(pair));
    lines.push(elo_line(scorer));
    lines.extend(judgement(scorer, pair));
    lines.push(format!("Slowest move: {first_slowest}, {second_slowest}"));

    for (name, player) in names.iter().zip(&tally.players) {
        if player.forfeits > 0 {
            lines.push(format!("{} forfeited {}.", name.short(), counted(player.forfeits, "game")));
        }
    }
    lines
}

fn score_line(pair: &PairTally) -> Option<String> {
    let percent = 100.0 * pair.score()?;
    let error = 100.0 * pair.error()?;
    if error == 0.0 {
        return Some(format!("Score: {percent:.1}%, the same from every opening"));
    }
    Some(format!("Score: {percent:.1}% +/- {error:.1}"))
}

/// The two ratings are opposites, so the lead is twice the first.
fn elo_line(scorer: &Scorer) -> String {
    let rating = scorer.tally.ratings()[0];
    let lead = (2.0 * rating.elo).round() as i64;
    format!("Elo difference: {lead:+} +/- {:.0}", (2.0 * rating.error).ceil())
}

fn judgement(scorer: &Scorer, pair: &PairTally) -> Option<String> {
    if let Some(count) = pair.too_few_different_games() {
        let games = counted(count as u64, "different game");
        return Some(format!("With only {games}, nobody can tell which is stronger."));
    }
    if scorer.stopping == Stopping::AtVerdict {
        return Some(about_verdict(scorer));
    }
    let lead = pair.score()? - 0.5;
    if lead.abs() <= ERRORS_FOR_CONFIDENCE * pair.error()? {
        let reason = "the score is within two standard errors of a half";
        return Some(format!("Neither is shown to be stronger: {reason}."));
    }
    let leader = scorer.names[if lead > 0.0 { 0 } else { 1 }].short();
    Some(format!("{leader} is stronger, by more than two standard errors."))
}

fn about_verdict(scorer: &Scorer) -> String {
    let [first, second] = [0, 1].map(|player| scorer.names[player].short());
    let answer = match scorer.verdict() {
        Some(Verdict::Stronger) => format!("{first} is stronger than {second}"),
        Some(Verdict::Weaker) => format!("{first} is weaker than {second}"),
        Some(Verdict::NoDifference) => format!("there is no difference as large as {BOUND} Elo"),
        None => "there is no verdict yet; it needs more games".into(),
    };
    format!("SPRT, with bounds of 0 and +/-{BOUND} Elo, wrong 1 time in 20: {answer}.")
}

/// Returns a sentence for each thing that makes the figures less than they seem.
pub fn remarks(scorer: &Scorer) -> Vec<String> {
    let Scorer { tally, names, .. } = scorer;
    let mut remarks = Vec::new();
    for (name, player) in names.iter().zip(&tally.players) {
        if player.walkovers > 0 {
            let games = counted(player.walkovers, "game");
            remarks.push(format!(
                "{name} never moved, so it was withdrawn, and lost {games} unplayed."
            ));
        }
    }
    if tally.openings_left > 0 {
        let games = counted(tally.openings_left, "game");
        remarks.push(format!("In {games} a bot left the set opening, so some games may be alike."));
    }
    if tally.only_pair().is_none() && tally.has_mostly_repeats() {
        remarks.push("Most games repeated an earlier one, so the errors are too small.".into());
    }
    remarks
}
