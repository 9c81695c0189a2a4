//! The symmetries of a grid: its reflections and rotations. If one of them leaves the position
//! unchanged, a move and its image have the same eval, so only one needs a search.

use std::collections::HashMap;

use super::{GridPosition, move_at};
use crate::engine::search::{MoveIndex, Position};
use crate::{Rules, Square};

/// One way to mirror a board. Each rotation is one reflection followed by another.
#[derive(Clone, Copy)]
enum Mirror {
    LeftToRight,
    TopToBottom,
    /// Only a square board has this one.
    Diagonal,
}

impl Mirror {
    fn all_on(rules: Rules) -> &'static [Self] {
        if rules.width() == rules.height() {
            &[Self::LeftToRight, Self::TopToBottom, Self::Diagonal]
        } else {
            &[Self::LeftToRight, Self::TopToBottom]
        }
    }

    fn image(self, square: Square, rules: Rules) -> Square {
        match self {
            Self::LeftToRight => Square::at(rules.width() - 1 - square.column(), square.row()),
            Self::TopToBottom => Square::at(square.column(), rules.height() - 1 - square.row()),
            Self::Diagonal => Square::at(square.row(), square.column()),
        }
    }
}

/// Returns each symmetry of a board, as the mirrors to apply in turn.
fn symmetries_of(rules: Rules) -> Vec<Vec<Mirror>> {
    let mut symmetries = vec![Vec::new()];
    for &mirror in Mirror::all_on(rules) {
        for mut symmetry in symmetries.clone() {
            symmetry.push(mirror);
            symmetries.push(symmetry);
        }
    }
    symmetries
}

impl GridPosition {
    /// Maps each move that is symmetric to an earlier one to the first such move in reading order.
    pub(super) fn find_symmetric_moves(&self) -> HashMap<MoveIndex, MoveIndex> {
        let mut symmetric_moves = HashMap::new();
        for symmetry in symmetries_of(self.rules) {
            let keeps_its_mark = |mv| self.mark_on(mv) == self.mark_on(self.image(mv, &symmetry));
            if !(0..self.rules.area() as MoveIndex).all(keeps_its_mark) {
                continue;
            }
            for mv in self.free_moves() {
                let image = self.image(mv, &symmetry);
                if image < *symmetric_moves.get(&mv).unwrap_or(&mv) {
                    symmetric_moves.insert(mv, image);
                }
            }
        }
        symmetric_moves
    }

    fn image(&self, mv: MoveIndex, symmetry: &[Mirror]) -> MoveIndex {
        let mut square = self.square(mv);
        for mirror in symmetry {
            square = mirror.image(square, self.rules);
        }
        move_at(self.rules, square)
    }
}
