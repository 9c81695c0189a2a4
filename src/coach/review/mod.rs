//! The chances through a game, and which of its moves were mistakes.
//!
//! A position is named by its *index*, the number of moves made before it. A move has the index of
//! the position that it is played in.

pub mod commentary;
pub mod evaluation;
pub mod given_up;
mod round;
pub mod turning_point;
pub mod weak_move;

use std::ops::Range;

use derive_more::Display;
use tictactoe::{Budget, Engine, Game, Mark, Square};

use super::{Chance, Tip, TurningPoint};
use crate::formats::import::{Conclusion, ForbiddenMove, Imported, Names, Note};
use evaluation::{Alternative, MoveEvaluation};
use round::Pass;
pub use round::{Evaluations, Round};

/// How much better another move must be for each verdict, in ten-thousandths of a win. A proven
/// result changes by a half at least, so losing one is a blunder.
const MISTAKE: u16 = 1_500;
const BLUNDER: u16 = 3_000;
/// Two searches of one position can differ by up to this much, so a smaller gain is not mentioned.
const NOTICEABLE: u16 = 500;

/// How bad a move was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
pub enum Verdict {
    #[display("mistake")]
    Mistake,
    #[display("blunder")]
    Blunder,
}

impl Verdict {
    /// Returns the verdict on a move, given how much better the best other move is.
    fn for_gain(gain: u16) -> Option<Self> {
        match gain {
            BLUNDER.. => Some(Self::Blunder),
            MISTAKE.. => Some(Self::Mistake),
            _ => None,
        }
    }
}

/// What is known so far about the moves of one game. A review becomes more accurate with each
/// [`Round`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub game: Game,
    /// The moves of `game`, and then the forbidden move, if there is one.
    pub moves: Vec<Square>,
    pub foul: Option<ForbiddenMove>,
    pub notes: Vec<Note>,
    /// The index of the first move to judge. The moves before it only set a position up.
    pub first: usize,
    pub names: Names,
    /// How the game ended. The chances take no account of an ending off the board.
    pub ending: Option<Conclusion>,
    /// The evaluation of each move, by index, and then that of an unfinished game's last position.
    evaluations: Vec<Option<MoveEvaluation>>,
    /// X's chance in each position, indexed like `evaluations`.
    chances: Vec<Option<Chance>>,
    /// The moves that have had no deep search yet, or `None` before the quick pass.
    pending: Option<Range<usize>>,
}

/// A move, judged with the evaluations of the whole game.
pub struct JudgedMove<'a> {
    pub mover: Mark,
    pub played: Square,
    /// The mover's chance before the move.
    pub before: Chance,
    /// The mover's chance after the move.
    pub after: Chance,
    pub verdict: Option<Verdict>,
    /// A move that is noticeably better. There is one wherever there is a verdict.
    pub better: Option<&'a Alternative>,
}

impl JudgedMove<'_> {
    /// Whether a move that is tried in place of the one played solves the position. `tried` is the
    /// mover's chance after it. It must be as good as the better move, or else less than a mistake
    /// worse than that and noticeably better than the move played.
    pub fn is_good_try(&self, tried: Chance) -> bool {
        let best = self.better.map_or(self.before, |better| better.chance.min(self.before));
        let shortfall = best.ten_thousandths().saturating_sub(tried.ten_thousandths());
        let gain = tried.ten_thousandths().saturating_sub(self.after.ten_thousandths());
        shortfall == 0 || (shortfall < MISTAKE && gain >= NOTICEABLE)
    }

    /// Returns how far the mover's chance fell, in ten-thousandths.
    fn cost(&self) -> u16 {
        self.before.ten_thousandths().saturating_sub(self.after.ten_thousandths())
    }
}

impl Review {
    /// Returns a review in which nothing is evaluated yet.
    pub fn new(imported: Imported) -> Self {
        let moves = imported.moves();
        let positions = moves.len() + 1;
        let Imported { game, set_up, names, ending, foul, notes } = imported;
        Self {
            game,
            moves,
            foul,
            notes,
            first: set_up,
            names,
            ending,
            evaluations: vec![None; positions],
            chances: vec![None; positions],
            pending: None,
        }
    }

    /// Returns the game that is being reviewed, as it was given.
    pub fn to_imported(&self) -> Imported {
        Imported {
            game: self.game.clone(),
            set_up: self.first,
            names: self.names.clone(),
            ending: self.ending,
            foul: self.foul,
            notes: self.notes.clone(),
        }
    }

    /// Returns the move with this index, if it is the forbidden one.
    pub fn foul_at(&self, index: usize) -> Option<ForbiddenMove> {
        self.foul.filter(|_| index == self.game.moves().len())
    }

    /// Runs every round that is left. With no time at all, nothing is evaluated.
    pub fn completed(mut self, engine: &mut Engine, budget: &Budget) -> Self {
        if budget.time().is_zero() {
            return self;
        }
        while let Some(round) = self.next_round() {
            self.add_evaluations(round.run(engine, budget));
        }
        self
    }

    /// Returns the searches to make next, or `None` once the review is complete.
    pub fn next_round(&self) -> Option<Round> {
        let game = self.game_to_evaluate();
        let foul = self.foul.map(|foul| foul.square);
        let Some(pending) = self.pending.clone() else {
            let moves = (self.first..game.moves().len()).rev().collect();
            return Some(Round { game, moves, pass: Pass::Quick, foul });
        };
        let is_exact = |index| self.evaluation(index).is_some_and(|evaluation| evaluation.is_exact);
        let moves: Vec<usize> = pending.rev().filter(|&index| !is_exact(index)).collect();
        if moves.is_empty() {
            return None;
        }
        Some(Round { game, moves, pass: Pass::Deep, foul })
    }

    /// Returns the game with a placeholder move added, if it is unfinished. Evaluating that move
    /// evaluates the last position.
    fn game_to_evaluate(&self) -> Game {
        let any_move = self.game.legal_moves().next();
        let longer = any_move.and_then(|square| self.game.after(square).ok());
        longer.unwrap_or_else(|| self.game.clone())
    }

    /// Stores the results of [`next_round`](Self::next_round).
    pub fn add_evaluations(&mut self, evaluations: Evaluations) {
        let end_of_pending = if self.has_quick_pass() {
            evaluations.last().map(|&(earliest, _)| earliest)
        } else {
            evaluations.first().map(|&(latest, _)| latest + 1)
        };
        self.pending = Some(self.first..end_of_pending.unwrap_or(self.first));

        for (index, evaluation) in evaluations {
            self.evaluations[index] = Some(evaluation);
        }
        self.update_chances();
    }

    /// Whether the first round, which gives every move a rough evaluation, is done.
    pub fn has_quick_pass(&self) -> bool {
        self.pending.is_some()
    }

    pub fn evaluation(&self, index: usize) -> Option<&MoveEvaluation> {
        self.evaluations.get(index)?.as_ref()
    }

    /// Returns the best move where an unfinished game stops.
    pub fn final_tip(&self) -> Option<&Tip> {
        self.evaluation(self.moves.len())?.best.as_ref()
    }

    /// Returns X's chance after `index` moves.
    pub fn chance(&self, index: usize) -> Option<Chance> {
        *self.chances.get(index)?
    }

    /// Fills in `chances`, working back from the end of the game.
    fn update_chances(&mut self) {
        let proofs = self.proofs();
        let mut after_played = None;
        for index in (self.first..proofs.len()).rev() {
            let chance = proofs[index].or_else(|| self.unproven_chance(index, after_played));
            self.chances[index] =
                chance.map(|chance| chance.for_side(self.game.mover_after(index)));
            after_played = chance.map(Chance::flipped);
        }
    }

    /// Returns the mover's chance in each position, where a search or the end of the game proves
    /// it.
    fn proofs(&self) -> Vec<Option<Chance>> {
        let mut proofs = Vec::new();
        let mut from_last_move: Option<Chance> = None;
        for evaluation in &self.evaluations {
            let evaluation = evaluation.as_ref();
            let proof = from_last_move.or(evaluation.and_then(|evaluation| evaluation.proven));
            proofs.push(proof);

            // A lost position stays lost, whatever its player does.
            let proof_of_move = match evaluation.and_then(|evaluation| evaluation.played) {
                Some(played) if played.is_proven() => Some(played),
                _ if proof == Some(Chance::Loss) => proof,
                _ => None,
            };
            from_last_move = proof_of_move.map(Chance::flipped);
        }

        if let Some(outcome) = self.game.outcome() {
            let last = self.game.moves().len();
            proofs[last] = Some(Chance::proven(outcome, self.game.mover_after(last)));
        }
        if self.foul.is_some() {
            // The turn after a foul would be O's, who has won.
            proofs[self.moves.len()] = Some(Chance::Win);
        }
        proofs
    }

    /// Returns the mover's chance in a position that no search has proven. That is the better of
    /// `after_played`, which is the chance after the move played, and the best other move.
    fn unproven_chance(&self, index: usize, after_played: Option<Chance>) -> Option<Chance> {
        let evaluation = self.evaluation(index);
        let played = after_played.or(evaluation.and_then(|evaluation| evaluation.played));
        let other = evaluation.and_then(|evaluation| evaluation.other.as_ref());
        match played.max(other.map(|other| other.chance))? {
            // One winning move proves the position won. A move that draws or loses proves nothing,
            // because a move that was not evaluated may be better.
            Chance::Win => Some(Chance::Win),
            best => Some(best.as_estimate()),
        }
    }

    /// Judges the move with this index, once it is evaluated.
    pub fn judged(&self, index: usize) -> Option<JudgedMove<'_>> {
        let played = *self.moves.get(index)?;
        let mover = self.game.mover_after(index);
        let before = self.chance(index)?.for_side(mover);
        let after = self.chance(index + 1)?.for_side(mover);

        let other = self.evaluation(index)?.other.as_ref();
        // An estimate of the other move cannot be worth more than the position is proven to be.
        let attainable = other.map_or(after, |other| other.chance.min(before));
        let gain = attainable.ten_thousandths().saturating_sub(after.ten_thousandths());
        // The move that ends a player's hopes needs an alternative, however small its fall.
        let ends_hope = after.is_hopeless() && !attainable.is_hopeless();
        let better = if gain >= NOTICEABLE || ends_hope { other } else { None };

        Some(JudgedMove { mover, played, before, after, verdict: Verdict::for_gain(gain), better })
    }

    /// Returns each move that is evaluated, with its index.
    fn judged_moves(&self) -> impl DoubleEndedIterator<Item = (usize, JudgedMove<'_>)> {
        (0..self.moves.len()).filter_map(|index| Some((index, self.judged(index)?)))
    }

    /// Returns the indexes of the mistakes and blunders.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        self.judged_moves().filter(|(_, judged)| judged.verdict.is_some()).map(|(index, _)| index)
    }

    /// Whether every position is proven, and every move that changed the result has a verdict. A
    /// move gets one only where a better one can be named, which a short search may fail to do.
    pub fn has_found_every_mistake(&self) -> bool {
        let mut chances = self.chances[self.first..].iter();
        let is_all_proven = chances.all(|chance| chance.is_some_and(Chance::is_proven));
        let is_accounted_for = |judged: JudgedMove| judged.cost() == 0 || judged.verdict.is_some();
        is_all_proven && self.judged_moves().all(|(_, judged)| is_accounted_for(judged))
    }

    /// Returns the index of the move that `player` most needs to see. That is the one that lost the
    /// game, unless they won it, and otherwise their [worst](Self::worst_move).
    pub fn key_move(&self, player: Option<Mark>) -> Option<usize> {
        let turning_point = TurningPoint::concerning(self, player);
        turning_point.and_then(|point| point.index).or_else(|| self.worst_move(player))
    }

    /// Returns the index of the worst move of `player`, or of the loser if no player is given. If
    /// that side made no weak move, the other side's worst is returned. A tie goes to the earliest
    /// move.
    pub fn worst_move(&self, player: Option<Mark>) -> Option<usize> {
        let loser = self.ending.and_then(|ending| ending.winner).map(Mark::opponent);
        let side = player.or(loser);

        // `max_by_key` keeps the last of equals, so the moves are taken in reverse.
        let weak_moves = self.judged_moves().rev().filter(|(_, judged)| judged.better.is_some());
        let (index, _) =
            weak_moves.max_by_key(|(_, judged)| (Some(judged.mover) == side, judged.cost()))?;
        Some(index)
    }
}
