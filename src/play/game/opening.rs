//! How a game is opened, and what a Swap2 opening means for its players. The rule itself is the
//! library's [`Swap2`].
//!
//! Until a side is taken, the opener's seat is said to hold X. `You play` thus decides who opens.

use std::mem;

use derive_more::{Display, FromStr};
use tictactoe::{Mark, Rules, Swap2, Swap2Choice, Swap2Stage};

use crate::play::{GameRecord, Seat};

/// How a game is opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Display, FromStr)]
pub enum Opening {
    /// Each player has their mark from the start, and X may play anywhere.
    #[default]
    Free,
    Swap2,
}

impl Opening {
    /// Returns this opening if the board can have it, and otherwise the free one.
    pub fn on(self, rules: Rules) -> Self {
        if Swap2::opens(rules) { self } else { Self::Free }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Free => Self::Swap2,
            Self::Swap2 => Self::Free,
        }
    }
}

impl GameRecord {
    pub fn opening(&self) -> Opening {
        if self.swap2.is_some() { Opening::Swap2 } else { Opening::Free }
    }

    /// Returns what has to be done next, if the game is in a Swap2 opening.
    pub fn swap2_stage(&self) -> Option<Swap2Stage> {
        self.swap2?.stage(&self.game)
    }

    /// Returns what the player to move has to choose from, which is nothing if they are to place.
    pub fn choices_due(&self) -> &'static [Swap2Choice] {
        self.swap2_stage().map_or(&[], Swap2Stage::choices)
    }

    /// Returns how many of the moves were placed before anyone had a side.
    pub fn opening_stones(&self) -> usize {
        self.swap2.map_or(0, Swap2::stones).min(self.game.moves().len())
    }

    /// Returns the seat that placed the first mark, or will place it.
    pub fn opener(&self) -> Seat {
        self.seat_of(self.swap2.and_then(Swap2::openers_mark).unwrap_or(Mark::X))
    }

    /// Returns the mark that the first seat began the game with, before any swap.
    pub fn first_mark_at_start(&self) -> Mark {
        match self.opener() {
            Seat::First => Mark::X,
            Seat::Second => Mark::O,
        }
    }

    /// Makes a choice for the player to move. Returns `None` if it cannot be made now.
    pub(in crate::play) fn choose(&mut self, choice: Swap2Choice) -> Option<()> {
        self.set_swap2(self.swap2?.after(&self.game, choice)?);
        Some(())
    }

    /// Takes back a choice, if that was the last thing done.
    pub(in crate::play) fn undo_choice(&mut self) -> Option<Swap2Choice> {
        let mut swap2 = self.swap2?;
        let choice = swap2.undo(&self.game)?;
        self.set_swap2(swap2);
        Some(choice)
    }

    /// Gives each seat the mark that `swap2` calls for. A player's time goes with them.
    fn set_swap2(&mut self, swap2: Swap2) {
        let opener = self.opener();
        self.swap2 = Some(swap2);
        if self.opener() != opener {
            self.first_mark = self.first_mark.opponent();
            if let Some(clock) = &mut self.clock {
                mem::swap(&mut clock.x_left, &mut clock.o_left);
            }
        }
    }
}
