//! Finding the squares that make a threat, and those that answer one, where five in a row wins. A
//! stone is *unstoppable* if it leaves two ways to make five, as an open four does.

use super::GomokuPosition;
use super::layout::{AXES, SLOTS, SquareSet, neighbour};
use super::prospects::Threat;
use super::shapes::{Shape, stone_bit};
use crate::Mark;
use crate::engine::search::moves::RankedMove;
use crate::engine::search::{Move, Position};

impl GomokuPosition<'_> {
    /// Returns the number of free squares on which `mark` would make exactly this threat.
    pub fn number_making(&self, mark: Mark, threat: Threat) -> u16 {
        self.sums.threats[mark as usize][threat as usize]
    }

    /// Returns the first free square on which `mark` would make exactly this threat.
    pub fn first_making(&self, mark: Mark, threat: Threat) -> Option<Move> {
        if self.number_making(mark, threat) == 0 {
            return None;
        }
        self.making[mark as usize][threat as usize].iter().next()
    }

    /// Returns the free squares on which any of `marks` would make `weakest` or a stronger threat.
    #[inline]
    pub fn making_at_least(&self, marks: &[Mark], weakest: Threat) -> SquareSet {
        let mut squares = SquareSet::default();
        for &mark in marks {
            for threat in weakest as usize..Threat::COUNT {
                if self.sums.threats[mark as usize][threat] > 0 {
                    squares.add_all(&self.making[mark as usize][threat]);
                }
            }
        }
        squares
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
        for axis in 0..AXES {
            for slot in 0..SLOTS {
                let cell = neighbour(first_target.into(), axis, slot);
                if self.cells[cell].is_free && self.spoils(cell as Move, first_target) {
                    out.push(self.ranked(cell as Move));
                }
            }
        }
        out.push(self.ranked(first_target));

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
                out.push(self.ranked(four));
            }
        }
    }

    /// Returns whether the mover's stone on `mv` keeps the opponent's on `target` from being
    /// unstoppable.
    fn spoils(&self, mv: Move, target: Move) -> bool {
        if mv == target {
            return true;
        }
        let mover = self.to_move();
        let opponent = mover.opponent() as usize;
        let target = usize::from(target);

        let mut ways_to_five = 0;
        for axis in 0..AXES {
            let mut neighbours = self.cells[target].neighbours[axis];
            if self.shapes[usize::from(neighbours)][opponent] < Shape::Four {
                continue;
            }
            let slot = (0..SLOTS).find(|&slot| neighbour(target, axis, slot) == usize::from(mv));
            if let Some(slot) = slot {
                neighbours |= stone_bit(mover, slot);
            }
            ways_to_five += match self.shapes[usize::from(neighbours)][opponent] {
                Shape::OpenFour | Shape::Five => 2,
                Shape::Four => 1,
                _ => 0,
            };
        }
        ways_to_five < 2
    }
}
