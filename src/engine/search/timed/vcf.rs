//! Looking for a *VCF*, a victory by continuous fours. The name is gomoku's; on any grid it means a
//! win in which every move threatens to complete a line. The defender never has a choice, so a long
//! VCF is cheap to find. The *length* of one counts the attacker's forcing moves.

use super::TimedSearch;
use crate::engine::search::eval::win_at;
use crate::engine::search::moves::sort_by_rank;
use crate::engine::search::transposition::BestMove;
use crate::engine::search::window::SearchWindow;
use crate::engine::search::{DRAW, Eval, MoveIndex, Position, Stopped};

/// A failed VCF search is cached in the transposition table. Its key is XORed with this arbitrary
/// number, so that the entry is not mistaken for an eval.
const NO_VCF_KEY: u64 = 0x5bd1_e995_5bd1_e995;

impl<P: Position> TimedSearch<'_, P> {
    /// Returns the first move of the shortest VCF, if one of any length is found within the limits.
    pub fn shortest_vcf(&mut self) -> Option<MoveIndex> {
        let longest = self.position.free_squares() / 2;
        for length in 1..=longest {
            match self.vcf(length) {
                Ok(Some(win)) => return Some(win.mv),
                Ok(None) => {}
                Err(Stopped) => break,
            }
        }
        None
    }

    /// Returns the first move and the eval of a VCF of at most `length`, if the mover has one.
    pub(super) fn vcf(&mut self, length: u16) -> Result<Option<BestMove>, Stopped> {
        if length == 0 {
            return Ok(None);
        }
        let start = self.move_stack.len();
        self.position.forcing_moves(&mut self.move_stack);
        if self.move_stack.len() == start {
            return Ok(None);
        }
        let win = self.vcf_among_listed_moves(start, length);
        self.move_stack.truncate(start);
        win
    }

    /// Tries each of the forcing moves on the stack from `start` on.
    fn vcf_among_listed_moves(
        &mut self,
        start: usize,
        length: u16,
    ) -> Result<Option<BestMove>, Stopped> {
        let key = self.position.key() ^ NO_VCF_KEY;
        if self.table.probe(key).is_some_and(|entry| entry.depth >= length) {
            return Ok(None);
        }

        sort_by_rank(&mut self.move_stack[start..], None);
        for index in start..self.move_stack.len() {
            self.limits.count_node()?;
            let mv = self.move_stack[index].mv;
            if let Some(eval) = self.after(mv, |search| search.vcf_after_threat(length - 1))? {
                return Ok(Some(BestMove { mv, eval }));
            }
        }

        // Only the key and the length of this entry are ever read.
        self.table.store(key, length, SearchWindow::FULL, BestMove { mv: 0, eval: DRAW });
        Ok(None)
    }

    /// Lets the defender block, and returns the attacker's eval if the VCF still succeeds.
    fn vcf_after_threat(&mut self, length: u16) -> Result<Option<Eval>, Stopped> {
        if self.position.wins_at_once() {
            return Ok(None);
        }
        let Some(block) = self.position.must_block() else {
            return Ok(None);
        };
        let win = self.after(block, |search| search.vcf_after_block(length))?;
        match self.position.other_block() {
            // The defender takes whichever block holds, or else loses later.
            Some(other) if win.is_some() => {
                Ok(win.min(self.after(other, |search| search.vcf_after_block(length))?))
            }
            _ => Ok(win),
        }
    }

    /// Returns the attacker's eval, if the attacker now wins or can go on to a VCF.
    fn vcf_after_block(&mut self, length: u16) -> Result<Option<Eval>, Stopped> {
        let marks = self.position.marks();
        if self.position.wins_at_once() {
            return Ok(Some(win_at(marks + 1)));
        }
        if self.position.must_block().is_none() && self.position.wins_in_two() {
            return Ok(Some(win_at(marks + 3)));
        }
        let win = self.vcf(length)?;
        Ok(win.map(|win| win.eval))
    }
}
