//! Hard's estimate for Ultimate: a net with one hidden layer, whose sums follow each move.

use std::sync::LazyLock;

use crate::Mark;
use crate::engine::game::ultimate::{Ultimate, completing, has_line};
use crate::engine::search::position::SCORE_PER_LOGIT;
use crate::engine::search::ultimate::Judge;
use crate::engine::search::{Margins, Score, Tuning, weights};

/// What is true of one player on one small board. While it is open: their nine cells, and the nine
/// with which they could take it. Then: that they have won it, cannot win it, and that it is closed.
const FACTS: usize = 21;
/// The facts for the mover and for the opponent; then the board to be played or a free choice, each
/// with and without a board to take.
pub(crate) const INPUTS: usize = 2 * 9 * FACTS + 2 * 10;
/// The output has weights of its own for each stage of the game.
pub(crate) const STAGES: usize = 4;
pub(crate) const HIDDEN: usize = 128;
/// What 1.0 is stored as in the hidden layer, and in the output's weights.
pub(crate) const HIDDEN_ONE: i16 = 255;
pub(crate) const OUTPUT_ONE: i16 = 64;

type Layer = [i16; HIDDEN];

static LEARNED: LazyLock<Net> =
    LazyLock::new(|| Net::new(&weights(include_bytes!("../../../../assets/weights/ultimate.bin"))));

/// A row for each input, and then the output's weights for each stage. One input for the board to be
/// played is always on, so it serves as the bias.
pub(crate) struct Net(Vec<Layer>);

impl Net {
    pub fn new(weights: &[i16]) -> Self {
        Self(weights.as_chunks().0.to_vec())
    }

    pub fn learned() -> &'static Self {
        &LEARNED
    }
}

/// A bit for each of the [`FACTS`].
pub(crate) fn facts(boards: &Ultimate, side: usize, board: usize) -> u32 {
    if boards.closed >> board & 1 == 1 {
        return 1 << 20 | if boards.won[side] >> board & 1 == 1 { 1 << 18 } else { 1 << 19 };
    }
    let (own, free) = (boards.cells[side][board], boards.free_cells(board));
    u32::from(own) | u32::from(completing(own) & free) << 9 | u32::from(!has_line(own | free)) << 19
}

/// The input for each fact that is set.
pub(crate) fn inputs(is_own: bool, board: usize, mut facts: u32) -> impl Iterator<Item = usize> {
    let first = (usize::from(!is_own) * 9 + board) * FACTS;
    std::iter::from_fn(move || {
        let lowest = (facts != 0).then_some(first + facts.trailing_zeros() as usize);
        facts &= facts.wrapping_sub(1);
        lowest
    })
}

pub(crate) fn open_input(boards: &Ultimate, mover: Mark) -> usize {
    let board = boards.open.trailing_zeros() as usize;
    let (place, can_take) = match boards.open.is_power_of_two() {
        true => (board, boards.taking_cells(mover, board) != 0),
        false => (9, completing(boards.won[mover as usize]) & boards.open != 0),
    };
    2 * 9 * FACTS + 2 * place + usize::from(can_take)
}

/// The row of the output's weights.
pub(crate) fn output_row(boards: &Ultimate) -> usize {
    INPUTS + (boards.closed.count_ones() as usize).div_ceil(2).min(STAGES - 1)
}

pub(crate) struct NetJudge<'a> {
    net: &'a Net,
    /// The hidden sums as X and as O sees them, for each position on the way to this one.
    sums: Vec<[Layer; 2]>,
}

impl<'a> NetJudge<'a> {
    pub fn new(net: &'a Net) -> Self {
        Self { net, sums: vec![[[0; HIDDEN]; 2]] }
    }
}

fn combine(sums: &mut Layer, row: &Layer, how: impl Fn(i16, i16) -> i16) {
    sums.iter_mut().zip(row).for_each(|(sum, &weight)| *sum = how(*sum, weight));
}

impl Judge for NetJudge<'_> {
    const TUNING: Tuning = Tuning {
        margins: Some(Margins { fall: 50, rise: 100, drift: 18 }),
        reduction: 0.8,
        rank_cut: 0.43,
        unknown_cut: 0.35,
        breadth_cost: 0.65,
        history: 2.25,
        refutation: 330,
        confidence: 1.8,
        ..Tuning::wary(usize::MAX)
    };

    fn estimate(&self, boards: &Ultimate, mover: Mark) -> Score {
        let sums = &self.sums[self.sums.len() - 1][mover as usize];
        let (open, output) =
            (&self.net.0[open_input(boards, mover)], &self.net.0[output_row(boards)]);
        let mut total = 0_i32;
        for index in 0..HIDDEN {
            let active = sums[index].wrapping_add(open[index]).clamp(0, HIDDEN_ONE);
            // Squared. The first product fits 16 bits, as the output's weights are below 2.
            total = total
                .wrapping_add(i32::from(active.wrapping_mul(output[index])) * i32::from(active));
        }
        const ONE: f32 = HIDDEN_ONE as f32 * HIDDEN_ONE as f32 * OUTPUT_ONE as f32;
        (total as f32 * (SCORE_PER_LOGIT / ONE)).clamp(-4000.0, 4000.0) as Score
    }

    fn follow(&mut self, before: &Ultimate, after: &Ultimate, board: usize) {
        let (rows, last) = (&self.net.0, self.sums.len());
        self.sums.extend_from_within(last - 1..);
        let [x, o] = &mut self.sums[last];
        for side in 0..2 {
            let (was, is) = (facts(before, side, board), facts(after, side, board));
            let (own, other) = if side == 0 { (&mut *x, &mut *o) } else { (&mut *o, &mut *x) };
            for input in inputs(true, board, is & !was) {
                combine(own, &rows[input], i16::wrapping_add);
                combine(other, &rows[input + 9 * FACTS], i16::wrapping_add);
            }
            for input in inputs(true, board, was & !is) {
                combine(own, &rows[input], i16::wrapping_sub);
                combine(other, &rows[input + 9 * FACTS], i16::wrapping_sub);
            }
        }
    }

    fn take_back(&mut self) {
        self.sums.pop();
    }
}
