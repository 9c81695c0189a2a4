//! An estimate for Ultimate that needs no learning. The weaker levels play by it, and the net's
//! training starts from it.
//!
//! Each small board is rated by each player's chance of winning it if it were filled at random, and
//! a line of boards by the product.

use std::sync::LazyLock;

use crate::Mark;
use crate::engine::game::ultimate::{ALL_NINE, Ultimate, has_line, members};
use crate::engine::search::ultimate::Judge;
use crate::engine::search::{Score, Tuning};

/// X's and O's chance of winning a small board.
type Chances = [f32; 2];

/// Reads a mask as base-3 digits, so that a small board has an index below 3^9.
static TERNARY: [u16; 512] = {
    let mut table = [0; 512];
    let mut mask = 1;
    while mask < table.len() {
        table[mask] = table[mask >> 1] * 3 + (mask & 1) as u16;
        mask += 1;
    }
    table
};

fn index_of(x: u16, o: u16) -> usize {
    usize::from(TERNARY[usize::from(x)] + 2 * TERNARY[usize::from(o)])
}

static CHANCES: LazyLock<Vec<Chances>> = LazyLock::new(|| {
    let mut table = vec![[0.0; 2]; 3_usize.pow(9)];
    // A mark raises a mask, so counting down meets each board after all that follow from it.
    for x in (0..=ALL_NINE).rev() {
        for o in (0..=ALL_NINE).rev().filter(|o| o & x == 0) {
            let free = ALL_NINE & !(x | o);
            table[index_of(x, o)] = if has_line(x) || has_line(o) || free == 0 {
                [x, o].map(|mask| f32::from(u8::from(has_line(mask))))
            } else {
                let next = members(free)
                    .flat_map(|cell| [index_of(x | 1 << cell, o), index_of(x, o | 1 << cell)]);
                let sum =
                    next.fold([0.0; 2], |[x, o], next| [x + table[next][0], o + table[next][1]]);
                sum.map(|chance| chance / (2 * free.count_ones()) as f32)
            };
        }
    }
    table
});

pub(crate) struct RandomFill;

impl Judge for RandomFill {
    const TUNING: Tuning = Tuning::wary(usize::MAX);

    fn estimate(&self, boards: &Ultimate, mover: Mark) -> Score {
        /// What the choice of board is worth, and what a sure win would be.
        const FREE_CHOICE: f32 = 150.0;
        const SCALE: f32 = 1000.0;
        /// Keeps the ratio modest where neither side has much hope of a line.
        const DRAW: f32 = 0.15;

        let chances: [Chances; 9] = std::array::from_fn(|board| {
            CHANCES[index_of(boards.cells[0][board], boards.cells[1][board])]
        });
        let lines = |mark: Mark| {
            let [a, b, c, d, e, f, g, h, i] = chances.map(|both| both[mark as usize]);
            let through_centre = e * (a * i + b * h + c * g + d * f);
            through_centre + a * (b * c + d * g) + i * (c * f + g * h)
        };
        let (own, other) = (lines(mover), lines(mover.opponent()));
        let choice = if boards.open.is_power_of_two() { 0.0 } else { FREE_CHOICE };
        (SCALE * (own - other) / (own + other + DRAW) + choice) as Score
    }
}
