//! Finds a puzzle: a win that the player missed, or else one from a game between two CPUs.

use std::cell::Cell;
use std::time::{Duration, Instant};

use tictactoe::{Analysis, Budget, Engine, FiveRule, Game, Level, Mark, Outcome, Rules, solve};

use super::plies_to_win;
use crate::coach::{Chance, Puzzle, TimeShare};
use crate::play::{Fingerprint, GameRecord, Practice, Seat};

/// The moves in the easiest new puzzle. A win in one is a puzzle only if the player missed it.
const EASIEST: u16 = 2;
/// New puzzles grow by a move each time that this many have been solved.
const SOLVED_PER_STEP: u32 = 2;

/// The moves in the longest win that a player is expected to see during a game.
const LONGEST_MISSED: u16 = 3;
/// A player who won within this many plies chose a slower win, and did not miss one.
const PLIES_IN_A_SLOWER_WIN: usize = 2 * LONGEST_MISSED as usize + 3;

/// A puzzle is searched for as if there were this much thinking time, even if there is less.
const LEAST_THINKING_TIME: Duration = Duration::from_secs(1);

/// Nodes, and not time, limit each search, so that a seed finds the same puzzle on any machine.
const NODES_PER_PROOF: u64 = 300_000;
const NODES_PER_CPU_MOVE: u64 = 2_000;
const MOST_CPU_GAMES: u64 = 400;

/// The stronger and the weaker player of the CPU games, in turn. Careless play leaves more to find.
const PAIRINGS: [[Level; 2]; 4] = [
    [Level::Medium, Level::Medium],
    [Level::Medium, Level::Easy],
    [Level::Medium, Level::Medium],
    [Level::Easy, Level::Random],
];

/// A limit that many searches share, on their time or on their number.
pub struct SearchLimit {
    budget: Budget,
    started: Instant,
    searches_left: Cell<u32>,
}

impl SearchLimit {
    /// Returns the limit that is the time of `budget` after `started`.
    pub fn of_time(budget: Budget, started: Instant) -> Self {
        Self { budget, started, searches_left: Cell::new(u32::MAX) }
    }

    pub fn of_count(budget: &Budget, searches: u32) -> Self {
        let budget = budget.with_time(Duration::MAX);
        Self { budget, started: Instant::now(), searches_left: Cell::new(searches) }
    }

    fn time_left(&self) -> Duration {
        self.budget.time().saturating_sub(self.started.elapsed())
    }

    fn is_reached(&self) -> bool {
        self.time_left().is_zero() || self.searches_left.get() == 0
    }

    /// Counts one search, and returns its budget, of at most `nodes`.
    fn budget_of(&self, nodes: u64) -> Budget {
        self.searches_left.update(|left| left.saturating_sub(1));
        self.budget.with_time(self.time_left()).with_nodes(nodes)
    }
}

impl Puzzle {
    /// Finds a win that the player has missed, or else a new puzzle whose length depends on how
    /// many they have solved.
    ///
    /// The player's own games get a quarter of the thinking time, and the whole search three
    /// quarters. Once `share` of that is spent, the easiest puzzle will do.
    pub fn find(practice: &Practice, seed: u64, budget: &Budget, share: TimeShare) -> Option<Self> {
        let started = Instant::now();
        let after = |time| SearchLimit::of_time(budget.with_time(time), started);
        let quarter = budget.time().max(LEAST_THINKING_TIME) / 4;

        if let Some(missed) = missed_win(practice, &after(share.of(quarter))) {
            return Some(missed);
        }
        let wins_in = earned_length(practice);
        let earned = new_puzzle(practice.rules, wins_in, seed, &after(share.of(3 * quarter)));
        if earned.is_some() || share == TimeShare::WHOLE {
            return earned;
        }
        new_puzzle(practice.rules, EASIEST, seed, &after(3 * quarter))
    }
}

/// Returns the number of moves that the player's next new puzzle should take.
pub fn earned_length(practice: &Practice) -> u16 {
    let earned = u32::from(EASIEST) + practice.progress.solved / SOLVED_PER_STEP;
    earned.min(greatest_length(practice.rules).into()) as u16
}

/// Returns the moves in the hardest puzzle. A longer win takes too long to prove, or does not
/// exist.
fn greatest_length(rules: Rules) -> u16 {
    match rules {
        Rules::ULTIMATE | Rules::ULTIMATE_MOST => 6,
        Rules::CLASSIC | Rules::MISERE => 3,
        // Where a stone can spoil its own five, the solver has to try every square.
        _ if rules.five_rule().is_some_and(|rule| rule != FiveRule::Freestyle) => 3,
        _ => 5,
    }
}

/// Proves the wins of at most `wins_in` moves that the player to move has.
fn prove_wins(game: &Game, wins_in: u16, limit: &SearchLimit) -> Analysis {
    solve(game, plies_to_win(wins_in, game.rules()), &limit.budget_of(NODES_PER_PROOF))
}

/// Finds the latest win that the player missed in their own games, and has not found since.
pub fn missed_win(practice: &Practice, limit: &SearchLimit) -> Option<Puzzle> {
    for record in &practice.games {
        for (index, &played) in record.game.moves().iter().enumerate().rev() {
            if limit.is_reached() {
                return None;
            }
            if !could_be_a_miss(record, index) {
                continue;
            }
            let position = record.game.rewound_to(index);
            if practice.progress.revisited.contains(&Fingerprint::of(&position)) {
                continue;
            }

            let proofs = prove_wins(&position, LONGEST_MISSED, limit);
            let chance = Chance::of_move(&proofs, played, record.game.mover_after(index));
            if chance != Some(Chance::Win)
                && let Some(puzzle) = Puzzle::from_proofs(position, &proofs)
            {
                return Some(Puzzle { was_missed: true, ..puzzle });
            }
        }
    }
    None
}

/// Whether the move with this index was the player's own, and did not lead to an early win.
fn could_be_a_miss(record: &GameRecord, index: usize) -> bool {
    let seat = record.seat_of(record.game.mover_after(index));
    let is_own = record.player(seat) == record.player(Seat::First);
    let plies_left = record.game.moves().len() - index;
    let won_soon = record.winner() == Some(seat) && plies_left <= PLIES_IN_A_SLOWER_WIN;
    is_own && !won_soon
}

/// Searches CPU games for a win in `wins_in` moves. Failing that, it returns the longest shorter
/// win that it saw.
pub fn new_puzzle(rules: Rules, wins_in: u16, seed: u64, limit: &SearchLimit) -> Option<Puzzle> {
    let mut longest: Option<Puzzle> = None;
    for number in 0..MOST_CPU_GAMES {
        if limit.is_reached() {
            break;
        }
        let game = cpu_game(rules, number, seed, limit);
        for puzzle in final_puzzles(&game, wins_in, limit).filter(needs_thought) {
            if puzzle.wins_in == wins_in {
                return Some(puzzle);
            }
            if longest.as_ref().is_none_or(|longest| puzzle.wins_in > longest.wins_in) {
                longest = Some(puzzle);
            }
        }
    }
    longest
}

/// Goes back through the winner's positions, for as long as they have a win in `wins_in` or fewer.
fn final_puzzles(game: &Game, wins_in: u16, limit: &SearchLimit) -> impl Iterator<Item = Puzzle> {
    let is_winners_turn =
        |&index: &usize| game.outcome() == Some(Outcome::Win(game.mover_after(index)));
    let winners_turns = (0..game.moves().len()).rev().filter(is_winners_turn);
    winners_turns.map_while(move |index| {
        let position = game.rewound_to(index);
        let proofs = prove_wins(&position, wins_in, limit);
        Puzzle::from_proofs(position, &proofs)
    })
}

/// Whether the win takes more than one move, and at most half of the legal moves start it.
fn needs_thought(puzzle: &Puzzle) -> bool {
    let legal_moves = puzzle.game.legal_moves().count();
    puzzle.wins_in >= EASIEST && 2 * puzzle.solutions.len() <= legal_moves
}

/// Plays game `number` of the series that `seed` gives. The limit may leave it unfinished.
fn cpu_game(rules: Rules, number: u64, seed: u64, limit: &SearchLimit) -> Game {
    let game_seed = seed.wrapping_mul(MOST_CPU_GAMES).wrapping_add(number);
    let [stronger, weaker] = PAIRINGS[number as usize % PAIRINGS.len()];
    // The players swap marks after each round of the pairings, and from one series to the next.
    let swaps = game_seed / MOST_CPU_GAMES + number / PAIRINGS.len() as u64;
    let strongers_mark = if swaps.is_multiple_of(2) { Mark::X } else { Mark::O };

    let mut engine = Engine::default();
    let mut game = Game::new(rules);
    while !limit.is_reached() {
        let level = if game.to_move() == Some(strongers_mark) { stronger } else { weaker };
        let budget = limit.budget_of(NODES_PER_CPU_MOVE);
        let Some(square) = engine.cpu_move(&game, level, game_seed, &budget) else {
            break;
        };
        game.play(square).expect("the CPU plays only legal moves");
    }
    game
}
