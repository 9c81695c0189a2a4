//! Gradient descent by Adam (Kingma and Ba, arXiv:1412.6980), and the arithmetic that fitting
//! either net needs. One *step* moves the weights by the gradients of one batch of samples.

/// The decay rate of the first moment, which is the moving average of a gradient.
const BETA_1: f32 = 0.9;
const ONE_MINUS_BETA_1: f32 = 0.1;
/// The decay rate of the second moment, which is the moving average of a gradient's square.
const BETA_2: f32 = 0.999;
const ONE_MINUS_BETA_2: f32 = 0.001;

/// Added to each divisor, so that a weight with a tiny gradient does not take a huge step.
const EPSILON: f32 = 0.01;
/// Added to each gradient, to keep idle means out of the subnormal range, where arithmetic is slow.
const IDLE_GRADIENT: f32 = 1e-12;

/// The weights, and the optimiser's state for each.
pub(super) struct Adam {
    pub weights: Vec<f32>,
    /// The caller adds up a batch's gradients here, and each step clears them.
    pub gradients: Vec<f32>,
    means: Vec<f32>,
    mean_squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: Vec<f32>) -> Self {
        let zeros = vec![0.0; weights.len()];
        Self {
            weights,
            gradients: zeros.clone(),
            means: zeros.clone(),
            mean_squares: zeros,
            steps: 0,
        }
    }

    /// Applies weight decay: shrinks every weight by this share, so that weights which the samples
    /// do not support fade to zero.
    pub fn decay(&mut self, share: f32) {
        for weight in &mut self.weights {
            *weight *= 1.0 - share;
        }
    }

    /// Takes one step at the learning rate `rate`, and clamps each weight to plus or minus `limit`.
    pub fn step(&mut self, rate: f32, limit: f32) {
        self.steps += 1;
        // Bias correction: the moving averages start at zero.
        let square_correction = (1.0 - BETA_2.powi(self.steps)).sqrt();
        let mean_correction = 1.0 - BETA_1.powi(self.steps);
        let rate = rate * square_correction / mean_correction;

        let moments = self.means.iter_mut().zip(&mut self.mean_squares);
        let weights = self.weights.iter_mut().zip(&mut self.gradients);
        for ((weight, gradient), (mean, square)) in weights.zip(moments) {
            let gradient = std::mem::take(gradient) + IDLE_GRADIENT;
            *mean = BETA_1 * *mean + ONE_MINUS_BETA_1 * gradient;
            *square = BETA_2 * *square + ONE_MINUS_BETA_2 * gradient * gradient;
            *weight = (*weight - rate * *mean / (square.sqrt() + EPSILON)).clamp(-limit, limit);
        }
    }
}

/// Returns the learning rate for one of `steps`, which decays linearly from `first` to zero.
pub(super) fn learning_rate(first: f32, step: usize, steps: usize) -> f32 {
    first * (1.0 - step as f32 / steps as f32)
}

/// Returns the mean of the last tenth of the steps' errors, which is how well the fitting ended.
pub(super) fn final_error(errors: &[f64]) -> f64 {
    let last_tenth = &errors[errors.len() - errors.len().div_ceil(10)..];
    last_tenth.iter().sum::<f64>() / last_tenth.len() as f64
}

/// Turns a logit, the logarithm of the odds, into a chance from 0 to 1.
pub(super) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Turns logits into probabilities that add up to 1.
pub(super) fn softmax(mut logits: Vec<f32>) -> Vec<f32> {
    // Measuring from the highest logit keeps the exponentials from overflowing.
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    for logit in &mut logits {
        *logit = (*logit - highest).exp();
    }
    let total: f32 = logits.iter().sum();
    logits.into_iter().map(|odds| odds / total).collect()
}

/// Adds `factor` times each of `terms` to `sums`.
#[inline(always)]
pub(super) fn add_scaled<const LENGTH: usize>(
    sums: &mut [f32; LENGTH],
    terms: &[f32; LENGTH],
    factor: f32,
) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}
