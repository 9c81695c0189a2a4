//! Words a tournament and its table, for the lobby and for posting.

use tictactoe::Rules;

use super::words::{capitalized, counted, padded};
use crate::club::{Entrant, TableRow, TournamentRecord, TournamentTerms};
use crate::play::{Opening, Seat, TimeControl};

/// The columns for a name, with room for its number.
const NAME_WIDTH: usize = 16;

/// Names a kind of game: `Classic`, or `Gomoku Swap2 3+2`.
pub fn board_and_clock(rules: Rules, opening: Opening, clock: Option<TimeControl>) -> String {
    let mut words = vec![capitalized(rules)];
    if opening.on(rules) == Opening::Swap2 {
        words.push(opening.to_string());
    }
    words.extend(clock.map(|clock| clock.to_string()));
    words.join(" ")
}

pub fn kind_of_game(terms: TournamentTerms) -> String {
    board_and_clock(terms.rules, terms.opening, Some(terms.clock))
}

/// Says which tournament it is: `Tournament 3, 2027-01-02, Classic 3+2`.
pub fn title(record: &TournamentRecord) -> String {
    let mut parts = vec![format!("Tournament {}", record.info.number)];
    parts.extend(record.info.began.map(|time| time.date_naive().to_string()));
    parts.push(kind_of_game(record.info.terms));
    parts.join(", ")
}

/// Says who won a tournament, or why nobody has.
pub fn outcome(record: &TournamentRecord) -> String {
    if record.info.is_cancelled {
        return "cancelled".to_owned();
    }
    if record.is_running {
        return "still running".to_owned();
    }
    let first = record.rows.iter().filter(|row| row.rank == 1);
    match &first.map(TableRow::shown_name).collect::<Vec<_>>()[..] {
        [winner] => format!("{winner} won"),
        [one, other] => format!("{one} and {other} shared the win"),
        winners => format!("{} players shared the win", winners.len()),
    }
}

/// Writes an entrant's points and results, in columns: `5 points  2W 0L 1D`.
pub fn points_and_results(entrant: Entrant) -> String {
    let score = entrant.score;
    let points = counted(entrant.points(), "point");
    let [wins, losses] = Seat::BOTH.map(|seat| score.wins(seat));
    format!("{points:9} {wins}W {losses}L {}D", score.draws())
}

pub fn table_line(row: &TableRow) -> String {
    let name = padded(row.shown_name(), NAME_WIDTH);
    format!("{:2}. {name} {}", row.rank, points_and_results(row.entrant))
}
