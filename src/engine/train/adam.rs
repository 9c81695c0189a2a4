//! Gradient descent by Adam (Kingma and Ba, arXiv:1412.6980).

pub struct Adam {
    pub weights: Vec<f32>,
    /// Summed by the caller, and cleared by each step.
    pub gradients: Vec<f32>,
    /// Running means of each gradient and of its square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: Vec<f32>) -> Self {
        Self {
            gradients: vec![0.0; weights.len()],
            moments: vec![(0.0, 0.0); weights.len()],
            weights,
            steps: 0,
        }
    }

    pub fn step(&mut self, rate: f32, limit: f32) {
        self.steps += 1;
        let rate =
            rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        for ((weight, gradient), (mean, square)) in
            self.weights.iter_mut().zip(&mut self.gradients).zip(&mut self.moments)
        {
            // The small constant keeps idle moments out of the slow subnormal range.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean = 0.9 * *mean + 0.1 * gradient;
            *square = 0.999 * *square + 0.001 * gradient * gradient;
            *weight = (*weight - rate * *mean / (square.sqrt() + 0.01)).clamp(-limit, limit);
        }
    }
}

pub fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
