//! Ultimate as the search sees it.
//!
//! The estimate has no table of hand-set weights. Each small board is rated by each player's
//! chance of winning it if it were filled at random, and a line of boards by the product.

use std::sync::LazyLock;

use super::position::{EMPTY_KEY, key_of, scramble};
use super::{Move, Position, Ranked, Score, win_at};
use crate::engine::game::ultimate::{
    ALL_NINE, Ultimate, completing, has_line, locate, members, square_of,
};
use crate::{Game, Mark, Square};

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

#[derive(Clone, Copy)]
struct State {
    boards: Ultimate,
    key: u64,
}

pub(crate) struct UltimatePosition {
    now: State,
    earlier: Vec<State>,
    chances: &'static [Chances],
}

impl UltimatePosition {
    pub fn new(game: &Game) -> Self {
        let now = State { boards: Ultimate::START, key: EMPTY_KEY };
        let mut position = Self { now, earlier: Vec::new(), chances: &CHANCES };
        for &square in game.moves() {
            let (board, cell) = locate(square);
            position.play(join(board, cell));
        }
        position
    }

    fn chances_on(&self, board: usize) -> Chances {
        let [x, o] = &self.now.boards.cells;
        self.chances[index_of(x[board], o[board])]
    }

    /// The free cells with which `mark` would win a small board.
    fn taking_cells(&self, mark: Mark, board: usize) -> u16 {
        let boards = &self.now.boards;
        completing(boards.cells[mark as usize][board]) & boards.free_cells(board)
    }
}

impl Position for UltimatePosition {
    const BEAM: usize = usize::MAX;

    fn square(&self, mv: Move) -> Square {
        let (board, cell) = split(mv);
        square_of(board, cell)
    }

    fn play(&mut self, mv: Move) {
        let (mark, (board, cell)) = (self.to_move(), split(mv));
        self.earlier.push(self.now);
        self.now.boards.place(mark, board, cell);
        self.now.key ^= key_of(mark, mv);
    }

    fn undo(&mut self, _: Move) {
        self.now = self.earlier.pop().unwrap_or(self.now);
    }

    fn key(&self) -> u64 {
        self.now.key ^ scramble(u64::from(self.now.boards.open) << 32)
    }

    fn marks(&self) -> u16 {
        self.earlier.len() as u16
    }

    fn free(&self) -> u16 {
        let boards = &self.now.boards;
        let free = |board| boards.free_cells(board).count_ones() as u16;
        members(ALL_NINE & !boards.closed).map(free).sum()
    }

    fn final_score(&self) -> Option<Score> {
        let boards = &self.now.boards;
        if has_line(boards.won[self.to_move().opponent() as usize]) {
            return Some(-win_at(self.marks()));
        }
        (boards.closed == ALL_NINE).then_some(0)
    }

    fn wins_at_once(&self) -> bool {
        let (mark, boards) = (self.to_move(), &self.now.boards);
        members(completing(boards.won[mark as usize]) & boards.open)
            .any(|board| self.taking_cells(mark, board) != 0)
    }

    fn estimate(&self) -> Score {
        /// What the choice of board is worth, and what a sure win would be.
        const FREE_CHOICE: f32 = 150.0;
        const SCALE: f32 = 1000.0;
        /// Keeps the ratio modest where neither side has much hope of a line.
        const DRAW: f32 = 0.15;

        let chances: [Chances; 9] = std::array::from_fn(|board| self.chances_on(board));
        let lines = |mark: Mark| {
            let [a, b, c, d, e, f, g, h, i] = chances.map(|both| both[mark as usize]);
            let through_centre = e * (a * i + b * h + c * g + d * f);
            through_centre + a * (b * c + d * g) + i * (c * f + g * h)
        };
        let (own, other) = (lines(self.to_move()), lines(self.to_move().opponent()));
        let choice = if self.now.boards.open.is_power_of_two() { 0.0 } else { FREE_CHOICE };
        (SCALE * (own - other) / (own + other + DRAW) + choice) as Score
    }

    fn legal_moves(&self) -> Vec<Move> {
        let boards = &self.now.boards;
        let moves_on = |board| members(boards.free_cells(board)).map(move |cell| join(board, cell));
        members(boards.open).flat_map(moves_on).collect()
    }

    fn promising_moves(&mut self, out: &mut Vec<Ranked>) {
        let (mark, boards) = (self.to_move(), &self.now.boards);
        for board in members(boards.open) {
            let takes = self.taking_cells(mark, board);
            let blocks = self.taking_cells(mark.opponent(), board);
            for cell in members(boards.free_cells(board)) {
                let is_in = |mask: u16| i32::from(mask >> cell & 1);
                let gives_a_board = i32::from(self.taking_cells(mark.opponent(), cell) != 0);
                let rank =
                    4 * is_in(takes) + is_in(blocks) - 3 * is_in(boards.closed) - 2 * gives_a_board;
                out.push(Ranked { mv: join(board, cell), rank });
            }
        }
    }

    fn relevant_moves(&mut self, _: u16, out: &mut Vec<Ranked>) {
        self.promising_moves(out);
    }

    fn may_win(&self, mark: Mark, _: u16) -> bool {
        let boards = &self.now.boards;
        has_line(boards.won[mark as usize] | !boards.closed)
    }

    fn draws_fill_the_board(&self) -> bool {
        false
    }
}

fn join(board: usize, cell: usize) -> Move {
    (board << 4 | cell) as Move
}

fn split(mv: Move) -> (usize, usize) {
    (usize::from(mv >> 4), usize::from(mv & 0xf))
}
