//! The features and ranks of gomoku's shapes.
//!
//! Most sets of four shapes are rare, so each one's weight is learned as a sum: a term for each of
//! its shapes, one for each pair, and one of its own.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::adam::{Adam, logistic};
use super::self_play::{Generator, many, play_out};
use crate::engine::search::gomoku::net::{
    FEATURES, HEAD_ROWS, HIDDEN, ONE, Pass, Row, ShapeNet, rows,
};
use crate::engine::search::gomoku::shapes::{SHAPES, Shape, combinations};
use crate::engine::search::{GomokuPosition, Move, Position};
use crate::{Game, Rules, Square};

/// Games, and nodes a move.
const GENERATIONS: [(u64, u64); 5] =
    [(1_000, 500), (2_000, 1_000), (4_000, 1_000), (8_000, 2_000), (14_000, 3_000)];
const PASSES: usize = 8;
const BATCH: usize = 512;
const RANK_PER_LOGIT: f32 = 256.0;
/// A first guess at each shape's worth, to get the first games going.
const GUESS: [f32; SHAPES] = [0.0, 0.0, 0.1, 0.2, 0.7, 1.0, 1.0, 2.2, 2.5, 1.5, 6.0, 9.0];
/// What a step moves a feature by, against a rank: a position sums many features.
const FEATURE_STEP: f32 = 0.05;
const HEAD_STEP: f32 = 0.3;

/// A combination's features, and then its rank for the mover and for the opponent.
type Weights = [f32; FEATURES + 2];
const OWN_RANK: usize = FEATURES;
const OTHER_RANK: usize = FEATURES + 1;

struct Sample {
    /// Each combination on the board, with how many squares the mover has of it and the opponent.
    counts: Vec<(u16, [u8; 2])>,
    /// The mover's and the opponent's combination on each move to choose from, the chosen one first.
    choices: Vec<[u16; 2]>,
}

struct Model {
    /// [`Weights`] for each term.
    shapes: Adam,
    head: Adam,
    /// For each combination, the terms that sum to its weights, and what each sum is scaled by.
    combinations: Vec<(Vec<usize>, Weights)>,
}

pub fn train(seed: u64) -> Vec<i16> {
    let rng = &mut Generator::seed_from_u64(seed);
    let (mut model, mut samples) = (Model::new(rng), Vec::new());
    for (generation, (games, nodes)) in (0..).zip(GENERATIONS) {
        let net = ShapeNet::new(&model.stored());
        samples.drain(..samples.len() / 4);
        samples.extend(many(games, seed * 16 + generation, |rng| {
            play_out(GomokuPosition::new(&opening(rng), &net), nodes, rng, describe)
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
    let choices = listed.iter().map(|each| combinations(each.mv)).collect();
    // The search never estimates a position with a four to block.
    position
        .must_block()
        .is_none()
        .then(|| Sample { counts: counts.into_iter().collect(), choices })
}

fn add<const N: usize>(sums: &mut [f32], terms: &[f32; N], times: f32) {
    sums[..N].iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * times);
}

impl Model {
    fn new(rng: &mut Generator) -> Self {
        let all = combinations();
        let describe = |(index, shapes): (usize, &[Shape; 4])| {
            // Most of the board is far from any stone. Leaving that out suits every size of board.
            let mut scales =
                [if shapes[0] <= Shape::OpenOne { 0.0 } else { FEATURE_STEP }; FEATURES + 2];
            scales[OWN_RANK..].fill(1.0);
            let shapes = shapes.map(|shape| shape as usize);
            let pairs =
                (0..4).flat_map(|a| (0..a).map(move |b| SHAPES + shapes[a] * SHAPES + shapes[b]));
            let own = SHAPES + SHAPES * SHAPES + index;
            (shapes.into_iter().chain(pairs).chain([own]).collect(), scales)
        };
        let mut terms: Vec<Weights> =
            vec![[0.0; FEATURES + 2]; SHAPES + SHAPES * SHAPES + all.len()];
        for (row, guess) in terms.iter_mut().zip(GUESS) {
            row.fill_with(|| guess * rng.random_range(-1.0..2.0));
            (row[0], row[OWN_RANK], row[OTHER_RANK]) = (guess * guess.min(2.0), guess, guess * 0.8);
        }
        let mut head: [Row; HEAD_ROWS] = [[0.0; HIDDEN]; _];
        head[..rows::INPUT_BIAS].as_flattened_mut().fill_with(|| rng.random_range(-0.2..0.2));
        head[rows::OUTPUT].fill_with(|| rng.random_range(-0.05..0.05));
        (head[rows::DIRECT][0], head[rows::DIRECT + 1][0]) = (1.1, -0.9);
        Self {
            shapes: Adam::new(terms.concat()),
            head: Adam::new(head.concat()),
            combinations: all.iter().enumerate().map(describe).collect(),
        }
    }

    fn summed(&self) -> Vec<Weights> {
        let rows: &[Weights] = self.shapes.weights.as_chunks().0;
        let sum = |(terms, scales): &(Vec<usize>, Weights)| {
            let mut sums: Weights = [0.0; _];
            terms.iter().for_each(|&term| add(&mut sums, &rows[term], 1.0));
            std::array::from_fn(|at| sums[at] * scales[at])
        };
        self.combinations.iter().map(sum).collect()
    }

    /// Returns the estimates' mean squared error, and the mean share that the ranks give the
    /// chosen move.
    fn fit(&mut self, samples: &[(Sample, f32)], rng: &mut Generator) -> (f32, f32) {
        let steps = samples.len() * PASSES / BATCH;
        let (mut squared_error, mut agreement) = (0.0, 0.0);
        for step in 0..steps {
            let weights = self.summed();
            let mut gradients = vec![[0.0; _]; weights.len()];
            for _ in 0..BATCH {
                let (sample, target) = samples.choose(rng).expect("some positions");
                let error = self.learn_estimate(sample, *target, &weights, &mut gradients);
                squared_error += (error * error - squared_error) / 50_000.0;
                agreement += (learn_ranks(sample, &weights, &mut gradients) - agreement) / 50_000.0;
            }
            let rows: &mut [Weights] = self.shapes.gradients.as_chunks_mut().0;
            for (gradient, (terms, scales)) in gradients.iter().zip(&self.combinations) {
                let scaled: Weights = std::array::from_fn(|at| gradient[at] * scales[at]);
                terms.iter().for_each(|&term| add(&mut rows[term], &scaled, 1.0));
            }
            let rate = 0.01 * (1.0 - step as f32 / steps as f32);
            self.shapes.step(rate, 20.0);
            self.head.step(rate * HEAD_STEP, 20.0);
        }
        (squared_error, agreement)
    }

    /// Adds to the gradients, and returns the error.
    fn learn_estimate(
        &mut self,
        sample: &Sample,
        target: f32,
        weights: &[Weights],
        gradients: &mut [Weights],
    ) -> f32 {
        let mut sums: [Row; 2] = [[0.0; _]; 2];
        for &(at, counts) in &sample.counts {
            let features: Row = std::array::from_fn(|index| weights[usize::from(at)][index]);
            (0..2).for_each(|side| add(&mut sums[side], &features, counts[side].into()));
        }
        let head: &[Row] = self.head.weights.as_chunks().0;
        let Pass { inputs, hidden, logit } = Pass::through(head, sums);
        let error = logistic(logit) - target;

        let of_head: &mut [Row] = self.head.gradients.as_chunks_mut().0;
        let if_on = |value: f32, gradient: f32| if value > 0.0 { gradient } else { 0.0 };
        let of_hidden: Row =
            std::array::from_fn(|at| if_on(hidden[at], error * head[rows::OUTPUT][at]));
        add(&mut of_head[rows::OUTPUT], &hidden, error);
        add(&mut of_head[rows::HIDDEN_BIAS], &of_hidden, 1.0);
        for (side, inputs) in inputs.iter().enumerate() {
            let of_sums: Row = std::array::from_fn(|at| {
                let row = side * FEATURES + at;
                add(&mut of_head[row], &of_hidden, inputs[at]);
                let through: f32 = head[row].iter().zip(of_hidden).map(|(a, b)| a * b).sum();
                if_on(inputs[at], through + error * head[rows::DIRECT + side][at])
            });
            add(&mut of_head[rows::DIRECT + side], inputs, error);
            add(&mut of_head[rows::INPUT_BIAS], &of_sums, 1.0);
            for &(at, counts) in &sample.counts {
                add(&mut gradients[usize::from(at)], &of_sums, counts[side].into());
            }
        }
        error
    }

    fn stored(&self) -> Vec<i16> {
        let unit = |at| if at < FEATURES { ONE } else { RANK_PER_LOGIT };
        let rows = self.summed().into_iter();
        let shapes = rows.flat_map(|row| (0..row.len()).map(move |at| row[at] * unit(at)));
        let head = self.head.weights.iter().map(|weight| weight * ONE);
        head.chain(shapes).map(|weight| weight.round() as i16).collect()
    }
}

/// Adds to the gradients, and returns the share that the ranks gave the chosen move.
fn learn_ranks(sample: &Sample, weights: &[Weights], gradients: &mut [Weights]) -> f32 {
    let choices = sample.choices.iter().map(|pair| pair.map(usize::from));
    let share =
        |[own, other]: [usize; 2]| (weights[own][OWN_RANK] + weights[other][OTHER_RANK]).exp();
    let shares = Vec::from_iter(choices.clone().map(share));
    let total: f32 = shares.iter().sum();
    for (index, [own, other]) in choices.enumerate() {
        let surplus = shares[index] / total - f32::from(index == 0);
        gradients[own][OWN_RANK] += surplus;
        gradients[other][OTHER_RANK] += surplus;
    }
    shares[0] / total
}
