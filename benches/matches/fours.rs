//! A plain search for a win at gomoku by continuous fours, in which every move threatens to make
//! five. The search shares nothing with the engine's, so that it can be used to judge that one.

use std::collections::HashSet;

use tictactoe::{Game, Mark, Rules, Square};

const FIVE: usize = 5;

/// Returns whether the player to move can win by fours alone within `plies`.
pub fn wins_by_fours(game: &Game, plies: usize) -> bool {
    let mut search = FoursSearch { lines: lines_of_five(game.rules()), seen: HashSet::new() };
    search.wins(game, plies)
}

struct FoursSearch {
    /// Every five squares in a row.
    lines: Vec<Vec<Square>>,
    /// The positions that have been searched, as what stands on each square.
    seen: HashSet<Vec<Option<Mark>>>,
}

impl FoursSearch {
    fn wins(&mut self, game: &Game, plies: usize) -> bool {
        let Some(attacker) = game.to_move() else {
            return false;
        };
        if !self.squares_making(game, attacker, FIVE).is_empty() {
            return true;
        }
        // A four, its block and the five take three plies.
        let position = game.rules().squares().map(|square| game.mark_at(square)).collect();
        if plies < 3 || !self.seen.insert(position) {
            return false;
        }

        for four in self.squares_making(game, attacker, FIVE - 1) {
            let threatened = game.after(four).expect("a free square");
            if !self.squares_making(&threatened, attacker.opponent(), FIVE).is_empty() {
                continue;
            }
            let block = self.squares_making(&threatened, attacker, FIVE)[0];
            let blocked = threatened.after(block).expect("a free square");
            if self.wins(&blocked, plies - 2) {
                return true;
            }
        }
        false
    }

    /// Returns the free squares on which `mark` would bring an unblocked line to so many stones.
    fn squares_making(&self, game: &Game, mark: Mark, stones: usize) -> Vec<Square> {
        let mut squares = Vec::new();
        for line in &self.lines {
            let count =
                |mark| line.iter().filter(|&&square| game.mark_at(square) == Some(mark)).count();
            if count(mark) == stones - 1 && count(mark.opponent()) == 0 {
                squares.extend(line.iter().filter(|&&square| game.mark_at(square).is_none()));
            }
        }
        squares
    }
}

fn lines_of_five(rules: Rules) -> Vec<Vec<Square>> {
    let mut lines = Vec::new();
    for start in rules.squares() {
        for (right, down) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let square_at = |step: i8| {
                let column = start.column().checked_add_signed(right * step)?;
                let row = start.row().checked_add_signed(down * step)?;
                Square::new(column, row).filter(|&square| rules.contains(square))
            };
            let line: Vec<Square> = (0..FIVE as i8).map_while(square_at).collect();
            if line.len() == FIVE {
                lines.push(line);
            }
        }
    }
    lines
}
