//! The JSON of `match`.

use serde::Serialize;

use crate::bots::MatchTally;
use crate::bots::contests::scoring::Standing;
use crate::bots::contests::scoring::sprt::Verdict;
use crate::play::Seat;

/// The result of a match or a league.
#[derive(Serialize)]
pub struct MatchReport {
    games: u64,
    #[serde(flatten)]
    two_players: Option<TwoPlayersReport>,
    standings: Vec<StandingReport>,
    #[serde(flatten)]
    sprt: Option<SprtReport>,
}

/// The score of a match of two, from the first player's side.
#[derive(Serialize)]
struct TwoPlayersReport {
    wins: u64,
    draws: u64,
    losses: u64,
    score: Option<f64>,
    error: Option<f64>,
    forfeits: [u64; 2],
}

#[derive(Serialize)]
struct StandingReport {
    name: String,
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    forfeits: u64,
    elo: i64,
    error: u64,
    slowest_ms: u128,
}

#[derive(Serialize)]
struct SprtReport {
    verdict: Option<String>,
}

impl MatchReport {
    pub fn new(tally: &MatchTally, names: &[String]) -> Self {
        let standings = tally.standings();
        Self {
            games: tally.games,
            two_players: TwoPlayersReport::new(tally),
            standings: standings.iter().map(|line| StandingReport::new(line, names)).collect(),
            sprt: None,
        }
    }

    pub fn add_verdict(&mut self, verdict: Option<Verdict>) {
        self.sprt = Some(SprtReport { verdict: verdict.map(|verdict| verdict.to_string()) });
    }
}

impl TwoPlayersReport {
    fn new(tally: &MatchTally) -> Option<Self> {
        let pair = tally.only_pair()?;
        let to_three_places = |number: f64| (number * 1000.0).round() / 1000.0;
        Some(Self {
            wins: pair.results.wins(Seat::First),
            draws: pair.results.draws(),
            losses: pair.results.wins(Seat::Second),
            score: pair.score().map(to_three_places),
            error: pair.error().map(to_three_places),
            forfeits: [0, 1].map(|player| tally.players[player].forfeits),
        })
    }
}

impl StandingReport {
    fn new(Standing { player, tally, rating }: &Standing, names: &[String]) -> Self {
        Self {
            name: names[*player].clone(),
            games: tally.results.games(),
            wins: tally.results.wins(Seat::First),
            draws: tally.results.draws(),
            losses: tally.results.wins(Seat::Second),
            forfeits: tally.forfeits,
            elo: rating.elo.round() as i64,
            error: rating.error.ceil() as u64,
            slowest_ms: tally.slowest_move.as_millis(),
        }
    }
}
