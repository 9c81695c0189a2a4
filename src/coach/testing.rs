//! Games, budgets and solved positions for the tests of whatever reports an analysis.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use tictactoe::{Analysis, Budget, Engine, Game, Level, Rules, Square, cpu_move, solve};

use super::{Chance, Review};
use crate::formats::import::{Imported, parse_game};

/// Budgets from a single node to more than most of the [`solved_positions`] need.
pub const NODE_COUNTS: [u64; 8] = [1, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000];

/// X wins here by D3 or D4, but the solver first proves that several other moves draw.
pub const WIN_BEHIND_DRAWS: &str = "5x4k4: a1 c1 c3 b1";

/// Each board, with the playable squares that leave it quick to solve but not trivial.
const LATE_STAGES: [(&str, usize); 6] = [
    ("misere", 8),
    ("4x3k3", 11),
    ("5x4k4", 14),
    ("ultimate", 14),
    ("ultimate", 19),
    ("6x6k5", 14),
];
const GAMES_PER_STAGE: u64 = 8;
const NODES_PER_CPU_MOVE: u64 = 3_000;

/// Returns a budget whose time no test uses up.
pub fn ample() -> Budget {
    Budget::new(Duration::from_secs(3_600))
}

/// Returns a budget that stops a search at the same point on every machine.
pub fn nodes(count: u64) -> Budget {
    ample().with_nodes(count)
}

pub fn game(text: &str) -> Game {
    parse_game(text, None).unwrap().game
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Reviews the moves of `game` after the first `set_up`.
///
/// The quick pass is made with no search, because its short time limit would make the result depend
/// on the speed of the machine.
pub fn review_from(game: &Game, set_up: usize, budget: &Budget) -> Review {
    let mut engine = Engine::default();
    let mut review = Review::new(Imported { set_up, ..Imported::from(game.clone()) });
    let quick_pass = review.next_round().unwrap();
    review.add_evaluations(quick_pass.run(&mut engine, &nodes(0)));
    review.completed(&mut engine, budget)
}

/// Plays a seeded game between two CPUs, X's level first, until it ends or has `most_moves`.
pub fn cpu_game(rules: Rules, levels: [Level; 2], seed: u64, most_moves: usize) -> Game {
    let mut game = Game::new(rules);
    for level in levels.into_iter().cycle().take(most_moves) {
        let Some(square) = cpu_move(&game, level, seed, &nodes(NODES_PER_CPU_MOVE)) else {
            break;
        };
        game.play(square).unwrap();
    }
    game
}

/// An unfinished game, with its exact solution.
pub struct Solved {
    pub game: Game,
    /// An analysis in which every move is proven.
    pub truth: Analysis,
}

impl Solved {
    pub fn new(game: Game) -> Self {
        let truth = solve(&game, u16::MAX, &ample());
        assert!(truth.is_exact());
        Self { game, truth }
    }

    /// Returns the true result for the player to move.
    pub fn chance(&self) -> Chance {
        Chance::proven(self.truth.value().unwrap().outcome(), self.game.to_move().unwrap())
    }

    /// Returns the true result of a move for the player who makes it.
    pub fn chance_of(&self, square: Square) -> Chance {
        Chance::proven(self.truth.value_of(square).unwrap().outcome(), self.game.to_move().unwrap())
    }
}

/// Returns [`WIN_BEHIND_DRAWS`], and late positions of seeded random games on several boards.
pub fn solved_positions() -> Vec<Solved> {
    let mut positions = vec![Solved::new(game(WIN_BEHIND_DRAWS))];
    for (board, playable) in LATE_STAGES {
        for seed in 0..GAMES_PER_STAGE {
            positions.push(Solved::new(random_position(board, playable, seed)));
        }
    }
    positions
}

/// Plays at random until `playable` squares are left, or every move would end the game.
pub fn random_position(board: &str, playable: usize, seed: u64) -> Game {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut game = Game::new(board.parse().unwrap());
    while playable_squares(&game) > playable {
        let successors = game.legal_moves().map(|square| game.after(square).unwrap());
        let Some(next) = successors.filter(|next| next.outcome().is_none()).choose(&mut rng) else {
            break;
        };
        game = next;
    }
    game
}

/// Counts the empty squares that are not on a closed small board.
fn playable_squares(game: &Game) -> usize {
    let empty = game.rules().squares().filter(|&square| game.mark_at(square).is_none());
    empty.filter(|&square| game.small_board_outcome(square).is_none()).count()
}
