//! How the finished games went, by board and opponent.

use std::collections::HashMap;
use std::mem;

use tictactoe::Rules;

use crate::play::{GameRecord, Player, Seat};

/// How many games each seat has won, and how many were drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Scoreline {
    first_wins: u64,
    second_wins: u64,
    draws: u64,
}

impl Scoreline {
    pub fn new(first_wins: u64, second_wins: u64, draws: u64) -> Self {
        Self { first_wins, second_wins, draws }
    }

    pub fn wins(self, seat: Seat) -> u64 {
        match seat {
            Seat::First => self.first_wins,
            Seat::Second => self.second_wins,
        }
    }

    pub fn draws(self) -> u64 {
        self.draws
    }

    pub fn games(self) -> u64 {
        self.first_wins + self.second_wins + self.draws
    }

    /// Counts one game, which is a draw if it has no winner.
    pub fn count(&mut self, winner: Option<Seat>) {
        match winner {
            Some(Seat::First) => self.first_wins += 1,
            Some(Seat::Second) => self.second_wins += 1,
            None => self.draws += 1,
        }
    }

    fn add(&mut self, other: Self) {
        self.first_wins += other.first_wins;
        self.second_wins += other.second_wins;
        self.draws += other.draws;
    }
}

/// The games against one opponent on one board. The player's own seat is the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct OpponentStats {
    pub score: Scoreline,
    /// How many of the games had undo or coaching.
    pub assisted: u64,
    pub streak: Streak,
}

/// The latest run of games that all had the same result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Streak {
    /// The winner of each of those games, or `None` if they were draws.
    pub winner: Option<Seat>,
    pub length: u64,
}

impl OpponentStats {
    fn of_game(record: &GameRecord) -> Self {
        let mut score = Scoreline::default();
        score.count(record.winner());
        let streak = Streak { winner: record.winner(), length: 1 };
        Self { score, assisted: record.assisted.into(), streak }
    }

    /// Adds games that were played after all of these.
    fn add_later(&mut self, later: Self) {
        let is_unbroken = later.streak.length == later.score.games();
        if is_unbroken && later.streak.winner == self.streak.winner {
            self.streak.length += later.streak.length;
        } else {
            self.streak = later.streak;
        }
        self.score.add(later.score);
        self.assisted += later.assisted;
    }
}

/// The [`OpponentStats`] for each board and opponent that the player has finished a game with.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Stats {
    by_opponent: HashMap<(Rules, Player), OpponentStats>,
}

impl Stats {
    /// Counts a finished game, which is later than any counted so far.
    pub fn count(&mut self, record: &GameRecord) {
        let opponent = record.player(Seat::Second).off_the_ladder();
        let opponent_stats = self.by_opponent.entry((record.game.rules(), opponent)).or_default();
        opponent_stats.add_later(OpponentStats::of_game(record));
    }

    /// Adds games that were played before any counted so far.
    pub fn add_earlier(&mut self, earlier: Self) {
        let later = mem::replace(self, earlier);
        for (key, opponent_stats) in later.by_opponent {
            self.by_opponent.entry(key).or_default().add_later(opponent_stats);
        }
    }

    /// Forgets the games on every other board.
    pub fn keep_only(&mut self, board: Rules) {
        self.by_opponent.retain(|(rules, _), _| *rules == board);
    }

    pub fn against(&self, rules: Rules, opponent: Player) -> Option<OpponentStats> {
        self.by_opponent.get(&(rules, opponent)).copied()
    }

    /// Returns each board and opponent with its statistics, smaller boards and weaker opponents
    /// first.
    pub fn by_opponent(&self) -> impl Iterator<Item = (Rules, Player, OpponentStats)> {
        let mut rows = Vec::new();
        for (&(rules, opponent), &opponent_stats) in &self.by_opponent {
            rows.push((rules, opponent, opponent_stats));
        }
        rows.sort_by_key(|&(rules, opponent, _)| {
            (rules.squares().count(), rules.to_string(), opponent)
        });
        rows.into_iter()
    }
}
