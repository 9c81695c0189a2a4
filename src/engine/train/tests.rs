//! Smoke tests of the trainer. Self-play is too slow to learn anything from in a test, so the
//! fitting is tested by having a new net imitate the shipped one, and the whole trainer on a
//! handful of games.

use std::num::NonZeroU64;

use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::adam::logistic;
use super::gomoku::model::GomokuModel;
use super::gomoku::samples::PlayedGame;
use super::self_play::{RecordedMove, TrainingRng};
use super::ultimate::model::UltimateModel;
use super::{TrainingPlan, train_gomoku, train_ultimate, tune_gomoku, ultimate};
use crate::engine::search::gomoku::GomokuPosition;
use crate::engine::search::gomoku::net::GomokuNet;
use crate::engine::search::ultimate::UltimatePosition;
use crate::engine::search::ultimate::net::UltimateNet;
use crate::engine::search::ultimate::net::evaluator::NetEvaluator;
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

/// Returns the position's top-ranked move and its chance, as if a game had recorded them.
fn recorded(mut position: impl Position) -> RecordedMove {
    let best = natural_order(&mut position)[0];
    RecordedMove { best, played: best, target: chance(position) }
}

fn squared_error(
    games: &[Game],
    student: impl Fn(&Game) -> f32,
    teacher: impl Fn(&Game) -> f32,
) -> f32 {
    games.iter().map(|game| (student(game) - teacher(game)).powi(2)).sum()
}

#[test]
fn a_new_ultimate_net_learns_the_chances_and_the_moves_that_it_is_shown() {
    let mut rng = TrainingRng::seed_from_u64(1);
    let games = random_games(Rules::ULTIMATE, 45, &mut rng);
    let shipped_net = UltimateNet::learned(Rules::ULTIMATE.goal());
    let shipped = |game: &Game| UltimatePosition::new(game, NetEvaluator::new(shipped_net));
    let errors_of = |model: &UltimateModel| {
        let net = UltimateNet::new(&model.quantized());
        let student = |game: &Game| recorded(UltimatePosition::new(game, NetEvaluator::new(&net)));
        let is_wrong = |game: &&Game| student(game).best != recorded(shipped(game)).best;
        let error =
            squared_error(&games, |game| student(game).target, |game| chance(shipped(game)));
        (error, games.iter().filter(is_wrong).count())
    };
    let mut samples = Vec::new();
    for game in &games {
        samples.push(ultimate::Sample::new(&shipped(game), &recorded(shipped(game))));
    }

    let mut model = UltimateModel::new(&mut rng);
    let (before, wrong_before) = errors_of(&model);
    for _ in 0..4 * FITTINGS {
        model.fit(&samples, &mut rng);
    }
    let (after, wrong_after) = errors_of(&model);
    assert!(after < before / 2.0, "the error went from {before} to {after}");
    assert!(
        wrong_after < wrong_before / 2,
        "wrong moves went from {wrong_before} to {wrong_after}"
    );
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
        played.push(PlayedGame { opening: game.clone(), moves: vec![recorded(shipped(game))] });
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
    assert_seed_decides_the_file(|plan| train_ultimate(Rules::ULTIMATE, plan, |_| {}), shipped);
    let shipped = include_bytes!("../../../assets/weights/ultimate-most.bin");
    assert_seed_decides_the_file(
        |plan| train_ultimate(Rules::ULTIMATE_MOST, plan, |_| {}),
        shipped,
    );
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
