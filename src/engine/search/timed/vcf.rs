//! Wins by an unbroken run of moves that each have to be blocked.

use crate::engine::search::position::order;
use crate::engine::search::transposition::Window;
use crate::engine::search::{Move, Position, Score, Search, Stopped, win_at};

/// Keeps table entries about runs apart from those about scores.
const RUN_KEY: u64 = 0x5bd1_e995_5bd1_e995;

impl<P: Position> Search<'_, P> {
    /// The first move of the shortest such win, however long.
    pub fn winning_run(&mut self) -> Option<Move> {
        let longest = self.position.free() / 2;
        let found = (1..=longest).find_map(|length| self.run(length).transpose())?;
        found.ok().map(|(_, first)| first)
    }

    /// A win by at most `length` forcing moves, and its first move.
    pub(super) fn run(&mut self, length: u16) -> Result<Option<(Score, Move)>, Stopped> {
        if length == 0 {
            return Ok(None);
        }
        let start = self.moves.len();
        self.position.forcing_moves(&mut self.moves);
        if self.moves.len() == start {
            return Ok(None);
        }
        let key = self.position.key() ^ RUN_KEY;
        let is_refuted = self.table.get(key).is_some_and(|entry| entry.depth >= length);
        let found = if is_refuted { Ok(None) } else { self.run_from_listed(start, length) };
        self.moves.truncate(start);
        if !is_refuted && matches!(found, Ok(None)) {
            self.table.put(key, length, Window::FULL, 0, 0);
        }
        found
    }

    fn run_from_listed(
        &mut self,
        start: usize,
        length: u16,
    ) -> Result<Option<(Score, Move)>, Stopped> {
        order(&mut self.moves[start..], None);
        for index in start..self.moves.len() {
            self.clock.tick()?;
            let mv = self.moves[index].mv;
            if let Some(score) = self.after(mv, |search| search.run_after_block(length - 1))? {
                return Ok(Some((score, mv)));
            }
        }
        Ok(None)
    }

    /// Lets the defender block, and returns the attacker's score if the run still wins.
    fn run_after_block(&mut self, length: u16) -> Result<Option<Score>, Stopped> {
        let block = self.position.must_block().filter(|_| !self.position.wins_at_once());
        let Some(block) = block else { return Ok(None) };
        self.after(block, |search| {
            if search.position.wins_at_once() {
                return Ok(Some(win_at(search.position.marks() + 1)));
            }
            if search.position.must_block().is_none() && search.position.wins_in_two() {
                return Ok(Some(win_at(search.position.marks() + 3)));
            }
            Ok(search.run(length)?.map(|(score, _)| score))
        })
    }
}
