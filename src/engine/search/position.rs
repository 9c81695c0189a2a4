//! What a search needs to know about a board. A *ply* is one move by one player, and the *mover* is
//! the player whose turn it is.

use std::collections::HashMap;

use super::moves::RankedMove;
use super::timed::tuning::Tuning;
use super::{Eval, MoveIndex, SearchLimits};
use crate::{Mark, Square};

/// A win that no defence escapes.
#[derive(Debug, Clone)]
pub(crate) struct ForcedWin {
    /// An upper bound on the number of marks when the game ends.
    pub final_marks: u16,
    /// One variation of the proof, to the end of the game.
    pub line: Vec<MoveIndex>,
}

/// A board that makes and unmakes moves quickly, without checking that they are legal.
///
/// The methods that list ranked moves append to `out`, so that a search can keep all its lists in
/// one allocation. The methods with a default are optimisations that not every board implements.
pub(crate) trait Position {
    /// The timed search's parameters for this kind of position.
    const TUNING: Tuning;

    /// Whether [`prove_by_threats`](Self::prove_by_threats) can ever succeed.
    const HAS_PROVER: bool = false;

    /// Whether a drawn game always uses up the [free squares](Self::free_squares).
    const DRAWS_FILL_THE_BOARD: bool;

    /// With this many free squares or fewer, the solver often finishes within a few seconds.
    const NEARLY_SOLVABLE: u16 = 0;

    /// Returns the square that a move stands for.
    fn square(&self, mv: MoveIndex) -> Square;

    /// Makes a move, which must be legal.
    fn play(&mut self, mv: MoveIndex);

    /// Takes back a move, which must be the last one played.
    fn undo(&mut self, mv: MoveIndex);

    /// Returns the Zobrist hash of everything that the rest of the game depends on.
    fn key(&self) -> u64;

    /// Returns the number of marks on the board, including any that were set up.
    fn marks(&self) -> u16;

    /// Returns the most marks that can still be placed.
    fn free_squares(&self) -> u16;

    /// Returns the result for the mover, if the game is over.
    fn terminal_eval(&self) -> Option<Eval>;

    /// Returns whether the mover has a move that wins immediately.
    fn wins_at_once(&self) -> bool;

    /// Returns the static evaluation: a guess at an unfinished game, made without any search.
    fn static_eval(&mut self) -> Eval;

    /// Returns the factor that scales an eval for reporting, so that the reported chance matches
    /// the results of real games. The searches themselves do not use this.
    fn calibration(&self) -> f32 {
        1.0
    }

    /// Returns every legal move of an unfinished game.
    fn legal_moves(&self) -> Vec<MoveIndex>;

    /// Returns the legal moves that stand for any of `squares`.
    fn legal_moves_among(&self, squares: &[Square]) -> Vec<MoveIndex> {
        let mut moves = self.legal_moves();
        moves.retain(|&mv| squares.contains(&self.square(mv)));
        moves
    }

    /// Lists the moves that look worth playing. An unfinished game has at least one.
    fn promising_moves(&mut self, out: &mut Vec<RankedMove>);

    /// Lists a subset of the moves that is sure to contain a best one, for a search of `plies`.
    fn relevant_moves(&mut self, _plies: u16, out: &mut Vec<RankedMove>) {
        out.extend(self.legal_moves().into_iter().map(RankedMove::unranked));
    }

    /// Maps each move that is symmetric to an earlier move to that earlier one, which has the same
    /// eval.
    fn symmetric_moves(&self) -> HashMap<MoveIndex, MoveIndex> {
        HashMap::new()
    }

    /// Lists moves after which the opponent [must block](Self::must_block).
    fn forcing_moves(&mut self, _out: &mut Vec<RankedMove>) {}

    /// If the opponent threatens to win immediately, returns a move that stops that or, if none
    /// does, a legal move that is as good as any.
    fn must_block(&self) -> Option<MoveIndex> {
        None
    }

    /// Returns a second way to stop that threat. Only caro has one: to block the five's far end.
    fn other_block(&self) -> Option<MoveIndex> {
        None
    }

    /// Returns whether the mover, having nothing to block, has a move that no reply can meet.
    fn wins_in_two(&self) -> bool {
        false
    }

    /// Returns whether the opponent would [win in two](Self::wins_in_two) if left alone.
    fn is_threatened(&self) -> bool {
        false
    }

    /// Returns false only if `mark` cannot force a win within `plies`.
    fn may_win(&self, _mark: Mark, _plies: u16) -> bool {
        true
    }

    /// Looks for a win by threats alone, which can be far beyond the solver's reach.
    fn prove_by_threats(&mut self, _attacker: Mark, _limits: &SearchLimits) -> Option<ForcedWin> {
        None
    }

    /// Works as [`prove_by_threats`](Self::prove_by_threats) does, but tries quiet moves too. Where
    /// there is no win, that is likely to use up the limits.
    fn prove_with_quiet_moves(
        &mut self,
        _attacker: Mark,
        _limits: &SearchLimits,
    ) -> Option<ForcedWin> {
        None
    }

    /// Returns the mover's mark.
    fn to_move(&self) -> Mark;

    /// Returns the squares that some moves stand for.
    fn squares(&self, moves: &[MoveIndex]) -> Vec<Square> {
        moves.iter().map(|&mv| self.square(mv)).collect()
    }
}
