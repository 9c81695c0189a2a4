//! Depth-first proof-number search (df-pn) for a forced win.
//!
//! Each position has a *proof number* and a *disproof number*, which guess how much work is left to
//! show that the attacker wins or does not. The search always follows the move with the least work
//! left. It stays below a position until one of the numbers reaches a *threshold*, which is the
//! point where another move would be the better one to follow.

use super::Prover;
use super::moves::PLIES_IF_UNDEFENDED;
use super::proof_numbers::{INFINITE, MoverNumbers, ProofNumbers, Side};
use crate::engine::search::gomoku::threat_table::Threat;
use crate::engine::search::moves::RankedMove;
use crate::engine::search::{MoveIndex, Position, Stopped};

/// An attacker's move that ranks this much lower is guessed to need one more position solved.
const RANK_PER_PROOF_NUMBER: i32 = 64;
/// A quiet move is guessed to need this many more positions solved than a threat.
const WORK_OF_A_QUIET_MOVE: u32 = 4;

/// Only this many unsolved defences are worked on at a time. If an attack fails, it nearly always
/// fails to one of the first.
const DEFENCES_IN_FOCUS: u32 = 3;
/// Most of the remaining defences will be refuted by a replay, so this many of them count as one.
const WAITING_DEFENCES_PER_MOVE: usize = 64;

/// The combined proof and disproof numbers of a position's moves. The mover succeeds by any one
/// move, and fails only if all of them fail.
struct MoveSummary {
    /// The move with the least work left to succeed.
    easiest_move: MoveIndex,
    /// The position's own numbers.
    numbers: MoverNumbers,
    /// The work left to succeed by the second easiest move.
    runner_up: u32,
    /// How many moves, besides one, have not failed yet.
    other_open_moves: u32,
    /// If the win is proven, the most marks on the final board.
    final_marks: u16,
}

impl Prover<'_, '_> {
    /// Works on the position until it is solved, or one of its numbers reaches its threshold.
    pub(super) fn explore(&mut self, thresholds: ProofNumbers) -> Result<ProofNumbers, Stopped> {
        self.count_node()?;
        let numbers = match self.static_result() {
            Some(result) => result,
            None => self.explore_undecided(thresholds)?,
        };
        self.table.insert(self.position.key(), numbers);
        Ok(numbers)
    }

    /// Explores a position that has no [static result](Self::static_result). On the attacker's
    /// first visit, a replay of an earlier win may spare the search.
    fn explore_undecided(&mut self, thresholds: ProofNumbers) -> Result<ProofNumbers, Stopped> {
        let is_new_attack =
            self.side_to_move() == Side::Attacker && !self.table.contains_key(&self.position.key());
        if is_new_attack && let Some(final_marks) = self.replay_attack()? {
            return Ok(ProofNumbers::proven(final_marks));
        }

        let start = self.move_stack.len();
        let numbers = match self.list_moves() {
            Some(result) => Ok(result),
            None => self.explore_listed_moves(start, thresholds),
        };
        self.move_stack.truncate(start);
        numbers
    }

    /// Explores the easiest of the moves on the stack from `start` on, again and again.
    fn explore_listed_moves(
        &mut self,
        start: usize,
        thresholds: ProofNumbers,
    ) -> Result<ProofNumbers, Stopped> {
        let side = self.side_to_move();
        let thresholds = thresholds.for_mover(side);
        loop {
            let summary = self.summarize(&self.move_stack[start..]);
            if summary.numbers.to_succeed >= thresholds.to_succeed
                || summary.numbers.to_fail >= thresholds.to_fail
            {
                let mut numbers = ProofNumbers::from_mover(side, summary.numbers);
                numbers.final_marks = summary.final_marks;
                if side == Side::Attacker && numbers.is_proven() {
                    self.remember(summary.easiest_move, numbers.final_marks);
                }
                return Ok(numbers);
            }

            // The 1 + epsilon trick: a threshold 25% above the runner-up avoids switching back and
            // forth between two moves.
            let past_runner_up = summary.runner_up + summary.runner_up / 4 + 1;
            let next_thresholds = MoverNumbers {
                to_succeed: thresholds.to_succeed.min(past_runner_up),
                to_fail: thresholds.to_fail - summary.other_open_moves,
            };
            let next_thresholds = ProofNumbers::from_mover(side, next_thresholds);
            self.after(summary.easiest_move, |prover| prover.explore(next_thresholds))?;
        }
    }

    /// Combines the numbers of a position's moves, which are in the order in which to try them.
    fn summarize(&self, moves: &[RankedMove]) -> MoveSummary {
        let side = self.side_to_move();
        let mut easiest_move = moves[0].mv;
        let mut to_succeed = INFINITE;
        let mut runner_up = INFINITE;
        let mut hardest_to_fail = 0;
        let mut open_moves: u32 = 0;
        let mut final_marks = match side {
            Side::Attacker => u16::MAX,
            Side::Defender => self.position.marks() + PLIES_IF_UNDEFENDED,
        };

        for (place, listed) in moves.iter().enumerate() {
            if side == Side::Defender && open_moves == DEFENCES_IN_FOCUS {
                open_moves += (moves.len() - place).div_ceil(WAITING_DEFENCES_PER_MOVE) as u32;
                break;
            }
            let numbers = self
                .numbers_after(listed.mv)
                .unwrap_or_else(|| self.initial_numbers(moves[0], *listed));
            let for_mover = numbers.for_mover(side);
            if for_mover.to_succeed < to_succeed {
                runner_up = to_succeed;
                to_succeed = for_mover.to_succeed;
                easiest_move = listed.mv;
            } else {
                runner_up = runner_up.min(for_mover.to_succeed);
            }
            if for_mover.to_fail > 0 {
                open_moves += 1;
                hardest_to_fail = hardest_to_fail.max(for_mover.to_fail);
            }
            if numbers.is_proven() {
                final_marks = match side {
                    Side::Attacker => final_marks.min(numbers.final_marks),
                    Side::Defender => final_marks.max(numbers.final_marks),
                };
            }
        }

        // Standard proof-number search sums the work to fail. Transpositions are so common here
        // that a sum would count positions many times, so each move but the hardest counts as one.
        let other_open_moves = open_moves.saturating_sub(1);
        let to_fail = if hardest_to_fail == INFINITE {
            INFINITE
        } else {
            (hardest_to_fail + other_open_moves).min(INFINITE - 1)
        };
        let numbers = MoverNumbers { to_succeed, to_fail };
        MoveSummary { easiest_move, numbers, runner_up, other_open_moves, final_marks }
    }

    /// Returns the numbers of a move that has not been searched. An attack is guessed to have two
    /// defences to refute, and more the further it ranks below the first.
    fn initial_numbers(&self, first: RankedMove, listed: RankedMove) -> ProofNumbers {
        let mut proof = 1;
        if self.side_to_move() == Side::Attacker {
            proof = 2 + ((first.rank - listed.rank) / RANK_PER_PROOF_NUMBER) as u32;
            if self.threat_on(listed.mv) < Threat::OpenThree {
                proof += WORK_OF_A_QUIET_MOVE;
            }
        }
        ProofNumbers { proof, disproof: 1, final_marks: 0 }
    }
}
