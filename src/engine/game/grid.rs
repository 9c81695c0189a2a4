//! A plain grid on which a run of marks ends the game.

use super::{Goal, Mark, Outcome, Rules, Square};

/// Right, down and the two diagonals; a line is followed both ways.
pub(crate) const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(super) struct Grid {
    /// For each mark, a bit mask of columns for each row.
    rows: [[u32; Rules::MAX_SIDE as usize]; 2],
}

impl Grid {
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.holds(mark, square))
    }

    pub fn place(&mut self, mark: Mark, square: Square) {
        self.rows[mark as usize][usize::from(square.row())] |= 1 << square.column();
    }

    /// Only the last move can have ended the game, so only its lines are read.
    pub fn outcome(&self, rules: Rules, moves: &[Square]) -> Option<Outcome> {
        let &last = moves.last()?;
        let mover = self.mark_at(last)?;
        if self.lines_through(rules, mover, last).next().is_some() {
            let winner = if rules.goal() == Goal::AvoidLine { mover.opponent() } else { mover };
            return Some(Outcome::Win(winner));
        }
        let area = usize::from(rules.width()) * usize::from(rules.height());
        (moves.len() == area).then_some(Outcome::Draw)
    }

    /// The squares of each complete line that passes through `square`.
    pub fn lines_through(
        &self,
        rules: Rules,
        mark: Mark,
        square: Square,
    ) -> impl Iterator<Item = Square> {
        DIRECTIONS.into_iter().flat_map(move |direction| {
            let reach = |sign: i8| {
                let holds = |distance: &i8| {
                    let next = rules.step(square, direction, sign * distance);
                    next.is_some_and(|next| self.holds(mark, next))
                };
                (1..).take_while(holds).last().unwrap_or(0)
            };
            let (back, ahead) = (reach(-1), reach(1));
            let complete = (back + 1 + ahead).unsigned_abs() >= rules.line_length();
            let distances = if complete { -back..ahead + 1 } else { 0..0 };
            distances.filter_map(move |distance| rules.step(square, direction, distance))
        })
    }

    fn holds(&self, mark: Mark, square: Square) -> bool {
        self.rows[mark as usize][usize::from(square.row())] & (1 << square.column()) != 0
    }
}
