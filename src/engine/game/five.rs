//! The ways of playing five in a row, and how each rule judges one line through a stone.

use super::Mark;

/// How a game of five in a row is won. Each has a [`Rules`](super::Rules) on every square board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FiveRule {
    /// Five or more in a row win.
    Freestyle,
    /// Exactly five win.
    Standard,
    /// X needs exactly five, and may not play a [`Foul`](super::Foul). O wins with five or more.
    Renju,
    /// Exactly five win, unless the opponent's stones touch both ends. The edge does not block.
    Caro,
    /// As caro, but six or more always win.
    CaroFree,
}

impl FiveRule {
    /// Every rule, from the simplest. A later version may have more.
    pub const ALL: &[Self] =
        &[Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroFree];

    /// Returns whether a five fails to win if it is blocked at both ends.
    pub(crate) const fn has_blocked_fives(self) -> bool {
        matches!(self, Self::Caro | Self::CaroFree)
    }

    /// Returns whether six or more in a row win for `mark`.
    const fn counts_overlines(self, mark: Mark) -> bool {
        match self {
            Self::Freestyle | Self::CaroFree => true,
            Self::Standard | Self::Caro => false,
            Self::Renju => matches!(mark, Mark::O),
        }
    }
}

/// The number of stones in a five.
pub(crate) const FIVE: u8 = 5;

/// A five through a stone ends within four squares of it, so the squares beyond both ends lie
/// within this distance.
pub(crate) const LINE_RADIUS: i8 = FIVE as i8;

/// One line through a player's stone, as far as [`LINE_RADIUS`] each way. Each set of squares is a
/// bit mask, in which the stone has the middle bit. A square beyond the edge is in none of the
/// sets.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Line {
    mark: Mark,
    own: u16,
    opposing: u16,
    free: u16,
}

impl Line {
    /// Returns a line that has the stone of `mark`, and nothing else yet.
    pub fn through_stone_of(mark: Mark) -> Self {
        Self { mark, own: bit_at(0), opposing: 0, free: 0 }
    }

    /// Adds a square of the board, with what stands on it.
    pub fn add(&mut self, distance: i8, stone: Option<Mark>) {
        match stone {
            Some(mark) if mark == self.mark => self.own |= bit_at(distance),
            Some(_) => self.opposing |= bit_at(distance),
            None => self.free |= bit_at(distance),
        }
    }

    /// Returns how many of the player's stones are on the line, the middle one included.
    pub fn own_stones(self) -> u32 {
        self.own.count_ones()
    }

    /// Returns whether the stone is part of a winning row.
    pub fn wins(self, rule: FiveRule) -> bool {
        let run = self.run();
        if run.count_ones() > FIVE.into() {
            return rule.counts_overlines(self.mark);
        }
        let ends = ((run << 1) | (run >> 1)) & !run;
        let is_blocked = rule.has_blocked_fives() && self.opposing & ends == ends;
        run.count_ones() == FIVE.into() && !is_blocked
    }

    /// Returns whether the stone is one of six or more in a row.
    pub fn is_overline(self) -> bool {
        self.run().count_ones() > FIVE.into()
    }

    /// Returns how many fours the stone is part of, under renju. A *four* is one stone short of a
    /// five. An open four can be finished at either end, and still counts once.
    pub fn fours(self) -> u32 {
        if self.is_open_four() { 1 } else { self.five_points().count_ones() }
    }

    /// Returns the distances at which one more stone would make an open four on this line, under
    /// renju. The caller must still rule out a point that is a foul or makes five on another line.
    pub fn open_four_points(self) -> impl Iterator<Item = i8> {
        self.free_distances().filter(move |&distance| self.with_stone(distance).is_open_four())
    }

    fn is_open_four(self) -> bool {
        let points = self.five_points();
        points & (points << FIVE) != 0
    }

    /// Returns the free squares on which one more stone would make a five, under renju.
    fn five_points(self) -> u16 {
        let mut points = 0;
        for distance in self.free_distances() {
            if self.with_stone(distance).wins(FiveRule::Renju) {
                points |= bit_at(distance);
            }
        }
        points
    }

    /// Returns the distances of the free squares that could share a five with the stone.
    fn free_distances(self) -> impl Iterator<Item = i8> {
        (1 - LINE_RADIUS..LINE_RADIUS).filter(move |&distance| self.free & bit_at(distance) != 0)
    }

    fn with_stone(self, distance: i8) -> Self {
        Self { own: self.own | bit_at(distance), free: self.free & !bit_at(distance), ..self }
    }

    /// Returns the unbroken row of the player's stones that the middle one is in.
    fn run(self) -> u16 {
        let middle = LINE_RADIUS as u32;
        let from_middle_on = (self.own >> middle).trailing_ones();
        let before_middle = (self.own << (u16::BITS - middle)).leading_ones();
        let length = before_middle + from_middle_on;
        ((1 << length) - 1) << (middle - before_middle)
    }
}

fn bit_at(distance: i8) -> u16 {
    1 << (distance + LINE_RADIUS)
}
