//! Depth-first proof-number search (df-pn) for a win by threats.
//!
//! Each position has a *proof number* and a *disproof number*, which guess how much work is left to
//! show that the attacker wins or does not. The search always follows the move with the least work
//! left. It stays below a position until one of the numbers reaches a *threshold*, which is the
//! point where another move would be the better one to follow.

use super::numbers::{MoverNumbers, NEVER, ProofNumbers, ProofTable, ProofTurn};
use crate::Mark;
use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::prospects::Threat;
use crate::engine::search::moves::{RankedMove, sort_by_rank};
use crate::engine::search::position::ForcedWin;
use crate::engine::search::zobrist::key_of;
use crate::engine::search::{Move, Position, SearchLimits, Stopped};

/// An attacker's move that ranks this much lower is guessed to need one more position solved.
const RANK_PER_PROOF_NUMBER: i32 = 64;

/// An entry is charged more than its size, so that the table stays within two thirds of the memory
/// even while it is being moved to a larger allocation.
const BYTES_PER_ENTRY: usize = 256;

/// An attacker who is to move wins in this many plies by an open four: the four, a block, the five.
const PLIES_BY_OPEN_FOUR: u16 = 3;
/// A defender who is to move, and does not prevent that open four, loses one ply later.
const PLIES_IF_UNDEFENDED: u16 = PLIES_BY_OPEN_FOUR + 1;

/// One search for one kind of win.
pub(crate) struct Prover<'a, 'net> {
    pub position: &'a mut GomokuPosition<'net>,
    pub limits: SearchLimits,
    attacker: Mark,
    /// The weakest threat that the attacker may play.
    weakest: Threat,
    /// The most marks that the final board may hold.
    horizon: u16,
    table: ProofTable,
    /// The move lists of all the positions on the current path, one after another.
    move_stack: Vec<RankedMove>,
}

/// What the numbers of a position's moves come to. The mover succeeds by any one move, and fails
/// only if all of them fail.
struct MoveSummary {
    /// The move with the least work left to succeed.
    easiest_move: Move,
    /// The position's own numbers.
    numbers: MoverNumbers,
    /// The work left to succeed by the second easiest move.
    runner_up: u32,
    /// How many moves, besides one, have not failed yet.
    other_open_moves: u32,
    /// If the win is proven, the most marks on the final board.
    final_marks: u16,
}

impl<'a, 'net> Prover<'a, 'net> {
    pub fn new(
        position: &'a mut GomokuPosition<'net>,
        attacker: Mark,
        weakest: Threat,
        horizon: u16,
        limits: SearchLimits,
    ) -> Self {
        let table = ProofTable::default();
        Self { position, limits, attacker, weakest, horizon, table, move_stack: Vec::new() }
    }

    /// Returns the attacker's win, or `None` if there is no win of this kind.
    pub fn find_win(&mut self) -> Result<Option<ForcedWin>, Stopped> {
        let numbers = self.explore(ProofNumbers::UNLIMITED)?;
        if !numbers.is_proven() {
            return Ok(None);
        }
        Ok(Some(ForcedWin { final_marks: numbers.final_marks, line: self.line() }))
    }

    /// Returns the attacker's quickest move, or the defender's most stubborn, in a proven position.
    pub fn next_move(&mut self) -> Option<Move> {
        let start = self.move_stack.len();
        self.verdict_or_list_moves();
        let mut proven = Vec::new();
        for listed in self.move_stack.split_off(start) {
            if let Some(numbers) = self.numbers_after(listed.mv)
                && numbers.is_proven()
            {
                proven.push((numbers.final_marks, listed.mv));
            }
        }
        let chosen = match self.turn() {
            ProofTurn::Attacker => proven.iter().min(),
            ProofTurn::Defender => proven.iter().max(),
        };
        match chosen {
            Some(&(_, mv)) => Some(mv),
            None => self.most_pressing_move(),
        }
    }

    /// Returns the obvious move in the last plies of a win, which the search never has to visit.
    fn most_pressing_move(&self) -> Option<Move> {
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

    /// Returns the moves from a proven position to the end of the game.
    fn line(&mut self) -> Vec<Move> {
        let mut line = Vec::new();
        while self.position.final_eval().is_none()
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

    fn turn(&self) -> ProofTurn {
        if self.position.to_move() == self.attacker {
            ProofTurn::Attacker
        } else {
            ProofTurn::Defender
        }
    }

    /// Returns the numbers of the position after a move, if that position has been searched.
    fn numbers_after(&self, mv: Move) -> Option<ProofNumbers> {
        let key = self.position.key() ^ key_of(self.position.to_move(), mv);
        self.table.get(&key).copied()
    }

    /// Returns the verdict on a game that `winner` wins in so many plies.
    fn won_by(&self, winner: Mark, plies: u16) -> ProofNumbers {
        let final_marks = self.position.marks() + plies;
        if winner == self.attacker && final_marks <= self.horizon {
            ProofNumbers::proven(final_marks)
        } else {
            ProofNumbers::DISPROVEN
        }
    }

    /// Returns the verdict if the position needs no search. Otherwise this pushes the moves that
    /// matter onto the stack, the highest ranked first.
    fn verdict_or_list_moves(&mut self) -> Option<ProofNumbers> {
        let mover = self.position.to_move();
        let turn = self.turn();
        if self.position.final_eval().is_some() {
            return Some(ProofNumbers::DISPROVEN);
        }
        if self.position.wins_at_once() {
            return Some(self.won_by(mover, 1));
        }
        if self.position.is_beyond_blocking() {
            return Some(self.won_by(mover.opponent(), 2));
        }
        let fewest_plies = match turn {
            ProofTurn::Attacker => PLIES_BY_OPEN_FOUR,
            ProofTurn::Defender => PLIES_IF_UNDEFENDED,
        };
        if self.position.marks() + fewest_plies > self.horizon {
            return Some(ProofNumbers::DISPROVEN);
        }

        let start = self.move_stack.len();
        if self.position.must_block().is_some() {
            self.position.list_blocks(&mut self.move_stack);
        } else if turn == ProofTurn::Attacker {
            if self.position.wins_in_two() && self.defender_has_room() {
                return Some(self.won_by(self.attacker, PLIES_BY_OPEN_FOUR));
            }
            self.list_attacks();
        } else if self.position.is_threatened() {
            self.list_defences();
            if self.move_stack.len() == start {
                return Some(self.won_by(self.attacker, PLIES_IF_UNDEFENDED));
            }
        }

        // With no threat to make or to answer, the attack has run out.
        if self.move_stack.len() == start {
            return Some(ProofNumbers::DISPROVEN);
        }
        self.position.rank_by_net(&mut self.move_stack[start..]);
        sort_by_rank(&mut self.move_stack[start..], None);
        None
    }

    /// A defender who runs out of legal moves has drawn, so an open four is a sure win only against
    /// one who cannot.
    fn defender_has_room(&self) -> bool {
        self.position.has_room_to_move(self.attacker.opponent())
    }

    fn list_defences(&mut self) {
        if self.defender_has_room() {
            self.position.defences(&mut self.move_stack);
            return;
        }
        for mv in self.position.legal_moves() {
            self.move_stack.push(RankedMove::unranked(mv));
        }
    }

    /// Lists the attacker's threats. An attacker who is threatened must defend with the same move.
    fn list_attacks(&mut self) {
        let position = &*self.position;
        if !position.is_threatened() {
            for mv in position.making_at_least(&[self.attacker], self.weakest).iter() {
                position.list_if_legal(mv, &mut self.move_stack);
            }
            return;
        }
        let start = self.move_stack.len();
        position.defences(&mut self.move_stack);
        for index in (start..self.move_stack.len()).rev() {
            let defence = self.move_stack[index].mv;
            if position.prospect(self.attacker, defence).threat < self.weakest {
                self.move_stack.swap_remove(index);
            }
        }
    }

    /// Works on the position until it is solved, or one of its numbers reaches its threshold.
    fn explore(&mut self, thresholds: ProofNumbers) -> Result<ProofNumbers, Stopped> {
        self.limits.count_node()?;
        if self.table.len() >= self.limits.memory() / BYTES_PER_ENTRY {
            return Err(Stopped);
        }
        let start = self.move_stack.len();
        let numbers = match self.verdict_or_list_moves() {
            Some(verdict) => Ok(verdict),
            None => self.explore_listed_moves(start, thresholds),
        };
        self.move_stack.truncate(start);
        let numbers = numbers?;
        self.table.insert(self.position.key(), numbers);
        Ok(numbers)
    }

    /// Explores the easiest of the moves on the stack from `start` on, again and again.
    fn explore_listed_moves(
        &mut self,
        start: usize,
        thresholds: ProofNumbers,
    ) -> Result<ProofNumbers, Stopped> {
        let turn = self.turn();
        let thresholds = thresholds.for_mover(turn);
        loop {
            let summary = self.summarize(&self.move_stack[start..]);
            if summary.numbers.to_succeed >= thresholds.to_succeed
                || summary.numbers.to_fail >= thresholds.to_fail
            {
                let mut numbers = ProofNumbers::from_mover(turn, summary.numbers);
                numbers.final_marks = summary.final_marks;
                return Ok(numbers);
            }

            // Going a quarter past the runner-up saves switching back and forth between two moves.
            let past_runner_up = summary.runner_up + summary.runner_up / 4 + 1;
            let next_thresholds = MoverNumbers {
                to_succeed: thresholds.to_succeed.min(past_runner_up),
                to_fail: thresholds.to_fail - summary.other_open_moves,
            };
            self.position.play(summary.easiest_move);
            let explored = self.explore(ProofNumbers::from_mover(turn, next_thresholds));
            self.position.undo(summary.easiest_move);
            explored?;
        }
    }

    /// Combines the numbers of a position's moves, which are sorted by rank.
    fn summarize(&self, moves: &[RankedMove]) -> MoveSummary {
        let turn = self.turn();
        let mut easiest_move = moves[0].mv;
        let mut to_succeed = NEVER;
        let mut runner_up = NEVER;
        let mut hardest_to_fail = 0;
        let mut open_moves: u32 = 0;
        let mut final_marks = match turn {
            ProofTurn::Attacker => u16::MAX,
            ProofTurn::Defender => self.position.marks() + PLIES_IF_UNDEFENDED,
        };

        for listed in moves {
            let guess = first_guess(turn, moves[0].rank - listed.rank);
            let numbers = self.numbers_after(listed.mv).unwrap_or(guess);
            let for_mover = numbers.for_mover(turn);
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
                final_marks = match turn {
                    ProofTurn::Attacker => final_marks.min(numbers.final_marks),
                    ProofTurn::Defender => final_marks.max(numbers.final_marks),
                };
            }
        }

        // The textbook adds up the work to fail. Here the same stones are reached in many orders
        // and would be counted many times, so each move but the hardest counts as one.
        let other_open_moves = open_moves.saturating_sub(1);
        let to_fail = if hardest_to_fail == NEVER {
            NEVER
        } else {
            (hardest_to_fail + other_open_moves).min(NEVER - 1)
        };
        let numbers = MoverNumbers { to_succeed, to_fail };
        MoveSummary { easiest_move, numbers, runner_up, other_open_moves, final_marks }
    }
}

/// Returns the numbers of a move that has not been searched, and ranks `rank_gap` below the first.
/// An attack is guessed to have two defences to refute, and more the lower it ranks.
fn first_guess(turn: ProofTurn, rank_gap: i32) -> ProofNumbers {
    let proof = match turn {
        ProofTurn::Attacker => 2 + (rank_gap / RANK_PER_PROOF_NUMBER) as u32,
        ProofTurn::Defender => 1,
    };
    ProofNumbers { proof, disproof: 1, final_marks: 0 }
}
