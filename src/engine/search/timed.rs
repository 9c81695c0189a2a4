//! The timed search, for positions too large to solve: alpha-beta, one ply deeper at a time.
//!
//! It skips unlikely moves and guesses at the leaves, so it chooses moves but proves nothing.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::position::order;
use super::table::{Table, Window};
use super::{Clock, INFINITY, Move, Position, Ranked, Score, Stopped, decided_at, win_at};

/// How hard to look.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Effort {
    /// Plies, not counting forced blocks.
    pub depth: u16,
    /// The longest run of forcing moves to look for in every position.
    pub run: u16,
    /// The most by which a move may be overrated, so that a weak level errs as a person does.
    pub noise: Score,
}

impl Effort {
    pub const FULL: Self = Self { depth: u16::MAX, run: 3, noise: 0 };
}

/// The first moves are worth a wider look than [`Position::BEAM`].
const ROOT_BEAM_FACTOR: usize = 2;
/// Keeps table entries about runs apart from those about scores.
const RUN_KEY: u64 = 0x5bd1_e995_5bd1_e995;

pub(crate) struct Search<'a, P> {
    position: &'a mut P,
    effort: Effort,
    clock: Clock,
    table: Table,
    /// The move lists of all the positions on the current path.
    moves: Vec<Ranked>,
    /// By number of marks, the last move that refuted a position; it often refutes the next.
    refutations: Vec<Option<Move>>,
}

impl<'a, P: Position> Search<'a, P> {
    pub fn new(position: &'a mut P, effort: Effort, clock: Clock) -> Self {
        let table = Table::new(position.free().min(effort.depth.saturating_mul(3)), clock.left());
        let refutations = vec![None; usize::from(position.marks() + position.free())];
        Self { position, effort, clock, table, moves: Vec::new(), refutations }
    }

    /// The first move of the shortest win by forcing moves alone, however long.
    pub fn winning_run(&mut self) -> Option<Move> {
        let longest = self.position.free() / 2;
        let found = (1..=longest).find_map(|length| self.run(length).transpose())?;
        found.ok().map(|(_, first)| first)
    }

    /// The best of `allowed` at the greatest depth that time permits; `None` if that is empty.
    pub fn choose(&mut self, allowed: &[Move], rng: &mut impl Rng) -> Option<Move> {
        let mut roots = self.root_moves(allowed, rng);
        for depth in 1..=self.effort.depth.min(self.position.free()) {
            if roots.len() <= 1 {
                break;
            }
            let Ok(score) = self.promote_best(&mut roots, depth) else { break };
            if decided_at(score).is_some_and(|end| end <= self.position.marks() + depth) {
                break;
            }
        }
        roots.first().map(|&(mv, _)| mv)
    }

    /// The moves to choose from, likeliest first, each with its share of noise.
    fn root_moves(&mut self, allowed: &[Move], rng: &mut impl Rng) -> Vec<(Move, Score)> {
        let mut moves = Vec::new();
        self.position.promising_moves(&mut moves);
        moves.retain(|each| allowed.contains(&each.mv));
        if moves.is_empty() {
            moves.extend(allowed.iter().map(|&mv| Ranked { mv, rank: 0 }));
        }
        moves.shuffle(rng);
        moves.sort_by_key(|each| -each.rank);
        moves.truncate(P::BEAM.saturating_mul(ROOT_BEAM_FACTOR));
        moves.iter().map(|each| (each.mv, rng.random_range(0..=self.effort.noise))).collect()
    }

    /// Brings each new best move to the front, so that a search cut short still counts.
    fn promote_best(&mut self, roots: &mut [(Move, Score)], depth: u16) -> Result<Score, Stopped> {
        let mut best = -INFINITY;
        for index in 0..roots.len() {
            let (mv, noise) = roots[index];
            let window = Window { alpha: best - noise, beta: INFINITY };
            let score = match index {
                0 => self.score_of(mv, depth - 1, window)?,
                _ => self.score_if_better(mv, depth - 1, 0, window)?,
            };
            let score = if decided_at(score).is_some() { score } else { score + noise };
            if score > best {
                best = score;
                roots[..=index].rotate_right(1);
            }
        }
        Ok(best)
    }

    fn after<T>(&mut self, mv: Move, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(mv);
        let seen = look(self);
        self.position.undo(mv);
        seen
    }

    fn score_of(&mut self, mv: Move, depth: u16, window: Window) -> Result<Score, Stopped> {
        self.after(mv, |search| Ok(-search.score(depth, window.flipped())?))
    }

    /// Most later moves are worse, and a narrow, shallower search shows that cheaply.
    fn score_if_better(
        &mut self,
        mv: Move,
        depth: u16,
        reduction: u16,
        window: Window,
    ) -> Result<Score, Stopped> {
        let narrow = Window { alpha: window.alpha, beta: window.alpha + 1 };
        let score = self.score_of(mv, depth - reduction, narrow)?;
        let is_settled = score <= window.alpha || reduction == 0 && score >= window.beta;
        if is_settled { Ok(score) } else { self.score_of(mv, depth, window) }
    }

    fn score(&mut self, depth: u16, window: Window) -> Result<Score, Stopped> {
        self.clock.tick()?;
        if let Some(score) = self.position.final_score() {
            return Ok(score);
        }
        if self.position.wins_at_once() {
            return Ok(win_at(self.position.marks() + 1));
        }
        if let Some(block) = self.position.must_block().filter(|_| self.effort.run > 0) {
            return self.score_of(block, depth, window);
        }
        if let Some((score, _)) = self.run(self.effort.run)? {
            return Ok(score);
        }
        if depth == 0 {
            return Ok(self.position.estimate());
        }

        let key = self.position.key();
        let known = self.table.get(key);
        if let Some(score) = known.filter(|e| e.depth >= depth).and_then(|e| e.settles(window)) {
            return Ok(score);
        }
        let start = self.moves.len();
        self.list_moves(known.map(|entry| entry.best));
        let found = self.best_listed(start, depth, window);
        self.moves.truncate(start);
        let (score, best) = found?;
        self.table.put(key, depth, window, score, best);
        Ok(score)
    }

    fn list_moves(&mut self, first: Option<Move>) {
        let start = self.moves.len();
        self.position.promising_moves(&mut self.moves);
        let refutation = self.refutations[usize::from(self.position.marks())];
        if let Some(each) = self.moves[start..].iter_mut().find(|e| Some(e.mv) == refutation) {
            each.rank = i32::MAX;
        }
        order(&mut self.moves[start..], first);
        self.moves.truncate(start.saturating_add(P::BEAM));
    }

    /// The best of the moves listed from `start` on.
    fn best_listed(
        &mut self,
        start: usize,
        depth: u16,
        mut window: Window,
    ) -> Result<(Score, Move), Stopped> {
        let mut best = (-INFINITY, 0);
        for index in start..self.moves.len() {
            let mv = self.moves[index].mv;
            let score = match index - start {
                0 => self.score_of(mv, depth - 1, window)?,
                late => {
                    // Two plies, because the estimate favours whoever moved last.
                    let reduction = if late >= 3 && depth >= 4 { 2 } else { 0 };
                    self.score_if_better(mv, depth - 1, reduction, window)?
                }
            };
            if score > best.0 {
                best = (score, mv);
                window.alpha = window.alpha.max(score);
                if score >= window.beta {
                    self.refutations[usize::from(self.position.marks())] = Some(mv);
                    break;
                }
            }
        }
        Ok(best)
    }

    /// A win by at most `length` forcing moves, and its first move.
    fn run(&mut self, length: u16) -> Result<Option<(Score, Move)>, Stopped> {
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
            Ok(search.run(length)?.map(|(score, _)| score))
        })
    }
}
