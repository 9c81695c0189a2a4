//! Feature factorisation for the net for five in a row, which lets similar rows share parameters.
//!
//! Most rows occur too rarely to be learned one by one. Each is therefore trained as a sum of
//! *terms*, most of which it shares with similar rows, and with the same row in other roles. Only
//! the sums are stored.

use std::collections::HashMap;

use rand::RngExt;

use crate::FiveRule;
use crate::engine::search::gomoku::net::head::{
    HIDDEN_TO_LOGIT, HIDDEN_TO_POLICY, INPUT_TO_HIDDEN, INPUT_TO_LOGIT, POLICY_BIAS, WIDTH,
};
use crate::engine::search::gomoku::net::patterns::patterns;
use crate::engine::search::gomoku::net::{FEATURES, HEAD_ROWS, Role};
use crate::engine::search::gomoku::shapes::{Neighbours, Shape, shapes_under};
use crate::engine::search::gomoku::threat_table::{Combination, combinations};
use crate::engine::train::adam::{Adam, add_scaled};
use crate::engine::train::self_play::TrainingRng;

pub(super) type Row = [f32; FEATURES];

/// A first guess at each shape's worth, to get the first games going.
const INITIAL_SHAPE_SCORES: [f32; Shape::COUNT] =
    [0.0, 0.0, 0.1, 0.2, 0.7, 1.0, 1.0, 2.2, 2.5, 1.5, 6.0, 9.0, 0.0];

/// The head's weights are this share of the sum of their terms, so that they learn more slowly.
const HEAD_SCALE: f32 = 0.3;

/// Who would make a combination on a square.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Maker {
    Viewer,
    Opponent,
}

/// What a term stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Term {
    Pattern(Neighbours),
    /// The shapes that the viewer and the opponent would make in a pattern.
    ShapesOfPattern([Shape; 2]),
    Shape(Maker, Shape),
    ShapeInRole(Maker, Shape, Role),
    PairOfShapes(Maker, [Shape; 2]),
    Combination(Maker, Combination),
    HeadRow(usize),
    HeadRowInRole(usize, Role),
}

/// How one row is made.
struct Recipe {
    /// The indices of the terms that are added up.
    terms: Vec<usize>,
    scale: f32,
}

/// The weights of all the terms, and how the rows are made from them.
pub(super) struct Terms {
    pub adam: Adam,
    /// Indexed by row.
    recipes: Vec<Recipe>,
}

impl Terms {
    pub fn new(rng: &mut TrainingRng) -> Self {
        let mut indices = HashMap::new();
        let mut weights = Vec::new();
        let mut recipes = Vec::new();
        for terms in terms_of_each_row() {
            let scale = if matches!(terms[0], Term::HeadRow(_)) { HEAD_SCALE } else { 1.0 };
            let mut recipe = Recipe { terms: Vec::new(), scale };
            for term in terms {
                let index = *indices.entry(term).or_insert(weights.len());
                if index == weights.len() {
                    weights.push(initial_weights(term, rng).map(|weight| weight / scale));
                }
                recipe.terms.push(index);
            }
            recipes.push(recipe);
        }
        Self { adam: Adam::new(weights.concat()), recipes }
    }

    pub fn rows(&self) -> Vec<Row> {
        let (terms, _) = self.adam.weights.as_chunks::<FEATURES>();
        let mut rows = Vec::with_capacity(self.recipes.len());
        for recipe in &self.recipes {
            let mut row = [0.0; FEATURES];
            for &term in &recipe.terms {
                add_scaled(&mut row, &terms[term], recipe.scale);
            }
            rows.push(row);
        }
        rows
    }

    /// Passes the gradients of each row on to its terms.
    pub fn add_gradients(&mut self, row_gradients: &[Row]) {
        let (term_gradients, _) = self.adam.gradients.as_chunks_mut::<FEATURES>();
        for (recipe, gradients) in self.recipes.iter().zip(row_gradients) {
            // The gradients are sparse: most rows do not occur in a given batch.
            if *gradients == [0.0; FEATURES] {
                continue;
            }
            for &term in &recipe.terms {
                add_scaled(&mut term_gradients[term], gradients, recipe.scale);
            }
        }
    }
}

/// Returns the terms of each row, in the order in which [`Role`] numbers the rows.
fn terms_of_each_row() -> Vec<Vec<Term>> {
    let mut rows = Vec::new();
    for pattern in patterns() {
        let shapes = shapes_under(FiveRule::Freestyle)[pattern as usize];
        rows.push(vec![Term::Pattern(pattern), Term::ShapesOfPattern(shapes)]);
    }
    let combinations = combinations();
    for role in Role::ALL {
        for maker in [Maker::Viewer, Maker::Opponent] {
            for &combination in &combinations {
                rows.push(terms_of_combination(maker, combination, role));
            }
        }
        for row in 0..HEAD_ROWS {
            rows.push(vec![Term::HeadRow(row), Term::HeadRowInRole(row, role)]);
        }
    }
    rows
}

fn terms_of_combination(maker: Maker, shapes: Combination, role: Role) -> Vec<Term> {
    let mut terms = vec![Term::Combination(maker, shapes)];
    for (place, &shape) in shapes.iter().enumerate() {
        terms.push(Term::Shape(maker, shape));
        terms.push(Term::ShapeInRole(maker, shape, role));
        for &stronger in &shapes[..place] {
            terms.push(Term::PairOfShapes(maker, [stronger, shape]));
        }
    }
    terms
}

/// An embedding's first feature starts as the guessed worth of the viewer's shapes, and the head
/// starts by using only that. The other weights that have to differ from each other start as noise.
fn initial_weights(term: Term, rng: &mut TrainingRng) -> Row {
    let mut row = [0.0; FEATURES];
    match term {
        Term::Shape(Maker::Viewer, shape) => {
            let score = INITIAL_SHAPE_SCORES[shape as usize];
            row.fill_with(|| score * rng.random_range(-0.2..0.4));
            row[0] = score;
        }
        Term::Shape(Maker::Opponent, shape) => {
            row.fill_with(|| INITIAL_SHAPE_SCORES[shape as usize] * rng.random_range(-0.2..0.15));
            row[0] = 0.0;
        }
        Term::HeadRow(index) => {
            let rows_per_vector = WIDTH / FEATURES;
            let is_movers_half = index % rows_per_vector == 0;
            match index / rows_per_vector {
                INPUT_TO_HIDDEN..HIDDEN_TO_POLICY => {
                    row.fill_with(|| rng.random_range(-0.25..0.25))
                }
                HIDDEN_TO_LOGIT => row.fill_with(|| rng.random_range(-0.1..0.1)),
                INPUT_TO_LOGIT => row[0] = if is_movers_half { 1.1 } else { -0.9 },
                POLICY_BIAS => row[0] = if is_movers_half { 1.0 } else { 0.8 },
                _ => {}
            }
        }
        _ => {}
    }
    row
}
