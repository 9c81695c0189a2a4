//! A match is many games between two CPUs or bots, played in parallel. Each opening is played from
//! both sides, and a [`Series`] referees each game.

use std::ops::ControlFlow;

use tictactoe::{Game, Mark};

use super::mover::Mover;
use super::openings::level_opening;
use super::parallel::on_every_core;
use crate::bots::{Conditions, Forfeit, PlayerSpec};
use crate::play::{BySeat, Cpu, GameRecord, Seat, Series};

pub struct Match {
    pub players: BySeat<PlayerSpec<Cpu>>,
    pub conditions: Conditions,
    pub games: u64,
    /// The match cycles through these openings. If there are none, it generates balanced ones.
    pub openings: Vec<Game>,
    /// The seed for the generated openings and for the CPUs' moves.
    pub seed: u64,
}

/// One finished game of a match.
pub struct MatchGame {
    pub record: GameRecord,
    /// Who has forfeited, and why.
    pub forfeit: Option<(Seat, Forfeit)>,
    pub has_left_opening: bool,
}

impl Match {
    /// Plays the games, and passes each to the callback `report` as it ends, on whichever thread
    /// played it.
    pub fn play(&self, report: impl Fn(MatchGame) + Sync) {
        on_every_core(self.games.div_ceil(2), |pair| {
            let opening = self.opening(pair);
            for (index, first_mark) in (2 * pair..self.games).zip([Mark::X, Mark::O]) {
                report(self.play_game(index, &opening, first_mark));
            }
            ControlFlow::Continue(())
        });
    }

    fn opening(&self, pair: u64) -> Game {
        if self.openings.is_empty() {
            return level_opening(self.conditions.rules, self.seed_for(pair));
        }
        self.openings[(pair % self.openings.len() as u64) as usize].clone()
    }

    /// The match's seed goes in the high bits, so that nearby seeds share no game.
    fn seed_for(&self, index: u64) -> u64 {
        self.seed.rotate_left(u32::BITS) ^ index
    }

    fn play_game(&self, index: u64, opening: &Game, first_mark: Mark) -> MatchGame {
        let seed = self.seed_for(index);
        let mut movers =
            self.players.each_ref().map(|player| Mover::start(player, &self.conditions, seed));
        let players = self.players.each_ref().map(|player| player.player());
        let mut series = Series::of(GameRecord::new(self.conditions.rules, players, first_mark));
        let mut forfeit = None;
        let mut has_left_opening = false;

        while let Some(seat) = series.record.seat_to_move() {
            let set_move = opening.moves().get(series.game().moves().len()).copied();
            let set_move = set_move.filter(|_| !has_left_opening);
            let answer = match set_move {
                Some(square) => movers[seat].follow_opening(&mut series, square),
                None => movers[seat].play(&mut series),
            };
            match answer {
                Ok(square) => has_left_opening |= set_move.is_some_and(|set| set != square),
                Err(cause) => forfeit = Some((seat, cause)),
            }
        }
        MatchGame { record: series.record, forfeit, has_left_opening }
    }
}
