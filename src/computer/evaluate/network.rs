//! The small networks that turn the facts about a feature or a player into points.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

const HIDDEN: usize = 24;
const MOST_INPUTS: usize = 44;
/// A network's rows: one for each input, then the two of its output.
const ROWS: usize = MOST_INPUTS + 2;
const PLAIN: usize = MOST_INPUTS;
const STAKED: usize = MOST_INPUTS + 1;

type Row = [f32; HIDDEN];

/// What a term is about. Each topic has its own network.
#[derive(Clone, Copy)]
pub(in crate::computer) enum Topic {
    Road,
    City,
    Monastery,
    Field,
    Supply,
    Goods,
}

const TOPICS: usize = Topic::Goods as usize + 1;

/// One part of what a player can expect beyond their score if the game ended now.
#[derive(Clone)]
pub(in crate::computer) struct Term {
    pub topic: Topic,
    /// The points in question, in tens. Part of the output is multiplied by it, since a network
    /// this small is poor at learning a product.
    pub stake: f32,
    pub inputs: ArrayVec<f32, MOST_INPUTS>,
}

impl Term {
    #[inline]
    pub(super) fn add<const N: usize>(&mut self, inputs: [f32; N]) {
        self.inputs.try_extend_from_slice(&inputs).expect("no topic has more inputs");
    }
}

/// One hidden layer of rectified units for each topic.
#[derive(Clone)]
pub(in crate::computer) struct Weights([[Row; ROWS]; TOPICS]);

pub(in crate::computer) static FITTED: LazyLock<Weights> = LazyLock::new(|| {
    let bytes: &[u8; size_of::<Weights>()] = include_bytes!("../../../assets/weights.bin");
    let mut weights = Weights::ZERO;
    for (weight, bytes) in weights.all_mut().iter_mut().zip(bytes.as_chunks().0) {
        *weight = f32::from_le_bytes(*bytes);
    }
    weights
});

impl Weights {
    pub const ZERO: Self = Self([[[0.0; HIDDEN]; ROWS]; TOPICS]);

    pub fn all_mut(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut().as_flattened_mut()
    }

    /// What a term is worth, in points.
    #[inline]
    pub fn points(&self, term: &Term) -> f32 {
        let (hidden, output) = (self.hidden(term), self.output(term));
        // Four running sums, so that the compiler may use vector instructions.
        let (mut sums, mut unit) = ([0.0; 4], 0);
        while unit < HIDDEN {
            sums[unit % 4] += hidden[unit] * output[unit];
            unit += 1;
        }
        (sums[0] + sums[2]) + (sums[1] + sums[3])
    }

    /// Adds `scale` times the gradient of [`Weights::points`] to `gradient`.
    pub fn add_gradient(&self, term: &Term, scale: f32, gradient: &mut Self) {
        let (hidden, output) = (self.hidden(term), self.output(term));
        let rows = &mut gradient.0[term.topic as usize];
        add_scaled(&mut rows[PLAIN], &hidden, scale);
        add_scaled(&mut rows[STAKED], &hidden, scale * term.stake);
        let back = std::array::from_fn(|unit| if hidden[unit] > 0.0 { output[unit] } else { 0.0 });
        for (row, input) in rows.iter_mut().zip(&term.inputs) {
            add_scaled(row, &back, scale * input);
        }
    }

    #[inline]
    fn hidden(&self, term: &Term) -> Row {
        let mut sums = [0.0; HIDDEN];
        for (row, &input) in self.0[term.topic as usize].iter().zip(&term.inputs) {
            add_scaled(&mut sums, row, input);
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    #[inline]
    fn output(&self, term: &Term) -> Row {
        let rows = &self.0[term.topic as usize];
        let mut output = rows[PLAIN];
        add_scaled(&mut output, &rows[STAKED], term.stake);
        output
    }
}

#[inline]
fn add_scaled(sums: &mut Row, row: &Row, scale: f32) {
    // With a range instead, this is ten times slower in the dev profile, and so are the tests.
    let mut unit = 0;
    while unit < HIDDEN {
        sums[unit] += row[unit] * scale;
        unit += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_points() {
        let inputs = (0..MOST_INPUTS).map(|input| (input % 5) as f32 / 4.0).collect();
        let term = Term { topic: Topic::City, stake: 0.8, inputs };
        let (mut gradient, mut nudged) = (Weights::ZERO, FITTED.clone());
        FITTED.add_gradient(&term, 1.0, &mut gradient);
        let (step, mut foretold) = (1e-4, 0.0);
        for (weight, slope) in nudged.all_mut().iter_mut().zip(gradient.all_mut()) {
            *weight += step * slope.signum();
            foretold += step * slope.abs();
        }
        let found = nudged.points(&term) - FITTED.points(&term);
        assert!((found / foretold - 1.0).abs() < 0.05, "{found} for {foretold}");
    }
}
