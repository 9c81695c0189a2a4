//! Where the player is on the ladder of each board, and how a game moves them.

use tictactoe::{Rules, Rung};

use crate::play::{GameRecord, Proposal, Request, Seat};

/// The most rungs that one win can climb.
const LONGEST_STEP: u8 = 3;

/// The player's place on one board's ladder.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub rung: Rung,
    /// The highest rung that the player has reached.
    pub best: Rung,
    /// How many of the latest ladder games were unassisted wins.
    pub wins_in_a_row: u8,
}

impl Default for Standing {
    fn default() -> Self {
        Self { rung: Rung::LOWEST, best: Rung::LOWEST, wins_in_a_row: 0 }
    }
}

impl Standing {
    /// The third win in a row climbs two rungs and the fifth three, so that a strong player is soon
    /// placed.
    fn win(&mut self) {
        self.wins_in_a_row = self.wins_in_a_row.saturating_add(1);
        let step = self.wins_in_a_row.div_ceil(2).min(LONGEST_STEP);
        self.rung = Rung::new(self.rung.number() + step).unwrap_or(Rung::HIGHEST);
        self.best = self.best.max(self.rung);
    }

    fn lose(&mut self) {
        self.wins_in_a_row = 0;
        self.rung = Rung::new(self.rung.number() - 1).unwrap_or(Rung::LOWEST);
    }
}

/// What one game did to the player's rung, which may be nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Climb {
    pub from: Rung,
    pub to: Rung,
}

/// The player's progress on each board whose ladder they have played on, in the order of first
/// play.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Ladder {
    pub standings: Vec<(Rules, Standing)>,
}

impl Ladder {
    pub fn standing_on(&self, rules: Rules) -> Standing {
        match self.standings.iter().find(|(board, _)| *board == rules) {
            Some(&(_, standing)) => standing,
            None => Standing::default(),
        }
    }

    /// Counts a finished game. Returns `None` if it was no ladder game.
    pub fn count(&mut self, record: &GameRecord) -> Option<Climb> {
        if !record.is_on_the_ladder() {
            return None;
        }
        let rules = record.game.rules();
        let mut standing = self.standing_on(rules);
        let from = standing.rung;
        match record.winner() {
            Some(Seat::First) if !record.assisted => standing.win(),
            Some(Seat::Second) => standing.lose(),
            Some(Seat::First) | None => standing.wins_in_a_row = 0,
        }

        match self.standings.iter_mut().find(|(board, _)| *board == rules) {
            Some((_, stored)) => *stored = standing,
            None => self.standings.push((rules, standing)),
        }
        Some(Climb { from, to: standing.rung })
    }

    /// Returns the request for the game after `finished`. On the ladder, that is against the rung
    /// that the player is on now.
    pub fn request_another_game(&self, finished: &GameRecord) -> Request {
        if finished.is_on_the_ladder() {
            Request::NextOnLadder(self.standing_on(finished.game.rules()).rung)
        } else {
            Request::Propose(Proposal::AnotherGame)
        }
    }
}
