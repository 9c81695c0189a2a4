//! The JSON of `club tournaments` and `club games`.

use serde::Serialize;

use super::GameReport;
use crate::club::{TableRow, TournamentRecord};
use crate::play::{GameRecord, Seat};
use crate::text::time::rfc3339;
use crate::text::words::lower;

/// One line of `club games`.
#[derive(Serialize)]
pub struct ClubGameReport {
    #[serde(flatten)]
    game: GameReport,
    tournament: Option<u32>,
}

impl ClubGameReport {
    pub fn new(record: &GameRecord) -> Self {
        let tournament = record.tournament.map(|number| number.0);
        Self { game: GameReport::new(record), tournament }
    }
}

/// One line of `club tournaments`.
#[derive(Serialize)]
pub struct TournamentReport {
    tournament: u32,
    time: Option<String>,
    board: String,
    opening: String,
    clock: String,
    minutes: u64,
    state: State,
    games: u64,
    standings: Vec<EntrantReport>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Running,
    Finished,
    Cancelled,
}

#[derive(Serialize)]
struct EntrantReport {
    rank: usize,
    name: Option<String>,
    points: u64,
    wins: u64,
    losses: u64,
    draws: u64,
}

impl TournamentReport {
    pub fn new(record: &TournamentRecord) -> Self {
        let terms = record.info.terms;
        let state = if record.info.is_cancelled {
            State::Cancelled
        } else if record.is_running {
            State::Running
        } else {
            State::Finished
        };
        Self {
            tournament: record.info.number.0,
            time: record.info.began.map(rfc3339),
            board: terms.rules.to_string(),
            opening: lower(terms.opening.on(terms.rules)),
            clock: terms.clock.to_string(),
            minutes: terms.length.as_secs() / 60,
            state,
            games: record.game_count(),
            standings: record.rows.iter().map(EntrantReport::new).collect(),
        }
    }
}

impl EntrantReport {
    fn new(TableRow { rank, name, entrant }: &TableRow) -> Self {
        Self {
            rank: *rank,
            name: name.as_ref().map(ToString::to_string),
            points: entrant.points(),
            wins: entrant.score.wins(Seat::First),
            losses: entrant.score.wins(Seat::Second),
            draws: entrant.score.draws(),
        }
    }
}
