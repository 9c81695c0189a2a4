//! The exact solver: alpha-beta in its negamax form, with no estimates. Whatever it reports is
//! proven, because it skips no move that could matter.
//!
//! The solver looks as far as a *horizon*, which is a number of marks on the board. A game that is
//! still open there counts as a draw. A win or a loss is therefore proven at any horizon, and a
//! draw only at a horizon that every game ends by.

pub(super) mod proofs;
pub(super) mod traps;

use std::collections::HashMap;

use super::eval::win_at;
use super::moves::{RankedMove, natural_order, sort_by_rank};
use super::transposition::{BestMove, TranspositionTable};
use super::window::SearchWindow;
use super::{DRAW, Eval, MoveIndex, Position, SearchLimits, Stopped, decided_at};
use proofs::{MoveProof, Proofs};

/// With this many free squares or fewer, the solver goes straight to the end of the game.
const SOLVABLE: u16 = 16;

/// Returns the solver's part of `limits`. The less likely the solver is to finish, the more of the
/// budget is kept for the other searches.
pub(crate) fn limits_for_solver<P: Position>(position: &P, limits: &SearchLimits) -> SearchLimits {
    let free_squares = position.free_squares();
    if free_squares <= SOLVABLE {
        limits.remaining()
    } else if free_squares <= P::NEARLY_SOLVABLE {
        limits.eighths(4)
    } else {
        limits.eighths(1)
    }
}

/// When the solver may stop before it reaches its limits.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Until {
    BestMoveIsKnown,
    EveryMoveIsKnown,
    /// Every win and loss is known that ends with at most this many marks on the board.
    Horizon(u16),
}

pub(crate) struct Solver<'a, P> {
    pub position: &'a mut P,
    pub limits: SearchLimits,
    table: TranspositionTable,
    /// The move lists of all the positions on the current path, one after another.
    move_stack: Vec<RankedMove>,
    horizon: u16,
    /// The horizon at which the board is full, so every game has ended.
    final_horizon: u16,
}

impl<'a, P: Position> Solver<'a, P> {
    pub fn new(position: &'a mut P, limits: SearchLimits) -> Self {
        let table = TranspositionTable::new(position.free_squares(), &limits);
        let final_horizon = position.marks() + position.free_squares();
        let horizon = final_horizon;
        Self { position, limits, table, move_stack: Vec::new(), horizon, final_horizon }
    }

    /// Proves as much as the limits allow.
    pub fn prove(&mut self, until: Until) -> Proofs {
        self.prove_moves(&self.position.legal_moves(), until)
    }

    /// Works as [`prove`](Self::prove) does, but on these moves alone.
    pub fn prove_moves(&mut self, moves: &[MoveIndex], until: Until) -> Proofs {
        let moves = moves.iter().map(|&mv| MoveProof { mv, eval: None }).collect();
        let unproven = Proofs { moves, searched_to: self.position.marks() };
        self.resume(unproven, until)
    }

    /// Resumes from earlier proofs, by iterative deepening: the horizon moves out a ply at a time.
    pub fn resume(&mut self, mut proofs: Proofs, until: Until) -> Proofs {
        let last = match until {
            Until::Horizon(horizon) => horizon.min(self.final_horizon),
            Until::BestMoveIsKnown | Until::EveryMoveIsKnown => self.final_horizon,
        };
        let mut first = proofs.searched_to + 1;
        if self.position.free_squares() <= SOLVABLE {
            first = first.max(last);
        }

        let symmetric_moves = self.position.symmetric_moves();
        for horizon in first..=last {
            if self.prove_to(horizon, &symmetric_moves, &mut proofs).is_err()
                || proofs.is_complete()
            {
                break;
            }
            let best_is_known = proofs.exact_eval().is_some() || proofs.candidates().len() == 1;
            if until == Until::BestMoveIsKnown && best_is_known {
                break;
            }
        }
        proofs
    }

    /// Returns every move that keeps the position's eval, searching to the end of the game.
    pub fn best_moves(&mut self) -> Result<Vec<MoveIndex>, Stopped> {
        self.horizon = self.final_horizon;
        let mut moves = Vec::new();
        for mv in self.position.legal_moves() {
            let eval = self.search_move(mv, SearchWindow::FULL)?;
            moves.push(MoveProof { mv, eval: Some(eval) });
        }
        let proofs = Proofs { moves, searched_to: self.final_horizon };
        Ok(proofs.candidates())
    }

    /// Returns best play to the end of the game, beginning with one of `first_moves`. Those must
    /// all be proven to have this `eval`. Ties between equal moves are broken by [`natural_order`],
    /// which prefers a block.
    pub fn line(
        &mut self,
        eval: Eval,
        first_moves: &[MoveIndex],
    ) -> Result<Vec<MoveIndex>, Stopped> {
        self.horizon = decided_at(eval).unwrap_or(self.final_horizon);
        let mut moves = natural_order(self.position).into_iter();
        let first = moves.find(|mv| first_moves.contains(mv)).ok_or(Stopped)?;
        let mut line = vec![first];
        self.after(first, |solver| solver.extend_line(-eval, &mut line))?;
        Ok(line)
    }

    /// Runs `visit` with `mv` on the board.
    pub fn after<T>(&mut self, mv: MoveIndex, visit: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(mv);
        let result = visit(self);
        self.position.undo(mv);
        result
    }

    /// Searches each move that is still unproven as far as `horizon`, unless it is symmetric to an
    /// earlier move.
    fn prove_to(
        &mut self,
        horizon: u16,
        symmetric_moves: &HashMap<MoveIndex, MoveIndex>,
        proofs: &mut Proofs,
    ) -> Result<(), Stopped> {
        self.horizon = horizon;
        for index in 0..proofs.moves.len() {
            let MoveProof { mv, eval: None } = proofs.moves[index] else {
                continue;
            };
            if let Some(&equivalent) = symmetric_moves.get(&mv) {
                proofs.moves[index].eval = proofs.eval_of(equivalent);
                continue;
            }
            let eval = self.search_move(mv, SearchWindow::FULL)?;
            if eval != DRAW || horizon == self.final_horizon {
                proofs.moves[index].eval = Some(eval);
            }
        }
        proofs.searched_to = horizon;
        Ok(())
    }

    /// Appends best play from the current position, which is proven to be worth `eval`.
    fn extend_line(&mut self, eval: Eval, line: &mut Vec<MoveIndex>) -> Result<(), Stopped> {
        if self.position.terminal_eval().is_some() {
            return Ok(());
        }
        for mv in natural_order(self.position) {
            if self.search_move(mv, SearchWindow::null(eval - 1))? >= eval {
                line.push(mv);
                return self.after(mv, |solver| solver.extend_line(-eval, line));
            }
        }
        Err(Stopped)
    }

    /// Returns what a move is worth to the player who makes it.
    fn search_move(&mut self, mv: MoveIndex, window: SearchWindow) -> Result<Eval, Stopped> {
        let for_opponent = self.after(mv, |solver| solver.negamax(window.flipped()))?;
        Ok(-for_opponent)
    }

    /// Returns what the position is worth to the player to move.
    fn negamax(&mut self, mut window: SearchWindow) -> Result<Eval, Stopped> {
        self.limits.count_node()?;
        if let Some(eval) = self.position.terminal_eval() {
            return Ok(eval);
        }
        let marks = self.position.marks();
        let plies = self.horizon - marks;
        if plies == 0 {
            return Ok(DRAW);
        }
        if self.position.wins_at_once() {
            return Ok(win_at(marks + 1));
        }

        // Mate distance pruning: the eval lies between the quickest loss and the quickest win that
        // are still possible, and that may be enough to settle the position.
        let mover = self.position.to_move();
        let may_win = self.position.may_win(mover, plies);
        let may_lose = self.position.may_win(mover.opponent(), plies);
        let at_most = if may_win { win_at(marks + 2) } else { DRAW };
        let at_least = if may_lose { -win_at(marks + 1) } else { DRAW };
        if at_most <= window.alpha || at_least == at_most {
            return Ok(at_most);
        }
        if at_least >= window.beta {
            return Ok(at_least);
        }
        window.alpha = window.alpha.max(at_least);
        window.beta = window.beta.min(at_most);

        // An entry's eval is valid only for the horizon that it was searched to. From any other
        // entry, only the best move is used, for move ordering.
        let key = self.position.key();
        let entry = self.table.probe(key);
        if let Some(entry) = entry
            && entry.depth == plies
            && let Some(eval) = entry.cutoff(window)
        {
            return Ok(eval);
        }

        let start = self.move_stack.len();
        self.position.relevant_moves(plies, &mut self.move_stack);
        sort_by_rank(&mut self.move_stack[start..], entry.map(|entry| entry.best_move));
        let best = self.search_listed_moves(start, window);
        self.move_stack.truncate(start);
        let best = best?;
        self.table.store(key, plies, window, best);
        Ok(best.eval)
    }

    /// Returns the best of the moves on the stack from `start` on.
    fn search_listed_moves(
        &mut self,
        start: usize,
        mut window: SearchWindow,
    ) -> Result<BestMove, Stopped> {
        let mut best = BestMove::NONE_YET;
        for index in start..self.move_stack.len() {
            let mv = self.move_stack[index].mv;
            let eval = self.search_move(mv, window)?;
            if eval > best.eval {
                best = BestMove { mv, eval };
                window.alpha = window.alpha.max(eval);
                if eval >= window.beta {
                    break;
                }
            }
        }
        Ok(best)
    }
}
