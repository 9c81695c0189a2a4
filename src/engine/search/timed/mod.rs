//! The timed search, for positions too large to solve: alpha-beta, one ply deeper at a time.
//!
//! It skips unlikely moves and guesses at the leaves, so it chooses moves but proves nothing.

mod root;
pub(super) mod tuning;
mod vcf;

use std::sync::LazyLock;

use super::transposition::{Table, Window};
use super::{Clock, INFINITY, Move, Position, Ranked, Score, Stopped, decided_at, win_at};
use root::Root;

/// How hard to look.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Effort {
    /// Plies, not counting forced blocks. At 1 the reply is not looked at.
    pub depth: u16,
    /// The longest run of forcing moves to look for.
    pub run: u16,
    /// The most by which a move may be overrated, so that a weak level errs as a person does.
    pub noise: Score,
}

impl Effort {
    pub const FULL: Self = Self { depth: 200, run: 3, noise: 0 };
}

/// Depth is counted in eighths of a ply, as some moves cost less than others.
pub(super) const PLY: u16 = 8;
/// Room for any position's number for a square.
const MOVE_NUMBERS: usize = 1024;
const MOST_HISTORY: i32 = 1024;
const USUAL_BREADTH: usize = 6;
const DEEPEST_PRUNING: u16 = 6 * PLY;

static LOGARITHMS: LazyLock<[f32; 64]> =
    LazyLock::new(|| std::array::from_fn(|number| (number.max(1) as f32).ln()));

pub(crate) struct Search<'a, P> {
    pub position: &'a mut P,
    pub clock: Clock,
    /// The best first.
    pub roots: Vec<Root>,
    /// The plies that have been searched in full.
    pub depth: u16,
    pub(super) effort: Effort,
    pub(super) table: &'a mut Table,
    /// The move lists of all the positions on the current path.
    pub(super) moves: Vec<Ranked>,
    /// By number of marks, the last move that refuted a position; it often refutes the next.
    refutations: Vec<Option<Move>>,
    /// By mark and move, how well it has done at refuting.
    history: Vec<i32>,
}

impl<'a, P: Position> Search<'a, P> {
    pub fn new(position: &'a mut P, effort: Effort, table: &'a mut Table, clock: Clock) -> Self {
        let refutations = vec![None; usize::from(position.marks() + position.free())];
        let (roots, moves, history) = (Vec::new(), Vec::new(), vec![0; 2 * MOVE_NUMBERS]);
        Self { position, clock, roots, depth: 0, effort, table, moves, refutations, history }
    }

    pub(super) fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(mv);
        let seen = look(self);
        self.position.undo(mv);
        seen
    }

    pub(super) fn score_of(
        &mut self,
        mv: Move,
        depth: u16,
        window: Window,
    ) -> Result<Score, Stopped> {
        self.after(mv, |search| Ok(-search.score(depth, window.flipped())?))
    }

    pub(super) fn reduction(depth: u16, moves_tried: usize) -> u16 {
        let [plies, tried] =
            [usize::from(depth / PLY) + 1, moves_tried].map(|n| LOGARITHMS[n.min(63)]);
        (P::TUNING.reduction * plies * tried * f32::from(PLY)) as u16
    }

    /// Most later moves are worse, and a narrow, shallower search shows that cheaply.
    pub(super) fn score_if_better(
        &mut self,
        mv: Move,
        depth: u16,
        reduction: u16,
        window: Window,
    ) -> Result<Score, Stopped> {
        let narrow = Window { alpha: window.alpha, beta: window.alpha + 1 };
        let reduced = depth.saturating_sub(reduction).max(depth.min(PLY));
        let mut score = self.score_of(mv, reduced, narrow)?;
        if score > window.alpha && reduced < depth {
            score = self.score_of(mv, depth, narrow)?;
        }
        if score > window.alpha && score < window.beta {
            self.score_of(mv, depth, window)
        } else {
            Ok(score)
        }
    }

    fn score(&mut self, depth: u16, window: Window) -> Result<Score, Stopped> {
        self.clock.tick()?;
        let depth = if depth < PLY / 2 { 0 } else { depth };
        if let Some(score) = self.position.final_score() {
            return Ok(score);
        }
        if self.effort.depth == 1 {
            return Ok(self.position.estimate());
        }
        if self.position.wins_at_once() {
            return Ok(win_at(self.position.marks() + 1));
        }
        if let Some(block) = self.position.must_block().filter(|_| self.effort.run > 0) {
            return self.score_of(block, depth, window);
        }
        if self.position.wins_in_two() {
            return Ok(win_at(self.position.marks() + 3));
        }
        if let Some(score) = self.score_without_moves(depth, window)? {
            return Ok(score);
        }

        let key = self.position.key();
        let known = self.table.get(key);
        if let Some(score) = known.filter(|e| e.depth >= depth).and_then(|e| e.settles(window)) {
            return Ok(score);
        }
        let start = self.moves.len();
        self.list_moves(known.map(|entry| entry.best));
        let cut =
            if known.is_none() && depth >= 3 * PLY { plies(P::TUNING.unknown_cut) } else { 0 };
        let found = self.best_listed(start, depth - cut, window);
        self.moves.truncate(start);
        let (score, best) = found?;
        // Where every move fell short, none is known to be the best.
        let best = known.filter(|_| score <= window.alpha).map_or(best, |entry| entry.best);
        self.table.put(key, depth, window, score, best);
        Ok(score)
    }

    /// The score of a leaf, of a win by a run, or of a position too good or too bad to need a search.
    fn score_without_moves(
        &mut self,
        depth: u16,
        window: Window,
    ) -> Result<Option<Score>, Stopped> {
        let Some(margins) = P::TUNING.margins else {
            let run = self.run(self.effort.run)?.map(|(score, _)| score);
            return Ok(run.or_else(|| (depth == 0).then(|| self.position.estimate())));
        };
        let is_narrow = window.beta == window.alpha + 1 && decided_at(window.beta).is_none();
        if depth > 0 && (!is_narrow || depth > DEEPEST_PRUNING || self.position.is_threatened()) {
            return Ok(None);
        }
        let estimate = self.position.estimate();
        let over =
            |per_ply: Score| (i32::from(per_ply) * i32::from(depth) / i32::from(PLY)) as Score;
        let at_least = estimate - over(margins.fall);
        if at_least >= window.beta {
            return Ok(Some(at_least));
        }
        if depth > 0 && estimate + over(margins.rise) > window.alpha {
            return Ok(None);
        }
        // These positions list only the forcing moves that lead on, so a longer run is cheap.
        Ok(Some(self.run(self.effort.run * 3)?.map_or(estimate, |(score, _)| score)))
    }

    fn history_of(&mut self, mv: Move) -> &mut i32 {
        &mut self.history[self.position.to_move() as usize * MOVE_NUMBERS + usize::from(mv)]
    }

    fn list_moves(&mut self, first: Option<Move>) {
        let start = self.moves.len();
        self.position.promising_moves(&mut self.moves);
        let refutation = self.refutations[usize::from(self.position.marks())];
        let history = &self.history[self.position.to_move() as usize * MOVE_NUMBERS..];
        for each in &mut self.moves[start..] {
            each.rank += (P::TUNING.history * history[usize::from(each.mv)] as f32) as i32;
            if Some(each.mv) == first {
                each.rank = i32::MAX;
            } else if Some(each.mv) == refutation {
                each.rank += P::TUNING.refutation;
            }
        }
    }

    /// The best of the moves listed from `start` on.
    fn best_listed(
        &mut self,
        start: usize,
        depth: u16,
        mut window: Window,
    ) -> Result<(Score, Move), Stopped> {
        let is_threatened = self.position.is_threatened();
        let listed = self.moves.len() - start;
        let cost = if is_threatened {
            P::TUNING.threat_cost
        } else {
            1.0 + P::TUNING.breadth_cost * (LOGARITHMS[listed.min(63)] - LOGARITHMS[USUAL_BREADTH])
        };
        let next_depth = depth.saturating_sub(plies(cost).max(1));
        let mut top_rank: Option<i32> = None;
        let beam = P::TUNING.beam_per_ply.saturating_mul(usize::from(depth / PLY) + 1);
        let mut best = (-INFINITY, 0);
        for tried in 0..(self.moves.len() - start).min(P::TUNING.beam) {
            // A loss is believed only after the widest look.
            if tried >= beam && decided_at(best.0).is_none() {
                break;
            }
            let mv = bring_best_forward(&mut self.moves[start + tried..]);
            let rank = self.moves[start + tried].rank;
            let gap = if rank == i32::MAX {
                0
            } else {
                top_rank.get_or_insert(rank).saturating_sub(rank).min(1024)
            };
            let score = match tried {
                0 => self.score_of(mv, next_depth, window)?,
                _ => self.score_if_better(
                    mv,
                    next_depth,
                    Self::reduction(next_depth, tried + 1)
                        + plies(P::TUNING.rank_cut * gap as f32 / 256.0),
                    window,
                )?,
            };
            if score > best.0 {
                best = (score, mv);
                window.alpha = window.alpha.max(score);
                if score >= window.beta {
                    self.remember_refutation(start..start + tried, mv, depth);
                    break;
                }
            }
        }
        Ok(best)
    }

    fn remember_refutation(&mut self, failed: std::ops::Range<usize>, mv: Move, depth: u16) {
        self.refutations[usize::from(self.position.marks())] = Some(mv);
        let bonus = (i32::from(depth) * 3).min(MOST_HISTORY / 4);
        let nudge = |history: &mut i32, by: i32| *history += by - *history * bonus / MOST_HISTORY;
        nudge(self.history_of(mv), bonus);
        for index in failed {
            nudge(self.history_of(self.moves[index].mv), -bonus);
        }
    }
}

fn plies(count: f32) -> u16 {
    (count * f32::from(PLY) + 0.5) as u16
}

/// Cheaper than sorting, as the first few moves usually settle a position.
fn bring_best_forward(moves: &mut [Ranked]) -> Move {
    let best = (0..moves.len()).rev().max_by_key(|&index| moves[index].rank).unwrap_or(0);
    moves.swap(0, best);
    moves[0].mv
}
