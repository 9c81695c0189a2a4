//! The time that a Gomocup manager allows: so much for a move, and so much for the whole game.

use std::time::Duration;

/// A move may take the game's remaining time divided by this, so that some is always left.
const MOVES_TO_PLAN_FOR: u32 = 15;

pub struct GameClock {
    for_a_move: Duration,
    for_a_game: Option<Duration>,
    left: Option<Duration>,
}

impl GameClock {
    pub fn new(for_a_move: Duration) -> Self {
        Self { for_a_move, for_a_game: None, left: None }
    }

    pub fn set_time_for_a_move(&mut self, time: Duration) {
        self.for_a_move = time;
    }

    /// In the protocol, a time of 0 means no limit.
    pub fn set_time_for_a_game(&mut self, time: Duration) {
        self.for_a_game = (!time.is_zero()).then_some(time);
        self.restart();
    }

    pub fn set_time_left(&mut self, time: Duration) {
        self.left = Some(time);
    }

    pub fn restart(&mut self) {
        self.left = self.for_a_game;
    }

    /// Deducts a move's time, for a manager that never sends `time_left`.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    /// Returns the most that the next move may take.
    pub fn allowance(&self) -> Duration {
        match self.left {
            Some(left) => self.for_a_move.min(left / MOVES_TO_PLAN_FOR),
            None => self.for_a_move,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::GameClock;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_move_gets_its_own_time_unless_the_game_cannot_spare_it() {
        let mut clock = GameClock::new(5 * SECOND);
        clock.set_time_for_a_game(Duration::ZERO);
        assert_eq!(clock.allowance(), 5 * SECOND);

        clock.set_time_for_a_game(180 * SECOND);
        assert_eq!(clock.allowance(), 5 * SECOND);
        clock.set_time_left(15 * SECOND);
        assert_eq!(clock.allowance(), SECOND);
    }

    #[test]
    fn the_longest_game_fits_even_if_the_manager_never_says_what_is_left() {
        let mut clock = GameClock::new(30 * SECOND);
        clock.set_time_for_a_game(60 * SECOND);
        let mut spent = Duration::ZERO;
        for _ in 0..200 {
            spent += clock.allowance();
            clock.spend(clock.allowance());
        }
        assert!(spent < 60 * SECOND);

        clock.restart();
        assert_eq!(clock.allowance(), 4 * SECOND);
    }
}
