//! Ultimate as the search sees it.

pub(crate) mod net;
pub(super) mod random_fill;

use super::position::{EMPTY_KEY, key_of, scramble};
use super::{Move, Position, Ranked, Score, Tuning, win_at};
use crate::engine::game::ultimate::{
    ALL_NINE, Ultimate, completing, has_line, locate, members, square_of,
};
use crate::{Game, Mark, Square};

/// A way to estimate a position. It is told of each move, in case it keeps sums of its own.
pub(crate) trait Judge {
    const TUNING: Tuning;

    fn estimate(&self, boards: &Ultimate, mover: Mark) -> Score;
    fn follow(&mut self, _before: &Ultimate, _after: &Ultimate, _board: usize) {}
    fn take_back(&mut self) {}
}

#[derive(Clone, Copy)]
struct State {
    boards: Ultimate,
    key: u64,
}

pub(crate) struct UltimatePosition<J> {
    now: State,
    earlier: Vec<State>,
    judge: J,
}

impl<J: Judge> UltimatePosition<J> {
    pub fn new(game: &Game, judge: J) -> Self {
        let now = State { boards: Ultimate::START, key: EMPTY_KEY };
        let mut position = Self { now, earlier: Vec::new(), judge };
        for &square in game.moves() {
            let (board, cell) = locate(square);
            position.play(join(board, cell));
        }
        position
    }
}

impl<J: Judge> Position for UltimatePosition<J> {
    const TUNING: Tuning = J::TUNING;

    fn square(&self, mv: Move) -> Square {
        let (board, cell) = split(mv);
        square_of(board, cell)
    }

    fn play(&mut self, mv: Move) {
        let (mark, (board, cell)) = (self.to_move(), split(mv));
        let before = self.now;
        self.earlier.push(before);
        self.now.boards.place(mark, board, cell);
        self.now.key ^= key_of(mark, mv);
        self.judge.follow(&before.boards, &self.now.boards, board);
    }

    fn undo(&mut self, _: Move) {
        self.now = self.earlier.pop().unwrap_or(self.now);
        self.judge.take_back();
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
            .any(|board| boards.taking_cells(mark, board) != 0)
    }

    fn estimate(&self) -> Score {
        self.judge.estimate(&self.now.boards, self.to_move())
    }

    fn legal_moves(&self) -> Vec<Move> {
        let boards = &self.now.boards;
        let moves_on = |board| members(boards.free_cells(board)).map(move |cell| join(board, cell));
        members(boards.open).flat_map(moves_on).collect()
    }

    fn promising_moves(&mut self, out: &mut Vec<Ranked>) {
        let (mark, boards) = (self.to_move(), &self.now.boards);
        for board in members(boards.open) {
            let takes = boards.taking_cells(mark, board);
            let blocks = boards.taking_cells(mark.opponent(), board);
            for cell in members(boards.free_cells(board)) {
                let is_in = |mask: u16| i32::from(mask >> cell & 1);
                let gives_a_board = i32::from(boards.taking_cells(mark.opponent(), cell) != 0);
                let rank =
                    4 * is_in(takes) + is_in(blocks) - 3 * is_in(boards.closed) - 2 * gives_a_board;
                out.push(Ranked { mv: join(board, cell), rank: rank * 256 });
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
