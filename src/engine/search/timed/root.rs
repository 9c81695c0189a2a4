//! The top of the timed search. The *root moves* are the ones to choose from. They are searched by
//! *iterative deepening*, one ply deeper each time, so that a best move is at hand whenever the
//! search has to stop. `lines` is always the number of best moves that are to get an exact eval.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::depth::{PLY, root_reduction};
use super::{SearchSettings, TimedSearch};
use crate::Mark;
use crate::engine::search::eval::{INFINITY, is_decisive};
use crate::engine::search::moves::RankedMove;
use crate::engine::search::window::SearchWindow;
use crate::engine::search::{
    DRAW, Eval, MoveIndex, Position, SearchLimits, Stopped, TranspositionTable, decided_at,
};

/// The root searches this many times as many moves as any other position.
const ROOT_BREADTH_FACTOR: usize = 2;

/// An aspiration window that proves too narrow is widened by this factor.
const ASPIRATION_GROWTH: Eval = 3;

/// A shallow search sizes its transposition table as if the position had at most this many free
/// squares for each ply of depth.
const TABLE_SQUARES_PER_PLY: u16 = 3;

/// One of the moves to choose from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RootMove {
    pub mv: MoveIndex,
    /// The eval is up to date only for as many of the best moves as were asked for.
    pub eval: Option<Eval>,
    /// The reply that was expected when the move got its eval. The table may have lost it since.
    reply: Option<MoveIndex>,
    /// The random noise that is added to this move's eval.
    noise: Eval,
}

/// Whether iterative deepening should continue after an iteration.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deepening {
    /// A deeper search may find more.
    CanGoOn,
    /// The search is as deep as its settings allow, or has seen the end of the game.
    Finished,
}

impl<P: Position> TimedSearch<'_, P> {
    /// Returns the best of `allowed` that a whole search finds, or `None` if that list is empty.
    pub fn choose(
        position: &mut P,
        settings: SearchSettings,
        allowed: &[MoveIndex],
        limits: SearchLimits,
        rng: &mut impl Rng,
    ) -> Option<MoveIndex> {
        let squares = position.free_squares().min(settings.plies * TABLE_SQUARES_PER_PLY);
        let table = TranspositionTable::new(squares, &limits);
        let mut search = TimedSearch::new(position, settings, &table, limits);
        search.set_root_moves(allowed, 1, rng);
        if search.root_moves.len() > 1 {
            search.deepen_fully();
        }
        search.best_move()
    }

    /// Takes the highest-ranked of `allowed` as the root moves, and at least `lines` of them if
    /// there are that many. Moves of equal rank are shuffled, so that games vary.
    pub fn set_root_moves(&mut self, allowed: &[MoveIndex], lines: usize, rng: &mut impl Rng) {
        let mut moves = Vec::new();
        self.position.promising_moves(&mut moves);
        moves.retain(|listed| allowed.contains(&listed.mv));
        if moves.len() < lines {
            for &mv in allowed {
                if moves.iter().all(|listed| listed.mv != mv) {
                    moves.push(RankedMove { mv, rank: -i32::MAX });
                }
            }
        }
        moves.shuffle(rng);
        moves.sort_by_key(|listed| -listed.rank);
        let breadth = self.tuning.max_moves.saturating_mul(ROOT_BREADTH_FACTOR);
        moves.truncate(breadth.max(lines));

        self.completed_plies = 0;
        self.root_moves.clear();
        for listed in moves {
            let noise = rng.random_range(0..=self.settings.noise);
            self.root_moves.push(RootMove { mv: listed.mv, eval: None, reply: None, noise });
        }
    }

    /// Returns the best move so far.
    pub fn best_move(&self) -> Option<MoveIndex> {
        self.root_moves.first().map(|root| root.mv)
    }

    /// Looks for the one best move until the search is finished or stopped.
    pub fn deepen_fully(&mut self) {
        while let Ok(Deepening::CanGoOn) = self.deepen(1) {}
    }

    /// Searches one ply deeper. Each better move is brought forward as soon as it is found, so that
    /// an iteration which is cut short still counts.
    pub fn deepen(&mut self, lines: usize) -> Result<Deepening, Stopped> {
        let depth = self.completed_plies * PLY;
        let earlier_best: Vec<RootMove> = self.root_moves.iter().take(lines).copied().collect();

        for index in 0..self.root_moves.len() {
            let root = self.root_moves[index];
            // Once there are enough lines, a move matters only if it beats the last of them.
            let last_line = self.root_moves[..index].get(lines - 1);
            let to_beat = last_line.and_then(|line| line.eval);
            let searched = match to_beat {
                Some(to_beat) => self.search_challenger(index, depth, to_beat),
                None => self.search_with_aspiration(root, depth),
            };
            if searched.is_err() && to_beat.is_none() {
                // Only some lines have an eval from this depth, and evals from two depths cannot be
                // ranked together.
                self.root_moves[..earlier_best.len()].copy_from_slice(&earlier_best);
            }

            let mut eval = searched?;
            if !is_decisive(eval) {
                eval += root.noise;
            }
            if to_beat.is_none_or(|to_beat| eval > to_beat) {
                self.promote(index, eval, lines);
            }
        }

        self.completed_plies += 1;
        let most_plies = self.settings.plies.min(self.position.free_squares());
        if self.completed_plies >= most_plies || self.has_seen_the_end_of(lines) {
            Ok(Deepening::Finished)
        } else {
            Ok(Deepening::CanGoOn)
        }
    }

    /// Returns who wins, if the best move's eval is a win or a loss. The search skips moves, so
    /// that is no proof.
    pub fn likely_winner(&self) -> Option<Mark> {
        let eval = self.root_moves.first()?.eval?;
        let mover = self.position.to_move();
        if !is_decisive(eval) {
            None
        } else if eval > DRAW {
            Some(mover)
        } else {
            Some(mover.opponent())
        }
    }

    /// Returns the principal variation of a root move: that move, its reply, and the moves that the
    /// table expects after those, up to `plies` in all.
    pub fn principal_variation(&mut self, root: RootMove, plies: u16) -> Vec<MoveIndex> {
        let mut line = vec![root.mv];
        line.extend(root.reply.filter(|_| plies > 1));
        for &mv in &line {
            self.position.play(mv);
        }
        while line.len() < usize::from(plies)
            && let Some(mv) = self.expected_move()
        {
            line.push(mv);
            self.position.play(mv);
        }
        for &mv in line.iter().rev() {
            self.position.undo(mv);
        }
        line
    }

    fn expected_move(&self) -> Option<MoveIndex> {
        if self.position.terminal_eval().is_some() || self.position.wins_at_once() {
            return None;
        }
        let mv = match self.position.must_block() {
            Some(block) => block,
            None => self.table.probe(self.position.key())?.best_move,
        };
        // After a hash collision the table's move belongs to another position, and may be illegal.
        self.position.legal_moves().contains(&mv).then_some(mv)
    }

    /// Returns a move's exact eval. The search starts with an *aspiration window*, a narrow one
    /// around the last iteration's eval, and widens that for as long as the result falls outside.
    fn search_with_aspiration(&mut self, root: RootMove, depth: u16) -> Result<Eval, Stopped> {
        let last_estimate = root.eval.filter(|&eval| !is_decisive(eval));
        let (Some(expected), Some(margins)) = (last_estimate, self.tuning.margins) else {
            return self.search_move(root.mv, depth, SearchWindow::FULL);
        };
        let mut width = (margins.aspiration as Eval).max(1);
        let mut window = SearchWindow { alpha: expected - width, beta: expected + width };
        loop {
            let eval = self.search_move(root.mv, depth, window)?;
            width = width.saturating_mul(ASPIRATION_GROWTH);
            if eval <= window.alpha {
                window.alpha = eval.saturating_sub(width).max(-INFINITY);
            } else if eval >= window.beta {
                window.beta = eval.saturating_add(width).min(INFINITY);
            } else {
                return Ok(eval);
            }
        }
    }

    /// Searches the root move at `index`. The result is exact only if, with the move's noise, it
    /// exceeds `to_beat`; otherwise it is an upper bound.
    fn search_challenger(
        &mut self,
        index: usize,
        depth: u16,
        to_beat: Eval,
    ) -> Result<Eval, Stopped> {
        let root = self.root_moves[index];
        let alpha = to_beat.saturating_sub(root.noise).max(-INFINITY);
        let reduction = root_reduction(&self.tuning, depth, index);
        self.search_late_move(root.mv, depth, reduction, SearchWindow { alpha, beta: INFINITY })
    }

    /// Gives the root move at `index` its eval, and moves it up to its place among the best
    /// `lines`.
    fn promote(&mut self, index: usize, eval: Eval, lines: usize) {
        let reply = self.after(self.root_moves[index].mv, |search| search.expected_move());
        self.root_moves[index].eval = Some(eval);
        self.root_moves[index].reply = reply;
        let best_so_far = &self.root_moves[..index.min(lines)];
        let place = best_so_far.iter().take_while(|root| root.eval >= Some(eval)).count();
        self.root_moves[place..=index].rotate_right(1);
    }

    /// Returns whether each of the best `lines` ends the game within the depth that was searched.
    fn has_seen_the_end_of(&self, lines: usize) -> bool {
        let horizon = self.position.marks() + self.completed_plies;
        self.root_moves.iter().take(lines).all(|root| {
            let final_marks = root.eval.and_then(decided_at);
            final_marks.is_some_and(|marks| marks <= horizon)
        })
    }
}
