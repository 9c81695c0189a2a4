//! Trying an earlier win again. Most of a defender's replies change nothing that matters, so the
//! attacker's moves that won after one reply usually win after the next. The literature calls this
//! *simulation*.
//!
//! A replay is still a sound proof. It tries every defence, as the search does, and skips only the
//! search for the attacker's move.

use super::Prover;
use super::moves::PLIES_IF_UNDEFENDED;
use super::proof_numbers::{ProofNumbers, Side, ZobristMap};
use crate::engine::search::zobrist::key_of;
use crate::engine::search::{MoveIndex, Position, Stopped};

/// A move that has won, and the most marks on the final board after it.
#[derive(Clone, Copy)]
pub(super) struct KnownWin {
    mv: MoveIndex,
    final_marks: u16,
}

/// A cache of the quickest known winning move for each set of the attacker's stones, and for each
/// such set together with the defender's last move. The defender's other stones are left out of the
/// key.
pub(super) type KnownWins = ZobristMap<KnownWin>;

impl Prover<'_, '_> {
    /// Remembers the move with which the attacker wins from this position.
    pub(super) fn remember(&mut self, mv: MoveIndex, final_marks: u16) {
        let win = KnownWin { mv, final_marks };
        for key in self.known_win_keys() {
            let known = self.known_wins.entry(key).or_insert(win);
            if final_marks < known.final_marks {
                *known = win;
            }
        }
    }

    /// Returns the most marks on the final board, if the remembered moves win by threats alone.
    pub(super) fn replay(&mut self) -> Result<Option<u16>, Stopped> {
        self.count_node()?;
        let key = self.position.key();
        if let Some(known) = self.table.get(&key)
            && known.is_solved()
        {
            return Ok(known.win());
        }
        let win = match (self.static_result(), self.side_to_move()) {
            (Some(result), _) => result.win(),
            (None, Side::Attacker) => self.replay_attack()?,
            (None, Side::Defender) => self.replay_defences()?,
        };
        if let Some(final_marks) = win {
            self.table.insert(key, ProofNumbers::proven(final_marks));
        }
        Ok(win)
    }

    pub(super) fn replay_attack(&mut self) -> Result<Option<u16>, Stopped> {
        match self.position.must_block().or_else(|| self.known_winning_move()) {
            Some(mv) => self.after(mv, Self::replay),
            None => Ok(None),
        }
    }

    fn replay_defences(&mut self) -> Result<Option<u16>, Stopped> {
        if !self.is_defender_forced() {
            return Ok(None);
        }
        let start = self.move_stack.len();
        self.list_forced_replies();
        let win = self.replay_listed_defences(start);
        self.move_stack.truncate(start);
        win
    }

    fn replay_listed_defences(&mut self, start: usize) -> Result<Option<u16>, Stopped> {
        let mut slowest = self.position.marks() + PLIES_IF_UNDEFENDED;
        for index in start..self.move_stack.len() {
            let Some(final_marks) = self.after(self.move_stack[index].mv, Self::replay)? else {
                return Ok(None);
            };
            slowest = slowest.max(final_marks);
        }
        Ok(Some(slowest))
    }

    fn known_winning_move(&self) -> Option<MoveIndex> {
        let win = self.known_win_keys().iter().find_map(|key| self.known_wins.get(key))?;
        (self.position.is_free(win.mv) && self.position.is_legal(win.mv)).then_some(win.mv)
    }

    /// Returns this position's two keys in [`KnownWins`], the more specific first.
    fn known_win_keys(&self) -> [u64; 2] {
        let last_reply = self.last_move.map_or(0, |mv| key_of(self.attacker.opponent(), mv));
        [self.attack_key ^ last_reply, self.attack_key]
    }
}
