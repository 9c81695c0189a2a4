//! Where the player is on the ladder of each board, and how a game moves them.

use tictactoe::{Rules, Rung};

use crate::play::{GameRecord, Proposal, Request, Seat};

/// The most rungs that one win can climb.
const LONGEST_STEP: u8 = 3;

/// The player's place on one board's ladder.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LadderProgress {
    pub rung: Rung,
    /// The highest rung that the player has reached.
    pub best: Rung,
    /// How many of the latest ladder games were unassisted wins.
    pub wins_in_a_row: u8,
}

impl Default for LadderProgress {
    fn default() -> Self {
        Self { rung: Rung::LOWEST, best: Rung::LOWEST, wins_in_a_row: 0 }
    }
}

impl LadderProgress {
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

impl Climb {
    /// Whether a ladder game that ended as this one did could have moved the player so.
    pub fn could_follow_from(self, record: &GameRecord) -> bool {
        let [from, to] = [self.from, self.to].map(Rung::number);
        match record.winner() {
            Some(Seat::First) if !record.assisted && self.from < Rung::HIGHEST => {
                (from + 1..=from + LONGEST_STEP).contains(&to)
            }
            Some(Seat::Second) if self.from > Rung::LOWEST => to == from - 1,
            _ => to == from,
        }
    }
}

/// The player's progress on each board whose ladder they have played on, in the order of first
/// play.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Ladder {
    pub boards: Vec<(Rules, LadderProgress)>,
}

impl Ladder {
    pub fn progress_on(&self, rules: Rules) -> LadderProgress {
        match self.boards.iter().find(|(board, _)| *board == rules) {
            Some(&(_, progress)) => progress,
            None => LadderProgress::default(),
        }
    }

    /// Counts a finished game. Returns `None` if it was no ladder game.
    pub fn count(&mut self, record: &GameRecord) -> Option<Climb> {
        if !record.is_on_the_ladder() {
            return None;
        }
        let rules = record.game.rules();
        let mut progress = self.progress_on(rules);
        let from = progress.rung;
        match record.winner() {
            Some(Seat::First) if !record.assisted => progress.win(),
            Some(Seat::Second) => progress.lose(),
            Some(Seat::First) | None => progress.wins_in_a_row = 0,
        }

        match self.boards.iter_mut().find(|(board, _)| *board == rules) {
            Some((_, stored)) => *stored = progress,
            None => self.boards.push((rules, progress)),
        }
        Some(Climb { from, to: progress.rung })
    }

    /// Returns the request for the game after `finished`. On the ladder, that is against the rung
    /// that the player is on now.
    pub fn request_another_game(&self, finished: &GameRecord) -> Request {
        if finished.is_on_the_ladder() {
            Request::NextOnLadder(self.progress_on(finished.game.rules()).rung)
        } else {
            Request::Propose(Proposal::AnotherGame)
        }
    }
}
