//! What can be done about a line that lacks one mark. Its gap is not always the answer: in caro the
//! far end may do as well, and in renju the gap may be forbidden.

use tictactoe::{Foul, Game, Mark, Square, Stones};

/// The ways to stop a player who could complete a line with their next move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Defence {
    /// A move on any one of these squares leaves the attacker no line to complete.
    Blocks(Vec<Square>),
    /// One square would do, but the defender may not play there.
    Forbidden(ForbiddenBlock),
    /// There are several ways to complete a line, and no move stops them all.
    Impossible,
}

/// The one square that would stop O from winning, and the foul that X would commit there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ForbiddenBlock {
    pub square: Square,
    pub foul: Foul,
}

impl Defence {
    /// Returns the defence that the player to move has, or `None` if they need none.
    pub fn needed_in(game: &Game) -> Option<Self> {
        let defender = game.to_move()?;
        let attacker = defender.opponent();
        let stones = game.stones()?;
        let gaps = winning_squares(&stones, attacker);
        if gaps.is_empty() {
            return None;
        }

        let stops_every_line = |&block: &Square| {
            let blocked = stones.with(defender, block);
            blocked.is_some_and(|blocked| !gaps.iter().any(|&gap| wins_on(&blocked, attacker, gap)))
        };
        let blocks: Vec<Square> = game.rules().squares().filter(stops_every_line).collect();
        if !blocks.is_empty() {
            return Some(Self::Blocks(blocks));
        }
        if let [square] = gaps[..]
            && let Some(foul) = game.foul_at(square)
        {
            return Some(Self::Forbidden(ForbiddenBlock { square, foul }));
        }
        Some(Self::Impossible)
    }
}

impl ForbiddenBlock {
    /// Returns the block that the player to move needs and may not play, unless they can win first.
    pub fn faced_in(game: &Game) -> Option<Self> {
        let Defence::Forbidden(block) = Defence::needed_in(game)? else {
            return None;
        };
        winning_squares(&game.stones()?, game.to_move()?).is_empty().then_some(block)
    }

    /// Names the foul with its article: `a double three`, `an overline`.
    pub fn foul_with_article(self) -> String {
        let article = if self.foul == Foul::Overline { "an" } else { "a" };
        format!("{article} {}", self.foul)
    }
}

/// Returns the squares on which `mark` would complete a line, in reading order.
pub fn winning_squares(stones: &Stones, mark: Mark) -> Vec<Square> {
    stones.rules().squares().filter(|&square| wins_on(stones, mark, square)).collect()
}

fn wins_on(stones: &Stones, mark: Mark, square: Square) -> bool {
    !stones.lines_completed(mark, square).is_empty()
}
