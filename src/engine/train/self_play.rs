//! Games of the engine against itself. Each search is limited by nodes and not by time, so that the
//! games do not depend on the machine's speed.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::TrainingPlan;
use super::adam::logistic;
use crate::engine::search::{
    DRAW, EVAL_PER_LOGIT, Effort, Move, Position, SearchLimits, TimedSearch, TranspositionTable,
    decided_at,
};

pub(super) type Generator = Xoshiro256PlusPlus;

/// A position's target is this much of the next position's target, and the rest is the search's own
/// chance. The last target of a game is its result.
const HINDSIGHT: f32 = 0.8;

/// A win within this many plies ends the game, because the search needs no estimate to see it.
const NEAR_WIN_PLIES: u16 = 6;

/// The table is kept for a whole game, so it is sized for this many moves' nodes.
const MOVES_PER_TABLE: u64 = 16;

/// Seeds are spaced so that no two plans share a game, with up to this many generations.
const MAX_GENERATIONS: u64 = 16;

/// The self-play of one generation.
#[derive(Clone, Copy)]
pub(super) struct Generation {
    pub games: u64,
    pub nodes_per_move: u64,
}

/// A position as a net's trainer describes it, and the chance that its mover should learn to
/// expect.
pub(super) struct Sample<D> {
    pub description: D,
    pub target: f32,
}

/// Plays a game out, and returns its samples in order. `describe` is shown each position and the
/// move that was chosen there, and returns `None` for a position that is not worth learning from.
pub(super) fn play_out<P: Position, D>(
    mut position: P,
    nodes_per_move: u64,
    rng: &mut Generator,
    describe: impl Fn(&mut P, Move) -> Option<D>,
) -> Vec<Sample<D>> {
    let table_limits = SearchLimits::of_nodes(nodes_per_move * MOVES_PER_TABLE);
    let mut table = TranspositionTable::new(position.free_squares(), &table_limits);
    let mut turns = Vec::new();
    let final_eval = loop {
        if let Some(eval) = position.final_eval() {
            break eval;
        }
        let moves = position.legal_moves();
        let limits = SearchLimits::of_nodes(nodes_per_move);
        let mut search = TimedSearch::new(&mut position, Effort::FULL, &mut table, limits);
        search.set_root_moves(&moves, 1, rng);
        search.deepen_fully();
        let best = search.root_moves[0];
        let eval = best.eval.unwrap_or(DRAW);
        if decided_at(eval).is_some_and(|marks| marks <= position.marks() + NEAR_WIN_PLIES) {
            break eval;
        }
        let chance = logistic(f32::from(eval) / EVAL_PER_LOGIT);
        turns.push((describe(&mut position, best.mv), chance));
        position.play(best.mv);
    };

    // Targets are worked out backwards from the result: 0 for a loss, a half for a draw, 1 for a
    // win.
    let mut target = f32::from(final_eval.signum() + 1) / 2.0;
    let mut samples = Vec::new();
    for (description, chance) in turns.into_iter().rev() {
        let with_hindsight = 1.0 - target;
        target = HINDSIGHT * with_hindsight + (1.0 - HINDSIGHT) * chance;
        if let Some(description) = description {
            samples.push(Sample { description, target });
        }
    }
    samples.reverse();
    samples
}

/// Plays the games of generation `number` on two threads, and returns all their samples. Each game
/// has a generator of its own, so the result does not depend on which thread is quicker.
pub(super) fn play_generation<D: Send>(
    plan: TrainingPlan,
    number: u64,
    games: u64,
    play_game: impl Fn(&mut Generator) -> Vec<Sample<D>> + Sync,
) -> Vec<Sample<D>> {
    let games = games.div_ceil(plan.shrink.get());
    let generation_seed = plan.seed.wrapping_mul(MAX_GENERATIONS) + number;
    let play_every_other = |first: u64| {
        let mut samples = Vec::new();
        for game in (first..games).step_by(2) {
            let mut rng = Generator::seed_from_u64((generation_seed << u32::BITS) | game);
            samples.extend(play_game(&mut rng));
        }
        samples
    };
    std::thread::scope(|scope| {
        let odd_games = scope.spawn(|| play_every_other(1));
        let mut samples = play_every_other(0);
        samples.extend(odd_games.join().expect("self-play does not panic"));
        samples
    })
}
