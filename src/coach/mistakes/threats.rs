//! A small search for wins that consist only of threats, on a board where a line of marks wins.
//!
//! A *threat* is a line that lacks one mark. Few moves make or answer one, so this search covers a
//! whole game in less time than the engine's solver, which tries every move, needs for a position.

use std::cell::Cell;

use tictactoe::{Game, Mark, Rules, Square};

use crate::coach::tactics::defence::Defence;
use crate::coach::tactics::lines::all_runs;

/// A win may take this many threats: one that forces a block, and then the fork. In gomoku that is
/// a four-three.
const MOST_THREATS: u8 = 2;
/// A defence may make this many threats by choice. Classic needs one against opposite corners.
const MOST_COUNTER_THREATS: u8 = 1;
/// The search of one game stops after this many moves have been tried.
const MOST_TRIES: u32 = 20_000;

/// How the player to move can force a win.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum QuickWin {
    /// A line can be completed at once.
    Line,
    /// The last threat is a double one.
    Fork,
    /// The last threat can be blocked only on a forbidden point.
    Foul,
}

pub struct ThreatSearch {
    /// Every stretch of squares on which a line could be made.
    runs: Vec<Vec<Square>>,
    tries_left: Cell<u32>,
}

impl ThreatSearch {
    pub fn new(rules: Rules) -> Self {
        Self { runs: all_runs(rules, rules.line_length(), 1), tries_left: Cell::new(MOST_TRIES) }
    }

    /// Whether the search has reached its limit, after which its answers cannot be trusted.
    pub fn is_exhausted(&self) -> bool {
        self.tries_left.get() == 0
    }

    /// Returns the quickest win by threats that the player to move has.
    pub fn quick_win(&self, game: &Game) -> Option<QuickWin> {
        if !self.winning_squares(game, game.to_move()?).is_empty() {
            return Some(QuickWin::Line);
        }
        (1..=MOST_THREATS).find_map(|threats| self.win_within(game, threats))
    }

    /// Whether the player to move can leave the opponent without a quick win, and not just put it
    /// off with threats.
    pub fn can_defend(&self, game: &Game) -> bool {
        self.can_defend_within(game, MOST_COUNTER_THREATS)
    }

    fn win_within(&self, game: &Game, threats: u8) -> Option<QuickWin> {
        let squares = self.squares_near_a_line(game, game.to_move()?, 2);
        squares
            .into_iter()
            .find_map(|square| self.win_after(&self.try_move(game, square)?, threats))
    }

    /// Returns the win of the player who has just moved, if that move was the first of `threats`.
    fn win_after(&self, game: &Game, threats: u8) -> Option<QuickWin> {
        let defender = game.to_move()?;
        let is_last_threat = threats == 1;
        // Most threats have one gap that can be filled, which is quicker to see than every defence.
        if is_last_threat
            && let [gap] = self.winning_squares(game, defender.opponent())[..]
            && game.foul_at(gap).is_none()
        {
            return None;
        }
        if !self.winning_squares(game, defender).is_empty() {
            return None;
        }

        match Defence::needed_in(game)? {
            Defence::Impossible => Some(QuickWin::Fork),
            Defence::Forbidden(_) => Some(QuickWin::Foul),
            Defence::Blocks(_) if is_last_threat => None,
            Defence::Blocks(blocks) => {
                let mut win = None;
                for block in blocks {
                    let blocked = self.try_move(game, block)?;
                    win = win.max(Some(self.win_within(&blocked, threats - 1)?));
                }
                win
            }
        }
    }

    fn can_defend_within(&self, game: &Game, counter_threats: u8) -> bool {
        let Some(defender) = game.to_move() else {
            return true;
        };
        let mut squares = self.squares_near_a_line(game, defender.opponent(), 2);
        if squares.is_empty() {
            return true;
        }
        if counter_threats > 0 {
            squares.extend(self.squares_near_a_line(game, defender, 2));
        }

        // A block that is forced may happen to make a threat, which is then not by choice.
        let is_forced = !self.winning_squares(game, defender.opponent()).is_empty();
        let allowed = counter_threats + u8::from(is_forced);
        let mut tries = squares.into_iter().filter_map(|square| self.try_move(game, square));
        tries.any(|next| self.quick_win(&next).is_none() && self.stays_safe(&next, allowed))
    }

    /// Whether the player who has just moved can still defend once any threat of theirs is blocked.
    fn stays_safe(&self, game: &Game, counter_threats: u8) -> bool {
        let Some(Defence::Blocks(blocks)) = Defence::needed_in(game) else {
            return true;
        };
        let mut replies = blocks.into_iter().filter_map(|block| self.try_move(game, block));
        counter_threats > 0
            && replies.all(|next| self.can_defend_within(&next, counter_threats - 1))
    }

    /// Returns `None` if the move is forbidden, or the search has reached its limit.
    fn try_move(&self, game: &Game, square: Square) -> Option<Game> {
        self.tries_left.set(self.tries_left.get().checked_sub(1)?);
        game.after(square).ok()
    }

    fn winning_squares(&self, game: &Game, mark: Mark) -> Vec<Square> {
        let mut squares = self.squares_near_a_line(game, mark, 1);
        squares.retain(|&square| game.completes_a_line(mark, square));
        squares
    }

    /// Returns the free squares of the runs that `mark` could fill with at most `lacking` marks.
    fn squares_near_a_line(&self, game: &Game, mark: Mark, lacking: usize) -> Vec<Square> {
        let mut squares = Vec::new();
        for run in &self.runs {
            let others = run.iter().filter(|&&square| game.mark_at(square) != Some(mark));
            let is_near = others.clone().nth(lacking).is_none();
            if is_near && others.clone().all(|&square| game.mark_at(square).is_none()) {
                squares.extend(others);
            }
        }
        squares.sort_unstable();
        squares.dedup();
        squares
    }
}
