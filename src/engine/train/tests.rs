//! Smoke tests of the trainer. Self-play is too slow to learn anything from in a test, so the
//! fitting is tested by having a new net imitate the shipped one, and the whole trainer on a
//! handful of games.

use std::num::NonZeroU64;

use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::adam::{Adam, logistic};
use super::gomoku::model::GomokuModel;
use super::gomoku::samples::PlayedGame;
use super::self_play::{RecordedMove, TrainingRng};
use super::{TrainingPlan, train_gomoku, train_ultimate, tune_gomoku, ultimate};
use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::net::GomokuNet;
use crate::engine::search::ultimate::UltimatePosition;
use crate::engine::search::ultimate::net::{NetEvaluator, UltimateNet};
use crate::engine::search::{EVAL_PER_LOGIT, Position, natural_order};
use crate::{Game, Rules};

const GAMES: usize = 200;
/// One fitting takes only a few steps with so few samples, so it is repeated.
const FITTINGS: usize = 15;

/// Returns unfinished games of the given number of random moves.
fn random_games(rules: Rules, moves: usize, rng: &mut TrainingRng) -> Vec<Game> {
    let mut games = Vec::new();
    while games.len() < GAMES {
        let mut game = Game::new(rules);
        while game.moves().len() < moves
            && let Some(square) = game.legal_moves().choose(rng)
        {
            game.play(square).unwrap();
        }
        if game.outcome().is_none() {
            games.push(game);
        }
    }
    games
}

/// Returns the mover's chance, as the search would estimate it.
fn chance(mut position: impl Position) -> f32 {
    logistic(f32::from(position.static_eval()) / EVAL_PER_LOGIT)
}

fn squared_error(
    games: &[Game],
    student: impl Fn(&Game) -> f32,
    teacher: impl Fn(&Game) -> f32,
) -> f32 {
    games.iter().map(|game| (student(game) - teacher(game)).powi(2)).sum()
}

#[test]
fn a_new_ultimate_net_learns_the_chances_that_it_is_shown() {
    let mut rng = TrainingRng::seed_from_u64(1);
    let games = random_games(Rules::ULTIMATE, 45, &mut rng);
    let shipped =
        |game: &Game| UltimatePosition::new(game, NetEvaluator::new(UltimateNet::learned()));
    let error_of = |adam: &Adam| {
        let net = UltimateNet::new(&ultimate::quantized(&adam.weights));
        let student = |game: &Game| chance(UltimatePosition::new(game, NetEvaluator::new(&net)));
        squared_error(&games, student, |game| chance(shipped(game)))
    };
    let mut samples = Vec::new();
    for game in &games {
        samples.push(ultimate::Sample::new(&shipped(game), chance(shipped(game))));
    }

    let mut adam = Adam::new(ultimate::initial_weights(&mut rng));
    let before = error_of(&adam);
    for _ in 0..FITTINGS {
        ultimate::fit(&mut adam, &samples, &mut rng);
    }
    let after = error_of(&adam);
    assert!(after < before / 2.0, "the error went from {before} to {after}");
}

#[test]
fn a_new_gomoku_net_learns_the_chances_that_it_is_shown() {
    let mut rng = TrainingRng::seed_from_u64(1);
    let games = random_games(Rules::GOMOKU, 30, &mut rng);
    let shipped = |game: &Game| GomokuPosition::new(game, GomokuNet::learned());
    let error_of = |model: &GomokuModel| {
        let net = GomokuNet::new(&model.quantized());
        let student = |game: &Game| chance(GomokuPosition::new(game, &net));
        squared_error(&games, student, |game| chance(shipped(game)))
    };
    let mut played = Vec::new();
    for game in &games {
        let best = natural_order(&mut shipped(game))[0];
        let recorded = RecordedMove { best, played: best, target: chance(shipped(game)) };
        played.push(PlayedGame { opening: game.clone(), moves: vec![recorded] });
    }

    let mut model = GomokuModel::new(&mut rng);
    let before = error_of(&model);
    for _ in 0..FITTINGS {
        model.fit(&played, &mut rng);
    }
    let after = error_of(&model);
    assert!(after < before / 2.0, "the error went from {before} to {after}");
}

/// Returns a plan with one game in each generation.
fn tiny_plan(seed: u64) -> TrainingPlan {
    TrainingPlan { seed, shrink: NonZeroU64::MAX }
}

/// Asserts that `train` makes a file of the shipped size, and that its seed alone decides the
/// contents.
fn assert_seed_decides_the_file(train: impl Fn(TrainingPlan) -> Vec<u8>, shipped: &[u8]) {
    let file = train(tiny_plan(1));
    assert_eq!(file.len(), shipped.len());
    assert!(file == train(tiny_plan(1)), "the same seed gave other weights");
    assert!(file != train(tiny_plan(2)), "another seed gave the same weights");
}

#[test]
fn the_seed_decides_each_file() {
    let shipped = include_bytes!("../../../assets/weights/ultimate.bin");
    assert_seed_decides_the_file(|plan| train_ultimate(plan, |_| {}), shipped);
    let shipped = include_bytes!("../../../assets/weights/gomoku.bin");
    assert_seed_decides_the_file(|plan| train_gomoku(plan, |_| {}), shipped);
}

#[test]
fn a_round_of_tuning_changes_a_parameter_a_little() {
    let built_in = GomokuPosition::TUNING.moves_per_ply;
    let (name, tuned) = tune_gomoku(tiny_plan(1))[0];
    assert_eq!(name, "moves_per_ply");
    assert!(tuned != built_in && (tuned - built_in).abs() < 1.0, "{built_in} became {tuned}");
}
