//! How the finished games went, by board and opponent.

use std::collections::HashMap;

use tictactoe::Rules;

use super::{GameRecord, Player, Seat};

/// Games won by each seat, and drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Score {
    wins: [u64; 2],
    pub draws: u64,
}

impl Score {
    pub fn wins(&self, seat: Seat) -> u64 {
        self.wins[seat as usize]
    }

    pub fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// Counts `games` that `winner` won, or that were drawn.
    pub fn add(&mut self, winner: Option<Seat>, games: u64) {
        match winner {
            Some(seat) => self.wins[seat as usize] += games,
            None => self.draws += games,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Tally {
    pub score: Score,
    /// How many of those games had undo or coaching.
    pub assisted: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Stats {
    tallies: HashMap<(Rules, Player), Tally>,
}

impl Stats {
    pub fn count(&mut self, record: &GameRecord) {
        let key = (record.game.rules(), record.player(Seat::Second));
        let tally = self.tallies.entry(key).or_default();
        tally.score.add(record.winner(), 1);
        tally.assisted += u64::from(record.assisted);
    }

    pub fn merge(&mut self, other: Self) {
        for (key, Tally { score, assisted }) in other.tallies {
            let tally = self.tallies.entry(key).or_default();
            for seat in Seat::BOTH {
                tally.score.add(Some(seat), score.wins(seat));
            }
            tally.score.add(None, score.draws);
            tally.assisted += assisted;
        }
    }

    pub fn against(&self, rules: Rules, opponent: Player) -> Option<Tally> {
        self.tallies.get(&(rules, opponent)).copied()
    }

    /// Smaller boards and weaker opponents first.
    pub fn tallies(&self) -> impl Iterator<Item = (Rules, Player, Tally)> {
        let mut all: Vec<_> = self
            .tallies
            .iter()
            .map(|(&(rules, opponent), &tally)| (rules, opponent, tally))
            .collect();
        all.sort_by_cached_key(|&(rules, opponent, _)| {
            (rules.squares().count(), rules.to_string(), opponent)
        });
        all.into_iter()
    }
}
