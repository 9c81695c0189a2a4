//! What the games of a match add up to: scores, ratings, and the verdict of a sequential test.

mod pair;
mod ratings;
pub mod sprt;

use std::collections::BTreeMap;
use std::time::Duration;

use super::matches::{MatchGame, Pair, pairs};
use crate::play::{Scoreline, Seat};
pub use pair::PairTally;
pub use ratings::Rating;

pub struct MatchTally {
    /// Each player's entry has the player's index in the match.
    pub players: Vec<PlayerTally>,
    pub pairs: BTreeMap<Pair, PairTally>,
    pub games: u64,
    /// In how many games a bot did not keep to the opening.
    pub openings_left: u64,
}

#[derive(Clone, Copy, Default)]
pub struct PlayerTally {
    /// The results, with the player in the first seat.
    pub results: Scoreline,
    /// Forfeits count as losses too.
    pub forfeits: u64,
    /// This many of the forfeits were not played, because the player had been withdrawn.
    pub walkovers: u64,
    pub slowest_move: Duration,
}

/// A player's line in the table.
pub struct Standing {
    pub player: usize,
    pub tally: PlayerTally,
    pub rating: Rating,
}

impl MatchTally {
    pub fn new(player_count: usize) -> Self {
        Self {
            players: vec![PlayerTally::default(); player_count],
            pairs: pairs(player_count).map(|pair| (pair, PairTally::default())).collect(),
            games: 0,
            openings_left: 0,
        }
    }

    pub fn count(&mut self, game: &MatchGame) {
        let played = &game.played;
        self.games += 1;
        self.openings_left += u64::from(played.has_left_opening);
        self.pairs.entry(game.pair).or_default().count(game.round, &played.record);

        for seat in Seat::BOTH {
            let player = &mut self.players[game.pair[seat]];
            let from_own_side = |winner| if winner == seat { Seat::First } else { Seat::Second };
            player.results.count(played.record.winner().map(from_own_side));
            player.slowest_move = player.slowest_move.max(played.slowest_moves[seat]);
        }
        if let Some((seat, _)) = played.forfeit {
            let loser = &mut self.players[game.pair[seat]];
            loser.forfeits += 1;
            loser.walkovers += u64::from(game.is_walkover);
        }
    }

    /// Returns the tally of the only pair, unless the match is a league.
    pub fn only_pair(&self) -> Option<&PairTally> {
        self.pairs.values().next().filter(|_| self.pairs.len() == 1)
    }

    /// Returns the players' ratings, in the order of the players.
    pub fn ratings(&self) -> Vec<Rating> {
        ratings::fit(self.players.len(), &self.pairs)
    }

    /// Returns the table, best first. Players with the same score keep their order.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = Vec::new();
        for (player, rating) in self.ratings().into_iter().enumerate() {
            standings.push(Standing { player, tally: self.players[player], rating });
        }
        // Rounding keeps the last digits of the fit from deciding between equal players.
        standings.sort_by_key(|standing| -(standing.rating.elo * 100.0).round() as i64);
        standings
    }

    /// Returns a player's points against another, or `None` if they have not met.
    pub fn points_against(&self, player: usize, opponent: usize) -> Option<f64> {
        let pair = self.pairs.get(&[player.min(opponent), player.max(opponent)])?;
        let seat = if player < opponent { Seat::First } else { Seat::Second };
        (pair.results.games() > 0).then(|| points(pair.results, seat))
    }

    /// Whether most games were repetitions, which add nothing to what is known.
    pub fn has_mostly_repeats(&self) -> bool {
        let repeats: u64 = self.pairs.values().map(|pair| pair.repeats).sum();
        2 * repeats > self.games
    }
}

/// Returns the points of the player in `seat`: one for a win, and a half for a draw.
pub fn points(results: Scoreline, seat: Seat) -> f64 {
    results.wins(seat) as f64 + results.draws() as f64 / 2.0
}
