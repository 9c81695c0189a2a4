//! The chances through a game, and which moves to blame for them.

use std::ops::Range;
use std::time::Duration;

use derive_more::Display;
use tictactoe::{Budget, Engine, Game, Mark, Outcome, Square};

use super::Chance;
use super::rating::{Alternative, Rating};
use crate::text::import::Imported;

/// The drops in a chance that earn each verdict. A proven result changes by a half at least.
const MISTAKE: f64 = 0.15;
const BLUNDER: f64 = 0.3;
/// Less than this is within what two searches of one position differ by.
const NOTICEABLE: f64 = 0.05;
/// The time for a first look at the whole game, so that a graph shows at once.
const GLANCE: Duration = Duration::from_millis(400);
/// With this many free squares, the solver soon reaches the end.
const SOLVABLE: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
pub enum Verdict {
    #[display("mistake")]
    Mistake,
    #[display("blunder")]
    Blunder,
}

/// One round of searches: a glance at every move, or a close look at one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    game: Game,
    moves: Range<usize>,
    is_glance: bool,
}

/// By the number of moves before each.
pub type Ratings = Vec<(usize, Rating)>;

impl Round {
    /// It works back from the end, so that the engine knows what came of a position. A position
    /// gets a tenth of the budget in all, unless its board can be solved.
    pub fn run(&self, engine: &mut Engine, budget: &Budget) -> Ratings {
        let tenth = budget.time() / 10;
        let time = match self.is_glance {
            true => (tenth / 5).min(GLANCE / self.moves.len().max(1) as u32),
            false if self.game.rules().squares().count() <= SOLVABLE => budget.time(),
            false => tenth / 5 * 4,
        };
        let rate = |index| {
            let (position, played) = (position_after(&self.game, index), self.game.moves()[index]);
            (index, Rating::new(engine, &position, played, &budget.with_time(time)))
        };
        self.moves.clone().rev().map(rate).collect()
    }
}

pub fn position_after(game: &Game, moves: usize) -> Game {
    let mut position = Game::new(game.rules());
    game.moves().iter().take(moves).for_each(|&square| _ = position.play(square));
    position
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub game: Game,
    /// The moves before this one only set a position up, and are not judged.
    pub first: usize,
    /// By the number of moves made. The last is for an unfinished game's final position.
    ratings: Vec<Option<Rating>>,
    /// X's, likewise.
    chances: Vec<Option<Chance>>,
    /// The moves that still lack a close look; `None` before the glance.
    unstudied: Option<Range<usize>>,
}

/// A move in the light of the whole game. The chances are the mover's.
pub struct JudgedMove<'a> {
    pub mover: Mark,
    pub played: Square,
    pub before: Chance,
    pub after: Chance,
    pub verdict: Option<Verdict>,
    /// There is one wherever there is a verdict.
    pub better: Option<&'a Alternative>,
}

impl JudgedMove<'_> {
    pub fn cost(&self) -> f64 {
        self.before.score() - self.after.score()
    }
}

impl Review {
    pub fn new(Imported { game, set_up }: Imported) -> Self {
        let positions = game.moves().len() + 1;
        let (ratings, chances) = (vec![None; positions], vec![None; positions]);
        Self { game, first: set_up, ratings, chances, unstudied: None }
    }

    /// Makes every search that is left. With no time at all, nothing is rated.
    pub fn completed(mut self, engine: &mut Engine, budget: &Budget) -> Self {
        while let Some(round) = self.next_round().filter(|_| !budget.time().is_zero()) {
            self.learn(round.run(engine, budget));
        }
        self
    }

    /// `None` once the review is as sharp as it gets.
    pub fn next_round(&self) -> Option<Round> {
        // An unfinished game's last position is rated as though any move had been played in it.
        let next = self.game.legal_moves().next().and_then(|square| self.game.after(square).ok());
        let game = next.unwrap_or_else(|| self.game.clone());
        let Some(unstudied) = self.unstudied.clone() else {
            return Some(Round { moves: self.first..game.moves().len(), game, is_glance: true });
        };
        let index =
            unstudied.rev().find(|&index| self.rating(index).is_none_or(|it| !it.is_exact))?;
        Some(Round { game, moves: index..index + 1, is_glance: false })
    }

    /// Takes the answer to [`next_round`](Self::next_round).
    pub fn learn(&mut self, ratings: Ratings) {
        let latest =
            ratings.first().map(|(index, _)| index + usize::from(self.unstudied.is_none()));
        self.unstudied = Some(self.first..latest.unwrap_or(0));
        ratings.into_iter().for_each(|(index, rating)| self.ratings[index] = Some(rating));
        self.work_out_chances();
    }

    pub fn has_glanced(&self) -> bool {
        self.unstudied.is_some()
    }

    pub fn rating(&self, moves: usize) -> Option<&Rating> {
        self.ratings.get(moves)?.as_ref()
    }

    /// X's, after so many moves.
    pub fn chance(&self, moves: usize) -> Option<Chance> {
        *self.chances.get(moves)?
    }

    /// A position is worth the better of two things: what came of the move played, and the best
    /// other move. A proof beats both, and a proven loss stays one whatever its player does.
    fn work_out_chances(&mut self) {
        let mut proofs = vec![None; self.ratings.len() + 1];
        for index in 0..self.ratings.len() {
            let rating = self.rating(index);
            proofs[index] = proofs[index].or(rating.and_then(|it| it.proven));
            let played = rating.and_then(|it| it.played).filter(|chance| chance.is_proven());
            proofs[index + 1] =
                played.or(proofs[index].filter(|&it| it == Chance::LOSS)).map(Chance::flipped);
        }
        let last = self.game.moves().len();
        proofs[last] =
            self.game.outcome().map(|end| Chance::of(end, mover_after(last))).or(proofs[last]);

        let mut next: Option<Chance> = None;
        for index in (self.first..=last).rev() {
            let rating = self.rating(index);
            let played = next.map(Chance::flipped).or(rating.and_then(|it| it.played));
            let best = played.max(rating.and_then(|it| Some(it.other.as_ref()?.chance)));
            let estimate =
                best.map(|best| if best == Chance::WIN { best } else { best.as_estimate() });
            next = proofs[index].or(estimate);
            self.chances[index] = next.map(|chance| chance.for_side(mover_after(index)));
        }
    }

    /// The move that was played after `index` others, once it is rated.
    pub fn judged(&self, index: usize) -> Option<JudgedMove<'_>> {
        let (mover, played) = (mover_after(index), *self.game.moves().get(index)?);
        let (before, after) =
            (self.chance(index)?.for_side(mover), self.chance(index + 1)?.for_side(mover));
        let other = self.rating(index)?.other.as_ref();
        let gain = other.map_or(0.0, |other| other.chance.min(before).score() - after.score());
        let verdict = [(BLUNDER, Verdict::Blunder), (MISTAKE, Verdict::Mistake)];
        let verdict =
            verdict.into_iter().find(|(least, _)| gain >= *least).map(|(_, verdict)| verdict);
        Some(JudgedMove {
            mover,
            played,
            before,
            after,
            verdict,
            better: other.filter(|_| gain >= NOTICEABLE),
        })
    }

    fn all_judged(&self) -> impl DoubleEndedIterator<Item = (usize, JudgedMove<'_>)> {
        (0..self.game.moves().len()).filter_map(|index| Some((index, self.judged(index)?)))
    }

    pub fn blamed(&self) -> impl Iterator<Item = usize> {
        self.all_judged().filter(|(_, judged)| judged.verdict.is_some()).map(|(index, _)| index)
    }

    pub fn is_all_proven(&self) -> bool {
        self.chances[self.first..].iter().all(|chance| chance.is_some_and(Chance::is_proven))
    }

    /// Where to open: the worst move of `player` or else of the loser, or else anyone's. Of equals,
    /// the first.
    pub fn worst_move(&self, player: Option<Mark>) -> Option<usize> {
        let loser = match self.game.outcome() {
            Some(Outcome::Win(winner)) => Some(winner.opponent()),
            _ => None,
        };
        let weight =
            |it: &JudgedMove| (Some(it.mover) == player.or(loser), (it.cost() * 1e4) as u16);
        let improvable = self.all_judged().rev().filter(|(_, judged)| judged.better.is_some());
        improvable.max_by_key(|(_, judged)| weight(judged)).map(|(index, _)| index)
    }
}

pub fn mover_after(moves: usize) -> Mark {
    [Mark::X, Mark::O][moves % 2]
}
