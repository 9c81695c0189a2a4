//! The move that is being explained, and the questions that every kind of board asks about it.

use tictactoe::{Analysis, Game, Mark, Square};

use crate::coach::tactics::defence::ForbiddenBlock;
use crate::coach::tactics::lines::nearly_made;
use crate::coach::tips::reason::Reason;
use crate::coach::{Chance, Tip};

/// A legal move, with the positions before and after it.
pub struct Candidate<'a> {
    pub before: &'a Game,
    pub after: Game,
    pub mover: Mark,
    pub square: Square,
    /// The analysis of `before`.
    pub analysis: &'a Analysis,
}

impl Candidate<'_> {
    pub fn tip(&self, reason: Reason, mut about: Vec<Square>) -> Tip {
        about.sort_unstable();
        about.dedup();
        Tip { mover: self.mover, square: self.square, reason, about }
    }

    pub fn forcing_a_foul(&self, block: ForbiddenBlock) -> Tip {
        let lines = nearly_made(&self.after, self.mover, block.square);
        self.tip(Reason::ForcesAFoul(block), lines.concat())
    }

    pub fn chance(&self) -> Option<Chance> {
        Chance::of_move(self.analysis, self.square, self.mover)
    }

    /// Returns the moves that the search expects, starting with this one. There are none unless it
    /// is among the best.
    pub fn expected_line(&self) -> &[Square] {
        self.analysis.lines().find(|line| line[0] == self.square).unwrap_or_default()
    }

    /// Returns the position at the end of the [expected line](Self::expected_line).
    pub fn expected_end(&self) -> Game {
        let mut game = self.before.clone();
        for &square in self.expected_line() {
            if game.play(square).is_err() {
                break;
            }
        }
        game
    }

    /// Returns the squares of the lines that `mark` would complete on this square, if there are
    /// any.
    pub fn lines_completed_by(&self, mark: Mark) -> Option<Vec<Square>> {
        let lines = nearly_made(self.before, mark, self.square);
        if lines.is_empty() { None } else { Some(lines.concat()) }
    }
}

/// Returns each legal move together with the position that it leads to.
pub fn successors(game: &Game) -> impl Iterator<Item = (Square, Game)> {
    game.legal_moves().filter_map(|square| Some((square, game.after(square).ok()?)))
}
