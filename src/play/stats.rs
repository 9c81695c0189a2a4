//! How the finished games went, by board and opponent.

use std::collections::HashMap;

use tictactoe::Rules;

use super::{GameRecord, Player, Seat};

/// The games won by each seat, and then those drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Score(pub [u64; 3]);

impl Score {
    pub fn wins(self, seat: Seat) -> u64 {
        self.0[seat as usize]
    }

    pub fn draws(self) -> u64 {
        self.0[2]
    }

    pub fn games(self) -> u64 {
        self.0.iter().sum()
    }

    pub fn count(&mut self, winner: Option<Seat>) {
        self.0[winner.map_or(2, |seat| seat as usize)] += 1;
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Tally {
    pub score: Score,
    /// How many of those games had undo or coaching.
    pub assisted: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Stats(HashMap<(Rules, Player), Tally>);

impl Stats {
    pub fn count(&mut self, record: &GameRecord) {
        let tally = self.0.entry((record.game.rules(), record.player(Seat::Second))).or_default();
        tally.score.count(record.winner());
        tally.assisted += u64::from(record.assisted);
    }

    pub fn merge(&mut self, other: Self) {
        for (key, Tally { score, assisted }) in other.0 {
            let tally = self.0.entry(key).or_default();
            tally.score.0.iter_mut().zip(score.0).for_each(|(sum, more)| *sum += more);
            tally.assisted += assisted;
        }
    }

    pub fn keep_only(&mut self, board: Rules) {
        self.0.retain(|(rules, _), _| *rules == board);
    }

    pub fn against(&self, rules: Rules, opponent: Player) -> Option<Tally> {
        self.0.get(&(rules, opponent)).copied()
    }

    /// Smaller boards and weaker opponents first.
    pub fn tallies(&self) -> impl Iterator<Item = (Rules, Player, Tally)> {
        let mut all = Vec::from_iter(self.0.iter().map(|(key, &tally)| (key.0, key.1, tally)));
        all.sort_by_key(|&(rules, who, _)| (rules.squares().count(), rules.to_string(), who));
        all.into_iter()
    }
}
