//! The small networks that turn the facts about a feature or a player into points.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use pulp::{Arch, Simd, WithSimd};

const HIDDEN: usize = 64;
const MOST_INPUTS: usize = 76;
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

impl Topic {
    /// The policy has no use for the supply's network, and judges placements with it.
    pub const PLACEMENT: Self = Self::Supply;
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
pub(in crate::computer) struct Weights {
    layers: Box<Layers>,
    vectors: Arch,
}

/// Aligned for the widest vector.
#[derive(Clone)]
#[repr(align(64))]
struct Layers([[Row; ROWS]; TOPICS]);

/// Those of `hard`, of hints and of reviews.
pub(in crate::computer) static FITTED: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(include_bytes!("../../../assets/weights.bin")));

/// Those that pick the replies worth rating.
pub(in crate::computer) static CLOCK_CHECK: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(include_bytes!("../../../assets/weights-policy.bin")));

/// Those of `easy` and `normal`. They never change, so that ratings keep their meaning.
pub(in crate::computer) static STEADY: LazyLock<Weights> =
    LazyLock::new(|| Weights::read(include_bytes!("../../../assets/weights-steady.bin")));

impl Weights {
    pub fn zero() -> Self {
        Self { layers: Box::new(Layers([[[0.0; HIDDEN]; ROWS]; TOPICS])), vectors: Arch::new() }
    }

    fn read(bytes: &[u8; size_of::<Layers>()]) -> Self {
        let mut weights = Self::zero();
        for (weight, bytes) in weights.all_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        weights
    }

    pub fn all_mut(&mut self) -> &mut [f32] {
        self.layers.0.as_flattened_mut().as_flattened_mut()
    }

    /// Gives the units that have no output `random` inputs, so that they can learn.
    pub fn wake_idle_units(&mut self, mut random: impl FnMut() -> f32) {
        for (rows, unit) in (0..TOPICS).flat_map(|it| (0..HIDDEN).map(move |unit| (it, unit))) {
            let rows = &mut self.layers.0[rows];
            if rows[PLAIN][unit] == 0.0 {
                rows[..MOST_INPUTS].iter_mut().for_each(|row| row[unit] = random());
            }
        }
    }

    /// What a term is worth, in points.
    #[inline]
    pub fn points(&self, term: &Term) -> f32 {
        self.vectors.dispatch(Forward(&self.layers.0[term.topic as usize], term))
    }

    /// Adds `scale` times the gradient of [`Weights::points`] to `gradient`.
    pub fn add_gradient(&self, term: &Term, scale: f32, gradient: &mut Self) {
        let forward = Forward(&self.layers.0[term.topic as usize], term);
        self.vectors.dispatch(Backward(
            forward,
            scale,
            &mut gradient.layers.0[term.topic as usize],
        ));
    }
}

/// A network and its inputs. Vectors of any width add in the same order, and so agree to the bit.
struct Forward<'a>(&'a [Row; ROWS], &'a Term);

/// With the scale, and the rows to which the gradient is added.
struct Backward<'a>(Forward<'a>, f32, &'a mut [Row; ROWS]);

impl Forward<'_> {
    /// The hidden units, and the weight of each in the output.
    #[inline(always)]
    fn units(&self, simd: impl Simd) -> (Row, Row) {
        let (Self(rows, term), mut hidden) = (self, [0.0; HIDDEN]);
        for (row, &input) in rows.iter().zip(&term.inputs) {
            add_scaled(simd, &mut hidden, row, input);
        }
        let mut output = rows[PLAIN];
        add_scaled(simd, &mut output, &rows[STAKED], term.stake);
        (hidden, output)
    }
}

impl WithSimd for Forward<'_> {
    type Output = f32;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> f32 {
        let (mut hidden, output) = self.units(simd);
        let (units, weights) = (S::as_mut_simd_f32s(&mut hidden).0, S::as_simd_f32s(&output).0);
        for (unit, &weight) in units.iter_mut().zip(weights) {
            *unit = simd.mul_f32s(simd.max_f32s(*unit, simd.splat_f32s(0.0)), weight);
        }
        let mut sums = [0.0; 4];
        for [a, b, c, d] in hidden.as_chunks().0 {
            sums = [sums[0] + a, sums[1] + b, sums[2] + c, sums[3] + d];
        }
        (sums[0] + sums[2]) + (sums[1] + sums[3])
    }
}

impl WithSimd for Backward<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self(forward, scale, rows) = self;
        let (term, (mut hidden, mut back)) = (forward.1, forward.units(simd));
        for (unit, back) in hidden.iter_mut().zip(&mut back) {
            (*unit, *back) = if *unit > 0.0 { (*unit, *back) } else { (0.0, 0.0) };
        }
        add_scaled(simd, &mut rows[PLAIN], &hidden, scale);
        add_scaled(simd, &mut rows[STAKED], &hidden, scale * term.stake);
        for (row, input) in rows.iter_mut().zip(&term.inputs) {
            add_scaled(simd, row, &back, scale * input);
        }
    }
}

#[inline(always)]
fn add_scaled<S: Simd>(simd: S, sums: &mut Row, row: &Row, scale: f32) {
    let (sums, row) = (S::as_mut_simd_f32s(sums).0, S::as_simd_f32s(row).0);
    let scale = simd.splat_f32s(scale);
    for (sum, &weights) in sums.iter_mut().zip(row) {
        *sum = simd.add_f32s(*sum, simd.mul_f32s(weights, scale));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_give_the_same_bits_as_plain_arithmetic() {
        let inputs = (0..MOST_INPUTS).map(|input| (input % 7) as f32 / 9.0).collect();
        let term = Term { topic: Topic::Field, stake: 1.3, inputs };
        let plain = Weights { vectors: Arch::Scalar, ..FITTED.clone() };
        assert_eq!(plain.points(&term).to_bits(), FITTED.points(&term).to_bits());
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_points() {
        let inputs = (0..MOST_INPUTS).map(|input| (input % 5) as f32 / 4.0).collect();
        let term = Term { topic: Topic::City, stake: 0.8, inputs };
        let (mut gradient, mut nudged) = (Weights::zero(), FITTED.clone());
        FITTED.add_gradient(&term, 1.0, &mut gradient);
        let (step, mut foretold) = (2e-5, 0.0);
        for (weight, slope) in nudged.all_mut().iter_mut().zip(gradient.all_mut()) {
            *weight += step * slope.signum();
            foretold += step * slope.abs();
        }
        let found = nudged.points(&term) - FITTED.points(&term);
        assert!((found / foretold - 1.0).abs() < 0.05, "{found} for {foretold}");
    }
}
