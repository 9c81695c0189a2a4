//! The record: how the finished games went, by board and opponent.

use std::collections::HashMap;

use tictactoe::Rules;

use crate::play::{GameRecord, Opponent, Score, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Tally {
    pub score: Score,
    /// How many of those games had undo or coaching.
    pub assisted: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Stats {
    tallies: HashMap<(Rules, Opponent), Tally>,
}

impl Stats {
    pub fn count(
        &mut self,
        rules: Rules,
        opponent: Opponent,
        winner: Option<Seat>,
        assisted: bool,
    ) {
        let tally = self.tallies.entry((rules, opponent)).or_default();
        tally.score.add(winner, 1);
        tally.assisted += u64::from(assisted);
    }

    pub fn count_game(&mut self, record: &GameRecord) {
        self.count(record.game.rules(), record.opponent, record.winner(), record.assisted);
    }

    pub fn merge(&mut self, other: Self) {
        for (key, Tally { score, assisted }) in other.tallies {
            let tally = self.tallies.entry(key).or_default();
            for seat in [Seat::First, Seat::Second] {
                tally.score.add(Some(seat), score.wins(seat));
            }
            tally.score.add(None, score.draws);
            tally.assisted += assisted;
        }
    }

    pub fn against(&self, rules: Rules, opponent: Opponent) -> Option<Tally> {
        self.tallies.get(&(rules, opponent)).copied()
    }

    /// Smaller boards and weaker opponents first.
    pub fn tallies(&self) -> impl Iterator<Item = (Rules, Opponent, Tally)> {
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
