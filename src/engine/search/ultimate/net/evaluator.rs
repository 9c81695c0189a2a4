//! Running Ultimate's net on the positions of a search.
//!
//! The net is efficiently updatable (NNUE). The hidden layer's sums, its *accumulator*, are the
//! total of one row of weights for each input that is on. A move switches only a few inputs, so the
//! accumulator is updated incrementally.

use super::importance::Importance;
use super::inputs::{fact_input, facts, turn_inputs};
use super::policy::MoveFeatures;
use super::{HIDDEN, HIDDEN_ONE, HiddenRow, POLICY_ONE, UltimateNet, VALUE_ONE, value_rows};
use crate::Mark;
use crate::engine::bits::set_bits;
use crate::engine::game::Goal;
use crate::engine::game::ultimate::{ALL_NINE, BOARDS, Ultimate};
use crate::engine::search::moves::RankedMove;
use crate::engine::search::timed::tuning::{Margins, Tuning};
use crate::engine::search::ultimate::{Evaluator, unpack};
use crate::engine::search::weights::MAX_NET_ESTIMATE;
use crate::engine::search::{EVAL_PER_LOGIT, Eval};
use crate::engine::simd::with_simd;

/// The fixed-point scale of the value, which multiplies a hidden unit's square by a weight.
const TOTAL_ONE: f32 = HIDDEN_ONE as f32 * HIDDEN_ONE as f32 * VALUE_ONE as f32;

/// The policy reads the hidden layer at this coarser scale, so that its sums fit in 16 bits.
const COARSE_ONE: i16 = 32;
const COARSE_STEP: i16 = (HIDDEN_ONE + 1) / COARSE_ONE;
const POLICY_PER_RANK: i32 = (COARSE_ONE * POLICY_ONE) as i32 / Tuning::RANK_UNIT;

/// What the net knows about one position.
#[derive(Clone, Copy)]
struct NetState {
    /// Indexed by viewer.
    accumulators: [HiddenRow; 2],
    /// The facts that the accumulators hold, by board and then by mark.
    facts: [[u64; 2]; BOARDS],
    importance: Importance,
}

/// A net, and its state for one position.
pub(crate) struct NetEvaluator<'net> {
    net: &'net UltimateNet,
    /// The state of each position on the way to this one. The first has no facts, the second is the
    /// empty board's, and each mark adds one.
    states: Vec<NetState>,
    current: usize,
}

impl<'net> NetEvaluator<'net> {
    /// Returns the evaluator for an empty board.
    pub fn new(net: &'net UltimateNet) -> Self {
        let blank = NetState {
            accumulators: [HiddenRow([0; HIDDEN]); 2],
            facts: [[0; 2]; BOARDS],
            importance: Importance::of(&Ultimate::START),
        };
        let mut evaluator = Self { net, states: vec![blank; 2 + BOARDS * BOARDS], current: 0 };
        evaluator.push_state(&Ultimate::START, ALL_NINE);
        evaluator
    }

    /// Returns the current accumulator, as `viewer` sees the board.
    pub(in crate::engine::search::ultimate) fn accumulator(&self, viewer: Mark) -> &[i16; HIDDEN] {
        &self.states[self.current].accumulators[viewer as usize].0
    }

    /// Moves on to the state of `boards`, whose facts differ only on the small boards in `changed`.
    #[inline(always)]
    fn push_state(&mut self, boards: &Ultimate, changed: u16) {
        let (earlier, later) = self.states.split_at_mut(self.current + 1);
        let old = &earlier[self.current];
        let new = &mut later[0];
        self.current += 1;

        new.importance = if changed == ALL_NINE { Importance::of(boards) } else { old.importance };
        new.facts = old.facts;
        for board in set_bits(changed) {
            for mark in Mark::BOTH {
                new.facts[board][mark as usize] = facts(boards, &new.importance, mark, board);
            }
        }

        let rows = &self.net.rows;
        for viewer in Mark::BOTH {
            // One accumulator at a time fits in the processor's registers.
            let mut sums = old.accumulators[viewer as usize];
            for board in set_bits(changed) {
                for mark in Mark::BOTH {
                    let old_facts = old.facts[board][mark as usize];
                    let new_facts = new.facts[board][mark as usize];
                    for fact in set_bits(new_facts & !old_facts) {
                        sums.combine(
                            &rows[fact_input(viewer, mark, board, fact)],
                            i16::wrapping_add,
                        );
                    }
                    for fact in set_bits(old_facts & !new_facts) {
                        sums.combine(
                            &rows[fact_input(viewer, mark, board, fact)],
                            i16::wrapping_sub,
                        );
                    }
                }
            }
            new.accumulators[viewer as usize] = sums;
        }
    }

    /// Returns the hidden layer from one side: its sums with the turn's input, clipped to 0 and 1.
    #[inline(always)]
    fn hidden_layer(&self, viewer: Mark, turn_input: usize) -> [i16; HIDDEN] {
        let mut hidden = *self.accumulator(viewer);
        for (unit, weight) in hidden.iter_mut().zip(&self.net.rows[turn_input].0) {
            *unit = unit.wrapping_add(*weight).clamp(0, HIDDEN_ONE);
        }
        hidden
    }

    #[inline(always)]
    fn evaluate(&self, boards: &Ultimate, mover: Mark) -> Eval {
        let turn_inputs = turn_inputs(boards, mover);
        let value_rows = value_rows(boards);
        let mut total = 0_i32;
        for (side, viewer) in [mover, mover.opponent()].into_iter().enumerate() {
            let hidden = self.hidden_layer(viewer, turn_inputs[side]);
            total = total.wrapping_add(weighted_squares(&hidden, &self.net.rows[value_rows[side]]));
        }
        let eval = total as f32 * (EVAL_PER_LOGIT / TOTAL_ONE);
        eval.clamp(-MAX_NET_ESTIMATE, MAX_NET_ESTIMATE) as Eval
    }

    #[inline(always)]
    fn rank_by_policy(&self, boards: &Ultimate, mover: Mark, moves: &mut [RankedMove]) {
        let [turn_input, _] = turn_inputs(boards, mover);
        let mut coarse = self.hidden_layer(mover, turn_input);
        for unit in &mut coarse {
            *unit = (*unit + COARSE_STEP / 2) >> COARSE_STEP.ilog2();
        }

        let rows = &self.net.rows;
        let importance = &self.states[self.current].importance;
        for listed in moves {
            let (board, cell) = unpack(listed.mv);
            let features = MoveFeatures::of(boards, importance, mover, board, cell);
            let mut sum = 0_i16;
            for (unit, weight) in coarse.iter().zip(&rows[features.square_row].0) {
                sum = sum.wrapping_add(unit.wrapping_mul(*weight));
            }
            listed.rank = i32::from(sum) / POLICY_PER_RANK;
            for (row, column) in features.biases {
                listed.rank += i32::from(rows[row].0[column]);
            }
        }
    }
}

impl Evaluator for NetEvaluator<'_> {
    const TUNING: Tuning = Tuning {
        margins: Some(Margins {
            reverse_futility: 50.0,
            razoring: 125.0,
            aspiration: 18.0,
            under_threat: 0.0,
        }),
        rank_pruning: 0.75,
        late_move_reduction: 0.88,
        root_reduction: 0.6,
        rank_reduction: 0.7,
        internal_iterative_reduction: 0.35,
        branching_cost: 0.5,
        correction_weight: 0.45,
        history_weight: 0.85,
        killer_bonus: 80.0,
        ..Tuning::cautious(usize::MAX)
    };

    fn static_eval(&self, boards: &Ultimate, mover: Mark, _goal: Goal) -> Eval {
        with_simd(
            #[inline(always)]
            || self.evaluate(boards, mover),
        )
    }

    fn rank(&self, boards: &Ultimate, mover: Mark, moves: &mut [RankedMove]) {
        with_simd(
            #[inline(always)]
            || self.rank_by_policy(boards, mover, moves),
        );
    }

    fn on_play(&mut self, before: &Ultimate, after: &Ultimate, board: usize) {
        // Closing a board can change the importance of every other.
        let changed = if after.closed == before.closed { 1 << board } else { ALL_NINE };
        with_simd(
            #[inline(always)]
            || self.push_state(after, changed),
        );
    }

    fn on_undo(&mut self) {
        self.current -= 1;
    }
}

impl HiddenRow {
    /// Combines each number with the same one of `other`.
    #[inline(always)]
    fn combine(&mut self, other: &Self, combine: impl Fn(i16, i16) -> i16) {
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            *own = combine(*own, other);
        }
    }
}

/// Returns the sum of each unit's square times its weight. Multiplying by the weight first keeps
/// that product within 16 bits, because training holds the weights below 2.
#[inline(always)]
fn weighted_squares(hidden: &[i16; HIDDEN], weights: &HiddenRow) -> i32 {
    let mut total = 0_i32;
    for (&unit, &weight) in hidden.iter().zip(&weights.0) {
        let weighted = unit.wrapping_mul(weight);
        total = total.wrapping_add(i32::from(weighted) * i32::from(unit));
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::Position;
    use crate::engine::search::tests::play_and_undo_at_random;
    use crate::engine::search::ultimate::UltimatePosition;
    use crate::{Game, Rules};

    /// The loops are inlined here too, where they get only the instructions that every processor
    /// has.
    fn assert_same_without_simd(position: &mut UltimatePosition<NetEvaluator>, _: &Game) {
        let boards = *position.boards();
        let mover = position.to_move();
        assert_eq!(position.evaluator.evaluate(&boards, mover), position.static_eval());

        let mut moves = Vec::new();
        position.promising_moves(&mut moves);
        let ranks: Vec<i32> = moves.iter().map(|listed| listed.rank).collect();
        position.evaluator.rank_by_policy(&boards, mover, &mut moves);
        assert!(moves.iter().map(|listed| listed.rank).eq(ranks));
    }

    #[test]
    fn the_result_is_the_same_without_wider_vectors() {
        for seed in 0..10 {
            let game = Game::new(Rules::ULTIMATE);
            let net = UltimateNet::learned(game.rules().goal());
            let position = UltimatePosition::new(&game, NetEvaluator::new(net));
            play_and_undo_at_random(game, position, seed, assert_same_without_simd);
        }
    }
}
