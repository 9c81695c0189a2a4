//! A win to be found, and how the solver's moves are judged. [`search`] finds the puzzles.

pub mod daily;
pub mod search;

use std::time::Duration;

use tictactoe::{Analysis, Budget, Engine, Game, Mark, Outcome, Rules, Square, Value, solve};

use super::Chance;
use crate::play::{Achievement, Fingerprint};
use crate::text::words::moves_to_win;

/// The timeout for proving a move right. That repeats a part of the proof that made the puzzle, so
/// this much is ample.
const TIME_TO_PROVE: Duration = Duration::from_secs(30);

/// The time limit for choosing a good reply to a wrong move.
const TIME_TO_REFUTE: Duration = Duration::from_millis(300);

/// A position in which the player to move has a proven win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    /// How many of the solver's own moves the win takes. No win is quicker.
    pub wins_in: u16,
    /// Every first move that wins in `wins_in` moves.
    pub solutions: Vec<Square>,
    /// Whether the player had this position in a game, and missed the win.
    pub was_missed: bool,
}

/// Whether a move in a puzzle was right, and how the defender replies. There is no reply if the
/// move has ended the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ruling {
    /// The move wins in time. The reply is the defence that lasts longest.
    Right { reply: Option<Square> },
    /// The reply escapes the win. The chance is the solver's, after the reply.
    Wrong { reply: Option<Square>, chance: Option<Chance> },
}

impl Puzzle {
    /// Makes a puzzle of a position, if `proofs` show its quickest win and every way to start it.
    pub(super) fn from_proofs(game: Game, proofs: &Analysis) -> Option<Self> {
        let solver = game.to_move()?;
        let value = proofs.value()?;
        if value.outcome() != Outcome::Win(solver) {
            return None;
        }
        let wins_in = moves_to_win(value, solver);
        let plies = plies_to_win(wins_in, game.rules());
        let has_every_solution = proofs.is_exact() || proofs.depth() >= plies;
        if !has_every_solution {
            return None;
        }

        let wins_as_soon =
            |other: Value| other.outcome() == value.outcome() && other.plies() <= plies;
        let is_solution = |&square: &Square| proofs.value_of(square).is_some_and(wins_as_soon);
        let solutions = game.legal_moves().filter(is_solution).collect();
        Some(Self { game, wins_in, solutions, was_missed: false })
    }

    /// Returns the mark of the player who is to find the win.
    pub fn solver(&self) -> Mark {
        self.game.mover_after(self.game.moves().len())
    }

    /// Judges the solver's last move in `game`, which began as this puzzle.
    pub fn judge(&self, game: &Game, engine: &mut Engine, budget: &Budget) -> Ruling {
        if let Some(outcome) = game.outcome() {
            return match Chance::proven(outcome, self.solver()) {
                Chance::Win => Ruling::Right { reply: None },
                chance => Ruling::Wrong { reply: None, chance: Some(chance) },
            };
        }

        let plies_used = (game.moves().len() - self.game.moves().len()) as u16;
        let plies_left = plies_to_win(self.wins_in, game.rules()).saturating_sub(plies_used);
        let proofs = solve(game, plies_left, &budget.with_time(TIME_TO_PROVE));
        let is_won_in_time = |value: Value| {
            value.outcome() == Outcome::Win(self.solver()) && value.plies() <= plies_left
        };
        if proofs.value().is_some_and(is_won_in_time) {
            return Ruling::Right { reply: proofs.line().first().copied() };
        }

        // The search's own choice is the most instructive reply, provided that it escapes.
        let budget = budget.with_time(budget.time().min(TIME_TO_REFUTE));
        let analysis = engine.analyze(game, 1, &budget, |_| {});
        let choice = analysis.line().first().copied();
        let mut replies = choice.into_iter().chain(game.legal_moves());
        let reply = replies.find(|&reply| !proofs.value_of(reply).is_some_and(is_won_in_time));

        let defender = self.solver().opponent();
        let defenders_chance = reply.and_then(|reply| Chance::of_move(&analysis, reply, defender));
        Ruling::Wrong { reply, chance: defenders_chance.map(Chance::flipped) }
    }

    /// Returns what solving this puzzle adds to the player's progress, unless it is a day's.
    pub fn achievement(&self) -> Achievement {
        if self.was_missed {
            return Achievement::MissedWin(Fingerprint::of(&self.game));
        }
        Achievement::NewPuzzle
    }

    /// Returns how many moves the solver has left in `game`, which began as this puzzle.
    pub fn moves_left(&self, game: &Game) -> u16 {
        let own_moves_made = (game.moves().len() - self.game.moves().len()) as u16 / 2;
        self.wins_in.saturating_sub(own_moves_made)
    }

    /// Returns the message for a board on which no puzzle was found.
    pub fn none_found(rules: Rules) -> String {
        format!("no puzzle was found on {rules}; try another board")
    }

    /// Returns the task in words: `X to play and win in 3`.
    pub fn title(&self) -> String {
        format!("{} to play and win in {}", self.solver(), self.wins_in)
    }
}

/// Converts a number of the winner's own moves to the most plies that such a win can take.
pub(super) fn plies_to_win(wins_in: u16, rules: Rules) -> u16 {
    // In misere the loser places the last mark, and where boards are counted either player may.
    let loser_may_end_it = matches!(rules, Rules::MISERE | Rules::ULTIMATE_MOST);
    if loser_may_end_it { 2 * wins_in } else { 2 * wins_in - 1 }
}

impl Ruling {
    /// Tells the solver why their move on `played` was wrong. A right move has no refutation.
    pub fn refutation(self, played: Square, defender: Mark) -> Option<String> {
        let Self::Wrong { reply, chance } = self else {
            return None;
        };
        let consequence = match chance {
            Some(Chance::Win) => "you still win, but not as soon".to_owned(),
            Some(Chance::Draw) => "it is a draw".to_owned(),
            Some(Chance::Loss) => "you lose".to_owned(),
            Some(estimate @ Chance::Estimated(_)) => format!("your chance is {estimate}"),
            None => "there is no such win".to_owned(),
        };
        let refutation = match reply {
            Some(reply) => format!("Not {played}: {defender} answers {reply}, and {consequence}"),
            None => format!("Not {played}: {consequence}"),
        };
        Some(refutation)
    }
}
