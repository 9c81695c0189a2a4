//! Today's puzzle, which is the same for everyone.

use chrono::{Datelike, NaiveDate};
use tictactoe::{Budget, Rules};

use super::Puzzle;
use super::search::{SearchLimit, new_puzzle};
use crate::text::words::{capitalized, counted};

const WINS_IN: u16 = 3;
/// Each search is limited by nodes, so this limits the whole alike on every machine.
const MOST_SEARCHES: u32 = 1_500;

/// What it has taken to solve a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Struggle {
    pub wrong_moves: u64,
    pub has_had_a_hint: bool,
    /// Whether the coach has shown a move. A puzzle then counts for nothing.
    pub has_had_a_tip: bool,
}

impl Puzzle {
    /// Finds the puzzle of a day. `budget` can cancel the search, but its time does not limit it.
    pub fn daily(rules: Rules, day: NaiveDate, budget: &Budget) -> Option<Self> {
        let seed = day.num_days_from_ce().unsigned_abs().into();
        new_puzzle(rules, WINS_IN, seed, &SearchLimit::of_count(budget, MOST_SEARCHES))
    }

    /// Returns a line that tells others how a day's puzzle went. It names no square.
    pub fn line_to_share(&self, day: NaiveDate, struggle: Struggle, days_in_a_row: u32) -> String {
        let board = capitalized(self.game.rules());
        let mut how = match struggle.wrong_moves {
            0 => "with no wrong move".to_owned(),
            count => format!("with {}", counted(count, "wrong move")),
        };
        if struggle.has_had_a_hint {
            how += " and a hint";
        }
        let run = counted(days_in_a_row.into(), "day");
        format!("tictactoe {day}, {board}: won in {} {how}. {run} in a row", self.wins_in)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use chrono::NaiveDate;
    use tictactoe::{Budget, Rules};

    use super::Puzzle;

    #[test]
    fn a_days_puzzle_depends_on_the_day_and_not_on_the_time_to_think() {
        let day = NaiveDate::from_ymd_opt(2027, 1, 2).unwrap();
        for rules in [Rules::CLASSIC, Rules::ULTIMATE, Rules::GOMOKU, Rules::RENJU] {
            let find = |day, time| Puzzle::daily(rules, day, &Budget::new(time)).unwrap();
            let puzzle = find(day, Duration::ZERO);
            assert_eq!(puzzle, find(day, Duration::from_secs(60)), "{rules}");
            assert_ne!(puzzle, find(day.succ_opt().unwrap(), Duration::ZERO), "{rules}");
        }
    }
}
