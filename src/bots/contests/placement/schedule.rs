//! Which rung a placement plays next, and when it stops.

use tictactoe::Rules;

use super::estimate::Estimate;

/// A *batch* is this many games against one rung. Its size does not depend on `--jobs`, so that a
/// seed gives the same games on every machine.
pub const BATCH_GAMES: u64 = 8;
pub const MAX_GAMES: u64 = 16 * BATCH_GAMES;
const MIN_GAMES: u64 = 6 * BATCH_GAMES;

/// A range of this many rungs is narrow enough to stop at.
const NARROW_RANGE: usize = 3;

/// The top rungs are slow, and so get few batches. A batch against any other rung costs 1, and the
/// whole budget is about a minute of one core.
const BUDGET: u32 = 24;
/// Each of the slow rungs searches about this many times as long as the one below.
const COST_FACTOR: u32 = 4;

pub struct Schedule {
    highest_fast_rung: u8,
    budget_left: u32,
}

impl Schedule {
    pub fn new(rules: Rules) -> Self {
        let highest_fast_rung = if rules.small_board_side().is_some() { 17 } else { 18 };
        Self { highest_fast_rung, budget_left: BUDGET }
    }

    /// Returns the rung for the next batch, or `None` if the placement is over. A game tells most
    /// when the players are level, so that is the estimated rung, or else the cheaper one below it.
    pub fn next_rung(&mut self, estimate: &Estimate) -> Option<u8> {
        let is_settled = estimate.games() >= MIN_GAMES && estimate.range().len() <= NARROW_RANGE;
        if is_settled || estimate.games() >= MAX_GAMES {
            return None;
        }
        let candidates = [estimate.rung(), estimate.rung().saturating_sub(1)];
        let rung = candidates.into_iter().find(|&rung| self.cost(rung) <= self.budget_left)?;
        self.budget_left -= self.cost(rung);
        Some(rung)
    }

    fn cost(&self, rung: u8) -> u32 {
        COST_FACTOR.pow(rung.saturating_sub(self.highest_fast_rung).into())
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Places a simulated player. `half_points` gives its result in one game against a rung.
    fn place(rules: Rules, mut half_points: impl FnMut(u8) -> u32) -> Estimate {
        let mut estimate = Estimate::new(rules);
        let mut schedule = Schedule::new(rules);
        while let Some(rung) = schedule.next_rung(&estimate) {
            for _ in 0..BATCH_GAMES {
                estimate.count(rung, half_points(rung));
            }
        }
        estimate
    }

    /// The simulated ladders have even steps, so none is quite what the estimate assumes.
    #[test]
    fn a_simulated_rung_lands_within_two_of_itself_nine_times_in_ten() {
        const TRIALS: usize = 100;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for (rules, step) in [(Rules::ULTIMATE, 0.58), (Rules::ULTIMATE, 0.7), (Rules::RENJU, 0.7)]
        {
            let odds_per_rung: f64 = step / (1.0 - step);
            let mut in_range = 0;
            for truth in 1..=15 {
                let mut near = 0;
                for _ in 0..TRIALS {
                    let estimate = place(rules, |rung| {
                        let odds = odds_per_rung.powi(i32::from(truth) - i32::from(rung));
                        2 * u32::from(rng.random_bool(odds / (1.0 + odds)))
                    });
                    near += usize::from(estimate.rung().abs_diff(truth) <= 2);
                    in_range += usize::from(estimate.range().contains(&truth));
                }
                assert!(10 * near >= 9 * TRIALS, "{rules}, {step}, rung {truth}: {near}");
            }
            assert!(10 * in_range >= 9 * 15 * TRIALS, "{rules}, {step}: {in_range}");
        }
    }

    #[test]
    fn losing_every_game_is_below_the_ladder_and_winning_every_game_is_its_top() {
        for rules in [Rules::ULTIMATE, Rules::GOMOKU, "5x5k4".parse().unwrap()] {
            assert_eq!(place(rules, |_| 0).rung(), 0, "{rules}");
            assert_eq!(place(rules, |_| 2).rung(), 20, "{rules}");
        }
    }

    #[test]
    fn the_slow_rungs_get_few_games() {
        let mut slow_games = 0;
        let estimate = place(Rules::ULTIMATE, |rung| {
            slow_games += u64::from(rung >= 19);
            if rung < 19 { 2 } else { 1 }
        });
        assert_eq!(slow_games, BATCH_GAMES);
        assert!(estimate.range().contains(&19), "{:?}", estimate.range());
    }
}
