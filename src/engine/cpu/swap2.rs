//! The CPU in a Swap2 opening.
//!
//! Whoever places the stones gets the side that the opponent leaves, and so wants a balanced
//! position. The CPU places all but its last stone at random, so that games vary. It then searches
//! many squares for the last stone, and searches the most balanced of those again, deeper.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

use super::MIN_TIME;
use crate::engine::combined_search::{CombinedSearch, SearchMode};
use crate::engine::random::rng_for_move;
use crate::engine::search::{EVAL_PER_LOGIT, SearchLimits, TranspositionTable};
use crate::{Budget, Game, Level, Mark, Rung, Square, Swap2, Swap2Choice};

/// The node limit for one step of the highest rung. Each rung below has half as many nodes, down to
/// [`FEWEST_NODES`].
const MOST_NODES: u64 = 600_000;
const FEWEST_NODES: u64 = 20_000;
/// The evaluation noise, in logits, that is added for each rung below the highest.
const ERROR_PER_RUNG: f64 = 0.12;
/// Easy and Medium play the opening like the rungs that lie this far below the highest.
const EASY_HANDICAP: u8 = 15;
const MEDIUM_HANDICAP: u8 = 6;

/// How far a random stone may lie from the first stone, and the first stone from the centre.
const RANDOM_STONE_RADIUS: u8 = 3;
/// How far the last stone may lie from the first.
const LAST_STONE_RADIUS: u8 = 6;
/// A last stone within this distance of the first is a strong one.
const STRONG_STONE_RADIUS: u8 = 2;
/// How many squares are tried for the last stone in each round. The rounds share the nodes equally.
const SQUARES_IN_ROUND: [usize; 3] = [36, 9, 3];

/// A lead of less than this, in logits, is too small to choose by. It is a chance of 45% to 55%.
const BALANCED_LEAD: f64 = 0.2;
/// The lead, in logits, that stands for a proven win.
const PROVEN_WIN_LEAD: f64 = 100.0;

/// One step of a [`Swap2`] opening.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Swap2Move {
    /// Place the next stone here.
    Place(Square),
    /// Take a side, or choose to add two stones.
    Choose(Swap2Choice),
}

impl Swap2 {
    /// Returns the CPU's next step, or `None` once a side has been taken.
    ///
    /// Only a choice, the third stone and the fifth need a search, and each of those may use the
    /// whole budget. Seeds work as for [`cpu_move`](crate::cpu_move).
    ///
    /// ```
    /// use tictactoe::{Budget, Game, Level, Rules, Swap2, Swap2Move};
    ///
    /// let mut game = Game::new(Rules::GOMOKU);
    /// let mut opening = Swap2::default();
    /// while let Some(step) = opening.cpu_move(&game, Level::Medium, 7, &Budget::default()) {
    ///     match step {
    ///         Swap2Move::Place(square) => game.play(square)?,
    ///         Swap2Move::Choose(choice) => opening = opening.after(&game, choice).unwrap(),
    ///     }
    /// }
    /// assert_eq!(game.moves().len(), opening.stones());
    /// # Ok::<(), tictactoe::MoveError>(())
    /// ```
    pub fn cpu_move(
        self,
        game: &Game,
        level: Level,
        seed: u64,
        budget: &Budget,
    ) -> Option<Swap2Move> {
        let handicap = match level {
            Level::Random => return self.random_move(game, seed),
            Level::Easy => EASY_HANDICAP,
            Level::Medium => MEDIUM_HANDICAP,
            Level::Hard => 0,
        };
        let budget = budget.with_time(budget.time().max(MIN_TIME));
        OpeningSearch::new(game, handicap, seed, &budget).next_move(self)
    }

    /// Works as [`cpu_move`](Self::cpu_move) does, for a rung. As in [`Rung::choose_move`], the
    /// budget serves only to stop the search.
    pub fn rung_move(
        self,
        game: &Game,
        rung: Rung,
        seed: u64,
        budget: &Budget,
    ) -> Option<Swap2Move> {
        let handicap = Rung::HIGHEST.number() - rung.number();
        OpeningSearch::new(game, handicap, seed, &budget.with_only_nodes(u64::MAX)).next_move(self)
    }

    fn random_move(self, game: &Game, seed: u64) -> Option<Swap2Move> {
        let mut rng = rng_for_move(game, seed);
        match self.stage(game)?.choices().choose(&mut rng) {
            Some(&choice) => Some(Swap2Move::Choose(choice)),
            None => squares_within(LAST_STONE_RADIUS, game)
                .choose(&mut rng)
                .copied()
                .map(Swap2Move::Place),
        }
    }
}

/// The search that chooses one step of the opening.
struct OpeningSearch<'a> {
    game: &'a Game,
    limits: SearchLimits,
    /// The nodes for the whole step.
    nodes: u64,
    /// The maximum noise that is added to a position's eval, in logits.
    error: f64,
    rng: Xoshiro256PlusPlus,
}

impl<'a> OpeningSearch<'a> {
    /// `handicap` is the number of rungs that the CPU stands below the highest.
    fn new(game: &'a Game, handicap: u8, seed: u64, budget: &Budget) -> Self {
        let limits = SearchLimits::start(budget);
        let nodes = (MOST_NODES >> handicap).max(FEWEST_NODES).min(limits.reachable_nodes());
        let error = f64::from(handicap) * ERROR_PER_RUNG;
        Self { game, limits, nodes, error, rng: rng_for_move(game, seed) }
    }

    fn next_move(mut self, opening: Swap2) -> Option<Swap2Move> {
        let choices = opening.stage(self.game)?.choices();
        if !choices.is_empty() {
            return Some(Swap2Move::Choose(self.choose(choices)));
        }
        let is_last_stone = self.game.moves().len() + 1 == opening.stones();
        let square = if is_last_stone {
            self.balancing_stone()
        } else {
            squares_within(RANDOM_STONE_RADIUS, self.game).choose(&mut self.rng).copied()
        };
        square.map(Swap2Move::Place)
    }

    /// Takes the side that leads. If neither does, the choice goes back to the opener if it can.
    fn choose(&mut self, choices: &[Swap2Choice]) -> Swap2Choice {
        let lead = self.lead_of_o(self.game, self.nodes).unwrap_or_default();
        if lead.abs() < BALANCED_LEAD && choices.contains(&Swap2Choice::AddTwo) {
            Swap2Choice::AddTwo
        } else if lead < 0.0 {
            Swap2Choice::Take(Mark::X)
        } else {
            Swap2Choice::Take(Mark::O)
        }
    }

    /// Returns the square for X that leaves the position most evenly balanced.
    fn balancing_stone(&mut self) -> Option<Square> {
        let mut squares = self.squares_to_try();
        for count in SQUARES_IN_ROUND {
            squares.truncate(count);
            let nodes = self.nodes / (SQUARES_IN_ROUND.len() * count) as u64;
            let mut leads = Vec::new();
            for &square in &squares {
                // A search that is cut short is discarded, because its eval could be mistaken for a
                // balanced position.
                if let Some(lead) = self.lead_of_o(&self.game.after(square).ok()?, nodes)
                    && !self.limits.is_exhausted()
                {
                    leads.push((lead.abs(), square));
                }
            }
            if leads.is_empty() {
                break;
            }
            leads.sort_by(|(one, _), (other, _)| one.total_cmp(other));
            squares = leads.into_iter().map(|(_, square)| square).collect();
        }
        squares.first().copied()
    }

    /// Returns the squares for the first round. Half are close to the first stone, far more than
    /// uniform sampling would give, because only a strong stone can balance a position in which O
    /// is well ahead.
    fn squares_to_try(&mut self) -> Vec<Square> {
        let mut squares = squares_within(STRONG_STONE_RADIUS, self.game);
        let mut far = squares_within(LAST_STONE_RADIUS, self.game);
        far.retain(|square| !squares.contains(square));

        let half = SQUARES_IN_ROUND[0] / 2;
        squares.shuffle(&mut self.rng);
        squares.truncate(half);
        far.shuffle(&mut self.rng);
        squares.extend(far.into_iter().take(half));
        squares.shuffle(&mut self.rng);
        squares
    }

    /// Returns how far O, who is to move, seems to be ahead, in logits. Returns `None` if the
    /// budget ran out before anything was found.
    fn lead_of_o(&mut self, position: &Game, nodes: u64) -> Option<f64> {
        if self.limits.is_exhausted() {
            return None;
        }
        let allowed: Vec<Square> = position.legal_moves().collect();
        let limits = &self.limits.at_most(nodes);
        let task = CombinedSearch {
            game: position,
            allowed: &allowed,
            mode: SearchMode::MultiPv(1),
            table: &TranspositionTable::for_game(position, limits),
            limits,
            seed: self.rng.random(),
            report: &mut |_| {},
        };
        let result = task.search();
        let lead = match result.win {
            Some(win) if win.winner == Mark::O => PROVEN_WIN_LEAD,
            Some(_) => -PROVEN_WIN_LEAD,
            None => {
                let &(_, eval) = result.estimates.first()?;
                f64::from(eval) / f64::from(EVAL_PER_LOGIT)
            }
        };
        Some(lead + self.error * self.rng.random_range(-1.0..=1.0))
    }
}

/// Returns the empty squares within `distance` of the first stone or, before that, of the centre.
fn squares_within(distance: u8, game: &Game) -> Vec<Square> {
    let middle = game.moves().first().copied().unwrap_or(game.rules().centre());
    let is_near = |square: &Square| {
        square.column().abs_diff(middle.column()) <= distance
            && square.row().abs_diff(middle.row()) <= distance
    };
    game.legal_moves().filter(is_near).collect()
}
