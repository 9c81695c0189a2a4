//! A league's two tables, in plain text that can be posted.

use unicode_width::UnicodeWidthStr;

use super::PlayerName;
use crate::bots::MatchTally;
use crate::bots::contests::scoring::{PlayerTally, Standing, points};
use crate::play::Seat;
use crate::text::words::padded;

const HEADINGS: [&str; 11] =
    ["", "Player", "Elo", "+/-", "Games", "Won", "Drawn", "Lost", "Points", "Forfeits", "Slowest"];
/// Both tables have the names in this column, which alone is aligned to the left.
const NAME_COLUMN: usize = 1;

pub fn standings(standings: &[Standing], names: &[PlayerName]) -> String {
    let mut rows = vec![HEADINGS.map(String::from).to_vec()];
    for (place, standing) in (1..).zip(standings) {
        let PlayerTally { results, forfeits, slowest_move, .. } = standing.tally;
        rows.push(vec![
            format!("{place}."),
            names[standing.player].to_string(),
            format!("{:+}", standing.rating.elo.round() as i64),
            standing.rating.error.ceil().to_string(),
            results.games().to_string(),
            results.wins(Seat::First).to_string(),
            results.draws().to_string(),
            results.wins(Seat::Second).to_string(),
            format!("{:.1}", points(results, Seat::First)),
            forfeits.to_string(),
            format!("{} ms", slowest_move.as_millis()),
        ]);
    }
    in_columns(&rows)
}

/// The columns are headed by the players' places, because names would make them too wide.
pub fn cross_table(standings: &[Standing], names: &[PlayerName], tally: &MatchTally) -> String {
    let mut headings = vec![String::new(), String::new()];
    headings.extend((1..=standings.len()).map(|place| format!("{place}.")));
    let mut rows = vec![headings];
    for (place, standing) in (1..).zip(standings) {
        let mut row = vec![format!("{place}."), names[standing.player].to_string()];
        for opponent in standings {
            let points = tally.points_against(standing.player, opponent.player);
            row.push(points.map_or("-".into(), |points| format!("{points:.1}")));
        }
        rows.push(row);
    }
    in_columns(&rows)
}

fn in_columns(rows: &[Vec<String>]) -> String {
    let mut lines = vec![Vec::new(); rows.len()];
    for column in 0..rows[0].len() {
        let width = rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(rows) {
            let cell = &row[column];
            line.push(if column == NAME_COLUMN {
                padded(cell, width)
            } else {
                format!("{cell:>width$}")
            });
        }
    }
    let lines: Vec<String> = lines.iter().map(|cells| cells.join("  ")).collect();
    lines.join("\n")
}
