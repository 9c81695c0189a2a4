//! Finding the squares that make a threat, and those that answer one, where five in a row wins. A
//! stone is *unstoppable* if no one reply can keep its player from making five, as with an open
//! four.

use super::GomokuPosition;
use super::layout::{ALL_SLOTS, AXES, SquareSet, neighbour};
use super::shapes::{Shape, slots_under, stone_bit};
use super::threat_table::{Legality, Threat};
use crate::engine::search::moves::RankedMove;
use crate::engine::search::{MoveIndex, Position};
use crate::{FiveRule, Mark};

/// The most legal squares that X can lose in one turn. X's stone can make all its neighbours
/// forbidden, and it and O's reply take a square each.
const SQUARES_LOST_IN_A_TURN: usize = AXES * ALL_SLOTS + 2;

impl GomokuPosition<'_> {
    /// Returns the number of free squares on which `mark` would make exactly this threat.
    pub fn number_making(&self, mark: Mark, threat: Threat) -> u16 {
        self.threat_counts[mark as usize][threat as usize]
    }

    /// Returns the first free square on which `mark` would make exactly this threat.
    pub fn first_making(&self, mark: Mark, threat: Threat) -> Option<MoveIndex> {
        if self.number_making(mark, threat) == 0 {
            return None;
        }
        self.threat_squares[mark as usize][threat as usize].iter().next()
    }

    /// Returns the free squares on which any of `marks` would make `weakest` or a stronger threat.
    #[inline]
    pub fn making_at_least(&self, marks: &[Mark], weakest: Threat) -> SquareSet {
        let mut squares = SquareSet::default();
        for &mark in marks {
            for threat in weakest as usize..Threat::COUNT {
                if self.threat_counts[mark as usize][threat] > 0 {
                    squares.add_all(&self.threat_squares[mark as usize][threat]);
                }
            }
        }
        squares
    }

    /// Returns whether the opponent has a five to make that the mover cannot stop.
    pub fn is_beyond_blocking(&self) -> bool {
        let opponent = self.to_move().opponent();
        let Some(five) = self.first_making(opponent, Threat::Five) else {
            return false;
        };
        if self.rule.has_blocked_fives() {
            return self.caro_blocks().next().is_none();
        }
        self.number_making(opponent, Threat::Five) > 1 || !self.is_legal(five)
    }

    /// Lists the moves that answer the opponent's four.
    pub fn list_blocks(&self, out: &mut Vec<RankedMove>) {
        for block in [self.must_block(), self.other_block()].into_iter().flatten() {
            out.push(RankedMove::unranked(block));
        }
    }

    /// Returns the moves that leave the opponent no five under caro: on the square where the five
    /// would be made, or at the one end of it that is still open.
    pub(super) fn caro_blocks(&self) -> impl Iterator<Item = MoveIndex> {
        let fives = self.threat_squares[self.to_move().opponent() as usize][Threat::Five as usize];
        let first_five = fives.iter().next().into_iter();
        let candidates = first_five.flat_map(|five| self.in_line_with(five, Shape::Five));
        candidates.filter(move |&mv| fives.iter().all(|five| self.stops_five(mv, five)))
    }

    /// Returns whether `mark` is sure to have a legal move for two more turns. Under renju, X may
    /// run out of them as the board fills, which draws the game.
    pub fn has_room_to_move(&self, mark: Mark) -> bool {
        if self.rule != FiveRule::Renju || mark == Mark::O {
            return true;
        }
        let is_sure = |&mv: &MoveIndex| self.threat_info(mark, mv).legality == Legality::Sure;
        self.free_moves().filter(is_sure).nth(SQUARES_LOST_IN_A_TURN).is_some()
    }

    /// Lists every move that leaves the opponent nothing unstoppable, and the mover's own fours. If
    /// the mover [is threatened](Position::is_threatened), any other move loses.
    pub fn defences(&self, out: &mut Vec<RankedMove>) {
        let mover = self.to_move();
        let Some(first_target) = self.first_making(mover.opponent(), Threat::Unstoppable) else {
            return;
        };

        // A defence has to spoil every one of the opponent's targets, so it is on the first target
        // or in line with it.
        let start = out.len();
        for mv in self.in_line_with(first_target, Shape::Four) {
            if self.spoils(mv, first_target) {
                self.list_if_legal(mv, out);
            }
        }

        let targets = self.making_at_least(&[mover.opponent()], Threat::Unstoppable);
        for target in targets.iter().filter(|&target| target != first_target) {
            for index in (start..out.len()).rev() {
                if !self.spoils(out[index].mv, target) {
                    out.swap_remove(index);
                }
            }
        }

        // A four defends too, for the moment, because the opponent has to block it.
        for four in self.making_at_least(&[mover], Threat::BareFour).iter() {
            if out[start..].iter().all(|listed| listed.mv != four) {
                self.list_if_legal(four, out);
            }
        }
    }

    /// Returns `target`, and its free neighbours along each line on which the opponent would make
    /// at least `weakest` there.
    fn in_line_with(&self, target: MoveIndex, weakest: Shape) -> impl Iterator<Item = MoveIndex> {
        let axes = (0..AXES).filter(move |&axis| self.opponents_shape(target, axis) >= weakest);
        let cells = axes.flat_map(move |axis| {
            (0..slots_under(self.rule)).map(move |slot| neighbour(target.into(), axis, slot))
        });
        let free = cells.filter(|&cell| self.cells[cell].is_free).map(|cell| cell as MoveIndex);
        std::iter::once(target).chain(free)
    }

    /// Returns whether the mover's stone on `mv` keeps the opponent's on `target` from being
    /// unstoppable.
    fn spoils(&self, mv: MoveIndex, target: MoveIndex) -> bool {
        if mv == target {
            return true;
        }
        let mut blocks_needed = 0;
        for axis in 0..AXES {
            blocks_needed += match self.opponents_shape_after(mv, target, axis) {
                Shape::OpenFour | Shape::Five => 2,
                Shape::Four => 1,
                _ => 0,
            };
        }
        blocks_needed < 2
    }

    fn stops_five(&self, mv: MoveIndex, five: MoveIndex) -> bool {
        mv == five
            || (0..AXES).all(|axis| self.opponents_shape_after(mv, five, axis) != Shape::Five)
    }

    fn opponents_shape(&self, target: MoveIndex, axis: usize) -> Shape {
        let neighbours = self.cells[usize::from(target)].neighbours[axis];
        self.shapes[neighbours as usize][self.to_move().opponent() as usize]
    }

    /// Returns what is left of the opponent's four or five on `target`, along one axis, once the
    /// mover has played `mv`. A lesser shape is returned as it is.
    fn opponents_shape_after(&self, mv: MoveIndex, target: MoveIndex, axis: usize) -> Shape {
        let shape = self.opponents_shape(target, axis);
        if shape < Shape::Four {
            return shape;
        }
        let mover = self.to_move();
        let target = usize::from(target);
        let mut slots = 0..slots_under(self.rule);
        let Some(slot) = slots.find(|&slot| neighbour(target, axis, slot) == usize::from(mv))
        else {
            return shape;
        };
        let neighbours = self.cells[target].neighbours[axis] | stone_bit(mover, slot);
        self.shapes[neighbours as usize][mover.opponent() as usize]
    }
}
