//! Proving long wins where five in a row wins.
//!
//! The *attacker* tries only a few moves: fours, perhaps open threes, and perhaps the *quiet* moves
//! that the net ranks highest. The *defender* tries every reply that does not lose at once. That is
//! a handful after a threat, and every legal move after a quiet one. A win can thus be proven
//! dozens of plies ahead, but finding none proves nothing.
//!
//! [`schedule`] chooses which searches to try. A [`Prover`] carries out one of them:
//!
//! - [`moves`] lists what each side may play;
//! - [`search`] decides where to look next, by the [`proof_numbers`];
//! - [`replay`] saves a search where an earlier win works again;
//! - [`line`](mod@line) extracts the principal variation of a proof.

mod line;
mod moves;
mod proof_numbers;
mod replay;
mod schedule;
mod search;
#[cfg(test)]
mod tests;

use super::gomoku::GomokuPosition;
use super::moves::RankedMove;
use super::zobrist::{EMPTY_KEY, key_of};
use super::{ForcedWin, MoveIndex, Position, SearchLimits, Stopped};
use crate::Mark;
pub(super) use moves::Attacks;
use proof_numbers::{ProofNumbers, Side, ZobristMap};
use replay::KnownWins;
pub(super) use schedule::{BY_THREATS, WITH_QUIET_MOVES, prove};

/// The memory that is budgeted for a table entry. It exceeds the entry's size, so that the hash map
/// stays within two thirds of the memory limit even while it is reallocating.
const BYTES_PER_ENTRY: usize = 128;

/// One search for one kind of win.
pub(crate) struct Prover<'a, 'net> {
    pub position: &'a mut GomokuPosition<'net>,
    pub limits: SearchLimits,
    attacker: Mark,
    attacks: Attacks,
    /// The most marks that the final board may hold.
    horizon: u16,
    /// The transposition table: the proof and disproof numbers of every position searched.
    table: ZobristMap<ProofNumbers>,
    known_wins: KnownWins,
    /// The move lists of all the positions on the current path, one after another.
    move_stack: Vec<RankedMove>,
    /// The hash of the attacker's moves on the current path.
    attack_key: u64,
    last_move: Option<MoveIndex>,
}

impl<'a, 'net> Prover<'a, 'net> {
    pub fn new(
        position: &'a mut GomokuPosition<'net>,
        attacker: Mark,
        attacks: Attacks,
        horizon: u16,
        limits: SearchLimits,
    ) -> Self {
        Self {
            position,
            limits,
            attacker,
            attacks,
            horizon,
            table: ZobristMap::default(),
            known_wins: KnownWins::default(),
            move_stack: Vec::new(),
            attack_key: EMPTY_KEY,
            last_move: None,
        }
    }

    /// Returns the attacker's win, or `None` if there is no win of this kind.
    pub fn find_win(&mut self) -> Result<Option<ForcedWin>, Stopped> {
        let win = self.explore(ProofNumbers::UNLIMITED)?.win();
        Ok(win.map(|final_marks| ForcedWin { final_marks, line: self.line() }))
    }

    fn side_to_move(&self) -> Side {
        if self.position.to_move() == self.attacker { Side::Attacker } else { Side::Defender }
    }

    /// Returns the numbers of the position after a move, if that position has been searched.
    fn numbers_after(&self, mv: MoveIndex) -> Option<ProofNumbers> {
        let key = self.position.key() ^ key_of(self.position.to_move(), mv);
        self.table.get(&key).copied()
    }

    /// Runs `visit` with `mv` on the board.
    fn after<T>(&mut self, mv: MoveIndex, visit: impl FnOnce(&mut Self) -> T) -> T {
        let attack_key = self.attack_key;
        if self.side_to_move() == Side::Attacker {
            self.attack_key ^= key_of(self.attacker, mv);
        }
        let last_move = self.last_move.replace(mv);
        self.position.play(mv);
        let result = visit(self);
        self.position.undo(mv);
        self.last_move = last_move;
        self.attack_key = attack_key;
        result
    }

    /// Counts a node, or fails if the time, node or memory limit has been reached.
    fn count_node(&mut self) -> Result<(), Stopped> {
        if self.table.len() + self.known_wins.len() >= self.limits.memory() / BYTES_PER_ENTRY {
            return Err(Stopped);
        }
        self.limits.count_node()
    }
}
