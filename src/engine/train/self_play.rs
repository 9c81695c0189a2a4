//! Games of the engine against itself, limited by nodes so that they repeat on any machine.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::adam::logistic;
use crate::Budget;
use crate::engine::search::{
    Clock, Effort, Move, Position, SCORE_PER_LOGIT, Search, Table, decided_at,
};

pub type Generator = Xoshiro256PlusPlus;

/// A target is the search's own chance, blended with this much of the next position's target. The
/// last is the game's result.
const HINDSIGHT: f32 = 0.8;
/// A win this near ends the game: the search needs no estimate to see it.
const NEAR: u16 = 6;

/// Plays a game out. Returns what `describe` makes of each position and the move chosen there, with
/// the chance that the mover should learn to expect.
pub fn play_out<P: Position, S>(
    mut position: P,
    nodes: u64,
    rng: &mut Generator,
    describe: impl Fn(&mut P, Move) -> Option<S>,
) -> Vec<(S, f32)> {
    let clock = || Clock::start(&Budget::new(Duration::MAX).with_nodes(nodes));
    let mut table = Table::new(
        position.free(),
        &Clock::start(&Budget::new(Duration::MAX).with_nodes(nodes * 16)),
    );
    let mut seen: Vec<(Option<S>, f32)> = Vec::new();
    let last_score = loop {
        if let Some(score) = position.final_score() {
            break score;
        }
        let moves = position.legal_moves();
        let mut search = Search::new(&mut position, Effort::FULL, &mut table, clock());
        search.begin(&moves, 1, rng);
        while matches!(search.deepen(1), Ok(true)) {}
        let (mv, score) = (search.roots[0].mv, search.roots[0].score.unwrap_or(0));
        if decided_at(score).is_some_and(|end| end <= position.marks() + NEAR) {
            break score;
        }
        let chance = logistic(f32::from(score) / SCORE_PER_LOGIT);
        seen.push((describe(&mut position, mv), chance));
        position.play(mv);
    };
    let mut target = f32::from(last_score.signum() + 1) / 2.0;
    let with_target = |(sample, chance): (Option<S>, f32)| {
        target = HINDSIGHT * (1.0 - target) + (1.0 - HINDSIGHT) * chance;
        Some((sample?, target))
    };
    let mut samples = Vec::from_iter(seen.into_iter().rev().filter_map(with_target));
    samples.reverse();
    samples
}

/// Plays on two threads, each game with a generator of its own.
pub fn many<S: Send>(
    games: u64,
    seed: u64,
    play: impl Fn(&mut Generator) -> Vec<S> + Sync,
) -> Vec<S> {
    let half = |first| {
        Vec::from_iter(
            (first..games)
                .step_by(2)
                .flat_map(|game| play(&mut Generator::seed_from_u64(seed << 32 | game))),
        )
    };
    std::thread::scope(|scope| {
        let odd = scope.spawn(|| half(1));
        half(0).into_iter().chain(odd.join().expect("the games end")).collect()
    })
}
