//! A match: many games between two contestants, on every core. Each opening is played from both sides.

use std::ops::ControlFlow;

use tictactoe::{Game, Mark, Outcome};

use super::openings::level_opening;
use super::parallel::on_every_core;
use super::{Conditions, Contestant, Forfeit};
use crate::play::{BySeat, Seat};

pub struct Match {
    /// The contestants.
    pub contestants: BySeat<Contestant>,
    pub conditions: Conditions,
    pub games: u64,
    /// The openings are played in turn, and again from the first. With none, level ones are made.
    pub openings: Vec<Game>,
    /// This decides the openings that are made, and the CPUs' moves.
    pub seed: u64,
}

/// One finished game of a match.
pub struct MatchGame {
    pub game: Game,
    /// The mark of the contestant in the first seat.
    pub first_mark: Mark,
    /// Who has forfeited, and why.
    pub forfeit: Option<(Seat, Forfeit)>,
    pub(super) has_left_opening: bool,
}

impl MatchGame {
    pub fn seat_of(&self, mark: Mark) -> Seat {
        if mark == self.first_mark { Seat::First } else { Seat::Second }
    }

    pub fn winner(&self) -> Option<Seat> {
        match (&self.forfeit, self.game.outcome()) {
            (Some((loser, _)), _) => Some(loser.other()),
            (None, Some(Outcome::Win(mark))) => Some(self.seat_of(mark)),
            (None, Some(Outcome::Draw) | None) => None,
        }
    }
}

impl Match {
    /// Plays the games, and gives each to `report` as it ends, on whichever thread played it.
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
        let mut seated =
            self.contestants.each_ref().map(|one| one.sit_down(&self.conditions, seed));
        let mut played = MatchGame {
            game: Game::new(self.conditions.rules),
            first_mark,
            forfeit: None,
            has_left_opening: false,
        };

        while let Some(mark) = played.game.to_move() {
            let seat = played.seat_of(mark);
            let mover = &mut seated[seat];
            let set_move = opening.moves().get(played.game.moves().len()).copied();
            let set_move = set_move.filter(|_| !played.has_left_opening);
            let answer = match set_move {
                Some(square) => mover.follow_opening(&mut played.game, square),
                None => mover.play(&mut played.game),
            };
            match answer {
                Ok(square) => played.has_left_opening |= set_move.is_some_and(|set| set != square),
                Err(forfeit) => {
                    played.forfeit = Some((seat, forfeit));
                    break;
                }
            }
        }
        played
    }
}
