//! A hand-written static evaluation and move ordering for Ultimate. The solver and the weaker
//! levels use these, and the net's training starts from them.
//!
//! Each small board is rated by each player's chance of winning it if it were filled at random, and
//! a line of boards by the product of its three chances.

use std::sync::LazyLock;

use super::{Evaluator, unpack};
use crate::Mark;
use crate::engine::bits::{has_bit, set_bits};
use crate::engine::game::Goal;
use crate::engine::game::ultimate::{ALL_NINE, BOARDS, MASKS, Ultimate, has_line};
use crate::engine::search::Eval;
use crate::engine::search::moves::RankedMove;
use crate::engine::search::timed::tuning::Tuning;

/// The eval of a player who is sure of a line, while the opponent can make none.
const SURE_WIN: f32 = 1000.0;
/// What it is worth to have a choice of board.
const FREE_CHOICE: f32 = 150.0;
/// A weight for the draw, which keeps the eval near zero where neither side is likely to make a
/// line.
const DRAW_SCORE: f32 = 0.15;
/// Where the most boards win, each is worth this much on top of its part in a line.
const WORTH_OF_A_COUNTED_BOARD: Eval = 50;

// What each property of a move adds to its rank.
const WINS_A_BOARD: i32 = 4 * Tuning::RANK_UNIT;
const BLOCKS_A_BOARD: i32 = Tuning::RANK_UNIT;
const GIVES_A_FREE_CHOICE: i32 = -3 * Tuning::RANK_UNIT;
const GIVES_A_BOARD_AWAY: i32 = -2 * Tuning::RANK_UNIT;

/// X's and O's chance of winning a small board.
type BoardChances = [f32; 2];

/// Each mask's bits, read as digits in base three.
static TERNARY: [u16; MASKS] = {
    let mut ternary = [0; MASKS];
    let mut mask = 1;
    while mask < MASKS {
        ternary[mask] = ternary[mask >> 1] * 3 + (mask & 1) as u16;
        mask += 1;
    }
    ternary
};

/// Numbers a small board in base three, with a digit for each cell: 1 for X and 2 for O.
fn index_of(x_cells: u16, o_cells: u16) -> usize {
    usize::from(TERNARY[usize::from(x_cells)] + 2 * TERNARY[usize::from(o_cells)])
}

/// The chances on every small board, by [`index_of`].
static CHANCES: LazyLock<Vec<BoardChances>> = LazyLock::new(|| {
    let mut chances = vec![[0.0; 2]; 3_usize.pow(BOARDS as u32)];
    // Adding a mark makes a mask larger, so in descending order every fuller board has been
    // computed already.
    for x_cells in (0..=ALL_NINE).rev() {
        for o_cells in (0..=ALL_NINE).rev().filter(|o_cells| o_cells & x_cells == 0) {
            chances[index_of(x_cells, o_cells)] = chances_on(x_cells, o_cells, &chances);
        }
    }
    chances
});

/// Returns the chances on one small board, given those `known` for every fuller board.
fn chances_on(x_cells: u16, o_cells: u16, known: &[BoardChances]) -> BoardChances {
    let free = ALL_NINE & !(x_cells | o_cells);
    if has_line(x_cells) || has_line(o_cells) || free == 0 {
        return [x_cells, o_cells].map(|cells| if has_line(cells) { 1.0 } else { 0.0 });
    }
    let mut sums = [0.0; 2];
    for cell in set_bits(free) {
        let after_x = index_of(x_cells | (1 << cell), o_cells);
        let after_o = index_of(x_cells, o_cells | (1 << cell));
        for next in [after_x, after_o] {
            sums[0] += known[next][0];
            sums[1] += known[next][1];
        }
    }
    let ways_to_go_on = 2 * free.count_ones();
    sums.map(|sum| sum / ways_to_go_on as f32)
}

/// Returns a player's line score: the sum over the eight lines of the chance of winning all three
/// boards. The boards are named as squares are, and shared factors are taken out.
fn line_score(chances: [f32; BOARDS]) -> f32 {
    let [a1, b1, c1, a2, b2, c2, a3, b3, c3] = chances;
    let through_centre = b2 * (a1 * c3 + b1 * b3 + c1 * a3 + a2 * c2);
    let top_and_left = a1 * (b1 * c1 + a2 * a3);
    let right_and_bottom = c3 * (c1 * c2 + a3 * b3);
    through_centre + top_and_left + right_and_bottom
}

pub(crate) struct RandomFill;

impl Evaluator for RandomFill {
    const TUNING: Tuning = Tuning::cautious(usize::MAX);

    fn static_eval(&self, boards: &Ultimate, mover: Mark, goal: Goal) -> Eval {
        let [x_cells, o_cells] = &boards.cells;
        let chances: [BoardChances; BOARDS] =
            std::array::from_fn(|board| CHANCES[index_of(x_cells[board], o_cells[board])]);
        let own = line_score(chances.map(|both| both[mover as usize]));
        let other = line_score(chances.map(|both| both[mover.opponent() as usize]));

        let mut eval = SURE_WIN * (own - other) / (own + other + DRAW_SCORE);
        if boards.required_board().is_none() {
            eval += FREE_CHOICE;
        }
        if goal == Goal::LineOfBoards {
            return eval as Eval;
        }
        let lead = boards.boards_won(mover) as Eval - boards.boards_won(mover.opponent()) as Eval;
        eval as Eval + lead * WORTH_OF_A_COUNTED_BOARD
    }

    fn rank(&self, boards: &Ultimate, mover: Mark, moves: &mut [RankedMove]) {
        for listed in moves {
            let (board, cell) = unpack(listed.mv);
            let reply_board = cell;
            let wins = has_bit(boards.winning_cells(mover, board), cell);
            let blocks = has_bit(boards.winning_cells(mover.opponent(), board), cell);
            let reply_wins_it = boards.winning_cells(mover.opponent(), reply_board) != 0;
            listed.rank = WINS_A_BOARD * i32::from(wins)
                + BLOCKS_A_BOARD * i32::from(blocks)
                + GIVES_A_FREE_CHOICE * i32::from(has_bit(boards.closed, reply_board))
                + GIVES_A_BOARD_AWAY * i32::from(reply_wins_it);
        }
    }
}
