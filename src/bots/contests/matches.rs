//! A match is many games between CPUs or bots, played in parallel. With more than two players it
//! is a *league*, in which every pair meets.
//!
//! In each *round*, every pair plays the same opening from both sides. An interrupted league is
//! therefore fair to all, to within one round.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use tictactoe::{Game, Mark};

use super::game::{GameSetup, PlayedGame};
use super::openings::level_opening;
use super::parallel::in_parallel;
use super::withdrawals::Withdrawals;
use crate::bots::{Conditions, PlayerSpec};
use crate::play::{BySeat, Cpu, Seat};

/// The indices of two players in [`Match::players`], the lower first.
pub type Pair = BySeat<usize>;

pub struct Match {
    pub players: Vec<PlayerSpec<Cpu>>,
    pub conditions: Conditions,
    pub games_per_pair: u64,
    /// The match cycles through these openings. If there are none, it generates balanced ones.
    pub openings: Vec<Game>,
    /// The seed for the generated openings and for the CPUs' moves.
    pub seed: u64,
}

/// One finished game of a match.
pub struct MatchGame {
    pub pair: Pair,
    pub round: u64,
    pub played: PlayedGame,
    /// Whether the game was forfeited unplayed, because its loser had been withdrawn.
    pub is_walkover: bool,
}

struct ScheduledGame {
    pair: Pair,
    /// This counts the pair's games, from 0.
    index: u64,
    /// The games of a round share their opening, which the first of them generates.
    opening: Arc<OnceLock<Game>>,
}

/// Returns every pair among `count` players.
pub fn pairs(count: usize) -> impl Iterator<Item = Pair> {
    (0..count).flat_map(move |first| (first + 1..count).map(move |second| [first, second]))
}

impl Match {
    pub fn game_count(&self) -> u64 {
        pairs(self.players.len()).count() as u64 * self.games_per_pair
    }

    /// Plays the games, and passes each to the callback `report` as it ends, on whichever thread
    /// played it.
    pub fn play(&self, report: impl Fn(MatchGame) + Sync) {
        let withdrawals = Mutex::new(Withdrawals::new(self.players.len()));
        let rounds = 0..self.games_per_pair.div_ceil(2);
        let schedule = rounds.flat_map(|round| self.games_of_round(round));
        in_parallel(self.conditions.jobs, schedule, |game| {
            report(self.play_game(&game, &withdrawals));
            ControlFlow::Continue(())
        });
    }

    fn games_of_round(&self, round: u64) -> impl Iterator<Item = ScheduledGame> {
        let indices = 2 * round..self.games_per_pair.min(2 * round + 2);
        let opening = Arc::new(OnceLock::new());
        pairs(self.players.len())
            .flat_map(move |pair| indices.clone().map(move |index| (pair, index)))
            .map(move |(pair, index)| ScheduledGame { pair, index, opening: opening.clone() })
    }

    fn play_game(&self, game: &ScheduledGame, withdrawals: &Mutex<Withdrawals>) -> MatchGame {
        let ScheduledGame { pair, index, .. } = *game;
        let round = index / 2;
        let seat_of_x = if index % 2 == 0 { Seat::First } else { Seat::Second };
        let setup = GameSetup {
            players: pair.map(|player| &self.players[player]),
            opening: game.opening.get_or_init(|| self.opening(round)),
            first_mark: if seat_of_x == Seat::First { Mark::X } else { Mark::O },
            seed: self.seed_for(index),
        };

        // If both players have been withdrawn, X loses, and so each loses one game of the round.
        let withdrawn = |seat: Seat| Some((seat, withdrawals.lock().forfeit_of(pair[seat])?));
        let walkover = withdrawn(seat_of_x).or_else(|| withdrawn(seat_of_x.other()));
        if let Some((seat, forfeit)) = walkover {
            let played = setup.forfeited_by(seat, forfeit);
            return MatchGame { pair, round, played, is_walkover: true };
        }
        let played = setup.play(&self.conditions);
        withdrawals.lock().note(pair, &played);
        MatchGame { pair, round, played, is_walkover: false }
    }

    fn opening(&self, round: u64) -> Game {
        if self.openings.is_empty() {
            return level_opening(self.conditions.rules, self.seed_for(round));
        }
        self.openings[(round % self.openings.len() as u64) as usize].clone()
    }

    /// The match's seed goes in the high bits, so that nearby seeds share no game.
    fn seed_for(&self, index: u64) -> u64 {
        self.seed.rotate_left(u32::BITS) ^ index
    }
}
