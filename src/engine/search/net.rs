//! Hard's estimate for Ultimate: a net with one hidden layer, whose sums follow each move.

use std::sync::LazyLock;

use super::position::SCORE_PER_LOGIT;
use super::ultimate::Judge;
use super::{Margins, Score, Tuning, weights};
use crate::Mark;
use crate::engine::game::ultimate::{Ultimate, members};

/// From the mover's side: own and other cells on open boards; each closed board as own, other or
/// drawn; and the board to be played, or a free choice.
pub(crate) const INPUTS: usize = 2 * 81 + 3 * 9 + 10;
pub(crate) const HIDDEN: usize = 128;
/// What 1.0 is stored as in the hidden layer, and in the output's weights.
pub(crate) const HIDDEN_ONE: i16 = 255;
pub(crate) const OUTPUT_ONE: i16 = 64;

type Layer = [i16; HIDDEN];

static LEARNED: LazyLock<Net> =
    LazyLock::new(|| Net::new(&weights(include_bytes!("../../../assets/weights/ultimate.bin"))));

/// A row for each input, and then one of the output's weights. One input for the board to be played
/// is always on, so it serves as the bias.
pub(crate) struct Net(Vec<Layer>);

impl Net {
    pub fn new(weights: &[i16]) -> Self {
        Self(weights.as_chunks().0.to_vec())
    }

    pub fn learned() -> &'static Self {
        &LEARNED
    }
}

pub(crate) fn cell_input(is_own: bool, board: usize, cell: usize) -> usize {
    usize::from(!is_own) * 81 + board * 9 + cell
}

pub(crate) fn closed_input(boards: &Ultimate, side: usize, board: usize) -> usize {
    let has_won = |side: usize| boards.won[side] >> board & 1 == 1;
    162 + board * 3 + if has_won(side) { 0 } else { 1 + usize::from(!has_won(1 - side)) }
}

pub(crate) fn open_input(boards: &Ultimate) -> usize {
    189 + if boards.open.is_power_of_two() { boards.open.trailing_zeros() as usize } else { 9 }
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
        ..Tuning::wary(usize::MAX)
    };

    fn estimate(&self, boards: &Ultimate, mover: Mark) -> Score {
        let sums = &self.sums[self.sums.len() - 1][mover as usize];
        let (open, output) = (&self.net.0[open_input(boards)], &self.net.0[INPUTS]);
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

    fn follow(&mut self, boards: &Ultimate, mark: Mark, board: usize, cell: usize) {
        let (rows, last) = (&self.net.0, self.sums.len());
        self.sums.extend_from_within(last - 1..);
        for (side, sums) in self.sums[last].iter_mut().enumerate() {
            combine(sums, &rows[cell_input(side == mark as usize, board, cell)], i16::wrapping_add);
            if boards.closed >> board & 1 == 1 {
                for (holder, cells) in boards.cells.iter().enumerate() {
                    for cell in members(cells[board]) {
                        combine(
                            sums,
                            &rows[cell_input(holder == side, board, cell)],
                            i16::wrapping_sub,
                        );
                    }
                }
                combine(sums, &rows[closed_input(boards, side, board)], i16::wrapping_add);
            }
        }
    }

    fn take_back(&mut self) {
        self.sums.pop();
    }
}
