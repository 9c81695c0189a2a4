//! What a search needs to know about a board.

use super::{Clock, Tuning};
use crate::{Mark, Square};

/// A position's own number for a square.
pub(crate) type Move = u16;

/// The worth of a position to the player to move. A win is [`WIN`] less the number of marks on
/// the final board, so that a quicker win scores higher whatever path led to it.
pub(crate) type Score = i16;

pub(crate) const INFINITY: Score = 31_000;
pub(crate) const WIN: Score = 30_000;
/// Estimates stay within this, well clear of every win.
pub(crate) const MAX_ESTIMATE: Score = 20_000;

/// The score of a win that ends with `marks` on the board.
pub(crate) const fn win_at(marks: u16) -> Score {
    WIN - marks as Score
}

/// The number of marks on the final board, if the score is a win or a loss.
pub(crate) fn decided_at(score: Score) -> Option<u16> {
    (score.abs() > MAX_ESTIMATE).then(|| WIN.abs_diff(score.abs()))
}

/// A move, and how early it should be tried.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Ranked {
    pub mv: Move,
    pub rank: i32,
}

/// Sorts the highest ranks to the front, with `first` ahead of them all.
pub(crate) fn order(moves: &mut [Ranked], first: Option<Move>) {
    moves.sort_unstable_by_key(|each| if Some(each.mv) == first { i32::MIN } else { -each.rank });
}

/// Every legal move: a block first, and then by rank.
pub(crate) fn natural_order(position: &mut impl Position) -> Vec<Move> {
    let mut ranked = Vec::new();
    position.promising_moves(&mut ranked);
    order(&mut ranked, position.must_block());
    let mut moves = Vec::from_iter(ranked.iter().map(|each| each.mv));
    let rest = Vec::from_iter(position.legal_moves().into_iter().filter(|mv| !moves.contains(mv)));
    moves.extend(rest);
    moves
}

/// An estimate of this much is odds of e to 1.
pub(crate) const SCORE_PER_LOGIT: f32 = 200.0;

/// A win that no defence escapes.
#[derive(Debug, Clone)]
pub(crate) struct ForcedWin {
    /// The most marks that the final board can hold.
    pub marks: u16,
    /// A way that it may go, to the end.
    pub line: Vec<Move>,
}

/// A board that plays and takes back moves quickly. The move generators append to `out`.
pub(crate) trait Position {
    const TUNING: Tuning;

    fn square(&self, mv: Move) -> Square;
    fn play(&mut self, mv: Move);
    fn undo(&mut self, mv: Move);

    /// A hash of everything that the rest of the game depends on.
    fn key(&self) -> u64;
    /// The number of marks placed.
    fn marks(&self) -> u16;
    /// The most marks that can still be placed.
    fn free(&self) -> u16;
    /// The score, if the game is over.
    fn final_score(&self) -> Option<Score>;
    /// Whether the player to move has a move that wins on the spot.
    fn wins_at_once(&self) -> bool;
    /// A guess at the score of an unfinished game.
    fn estimate(&self) -> Score;

    fn legal_moves(&self) -> Vec<Move>;
    /// The moves that look worth playing: at least one, unless the game is over.
    fn promising_moves(&mut self, out: &mut Vec<Ranked>);

    /// Moves among which there is sure to be a best one, if only the next `plies` count.
    fn relevant_moves(&mut self, _plies: u16, out: &mut Vec<Ranked>) {
        out.extend(self.legal_moves().into_iter().map(|mv| Ranked { mv, rank: 0 }));
    }

    /// Whether the player to move, having nothing to block, has a move that no reply can meet.
    fn wins_in_two(&self) -> bool {
        false
    }

    /// Whether the opponent would [win in two](Self::wins_in_two) if left alone.
    fn is_threatened(&self) -> bool {
        false
    }

    /// Looks for a win by threats alone, far beyond the solver's reach.
    fn prove_win(&mut self, _attacker: Mark, _clock: &Clock) -> Option<ForcedWin> {
        None
    }

    /// False only if `mark` cannot win within `plies`, even with help.
    fn may_win(&self, _mark: Mark, _plies: u16) -> bool {
        true
    }

    /// A square that has to be taken now, or the opponent wins there.
    fn must_block(&self) -> Option<Move> {
        None
    }

    /// The moves after which the opponent [`must_block`](Self::must_block).
    fn forcing_moves(&mut self, _out: &mut Vec<Ranked>) {}

    /// Whether a drawn game always places all the [`free`](Self::free) marks.
    fn draws_fill_the_board(&self) -> bool;

    fn to_move(&self) -> Mark {
        Mark::after(self.marks().into())
    }
}

/// The key of an empty board. It is not 0, which is the key of an unused table entry.
pub(super) const EMPTY_KEY: u64 = scramble(u64::MAX);

/// What a mark on a square contributes to a position's key.
pub(super) const fn key_of(mark: Mark, mv: Move) -> u64 {
    scramble((mv as u64) << 1 | mark as u64)
}

/// SplitMix64: spreads nearby numbers over all 64 bits.
pub(crate) const fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
