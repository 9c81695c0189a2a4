//! Withdraws a bot that never moves from a match, so that nobody waits for it in every game.

use tictactoe::Mark;

use super::game::PlayedGame;
use super::matches::Pair;
use crate::bots::Forfeit;
use crate::play::Seat;

/// A bot is withdrawn once it has forfeited this many games as X, and as many as O, without ever
/// moving. A bot that is broken on one side only goes on playing.
const FORFEITS_PER_MARK: u32 = 2;

/// This has an entry for each player.
pub struct Withdrawals(Vec<Conduct>);

#[derive(Clone, Default)]
struct Conduct {
    has_moved: bool,
    forfeits_as_x: u32,
    forfeits_as_o: u32,
    last_forfeit: Option<Forfeit>,
}

impl Withdrawals {
    pub fn new(player_count: usize) -> Self {
        Self(vec![Conduct::default(); player_count])
    }

    pub fn note(&mut self, pair: Pair, played: &PlayedGame) {
        for seat in Seat::BOTH {
            self.0[pair[seat]].has_moved |= played.has_moved[seat];
        }
        let Some((seat, forfeit)) = &played.forfeit else {
            return;
        };
        let conduct = &mut self.0[pair[*seat]];
        match played.record.mark_of(*seat) {
            Mark::X => conduct.forfeits_as_x += 1,
            Mark::O => conduct.forfeits_as_o += 1,
        }
        conduct.last_forfeit = Some(forfeit.clone());
    }

    /// Returns how a player forfeits its remaining games, if it has been withdrawn.
    pub fn forfeit_of(&self, player: usize) -> Option<Forfeit> {
        let conduct = &self.0[player];
        let forfeits = conduct.forfeits_as_x.min(conduct.forfeits_as_o);
        if conduct.has_moved || forfeits < FORFEITS_PER_MARK {
            return None;
        }
        conduct.last_forfeit.clone()
    }
}
