//! The learned features and ranks of each *combination*, the four shapes that a stone would make.
//!
//! Most combinations are too rare to learn one by one. The weights of each are therefore a sum of
//! shared *terms*: one for each of its shapes, one for each pair of them, and one of its own.

use rand::RngExt;

use crate::engine::search::gomoku::layout::AXES;
use crate::engine::search::gomoku::net::{OTHER_RANK, OWN_RANK, WEIGHTS_PER_COMBINATION};
use crate::engine::search::gomoku::prospects::combinations;
use crate::engine::search::gomoku::shapes::Shape;
use crate::engine::train::adam::{Adam, add_scaled};
use crate::engine::train::self_play::Generator;

/// The features of a term or a combination, and then its rank for the mover and for the opponent.
pub(super) type CombinationWeights = [f32; WEIGHTS_PER_COMBINATION];

// The terms of the single shapes come first, then those of the pairs, and then the combinations'
// own.
const FIRST_PAIR_TERM: usize = Shape::COUNT;
const FIRST_OWN_TERM: usize = FIRST_PAIR_TERM + Shape::COUNT * Shape::COUNT;

/// A first guess at each shape's worth, to get the first games going.
const GUESSED_WORTH: [f32; Shape::COUNT] =
    [0.0, 0.0, 0.1, 0.2, 0.7, 1.0, 1.0, 2.2, 2.5, 1.5, 6.0, 9.0, 0.0];
/// At first, blocking a shape is worth this much of making it.
const GUESSED_BLOCKING_SHARE: f32 = 0.8;

/// Features are scaled down against ranks, because a position adds up a great many of them.
const FEATURE_SCALE: f32 = 0.05;

/// How one combination's weights are made from the terms.
struct Recipe {
    terms: Vec<usize>,
    /// What each of the sums is multiplied by.
    scales: CombinationWeights,
}

impl Recipe {
    /// `shapes` are those of the combination at `index`, the strongest first.
    fn new(index: usize, shapes: [Shape; AXES]) -> Self {
        let mut terms: Vec<usize> = shapes.iter().map(|&shape| shape as usize).collect();
        for (place, &weaker) in shapes.iter().enumerate() {
            for &stronger in &shapes[..place] {
                terms.push(FIRST_PAIR_TERM + weaker as usize * Shape::COUNT + stronger as usize);
            }
        }
        terms.push(FIRST_OWN_TERM + index);

        // Squares far from any stone have no features, so that the net suits every size of board.
        let feature_scale = if shapes[0] <= Shape::OpenOne { 0.0 } else { FEATURE_SCALE };
        let mut scales = [feature_scale; WEIGHTS_PER_COMBINATION];
        scales[OWN_RANK] = 1.0;
        scales[OTHER_RANK] = 1.0;
        Self { terms, scales }
    }

    fn scaled(&self, weights: &CombinationWeights) -> CombinationWeights {
        std::array::from_fn(|index| weights[index] * self.scales[index])
    }
}

/// The weights of all the terms, and how the combinations are made from them.
pub(super) struct Terms {
    pub adam: Adam,
    /// Indexed by combination.
    recipes: Vec<Recipe>,
}

impl Terms {
    pub fn new(rng: &mut Generator) -> Self {
        let mut recipes = Vec::new();
        for (index, shapes) in combinations().into_iter().enumerate() {
            recipes.push(Recipe::new(index, shapes));
        }

        // The first feature starts as a usable estimate, and the others as noise of a similar size.
        let mut terms = vec![[0.0; WEIGHTS_PER_COMBINATION]; FIRST_OWN_TERM + recipes.len()];
        for (term, worth) in terms.iter_mut().zip(GUESSED_WORTH) {
            term.fill_with(|| worth * rng.random_range(-1.0..2.0));
            term[0] = worth * worth.min(2.0);
            term[OWN_RANK] = worth;
            term[OTHER_RANK] = worth * GUESSED_BLOCKING_SHARE;
        }
        Self { adam: Adam::new(terms.concat()), recipes }
    }

    /// Returns the weights of each combination.
    pub fn combination_weights(&self) -> Vec<CombinationWeights> {
        let (terms, _) = self.adam.weights.as_chunks::<WEIGHTS_PER_COMBINATION>();
        let mut weights = Vec::new();
        for recipe in &self.recipes {
            let mut sums = [0.0; WEIGHTS_PER_COMBINATION];
            for &term in &recipe.terms {
                add_scaled(&mut sums, &terms[term], 1.0);
            }
            weights.push(recipe.scaled(&sums));
        }
        weights
    }

    /// Passes the gradients of each combination on to its terms.
    pub fn add_gradients(&mut self, combination_gradients: &[CombinationWeights]) {
        let (term_gradients, _) = self.adam.gradients.as_chunks_mut::<WEIGHTS_PER_COMBINATION>();
        for (recipe, gradients) in self.recipes.iter().zip(combination_gradients) {
            let scaled = recipe.scaled(gradients);
            for &term in &recipe.terms {
                add_scaled(&mut term_gradients[term], &scaled, 1.0);
            }
        }
    }
}
