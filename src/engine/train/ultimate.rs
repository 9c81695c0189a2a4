//! The net for Ultimate. The first games are played with the estimate that needs no learning, and
//! later ones with the net so far.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::adam::{Adam, logistic};
use super::self_play::{Generator, many, play_out};
use crate::engine::game::ultimate::{Ultimate, locate, members};
use crate::engine::search::ultimate::net::{
    HIDDEN, HIDDEN_ONE, INPUTS, Net, NetJudge, OUTPUT_ONE, STAGES, facts, inputs, open_input,
    output_row,
};
use crate::engine::search::{Position, RandomFill, UltimatePosition};
use crate::{Game, Mark, Rules};

/// Games, and nodes a move.
const GENERATIONS: [(u64, u64); 4] =
    [(5_000, 500), (8_000, 1_000), (12_000, 1_500), (32_000, 2_500)];
/// How often a position is learned from in each generation, on average.
const PASSES: usize = 16;
const BATCH: usize = 1024;
/// Keeps the products within 16 bits.
const LIMIT: f32 = 1.98;

/// A position with its mover, and its target.
type Sample = ((Ultimate, Mark), f32);

pub fn train(seed: u64) -> Vec<i16> {
    let rng = &mut Generator::seed_from_u64(seed);
    let mut adam =
        Adam::new((0..(INPUTS + STAGES) * HIDDEN).map(|_| rng.random_range(-0.1..0.12)).collect());
    let mut samples: Vec<Sample> = Vec::new();
    for (generation, (games, nodes)) in (0..).zip(GENERATIONS) {
        let net = Net::new(&stored(&adam.weights));
        let played = many(games, seed * 16 + generation, |rng| match (opening(rng), generation) {
            (game, 0) => play(&game, UltimatePosition::new(&game, RandomFill), nodes, rng),
            (game, _) => play(&game, UltimatePosition::new(&game, NetJudge::new(&net)), nodes, rng),
        });
        // Older games were played worse, and give way.
        samples.drain(..samples.len().saturating_sub(played.len() / 2));
        samples.extend(played);
        let error = fit(&mut adam, &samples, rng);
        println!(
            "ultimate, generation {generation}: {} positions, squared error {error:.5}",
            samples.len()
        );
    }
    stored(&adam.weights)
}

fn opening(rng: &mut Generator) -> Game {
    let mut game = Game::new(Rules::ULTIMATE);
    for _ in 0..rng.random_range(2..=12) {
        let square = game.legal_moves().choose(rng).expect("no game ends this early");
        game.play(square).expect("a legal move");
    }
    game
}

fn play(opening: &Game, position: impl Position, nodes: u64, rng: &mut Generator) -> Vec<Sample> {
    let mut boards = Ultimate::START;
    let mut place = |mark, square| {
        let (before, (board, cell)) = (boards, locate(square));
        boards.place(mark, board, cell);
        (before, mark)
    };
    opening
        .moves()
        .iter()
        .enumerate()
        .for_each(|(count, &square)| _ = place(Mark::after(count), square));
    let moves = play_out(position, nodes, rng, |position, mv| {
        Some((position.to_move(), position.square(mv)))
    });
    moves.into_iter().map(|((mark, square), target)| (place(mark, square), target)).collect()
}

/// The eight ways to turn or mirror a 3x3 board, each as what it makes of every mask.
fn symmetries() -> [Vec<u16>; 8] {
    std::array::from_fn(|symmetry| {
        let turned = |index: usize| {
            let [x, y] = [(index % 3, 1), (index / 3, 2)]
                .map(|(at, bit)| if symmetry & bit == 0 { at } else { 2 - at });
            if symmetry & 4 == 0 { y * 3 + x } else { x * 3 + y }
        };
        (0..512).map(|mask| members(mask).map(|index| 1 << turned(index)).sum()).collect()
    })
}

fn turned(boards: &Ultimate, symmetry: &[u16]) -> Ultimate {
    let turn = |mask: u16| symmetry[usize::from(mask)];
    let mut cells = [[0; 9]; 2];
    for (side, board) in (0..2).flat_map(|side| (0..9).map(move |board| (side, board))) {
        cells[side][turn(1 << board).trailing_zeros() as usize] = turn(boards.cells[side][board]);
    }
    Ultimate {
        cells,
        won: boards.won.map(turn),
        closed: turn(boards.closed),
        open: turn(boards.open),
    }
}

fn list_inputs(boards: &Ultimate, mover: Mark, out: &mut Vec<usize>) {
    out.clear();
    out.push(open_input(boards, mover));
    for (side, board) in (0..2).flat_map(|side| (0..9).map(move |board| (side, board))) {
        out.extend(inputs(side == mover as usize, board, facts(boards, side, board)));
    }
}

/// Returns the mean squared error over the last tenth of the steps.
fn fit(adam: &mut Adam, samples: &[Sample], rng: &mut Generator) -> f32 {
    let steps = samples.len() * PASSES / BATCH;
    let (mut on, mut squared_error, symmetries) = (Vec::new(), 0.0, symmetries());
    for step in 0..steps {
        let (rows, gradients) =
            (adam.weights.as_chunks::<HIDDEN>().0, adam.gradients.as_chunks_mut::<HIDDEN>().0);
        for _ in 0..BATCH {
            let ((boards, mover), target) = samples.choose(rng).expect("some positions");
            let boards = turned(boards, &symmetries[rng.random_range(0..8)]);
            list_inputs(&boards, *mover, &mut on);
            let mut sums = [0.0_f32; HIDDEN];
            on.iter().for_each(|&input| add(&mut sums, &rows[input]));
            let (active, output) =
                (sums.map(|sum| sum.clamp(0.0, 1.0)), &rows[output_row(&boards)]);
            let error =
                logistic((0..HIDDEN).map(|at| active[at] * active[at] * output[at]).sum()) - target;
            add(&mut gradients[output_row(&boards)], &active.map(|active| error * active * active));
            let back = std::array::from_fn(|at| {
                if sums[at] < 1.0 { 2.0 * error * active[at] * output[at] } else { 0.0 }
            });
            on.iter().for_each(|&input| add(&mut gradients[input], &back));
            squared_error +=
                if step >= steps - steps / 10 { f64::from(error * error) } else { 0.0 };
        }
        adam.step(0.004 * (1.0 - step as f32 / steps as f32), LIMIT);
    }
    squared_error as f32 / (steps / 10 * BATCH) as f32
}

fn add(sums: &mut [f32; HIDDEN], row: &[f32; HIDDEN]) {
    sums.iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
}

fn stored(weights: &[f32]) -> Vec<i16> {
    let one = |index| f32::from(if index < INPUTS * HIDDEN { HIDDEN_ONE } else { OUTPUT_ONE });
    weights.iter().enumerate().map(|(index, weight)| (weight * one(index)).round() as i16).collect()
}
