//! Extracting the principal variation of a proven win from the prover's table.

use super::Prover;
use super::proof_numbers::Side;
use crate::engine::search::gomoku::threat_table::Threat;
use crate::engine::search::{MoveIndex, Position, natural_order};

impl Prover<'_, '_> {
    /// Returns the moves from a proven position to the end of the game.
    pub(super) fn line(&mut self) -> Vec<MoveIndex> {
        let mut line = Vec::new();
        while self.position.terminal_eval().is_none()
            && let Some(mv) = self.next_move()
        {
            self.position.play(mv);
            line.push(mv);
        }
        for &mv in line.iter().rev() {
            self.position.undo(mv);
        }
        line
    }

    /// Returns the attacker's quickest move, or the defender's best try, in a proven position.
    pub fn next_move(&mut self) -> Option<MoveIndex> {
        if self.static_result().is_some() {
            return self.most_urgent_move();
        }
        // After a quiet move, the longest proof often follows an implausible reply, so the line
        // shows the highest-ranked reply instead.
        if self.side_to_move() == Side::Defender && !self.is_defender_forced() {
            return natural_order(self.position).first().copied();
        }
        let mut proven = Vec::new();
        for mv in self.position.legal_moves() {
            if let Some(final_marks) = self.numbers_after(mv).and_then(|numbers| numbers.win()) {
                proven.push((final_marks, mv));
            }
        }
        let chosen = match self.side_to_move() {
            Side::Attacker => proven.iter().min(),
            Side::Defender => proven.iter().max(),
        };
        match chosen {
            Some(&(_, mv)) => Some(mv),
            None => self.most_urgent_move(),
        }
    }

    /// Returns the obvious move in the last plies of a win, which the search never has to visit.
    fn most_urgent_move(&self) -> Option<MoveIndex> {
        let position = &*self.position;
        let mover = position.to_move();
        let futile_defence = position.first_making(mover.opponent(), Threat::Unstoppable);
        position
            .first_making(mover, Threat::Five)
            .or(position.must_block())
            .or(position.first_making(mover, Threat::Unstoppable))
            .or(futile_defence.filter(|&mv| position.is_legal(mv)))
            .or(position.first_legal_move())
    }
}
