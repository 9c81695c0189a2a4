//! Games of the engine against itself. Each search is limited by nodes and not by time, so that the
//! games do not depend on the machine's speed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::TrainingPlan;
use super::adam::logistic;
use crate::engine::search::{
    DRAW, Deepening, EVAL_PER_LOGIT, Eval, MoveIndex, Position, SearchLimits, SearchSettings,
    TimedSearch, TranspositionTable,
};

pub(super) type TrainingRng = Xoshiro256PlusPlus;

/// The lambda of TD(lambda). A position's target is this share of the next position's target, and
/// the rest is the search's own chance. The last target of a game is its result.
const TD_LAMBDA: f32 = 0.8;

/// A forced block leaves nothing to choose, so the nodes for its search are divided by this.
const BLOCK_NODES_DIVISOR: u64 = 4;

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

/// How the games for one net are played.
pub(super) struct SelfPlayRules {
    /// The search chooses among this many of the highest ranked moves.
    pub root_moves: usize,
    /// On average, one move in this many is *exploratory*: it is drawn at random from the root
    /// moves, so that the net also meets the positions that follow a mistake.
    pub explore_one_in: u32,
    /// A game is stopped early when the board has this many marks.
    pub most_marks: u16,
}

/// One move of a game, and what is to be learned from the position before it.
pub(super) struct RecordedMove {
    pub best: MoveIndex,
    pub played: MoveIndex,
    /// The chance that the mover should learn to expect.
    pub target: f32,
}

/// Plays a game out, and returns its moves in order.
pub(super) fn play_out(
    mut position: impl Position,
    rules: &SelfPlayRules,
    nodes_per_move: u64,
    rng: &mut TrainingRng,
) -> Vec<RecordedMove> {
    let table = table_for_a_game(&position, nodes_per_move);
    let mut moves = Vec::new();
    let last_chance = loop {
        if let Some(eval) = position.terminal_eval() {
            break result_of(eval);
        }
        // The search never needs an estimate of a position that is won this plainly.
        if position.wins_at_once() || (position.must_block().is_none() && position.wins_in_two()) {
            break 1.0;
        }
        let nodes = match position.must_block() {
            Some(_) => nodes_per_move / BLOCK_NODES_DIVISOR,
            None => nodes_per_move,
        };
        let mut search = begin_search(&mut position, &table, nodes, rng);
        search.root_moves.truncate(rules.root_moves);
        // Once a win has been seen, a deeper search would not change the target.
        while let Ok(Deepening::CanGoOn) = search.deepen(1)
            && search.likely_winner().is_none()
        {}

        let best = search.root_moves[0];
        let eval = best.eval.unwrap_or(DRAW);
        if search.position.marks() >= rules.most_marks {
            break chance_of(eval);
        }
        let mut played = best.mv;
        if rng.random_ratio(1, rules.explore_one_in) {
            played = search.root_moves.choose(rng).expect("the best move is there").mv;
        }
        moves.push(RecordedMove { best: best.mv, played, target: chance_of(eval) });
        position.play(played);
    };
    apply_td_lambda(&mut moves, last_chance);
    moves
}

/// Returns a search that is limited to `nodes`, with its root moves set and no iteration run yet.
pub(super) fn begin_search<'a, P: Position>(
    position: &'a mut P,
    table: &'a TranspositionTable,
    nodes: u64,
    rng: &mut TrainingRng,
) -> TimedSearch<'a, P> {
    let moves = position.legal_moves();
    let mut search =
        TimedSearch::new(position, SearchSettings::FULL, table, SearchLimits::of_nodes(nodes));
    search.set_root_moves(&moves, 1, rng);
    search
}

pub(super) fn table_for_a_game(
    position: &impl Position,
    nodes_per_move: u64,
) -> TranspositionTable {
    let limits = SearchLimits::of_nodes(nodes_per_move * MOVES_PER_TABLE);
    TranspositionTable::new(position.free_squares(), &limits)
}

/// Computes the TD(lambda) targets, backwards from the chance of the player who was to move when
/// the game ended. The chain is cut at an exploratory move, whose outcome says nothing about the
/// position before it.
fn apply_td_lambda(moves: &mut [RecordedMove], last_chance: f32) {
    let mut next_target = last_chance;
    for recorded in moves.iter_mut().rev() {
        if recorded.played == recorded.best {
            recorded.target = TD_LAMBDA * (1.0 - next_target) + (1.0 - TD_LAMBDA) * recorded.target;
        }
        next_target = recorded.target;
    }
}

/// Returns 0 for a loss, a half for a draw, and 1 for a win.
fn result_of(eval: Eval) -> f32 {
    f32::from(eval.signum() + 1) / 2.0
}

fn chance_of(eval: Eval) -> f32 {
    logistic(f32::from(eval) / EVAL_PER_LOGIT)
}

/// Plays the games of generation `number`.
pub(super) fn play_generation<G: Send>(
    plan: TrainingPlan,
    number: u64,
    games: u64,
    play_game: impl Fn(&mut TrainingRng) -> G + Sync,
) -> Vec<G> {
    let seed = plan.seed.wrapping_mul(MAX_GENERATIONS) + number;
    play_games(seed, games.div_ceil(plan.shrink.get()), play_game)
}

/// Plays games on two threads. Each game has a generator of its own, so the result does not depend
/// on which thread is quicker.
pub(super) fn play_games<G: Send>(
    seed: u64,
    games: u64,
    play_game: impl Fn(&mut TrainingRng) -> G + Sync,
) -> Vec<G> {
    let halves = on_two_threads([0, 1], |first: u64| {
        let mut played = Vec::new();
        for game in (first..games).step_by(2) {
            let mut rng = TrainingRng::seed_from_u64((seed << u32::BITS) | game);
            played.push(play_game(&mut rng));
        }
        played
    });
    halves.into_iter().flatten().collect()
}

/// Runs `work` on two inputs in parallel.
pub(super) fn on_two_threads<S: Send, T: Send>(
    [first, second]: [S; 2],
    work: impl Fn(S) -> T + Sync,
) -> [T; 2] {
    std::thread::scope(|scope| {
        let other_thread = scope.spawn(|| work(second));
        [work(first), other_thread.join().expect("training does not panic")]
    })
}
