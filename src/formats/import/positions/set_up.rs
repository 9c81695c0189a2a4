//! The marks that stand on the board before the first move, and an order in which to play them.

use std::collections::{BTreeMap, HashSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::{Game, Mark, MoveError, Rules, Square};

/// How many orders are tried before a position is assumed to be unreachable.
const MOST_ORDERS: usize = 200;

#[derive(Default, Clone, PartialEq, Eq)]
pub struct SetUp {
    pub x: Vec<Square>,
    pub o: Vec<Square>,
}

impl SetUp {
    /// Returns the set-up in which X and O take turns at these squares.
    pub fn in_turn(squares: &[Square]) -> Self {
        let x = squares.iter().copied().step_by(2).collect();
        let o = squares.iter().copied().skip(1).step_by(2).collect();
        Self { x, o }
    }

    pub fn count(&self) -> usize {
        self.x.len() + self.o.len()
    }

    pub fn marks_of(&mut self, mark: Mark) -> &mut Vec<Square> {
        match mark {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }

    pub fn marks(&self) -> BTreeMap<Square, Mark> {
        let x = self.x.iter().map(|&square| (square, Mark::X));
        let o = self.o.iter().map(|&square| (square, Mark::O));
        x.chain(o).collect()
    }

    /// Returns whose turn it is if X opened and the sides took turns, or `None` if they did not.
    pub fn mover_by_count(&self) -> Option<Mark> {
        match self.x.len().checked_sub(self.o.len())? {
            0 => Some(Mark::X),
            1 => Some(Mark::O),
            _ => None,
        }
    }

    /// Constructs a game that leads to these marks, if it finds one. It keeps to their order if the
    /// rules allow.
    ///
    /// A mark that would be a foul is brought forward, and a mark of a line that would end the game
    /// too soon is put last, with the marks that block that line first, as caro needs. The choices
    /// are random, so that the reordering cannot get stuck in a cycle.
    pub fn play(&self, rules: Rules) -> Option<Game> {
        self.mover_by_count()?;
        self.check(rules).ok()?;
        let mut order = self.clone();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for _ in 0..MOST_ORDERS {
            let mut game = Game::new(rules);
            match order.play_in_order(&mut game) {
                Ok(()) => return Some(game),
                Err(MoveError::Forbidden(..)) => {
                    let index = game.moves().len() / 2;
                    order.x[rng.random_range(0..index)..=index].rotate_right(1);
                }
                Err(MoveError::GameOver) => {
                    let line = game.deciding_squares();
                    let &square = line.choose(&mut rng)?;
                    let winner = game.mark_at(square)?;
                    order.marks_of(winner).sort_by_key(|&other| other == square);
                    order.marks_of(winner.opponent()).sort_by_key(|&other| !blocks(other, &line));
                }
                Err(_) => break,
            }
        }
        None
    }

    /// Returns X's squares, and then O's.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.x.iter().chain(&self.o).copied()
    }

    /// Checks that each stone has a square of its own on the board.
    pub fn check(&self, rules: Rules) -> Result<(), String> {
        let mut seen = HashSet::new();
        for square in self.squares() {
            if !rules.contains(square) {
                return Err(format!("it sets up {square}, which is off the board"));
            }
            if !seen.insert(square) {
                return Err(format!("it sets up {square} twice"));
            }
        }

        Ok(())
    }

    fn play_in_order(&self, game: &mut Game) -> Result<(), MoveError> {
        for played in 0..self.count() {
            let marks = if played % 2 == 0 { &self.x } else { &self.o };
            game.play(marks[played / 2])?;
        }
        Ok(())
    }
}

/// Whether a square lies just beyond an end of a line.
fn blocks(square: Square, line: &[Square]) -> bool {
    let step = |from: Square, to: Square| {
        let columns = i16::from(to.column()) - i16::from(from.column());
        let rows = i16::from(to.row()) - i16::from(from.row());
        (columns, rows)
    };
    line.iter().any(|&end| {
        let (columns, rows) = step(square, end);
        let is_beside = columns.abs() <= 1 && rows.abs() <= 1;
        is_beside && line.iter().any(|&next| step(end, next) == (columns, rows))
    })
}
