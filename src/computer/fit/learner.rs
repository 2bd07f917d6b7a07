//! Gradient descent on the weights, by the Adam method.

use rand::{Rng, RngExt};

use crate::computer::evaluate::Weights;

/// How slowly the running means of the gradient and of its square forget.
const MEMORIES: [f32; 2] = [0.9, 0.995];

/// The share of each step that goes into the weights' running mean.
const SETTLING: f32 = 1.0 / 2048.0;

pub(super) trait Lesson {
    /// Adds the slope of its error to `gradient`, and gives the error.
    fn teach(&self, weights: &Weights, gradient: &mut Weights) -> f32;
}

pub(super) struct Learner {
    weights: Weights,
    /// Their running mean, which has less of the steps' noise. It is what plays, and the result.
    pub settled: Weights,
    mean: Weights,
    mean_square: Weights,
}

impl Learner {
    pub fn new(mut weights: Weights, rng: &mut impl Rng) -> Self {
        let mut mean_square = Weights::zero();
        weights.wake_idle_units(|| (rng.random::<f32>() - 0.5) / 2.0);
        // The first steps are small, or they would undo what the weights know.
        mean_square.all_mut().fill(1e4);
        Self { settled: weights.clone(), weights, mean: Weights::zero(), mean_square }
    }

    /// Takes one step towards the lessons' targets, and gives the sum of their errors.
    pub fn study<'a, L: Lesson + 'a>(
        &mut self,
        batch: impl Iterator<Item = &'a L>,
        rate: f32,
    ) -> f32 {
        let mut gradient = Weights::zero();
        let error = batch.map(|lesson| lesson.teach(&self.weights, &mut gradient)).sum();
        let means = self.mean.all_mut().iter_mut().zip(self.mean_square.all_mut());
        let slopes = self.weights.all_mut().iter_mut().zip(gradient.all_mut());
        for ((weight, &mut slope), (mean, mean_square)) in slopes.zip(means) {
            // The small constants keep idle weights' means from becoming subnormal, which is slow.
            *mean += (1.0 - MEMORIES[0]) * (slope + 1e-20 - *mean);
            *mean_square += (1.0 - MEMORIES[1]) * (slope * slope + 1e-6 - *mean_square);
            *weight -= rate * *mean / mean_square.sqrt();
        }
        for (settled, weight) in self.settled.all_mut().iter_mut().zip(self.weights.all_mut()) {
            *settled += SETTLING * (*weight - *settled);
        }
        error
    }
}
