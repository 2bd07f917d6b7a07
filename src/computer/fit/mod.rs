//! Fits `hard`'s weights by self-play, starting from `normal`'s, for `examples/fit.rs`. Not part of the stable API.
//!
//! Every game has its own seed and all the arithmetic is correctly rounded, so the result does not
//! depend on the machine or on the number of threads.

mod contrast;
mod learner;
mod policy;
mod tables;

use std::collections::VecDeque;
use std::thread;

use learner::{Learner, Lesson};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::evaluate::{STEADY, Weights};

/// How many rounds' lessons are kept to learn from.
const REMEMBERED_ROUNDS: usize = 30;
/// How often a lesson is studied, on average.
const REPEATS: usize = 4;
const BATCH: usize = 48;

/// The policy and the evaluation each learn from the other, so they take turns, twice.
pub struct Trainer<P> {
    /// How many times each of the four stages plays and then learns.
    pub rounds: [u32; 4],
    /// How many games a round.
    pub games: u32,
    /// How many are played at once.
    pub threads: u32,
    /// Is told the numbers of each stage and round, and the mean error.
    pub progress: P,
}

impl<P: FnMut(usize, u32, f32)> Trainer<P> {
    /// Gives the files of the evaluation and of the policy.
    pub fn run(mut self) -> [Vec<u8>; 2] {
        let (mut values, mut policy) = (STEADY.clone(), Weights::zero());
        for (stage, rates) in [(0, [2.5e-3, 1.2e-3]), (2, [1.2e-3, 5e-5])] {
            let choices = |_: &Weights, seed| policy::choices(&values, seed);
            policy = self.stage(stage, policy, [4e-3, 2e-4], choices);
            let contrasts = |values: &Weights, seed| contrast::contrasts(values, &policy, seed);
            values = self.stage(stage + 1, values, rates, contrasts);
        }
        [values, policy].map(file)
    }

    /// The learning rate falls from the `first` to the `last` in a straight line.
    fn stage<L: Lesson + Send>(
        &mut self,
        stage: usize,
        start: Weights,
        [first, last]: [f32; 2],
        game: impl Fn(&Weights, u64) -> Vec<L> + Sync,
    ) -> Weights {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(stage as u64);
        let (mut learner, rounds) = (Learner::new(start, &mut rng), self.rounds[stage]);
        let mut memory = VecDeque::<Vec<L>>::new();
        for round in 1..=rounds {
            let seeds: Vec<u64> = (0..self.games).map(|_| rng.random()).collect();
            let lessons = self.play(&seeds, &|seed| game(&learner.settled, seed));
            let batches = REPEATS * lessons.len() / BATCH;
            memory.push_front(lessons);
            memory.truncate(REMEMBERED_ROUNDS);
            let (rate, mut error) = (first + (last - first) * round as f32 / rounds as f32, 0.0);
            for _ in 0..batches {
                let batch = (0..BATCH).map(|_| {
                    let lessons = &memory[rng.random_range(0..memory.len() as u32) as usize];
                    &lessons[rng.random_range(0..lessons.len() as u32) as usize]
                });
                error += learner.study(batch, rate);
            }
            (self.progress)(stage + 1, round, error / (batches * BATCH) as f32);
        }
        learner.settled
    }

    fn play<L: Send>(&self, seeds: &[u64], game: &(impl Fn(u64) -> Vec<L> + Sync)) -> Vec<L> {
        let play_all = |seeds: &[u64]| seeds.iter().copied().flat_map(game).collect::<Vec<L>>();
        thread::scope(|scope| {
            let shares = seeds.chunks(seeds.len().div_ceil(self.threads.max(1) as usize).max(1));
            let players: Vec<_> =
                shares.map(|seeds| scope.spawn(move || play_all(seeds))).collect();
            players.into_iter().flat_map(|it| it.join().expect("a game does not panic")).collect()
        })
    }
}

fn file(mut weights: Weights) -> Vec<u8> {
    weights.all_mut().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

#[cfg(test)]
mod tests {
    use super::Trainer;

    #[test]
    fn the_weights_depend_on_the_games_but_not_on_the_threads() {
        let fitted = |games, threads| {
            let progress = |_, _, error: f32| assert!(error.is_finite());
            Trainer { rounds: [1; 4], games, threads, progress }.run()
        };
        let alone = fitted(2, 1);
        assert!(alone == fitted(2, 2));
        assert!(alone.iter().zip(fitted(1, 1)).all(|(two, one)| *two != one));
    }
}
