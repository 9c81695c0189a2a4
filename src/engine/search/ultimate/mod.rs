//! Ultimate as the search sees it. The nine small *boards*, and the nine *cells* of each, are
//! numbered 0 to 8, and a move is a board and a cell packed into one number.
//!
//! The position is generic over its static evaluation: by the learned [`net`], or by
//! [`random_fill`].

pub(crate) mod net;
pub(crate) mod random_fill;
#[cfg(test)]
mod tests;

use super::eval::win_at;
use super::moves::RankedMove;
use super::timed::tuning::Tuning;
use super::zobrist::{initial_key, key_of, splitmix64};
use super::{DRAW, Eval, MoveIndex, Position};
use crate::engine::bits::set_bits;
use crate::engine::game::Goal;
use crate::engine::game::ultimate::{ALL_NINE, Ultimate, has_line, locate, square_of};
use crate::{Game, Mark, Outcome, Square};

/// A move's cell takes this many of its low bits, and its board the rest.
const CELL_BITS: u32 = 4;

/// A static evaluation function and a move ordering. It is told of each move, so that it can update
/// its state incrementally.
pub(crate) trait Evaluator {
    /// The timed search's parameters for this evaluation.
    const TUNING: Tuning;

    fn static_eval(&self, boards: &Ultimate, mover: Mark, goal: Goal) -> Eval;

    /// Gives each of the mover's `moves` its rank.
    fn rank(&self, boards: &Ultimate, mover: Mark, moves: &mut [RankedMove]);

    /// Follows a move that was made on the small board `board`.
    fn on_play(&mut self, _before: &Ultimate, _after: &Ultimate, _board: usize) {}

    /// Forgets the last move.
    fn on_undo(&mut self) {}
}

/// All that a move changes. This is small enough for copy-make: a move is undone by restoring a
/// copy.
#[derive(Clone, Copy)]
struct BoardState {
    boards: Ultimate,
    mover: Mark,
    /// The hash of the marks and the mover, without the playable boards.
    marks_key: u64,
}

pub(crate) struct UltimatePosition<E> {
    now: BoardState,
    /// The state before each mark on the board was placed.
    earlier: Vec<BoardState>,
    evaluator: E,
    goal: Goal,
}

impl<E: Evaluator> UltimatePosition<E> {
    pub fn new(game: &Game, evaluator: E) -> Self {
        let now =
            BoardState { boards: Ultimate::START, mover: Mark::X, marks_key: initial_key(game) };
        let mut position = Self { now, earlier: Vec::new(), evaluator, goal: game.rules().goal() };
        for (square, mark) in game.placements() {
            let (board, cell) = locate(square);
            position.now.mover = mark;
            position.play(pack(board, cell));
        }
        position.now.mover = game.mover();
        // A mark that was set up does not name the board for the next move.
        position.now.boards = game.small_boards().expect("this position is only for Ultimate");
        position
    }

    pub fn boards(&self) -> &Ultimate {
        &self.now.boards
    }

    /// Returns whether the mover can close the last open board, and then have won the most.
    fn wins_by_count_at_once(&self) -> bool {
        let mover = self.to_move();
        let open = ALL_NINE & !self.boards().closed;
        if self.goal != Goal::LineOrMostBoards || !open.is_power_of_two() {
            return false;
        }
        let board = open.trailing_zeros() as usize;
        set_bits(self.boards().free_cells(board)).any(|cell| {
            let mut after = *self.boards();
            after.place(mover, board, cell);
            after.outcome_without_a_line(self.goal) == Some(Outcome::Win(mover))
        })
    }
}

impl<E: Evaluator> Position for UltimatePosition<E> {
    const TUNING: Tuning = E::TUNING;
    const DRAWS_FILL_THE_BOARD: bool = false;

    fn square(&self, mv: MoveIndex) -> Square {
        let (board, cell) = unpack(mv);
        square_of(board, cell)
    }

    fn play(&mut self, mv: MoveIndex) {
        let mover = self.to_move();
        let (board, cell) = unpack(mv);
        let before = self.now;
        self.earlier.push(before);
        self.now.boards.place(mover, board, cell);
        self.now.mover = mover.opponent();
        self.now.marks_key ^= key_of(mover, mv);
        self.evaluator.on_play(&before.boards, &self.now.boards, board);
    }

    fn undo(&mut self, _mv: MoveIndex) {
        self.now = self.earlier.pop().expect("a move was played");
        self.evaluator.on_undo();
    }

    fn key(&self) -> u64 {
        // The same marks with other playable boards are another position. The shift keeps this hash
        // input distinct from those of the marks' Zobrist keys.
        let playable = u64::from(self.boards().playable) << u32::BITS;
        self.now.marks_key ^ splitmix64(playable)
    }

    fn marks(&self) -> u16 {
        self.earlier.len() as u16
    }

    fn to_move(&self) -> Mark {
        self.now.mover
    }

    fn free_squares(&self) -> u16 {
        let boards = self.boards();
        let open_boards = set_bits(ALL_NINE & !boards.closed);
        open_boards.map(|board| boards.free_cells(board).count_ones() as u16).sum()
    }

    fn terminal_eval(&self) -> Option<Eval> {
        let last_mover = self.to_move().opponent();
        if has_line(self.boards().won[last_mover as usize]) {
            return Some(-win_at(self.marks()));
        }
        let eval = match self.boards().outcome_without_a_line(self.goal)? {
            Outcome::Draw => DRAW,
            Outcome::Win(winner) if winner == last_mover => -win_at(self.marks()),
            Outcome::Win(_) => win_at(self.marks()),
        };
        Some(eval)
    }

    fn wins_at_once(&self) -> bool {
        let mover = self.to_move();
        let boards = self.boards();
        let can_be_won = |board| boards.winning_cells(mover, board) != 0;
        set_bits(boards.deciding_boards(mover)).any(can_be_won) || self.wins_by_count_at_once()
    }

    fn static_eval(&mut self) -> Eval {
        self.evaluator.static_eval(self.boards(), self.to_move(), self.goal)
    }

    fn calibration(&self) -> f32 {
        1.2
    }

    fn legal_moves(&self) -> Vec<MoveIndex> {
        let mut moves = Vec::new();
        for board in set_bits(self.boards().playable) {
            for cell in set_bits(self.boards().free_cells(board)) {
                moves.push(pack(board, cell));
            }
        }
        moves
    }

    /// Every legal move is listed, since there are few and any may be the best.
    fn promising_moves(&mut self, out: &mut Vec<RankedMove>) {
        let boards = self.boards();
        let start = out.len();
        for board in set_bits(boards.playable) {
            for cell in set_bits(boards.free_cells(board)) {
                out.push(RankedMove::unranked(pack(board, cell)));
            }
        }
        self.evaluator.rank(boards, self.to_move(), &mut out[start..]);
    }

    fn relevant_moves(&mut self, _plies: u16, out: &mut Vec<RankedMove>) {
        self.promising_moves(out);
    }

    fn may_win(&self, mark: Mark, _plies: u16) -> bool {
        let boards = self.boards();
        let within_reach = boards.won[mark as usize] | (ALL_NINE & !boards.closed);
        let may_have_most = within_reach.count_ones() > boards.boards_won(mark.opponent());
        has_line(within_reach) || (self.goal == Goal::LineOrMostBoards && may_have_most)
    }
}

pub(crate) fn pack(board: usize, cell: usize) -> MoveIndex {
    ((board << CELL_BITS) | cell) as MoveIndex
}

/// Returns a move's board and its cell.
pub(crate) fn unpack(mv: MoveIndex) -> (usize, usize) {
    let board = usize::from(mv) >> CELL_BITS;
    let cell = usize::from(mv) % (1 << CELL_BITS);
    (board, cell)
}
