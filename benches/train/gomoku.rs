//! The values and ranks of gomoku's shapes.
//!
//! Most sets of four shapes are rare, so each one's weight is learned as a sum: a term for each of
//! its shapes, one for each pair, and one of its own.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::adam::{Adam, logistic};
use crate::engine::search::gomoku::VALUE_UNIT;
use crate::engine::search::shapes::{Prospects, SHAPES, Shape, combinations};
use crate::engine::search::{GomokuPosition, Move, Position, SCORE_PER_LOGIT};
use crate::self_play::{Generator, many, play_out};
use crate::{Game, Rules, Square};

/// Games, and nodes a move.
const GENERATIONS: [(u64, u64); 4] =
    [(1_000, 1_000), (2_000, 1_500), (3_000, 2_000), (6_000, 3_000)];
const PASSES: usize = 6;
const BATCH: usize = 512;
const RANK_PER_LOGIT: f32 = 256.0;
/// A first guess at each shape's worth, to get the first games going.
const GUESS: [f32; SHAPES] = [0.0, 0.0, 0.1, 0.2, 0.7, 1.0, 1.0, 2.2, 2.5, 1.5, 6.0, 9.0];
/// What a step moves a value by, against a rank: a position sums hundreds of values.
const VALUE_STEP: f32 = 0.05;

/// What a weight is for. A value is `Lead` for the owner, plus `Tempo` for the mover.
const LEAD: usize = 0;
const TEMPO: usize = 1;
const OWN_RANK: usize = 2;
const OTHER_RANK: usize = 3;

struct Sample {
    /// Each combination on the board, with how many squares the mover has of it and the opponent.
    counts: Vec<(u16, [u8; 2])>,
    /// The mover's and the opponent's combination on each move to choose from, the chosen one first.
    choices: Vec<[u16; 2]>,
}

struct Model {
    adam: Adam,
    /// For each combination, the terms that sum to its weight.
    terms: Vec<Vec<usize>>,
    /// Whether it is so weak that having the move makes no difference to it.
    is_idle: Vec<bool>,
}

pub fn train(seed: u64) -> Vec<i16> {
    let rng = &mut Generator::seed_from_u64(seed);
    let (mut model, mut samples) = (Model::new(), Vec::new());
    for (generation, (games, nodes)) in (0..).zip(GENERATIONS) {
        let prospects = Prospects::new(&model.stored());
        samples.drain(..samples.len() / 4);
        samples.extend(many(games, seed * 16 + generation, |rng| {
            play_out(GomokuPosition::new(&opening(rng), &prospects), nodes, rng, describe)
        }));
        let (error, agreement) = model.fit(&samples, rng);
        println!(
            "gomoku, generation {generation}: {} positions, squared error {error:.4}, chosen move's share {agreement:.3}",
            samples.len()
        );
    }
    model.stored()
}

/// A few stones close together, anywhere but at the very edge.
fn opening(rng: &mut Generator) -> Game {
    let (mut game, stones) = (Game::new(Rules::GOMOKU), rng.random_range(3..=8));
    let corner: [u8; 2] = [(); 2].map(|()| rng.random_range(0..=9));
    while game.moves().len() < stones {
        let [column, row] = corner.map(|least| least + rng.random_range(0..6));
        let _ = game.play(Square::at(column, row));
    }
    game
}

fn describe(position: &mut GomokuPosition, chosen: Move) -> Option<Sample> {
    let sides = [position.to_move(), position.to_move().opponent()];
    let mut listed = Vec::new();
    position.promising_moves(&mut listed);
    listed.sort_by_key(|each| each.mv != chosen);
    let combinations = |mv| sides.map(|mark| position.prospect(mark, mv).combination);
    let mut counts = BTreeMap::<u16, [u8; 2]>::new();
    for (side, combination) in
        position.legal_moves().into_iter().flat_map(|mv| combinations(mv).into_iter().enumerate())
    {
        counts.entry(combination).or_default()[side] += 1;
    }
    // The search never estimates a position with a four to block.
    let choices = listed.iter().map(|each| combinations(each.mv)).collect();
    position
        .must_block()
        .is_none()
        .then(|| Sample { counts: counts.into_iter().collect(), choices })
}

impl Model {
    fn new() -> Self {
        let all = combinations();
        let terms = all.iter().enumerate().map(|(index, shapes)| {
            let shapes = shapes.map(|shape| shape as usize);
            let pairs =
                (0..4).flat_map(|a| (0..a).map(move |b| SHAPES + shapes[a] * SHAPES + shapes[b]));
            shapes.into_iter().chain(pairs).chain([SHAPES + SHAPES * SHAPES + index]).collect()
        });
        let mut weights = vec![0.0; 4 * (SHAPES + SHAPES * SHAPES + all.len())];
        for (row, guess) in weights.as_chunks_mut().0.iter_mut().zip(GUESS) {
            *row = [guess * guess.min(2.0), guess * 0.15, guess, guess * 0.8];
        }
        let is_idle = all.iter().map(|shapes| shapes[0] <= Shape::OpenOne).collect();
        Self { adam: Adam::new(weights), terms: terms.collect(), is_idle }
    }

    /// The four weights of each combination, in logits.
    fn summed(&self) -> Vec<[f32; 4]> {
        let rows = self.adam.weights.as_chunks::<4>().0;
        let sum = |index: usize| {
            std::array::from_fn(|head| {
                self.scale(index, head)
                    * self.terms[index].iter().map(|&term| rows[term][head]).sum::<f32>()
            })
        };
        (0..self.terms.len()).map(sum).collect()
    }

    fn scale(&self, combination: usize, head: usize) -> f32 {
        match head {
            TEMPO if self.is_idle[combination] => 0.0,
            LEAD | TEMPO => VALUE_STEP,
            _ => 1.0,
        }
    }

    /// Returns the values' mean squared error, and the mean share that the ranks give the chosen move.
    fn fit(&mut self, samples: &[(Sample, f32)], rng: &mut Generator) -> (f32, f32) {
        let steps = samples.len() * PASSES / BATCH;
        let (mut squared_error, mut agreement, mut shares) = (0.0, 0.0, Vec::new());
        for step in 0..steps {
            let weights = self.summed();
            let mut gradients = vec![[0.0_f32; 4]; weights.len()];
            for _ in 0..BATCH {
                let (Sample { counts, choices }, target) =
                    samples.choose(rng).expect("some positions");
                let inputs = counts.iter().map(|&(at, [own, other])| {
                    (
                        usize::from(at),
                        f32::from(own) - f32::from(other),
                        f32::from(own) + f32::from(other),
                    )
                });
                let logit = inputs
                    .clone()
                    .map(|(at, lead, all)| lead * weights[at][LEAD] + all * weights[at][TEMPO])
                    .sum();
                let error = logistic(logit) - target;
                for (at, lead, all) in inputs {
                    gradients[at][LEAD] += error * lead;
                    gradients[at][TEMPO] += error * all;
                }

                shares.clear();
                let choices = choices.iter().map(|pair| pair.map(usize::from));
                shares.extend(choices.clone().map(|[own, other]| {
                    (weights[own][OWN_RANK] + weights[other][OTHER_RANK]).exp()
                }));
                let total: f32 = shares.iter().sum();
                for (index, [own, other]) in choices.enumerate() {
                    let surplus = shares[index] / total - f32::from(index == 0);
                    gradients[own][OWN_RANK] += surplus;
                    gradients[other][OTHER_RANK] += surplus;
                }
                squared_error += (error * error - squared_error) / 20_000.0;
                agreement += (shares[0] / total - agreement) / 20_000.0;
            }
            for (index, gradient) in gradients.iter().enumerate() {
                for (term, head) in
                    self.terms[index].iter().flat_map(|term| (0..4).map(move |head| (term, head)))
                {
                    self.adam.gradients[term * 4 + head] +=
                        gradient[head] * self.scale(index, head);
                }
            }
            self.adam.step(0.01 * (1.0 - step as f32 / steps as f32), 20.0);
        }
        (squared_error, agreement)
    }

    fn stored(&self) -> Vec<i16> {
        let value = SCORE_PER_LOGIT * VALUE_UNIT as f32;
        let row = |it: [f32; 4]| {
            [
                (it[TEMPO] + it[LEAD]) * value,
                (it[TEMPO] - it[LEAD]) * value,
                it[OWN_RANK] * RANK_PER_LOGIT,
                it[OTHER_RANK] * RANK_PER_LOGIT,
            ]
        };
        self.summed().into_iter().flat_map(row).map(|weight| weight.round() as i16).collect()
    }
}
