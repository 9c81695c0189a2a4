//! Caching the embeddings of a position's squares, and evaluating the net on them.
//!
//! Many positions are never evaluated, as in a run of fours, so the cache is updated lazily. A move
//! only marks its square as dirty, and the affected embeddings are recomputed at the next
//! evaluation. By then most moves have been undone again, and cost nothing.

use super::head::{INPUT_SCALE, Vector, WIDTH};
use super::patterns::PatternTable;
use super::{EmbeddingPair, FEATURE_ONE, FEATURES, PlayerWeights};
use crate::Mark;
use crate::engine::search::gomoku::layout::{BOARD_CELLS, CELLS, SquareSet, squares_affected_by};
use crate::engine::search::gomoku::shapes::slots_under;
use crate::engine::search::gomoku::threat_table::{Threat, ThreatTable};
use crate::engine::search::gomoku::{GomokuPosition, SquareState};
use crate::engine::search::moves::RankedMove;
use crate::engine::search::timed::tuning::Tuning;
use crate::engine::search::weights::MAX_NET_ESTIMATE;
use crate::engine::search::{EVAL_PER_LOGIT, Eval, MoveIndex, Position};
use crate::engine::simd::with_simd;

/// The embeddings as of the last evaluation.
pub(crate) struct EmbeddingCache {
    /// For each mark, the stones that have been placed or removed since then.
    changed_stones: [SquareSet; 2],
    /// The squares that had embeddings.
    cached: SquareSet,
    of_cell: Box<[EmbeddingPair; BOARD_CELLS]>,
    totals: EmbeddingPair,
    /// The head's cached inputs and hidden layer. Any move invalidates them.
    layers: Option<(Vector, Vector)>,
}

impl EmbeddingCache {
    pub fn empty() -> Self {
        Self {
            changed_stones: Default::default(),
            cached: SquareSet::default(),
            of_cell: Box::new([EmbeddingPair::default(); BOARD_CELLS]),
            totals: EmbeddingPair::default(),
            layers: None,
        }
    }

    /// Records that a stone has been placed or removed.
    pub fn mark_dirty(&mut self, mark: Mark, cell: usize) {
        self.changed_stones[mark as usize].toggle(cell);
        self.layers = None;
    }

    /// Returns the squares that the changed stones affect, and clears the sets of changed stones.
    #[inline(always)]
    fn take_stale(&mut self, slots: usize) -> SquareSet {
        let mut stale = SquareSet::default();
        for stones in std::mem::take(&mut self.changed_stones) {
            for stone in stones.iter() {
                stale.add_all(squares_affected_by(stone, slots));
            }
        }
        stale
    }

    /// Replaces the embeddings of one square, and returns `totals` updated by the difference.
    #[inline(always)]
    fn replace(
        &mut self,
        mv: MoveIndex,
        new: EmbeddingPair,
        totals: EmbeddingPair,
    ) -> EmbeddingPair {
        let old = std::mem::replace(&mut self.of_cell[usize::from(mv) % BOARD_CELLS], new);
        totals.combined(&old, i16::wrapping_sub).combined(&new, i16::wrapping_add)
    }
}

impl<'net> GomokuPosition<'net> {
    /// Returns the *active* squares, which are those that have embeddings. Leaving out those that
    /// are far from any stone saves time, and lets one net suit every size of board.
    pub fn active_squares(&self) -> SquareSet {
        self.making_at_least(&Mark::BOTH, Threat::Minor)
    }

    /// Returns the net's estimate for the mover.
    pub fn evaluate_by_net(&mut self) -> Eval {
        let (inputs, hidden) = self.layers();
        let head = &self.weights_of(self.to_move()).head;
        let eval = head.logit(&inputs, &hidden) * EVAL_PER_LOGIT;
        eval.clamp(-MAX_NET_ESTIMATE, MAX_NET_ESTIMATE) as Eval
    }

    /// Gives each of `moves` the net's rank. A move that is e times as likely to be the best ranks
    /// one [unit](Tuning::RANK_UNIT) higher.
    pub fn rank_by_net(&mut self, moves: &mut [RankedMove]) {
        if moves.len() < 2 {
            return;
        }
        let (_, hidden) = self.layers();
        let mover = self.to_move();
        let head = &self.weights_of(mover).head;
        let policy = with_simd(
            #[inline(always)]
            || head.policy(&hidden),
        );

        // The policy has the mover's half first, and a square's embeddings have X's first.
        let mut weights = policy.map(|weight| (weight * Tuning::RANK_UNIT as f32) as i16);
        weights.rotate_left(mover as usize * FEATURES);
        for listed in moves {
            let embeddings =
                self.embeddings.of_cell[usize::from(listed.mv) % BOARD_CELLS].0.as_flattened();
            let mut sum = 0_i32;
            for index in 0..WIDTH {
                sum = sum.wrapping_add(i32::from(embeddings[index]) * i32::from(weights[index]));
            }
            listed.rank = sum / FEATURE_ONE as i32;
        }
    }

    /// Returns the head's inputs and its hidden layer.
    fn layers(&mut self) -> (Vector, Vector) {
        if let Some(layers) = self.embeddings.layers {
            return layers;
        }
        let layers = with_simd(
            #[inline(always)]
            || self.compute_layers(),
        );
        self.embeddings.layers = Some(layers);
        layers
    }

    #[inline(always)]
    fn compute_layers(&mut self) -> (Vector, Vector) {
        self.update_embeddings();
        let mover = self.to_move();
        let totals = [mover, mover.opponent()].map(|mark| self.embeddings.totals.0[mark as usize]);
        // No embedding is negative, so a total may use all sixteen bits. The test below checks that
        // the shipped weights need no more.
        let mut inputs = [0.0; WIDTH];
        for (input, total) in inputs.iter_mut().zip(totals.as_flattened()) {
            *input = f32::from(total.cast_unsigned()) * (INPUT_SCALE / FEATURE_ONE);
        }
        let hidden = self.weights_of(mover).head.hidden(&inputs);
        (inputs, hidden)
    }

    /// Drops the embeddings of squares that are no longer active, and computes those that are
    /// missing or stale.
    #[inline(always)]
    fn update_embeddings(&mut self) {
        let stale = self.embeddings.take_stale(slots_under(self.rule));
        let wanted = self.active_squares();
        let mut totals = self.embeddings.totals;
        for mv in self.embeddings.cached.without(&wanted).iter() {
            totals = self.embeddings.replace(mv, EmbeddingPair::default(), totals);
        }
        let still_valid = self.embeddings.cached.without(&stale);
        let tables = self.embedding_tables();
        for mv in wanted.without(&still_valid).iter() {
            let new = tables.embeddings_of(&self.cells[usize::from(mv) % CELLS]);
            totals = self.embeddings.replace(mv, new, totals);
        }
        self.embeddings.totals = totals;
        self.embeddings.cached = wanted;
    }

    fn embedding_tables(&self) -> EmbeddingTables<'net> {
        EmbeddingTables {
            patterns: self.patterns,
            threats: self.threat_tables,
            by_pattern: &self.net.by_pattern,
            by_combination: Mark::BOTH.map(|mark| self.weights_of(mark).by_combination.as_slice()),
        }
    }

    fn weights_of(&self, mark: Mark) -> &'net PlayerWeights {
        &self.net.players[self.rule as usize][mark as usize]
    }
}

/// The tables from which a square's embeddings are computed. Gathering them before a loop spares
/// each square the pointers that lead to them.
struct EmbeddingTables<'net> {
    patterns: &'static PatternTable,
    threats: [&'static ThreatTable; 2],
    by_pattern: &'net [EmbeddingPair],
    by_combination: [&'net [EmbeddingPair]; 2],
}

impl EmbeddingTables<'_> {
    #[inline(always)]
    fn embeddings_of(&self, square: &SquareState) -> EmbeddingPair {
        let mut sums = EmbeddingPair::default();
        for line in square.neighbours {
            let pattern = self.patterns.number_for(Mark::X, line);
            sums = sums.combined(&self.by_pattern[usize::from(pattern)], i16::wrapping_add);
        }
        for mark in Mark::BOTH {
            let side = mark as usize;
            let combination = self.threats[side].get(square.codes[side]).combination;
            let added = &self.by_combination[side][usize::from(combination)];
            sums = sums.combined(added, i16::wrapping_add);
        }
        sums.combined(&EmbeddingPair::default(), i16::max)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::SliceRandom;

    use super::super::GomokuNet;
    use super::*;
    use crate::engine::search::tests::play_and_undo_at_random;
    use crate::{Game, Rules, Square};

    /// Returns the largest total of any feature, summed in 32 bits so that it cannot overflow.
    fn largest_total(position: &GomokuPosition) -> i32 {
        let mut totals = [0; WIDTH];
        for mv in position.active_squares().iter() {
            let embeddings =
                position.embedding_tables().embeddings_of(&position.cells[usize::from(mv)]);
            for (total, &feature) in totals.iter_mut().zip(embeddings.0.as_flattened()) {
                *total += i32::from(feature);
            }
        }
        totals.into_iter().max().unwrap()
    }

    /// The loops are inlined here too, where they get only the instructions that every processor
    /// has.
    #[test]
    fn the_result_is_the_same_without_wider_vectors() {
        let assert_same = |position: &mut GomokuPosition, game: &Game| {
            let (inputs, hidden) = GomokuPosition::new(game, position.net).compute_layers();
            assert_eq!(position.layers(), (inputs, hidden));
            let head = &position.weights_of(position.to_move()).head;
            let policy = with_simd(
                #[inline(always)]
                || head.policy(&hidden),
            );
            assert_eq!(head.policy(&hidden), policy);
        };
        let game = Game::new(Rules::RENJU);
        let position = GomokuPosition::new(&game, GomokuNet::learned());
        play_and_undo_at_random(game, position, 1, assert_same);
    }

    /// Stones that are strewn over the largest board leave far more active squares, and far more
    /// threats standing, than any game that the net was trained on.
    #[test]
    fn the_totals_fit_in_sixteen_bits_on_the_largest_board() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for board in ["20x20k5", "standard20", "renju20", "caro20"] {
            let mut game = Game::new(board.parse().unwrap());
            let mut squares: Vec<Square> = game.rules().squares().collect();
            squares.shuffle(&mut rng);
            let mut largest = 0;
            for square in squares {
                if let Ok(next) = game.after(square)
                    && next.outcome().is_none()
                {
                    game = next;
                    let position = GomokuPosition::new(&game, GomokuNet::learned());
                    largest = largest.max(largest_total(&position));
                }
            }
            assert!(largest <= u16::MAX.into(), "{board}: {largest}");
        }
    }
}
