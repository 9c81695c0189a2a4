//! The low rungs' heuristic score for a move in Ultimate.
//!
//! A beginner sees what a mark does in its own small board. What the opponent can do in the board
//! that it sends them to is *far*, and so is the line of small boards that wins the game.

use super::attention::{Attention, CandidateLine};
use crate::{Game, Mark, Outcome, Square};

const SCORE_FOR_TAKING_A_BOARD: i32 = 100;
const SCORE_FOR_WINNING_THE_GAME: i32 = 10_000;
const SCORE_FOR_BLOCKING: i32 = 40;
const SCORE_FOR_TWO_IN_A_ROW: i32 = 15;
const SCORE_FOR_GIVING_A_BOARD: i32 = -90;
const SCORE_FOR_GIVING_THE_GAME: i32 = -5_000;
const SCORE_FOR_GIVING_A_FREE_CHOICE: i32 = -30;

const SIDE: u8 = 3;
const PLACES: u8 = SIDE * SIDE;

/// The lines of a 3x3 board, whose places are numbered in reading order. The diagonals come last.
const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const FIRST_DIAGONAL: usize = 6;

/// The sentinel board number that means the large board.
const LARGE_BOARD: u8 = PLACES;

pub(super) fn score(game: &Game, square: Square, attention: &Attention) -> i32 {
    let mover = game.mover();
    let near = LineScanner { game, attention, is_far: false };

    let mut score = 0;
    if near.sees_line(square, mover, 2) {
        score += SCORE_FOR_TAKING_A_BOARD;
        if near.sees_winning_line(square, mover) {
            score += SCORE_FOR_WINNING_THE_GAME;
        }
    } else if near.sees_line(square, mover, 1) {
        score += SCORE_FOR_TWO_IN_A_ROW;
    }
    if near.sees_line(square, mover.opponent(), 2) {
        score += SCORE_FOR_BLOCKING;
    }

    if let Ok(next) = game.after(square) {
        score += score_replies(&next, square, attention);
    }
    score
}

/// Returns what the opponent's best reply to `played` takes away from that move's score.
fn score_replies(game: &Game, played: Square, attention: &Attention) -> i32 {
    let opponent = game.mover();
    let far = LineScanner { game, attention, is_far: true };

    let mut worst = 0;
    for reply in game.legal_moves() {
        let is_free_choice = board_of(reply) != place_of(played);
        let score = if !far.sees_line(reply, opponent, 2) {
            if is_free_choice { SCORE_FOR_GIVING_A_FREE_CHOICE } else { 0 }
        } else if far.sees_winning_line(reply, opponent) {
            SCORE_FOR_GIVING_THE_GAME
        } else {
            SCORE_FOR_GIVING_A_BOARD
        };
        worst = worst.min(score);
    }
    worst
}

/// Finds lines in one position, and skips those that the rung fails to notice.
struct LineScanner<'a> {
    game: &'a Game,
    attention: &'a Attention,
    is_far: bool,
}

impl LineScanner<'_> {
    /// Returns whether the rung notices a line through the free `square` that holds `marks` of
    /// `owner`'s marks, and none of the other player's.
    fn sees_line(&self, square: Square, owner: Mark, marks: usize) -> bool {
        let board = board_of(square);
        let mut lines = self.noticed_lines(board, place_of(square), owner);
        lines.any(|line| {
            let held = line.map(|place| self.game.mark_at(square_at(board, place)));
            let owned = held.iter().filter(|&&mark| mark == Some(owner)).count();
            owned == marks && !held.contains(&Some(owner.opponent()))
        })
    }

    /// Returns whether the rung notices a line of small boards that `owner` would complete by
    /// winning the board of `square`.
    fn sees_winning_line(&self, square: Square, owner: Mark) -> bool {
        let taken = board_of(square);
        let is_won =
            |board| self.game.small_board_outcome(square_at(board, 0)) == Some(Outcome::Win(owner));
        let mut lines = self.noticed_lines(LARGE_BOARD, taken, owner);
        lines.any(|line| line.into_iter().all(|board| board == taken || is_won(board)))
    }

    fn noticed_lines(&self, board: u8, place: u8, owner: Mark) -> impl Iterator<Item = [u8; 3]> {
        let noticed = (0..LINES.len()).filter(move |&index| {
            let line = CandidateLine {
                id: (usize::from(board) * LINES.len() + index) as u64,
                owner,
                is_diagonal: index >= FIRST_DIAGONAL,
                is_far: self.is_far || board == LARGE_BOARD,
            };
            LINES[index].contains(&place) && self.attention.notices(&line)
        });
        noticed.map(|index| LINES[index])
    }
}

/// Returns the number of the small board that a square is in.
fn board_of(square: Square) -> u8 {
    square.row() / SIDE * SIDE + square.column() / SIDE
}

/// Returns a square's place in its small board.
fn place_of(square: Square) -> u8 {
    square.row() % SIDE * SIDE + square.column() % SIDE
}

fn square_at(board: u8, place: u8) -> Square {
    Square::at(board % SIDE * SIDE + place % SIDE, board / SIDE * SIDE + place / SIDE)
}
