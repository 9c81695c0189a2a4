//! The top of the timed search: its first moves, and going one ply deeper at a time.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::Mark;
use crate::engine::search::timed::PLY;
use crate::engine::search::transposition::{Table, Window};
use crate::engine::search::{
    Clock, Effort, INFINITY, Move, Position, Ranked, Score, Search, Stopped, decided_at,
};

/// The first moves are worth a wider look than later ones.
const ROOT_BEAM_FACTOR: usize = 2;

/// A first move.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Root {
    pub mv: Move,
    /// Exact only for as many of the best as were asked for.
    pub score: Option<Score>,
    noise: Score,
}

impl<P: Position> Search<'_, P> {
    /// The best of `allowed` with limited effort; `None` if that is empty.
    pub fn choose(
        position: &mut P,
        effort: Effort,
        allowed: &[Move],
        clock: Clock,
        rng: &mut impl Rng,
    ) -> Option<Move> {
        let mut table = Table::new(position.free().min(effort.depth * 3), &clock);
        let mut search = Search::new(position, effort, &mut table, clock);
        search.begin(allowed, 1, rng);
        while search.roots.len() > 1 && matches!(search.deepen(1), Ok(true)) {}
        search.roots.first().map(|root| root.mv)
    }

    /// Lists the likeliest of `allowed`, at least `least` of them, each with its share of noise.
    pub fn begin(&mut self, allowed: &[Move], least: usize, rng: &mut impl Rng) {
        let mut moves = Vec::new();
        self.position.promising_moves(&mut moves);
        moves.retain(|each| allowed.contains(&each.mv));
        if moves.len() < least {
            let others = allowed.iter().filter(|&&mv| moves.iter().all(|each| each.mv != mv));
            moves.extend(Vec::from_iter(others.map(|&mv| Ranked { mv, rank: -i32::MAX })));
        }
        moves.shuffle(rng);
        moves.sort_by_key(|each| -each.rank);
        moves.truncate(P::TUNING.beam.saturating_mul(ROOT_BEAM_FACTOR).max(least));
        let root = |each: &Ranked| Root {
            mv: each.mv,
            score: None,
            noise: rng.random_range(0..=self.effort.noise),
        };
        (self.roots, self.depth) = (moves.iter().map(root).collect(), 0);
    }

    /// Searches one ply deeper for the best `lines` moves, and says whether there is more to find.
    /// Each better move is brought forward at once, so that a search cut short still counts.
    pub fn deepen(&mut self, lines: usize) -> Result<bool, Stopped> {
        let depth = self.depth * PLY;
        let rated = Vec::from_iter(self.roots.iter().copied().take(lines));
        for index in 0..self.roots.len() {
            let Root { mv, noise, .. } = self.roots[index];
            let to_beat = self.roots[..index].get(lines - 1).and_then(|root| root.score);
            let alpha =
                to_beat.map_or(-INFINITY, |score| score.saturating_sub(noise).max(-INFINITY));
            let window = Window { alpha, beta: INFINITY };
            let score = match to_beat {
                // Scores of two depths cannot be ranked together, so a stop here goes back to the old.
                None => self
                    .score_near(self.roots[index], depth)
                    .inspect_err(|_| self.roots[..rated.len()].copy_from_slice(&rated))?,
                Some(_) => {
                    self.score_if_better(mv, depth, Self::reduction(depth, index) / 2, window)?
                }
            };
            let score = Some(if decided_at(score).is_some() { score } else { score + noise });
            if score > to_beat {
                self.roots[index].score = score;
                let place = self.roots[..index]
                    .iter()
                    .take(lines)
                    .take_while(|root| root.score >= score)
                    .count();
                self.roots[place..=index].rotate_right(1);
            }
        }
        self.depth += 1;
        let is_near = |end| end <= self.position.marks() + self.depth;
        let is_decided = |root: &Root| root.score.and_then(decided_at).is_some_and(is_near);
        Ok(self.depth < self.effort.depth.min(self.position.free())
            && !self.roots.iter().take(lines).all(is_decided))
    }

    /// Who wins, if the search has seen the game to its end. That is no proof.
    pub fn winner(&self) -> Option<Mark> {
        let score = self.roots.first()?.score.filter(|&score| decided_at(score).is_some())?;
        Some(if score > 0 { self.position.to_move() } else { self.position.to_move().opponent() })
    }

    /// The moves that the table expects after `first`, which leads them.
    pub fn line(&mut self, first: Move, longest: u16) -> Vec<Move> {
        let rest = self.after(first, |search| {
            let position = &*search.position;
            let next =
                position.must_block().or(search.table.get(position.key()).map(|entry| entry.best));
            let goes_on =
                longest > 1 && position.final_score().is_none() && !position.wins_at_once();
            let next = next.filter(|mv| goes_on && position.legal_moves().contains(mv));
            next.map_or(Vec::new(), |mv| search.line(mv, longest - 1))
        });
        [vec![first], rest].concat()
    }

    /// The exact score, looked for first around the last one.
    fn score_near(&mut self, root: Root, depth: u16) -> Result<Score, Stopped> {
        let last = root.score.filter(|&last| decided_at(last).is_none());
        let Some((last, mut width)) = last.zip(P::TUNING.margins.map(|margins| margins.drift))
        else {
            return self.score_of(root.mv, depth, Window::FULL);
        };
        let mut window = Window { alpha: last - width, beta: last + width };
        loop {
            let score = self.score_of(root.mv, depth, window)?;
            width = width.saturating_mul(3);
            if score <= window.alpha {
                window.alpha = score.saturating_sub(width).max(-INFINITY);
            } else if score >= window.beta {
                window.beta = score.saturating_add(width).min(INFINITY);
            } else {
                return Ok(score);
            }
        }
    }
}
