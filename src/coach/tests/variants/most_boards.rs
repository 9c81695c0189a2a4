//! A naive referee for Ultimate by most boards, which shares no code with the engine.

use tictactoe::{Game, Mark, Outcome, Square};

use super::five_referee::Truth;

/// The rows, columns and diagonals, of cells or of small boards, numbered in reading order.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

type Nine = [Option<Mark>; 9];

fn line_holder(nine: Nine) -> Option<Mark> {
    let holds = |mark| LINES.iter().any(|line| line.iter().all(|&at| nine[at] == Some(mark)));
    [Mark::X, Mark::O].into_iter().find(|&mark| holds(mark))
}

/// Returns a square's small board, and its cell there.
fn locate(square: Square) -> (usize, usize) {
    let [column, row] = [square.column(), square.row()].map(usize::from);
    (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3)
}

#[derive(Clone, Copy)]
pub struct Boards {
    cells: [Nine; 9],
    mover: Mark,
    /// The small board that the last move named.
    named: Option<usize>,
}

impl Boards {
    /// Copies the moves of a game, and nothing else of what the engine knows.
    pub fn of(game: &Game) -> Self {
        let empty = Self { cells: [[None; 9]; 9], mover: Mark::X, named: None };
        game.moves().iter().fold(empty, |boards, &square| boards.after(square))
    }

    pub fn after(mut self, square: Square) -> Self {
        let (board, cell) = locate(square);
        self.cells[board][cell] = Some(self.mover);
        Self { mover: self.mover.opponent(), named: Some(cell), ..self }
    }

    pub fn won_by(self, mark: Mark) -> u8 {
        self.cells.into_iter().filter(|&board| line_holder(board) == Some(mark)).count() as u8
    }

    pub fn line_winner(self) -> Option<Mark> {
        line_holder(self.cells.map(line_holder))
    }

    pub fn legal_moves(self) -> Vec<Square> {
        let is_open = self.cells.map(|cells| line_holder(cells).is_none() && cells.contains(&None));
        let required = self.named.filter(|&board| is_open[board]);
        let squares = (0..81).map(|index| Square::new(index % 9, index / 9).unwrap());
        let is_legal = |&square: &Square| {
            let (board, cell) = locate(square);
            let is_allowed = is_open[board] && required.is_none_or(|required| required == board);
            is_allowed && self.cells[board][cell].is_none()
        };
        squares.filter(is_legal).collect()
    }

    pub fn outcome(self) -> Option<Outcome> {
        if let Some(winner) = self.line_winner() {
            return Some(Outcome::Win(winner));
        }
        let has_more = |&mark: &Mark| self.won_by(mark) > self.won_by(mark.opponent());
        let leader = [Mark::X, Mark::O].into_iter().find(has_more);
        self.legal_moves().is_empty().then_some(leader.map_or(Outcome::Draw, Outcome::Win))
    }

    /// Returns what a legal move leads to, by trying every continuation.
    pub fn truth_of(self, square: Square) -> Truth {
        let next = self.after(square);
        if let Some(outcome) = next.outcome() {
            return Truth { outcome, plies: 1 };
        }
        let replies = next.legal_moves().into_iter().map(|reply| next.truth_of(reply));
        let best = replies.max_by_key(|truth| truth.worth_to(next.mover)).unwrap();
        Truth { plies: best.plies + 1, ..best }
    }
}
