//! Finds an order of moves that leads to a position of Ultimate.
//!
//! Each move sends the opponent to a small board, so the marks cannot be played in just any order.
//! The search is depth-first, and undoes moves from the last to the first. A wrong choice may show
//! only much later, so it restarts often, with its choices shuffled anew.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use tictactoe::{Game, Mark, Rules, Square};

use super::captions::NextBoard;
use super::set_up::SetUp;

const MOST_RESTARTS: usize = 200;
const NODES_PER_RESTART: usize = 250;

const SIDE: u8 = 3;
/// The small boards are numbered in reading order, and so are the cells of each.
const COUNT: usize = 9;
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// Constructs a game that leads to these marks, if it finds one. Only a game that is over needs no
/// `next` board.
pub fn play(set_up: &SetUp, rules: Rules, next: Option<NextBoard>) -> Option<Game> {
    let position = SmallBoards::new(set_up);
    if next.is_none() && set_up.count() > 0 && !position.is_closed.contains(&true) {
        return None;
    }

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..MOST_RESTARTS {
        let mut search = OrderSearch { rng: &mut rng, nodes_left: NODES_PER_RESTART };
        let Some(moves) = search.moves_to(&position, position.last_cells(next)) else {
            continue;
        };
        // The search does not look at lines of small boards, so the game may end too soon.
        let mut game = Game::new(rules);
        if !moves.iter().all(|&square| game.play(square).is_ok()) {
            continue;
        }
        if next.is_none() && !moves.is_empty() && game.outcome().is_none() {
            return None;
        }
        return Some(game);
    }
    None
}

struct OrderSearch<'a> {
    rng: &'a mut Xoshiro256PlusPlus,
    nodes_left: usize,
}

impl OrderSearch<'_> {
    /// Returns moves that lead to `position`, the last of which is on one of `last_cells`.
    fn moves_to(
        &mut self,
        position: &SmallBoards,
        last_cells: [bool; COUNT],
    ) -> Option<Vec<Square>> {
        if position.count == 0 {
            return Some(Vec::new());
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;

        let mover = if position.count.is_multiple_of(2) { Mark::O } else { Mark::X };
        let mut candidates = Vec::new();
        for cell in (0..COUNT).filter(|&cell| last_cells[cell]) {
            let boards = (0..COUNT).filter(|&board| position.marks[board][cell] == Some(mover));
            candidates.extend(boards.map(|board| CellMove { mover, board, cell }));
        }
        candidates.shuffle(self.rng);

        for last in candidates {
            let before = position.without(last);
            if !before.allows(last) {
                continue;
            }
            if let Some(mut moves) = self.moves_to(&before, before.cells_that_allow(last.board)) {
                moves.push(last.square()?);
                return Some(moves);
            }
        }
        None
    }
}

/// A move, by the numbers of its small board and of its cell in that board.
#[derive(Clone, Copy)]
struct CellMove {
    mover: Mark,
    board: usize,
    cell: usize,
}

impl CellMove {
    fn new(mover: Mark, square: Square) -> Self {
        let cell = usize::from(square.row() % SIDE * SIDE + square.column() % SIDE);
        Self { mover, board: board_of(square), cell }
    }

    fn square(self) -> Option<Square> {
        let board = u8::try_from(self.board).ok()?;
        let cell = u8::try_from(self.cell).ok()?;
        Square::new(board % SIDE * SIDE + cell % SIDE, board / SIDE * SIDE + cell / SIDE)
    }
}

fn board_of(square: Square) -> usize {
    usize::from(square.row() / SIDE * SIDE + square.column() / SIDE)
}

#[derive(Clone, Default)]
struct SmallBoards {
    /// The mark on each cell of each small board.
    marks: [[Option<Mark>; COUNT]; COUNT],
    count: usize,
    /// Whether each small board is won or full.
    is_closed: [bool; COUNT],
    /// For each player and small board, their moves on it minus the times that they were sent
    /// there.
    surplus: [[i8; COUNT]; 2],
}

impl SmallBoards {
    fn new(set_up: &SetUp) -> Self {
        let x = set_up.x.iter().map(|&square| CellMove::new(Mark::X, square));
        let o = set_up.o.iter().map(|&square| CellMove::new(Mark::O, square));
        let mut position = Self { count: set_up.count(), ..Self::default() };
        for CellMove { mover, board, cell } in x.chain(o) {
            position.marks[board][cell] = Some(mover);
            position.surplus[mover as usize][board] += 1;
            position.surplus[mover.opponent() as usize][cell] -= 1;
        }
        position.is_closed = position.marks.map(is_won_or_full);
        position
    }

    fn without(&self, CellMove { mover, board, cell }: CellMove) -> Self {
        let mut before = self.clone();
        before.marks[board][cell] = None;
        before.count -= 1;
        before.is_closed[board] = self.is_closed[board] && is_won_or_full(before.marks[board]);
        before.surplus[mover as usize][board] -= 1;
        before.surplus[mover.opponent() as usize][cell] += 1;
        before
    }

    /// Returns the cells on which the position's last move can have been played.
    fn last_cells(&self, next: Option<NextBoard>) -> [bool; COUNT] {
        let open_boards = self.is_closed.iter().filter(|&&is_closed| !is_closed).count();
        match next {
            None => [true; COUNT],
            Some(NextBoard::AnyOpen) => self.is_closed,
            Some(NextBoard::Only(board)) if open_boards == 1 => {
                self.cells_that_allow(board_of(board.first))
            }
            Some(NextBoard::Only(board)) => {
                std::array::from_fn(|cell| cell == board_of(board.first))
            }
        }
    }

    /// A move allows a reply on `board` if it sends the opponent there, or to a closed board.
    fn cells_that_allow(&self, board: usize) -> [bool; COUNT] {
        let mut cells = self.is_closed;
        cells[board] = true;
        cells
    }

    /// Whether `next` can follow this position. A player who was sent to an open board had to play
    /// there, so nobody can have been sent to one more often than they have played on it.
    fn allows(&self, next: CellMove) -> bool {
        let mut surplus = self.surplus;
        surplus[next.mover as usize][next.board] += 1;
        let is_possible = |board: usize| {
            self.is_closed[board] || surplus.iter().all(|of_player| of_player[board] >= 0)
        };
        !self.is_closed[next.board] && (0..COUNT).all(is_possible)
    }
}

fn is_won_or_full(cells: [Option<Mark>; COUNT]) -> bool {
    let is_complete = |line: [usize; 3]| {
        let [first, second, third] = line.map(|cell| cells[cell]);
        first.is_some() && first == second && second == third
    };
    LINES.into_iter().any(is_complete) || !cells.contains(&None)
}
