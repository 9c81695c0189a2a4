//! One game between two CPUs or bots, which a [`Series`] referees.

use std::time::Duration;

use tictactoe::{Game, Mark};

use super::mover::Mover;
use crate::bots::{Conditions, Forfeit, PlayerSpec};
use crate::play::{BySeat, Cpu, Decision, GameRecord, Seat, Series};

pub struct GameSetup<'a> {
    pub players: BySeat<&'a PlayerSpec<Cpu>>,
    /// The moves that the game begins with.
    pub opening: &'a Game,
    /// The mark of the player in the first seat.
    pub first_mark: Mark,
    /// The seed for the CPUs' moves.
    pub seed: u64,
}

pub struct PlayedGame {
    pub record: GameRecord,
    /// Who has forfeited, and why.
    pub forfeit: Option<(Seat, Forfeit)>,
    pub has_left_opening: bool,
    /// Whether each player has made a move of its own, after the opening.
    pub has_moved: BySeat<bool>,
    pub slowest_moves: BySeat<Duration>,
}

impl GameSetup<'_> {
    pub fn play(&self, conditions: &Conditions) -> PlayedGame {
        let mut movers = self.players.map(|player| Mover::start(player, conditions, self.seed));
        let mut played = self.unplayed();
        let mut series = Series::of(played.record.clone());

        while let Some(seat) = series.record.seat_to_move() {
            let set_move = self.opening.moves().get(series.game().moves().len()).copied();
            let set_move = set_move.filter(|_| !played.has_left_opening);
            let answer = match set_move {
                Some(square) => movers[seat].follow_opening(&mut series, square),
                None => movers[seat].play(&mut series),
            };
            match answer {
                Ok(square) if set_move == Some(square) => {}
                Ok(_) => {
                    played.has_left_opening |= set_move.is_some();
                    played.has_moved[seat] = true;
                }
                Err(forfeit) => played.forfeit = Some((seat, forfeit)),
            }
        }
        played.slowest_moves = movers.each_ref().map(Mover::slowest_move);
        PlayedGame { record: series.record, ..played }
    }

    /// Returns the game as lost by the player in `seat`, without running either player.
    pub fn forfeited_by(&self, seat: Seat, forfeit: Forfeit) -> PlayedGame {
        let mut played = self.unplayed();
        let mark = played.record.mark_of(seat);
        played.record.decision = Some(Decision::lost_by(mark, forfeit.cause()));
        played.forfeit = Some((seat, forfeit));
        played
    }

    fn unplayed(&self) -> PlayedGame {
        let players = self.players.map(|player| player.player());
        PlayedGame {
            record: GameRecord::new(self.opening.rules(), players, self.first_mark),
            forfeit: None,
            has_left_opening: false,
            has_moved: [false; 2],
            slowest_moves: [Duration::ZERO; 2],
        }
    }
}
