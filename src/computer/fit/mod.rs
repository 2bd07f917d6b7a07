//! Fits `hard`'s weights by self-play, starting from `normal`'s, for `examples/fit.rs`. Not part of the stable API.
//!
//! Every game has its own seed and all the arithmetic is correctly rounded, so the result does not
//! depend on the machine or on the number of threads.

mod learner;
mod self_play;

use std::collections::VecDeque;
use std::thread;

use learner::Learner;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use self_play::Lesson;

/// How many rounds' lessons are kept to learn from.
const REMEMBERED_ROUNDS: usize = 40;
/// How often a lesson is studied, on average.
const REPEATS: usize = 5;
const BATCH: usize = 256;
/// The learning rate falls from the first to the last in a straight line, over so many rounds.
const RATES: [f32; 2] = [3e-3, 2e-4];
const COOLING: u32 = 700;

/// Plays `rounds` rounds of `games` games, learning after each, and gives the weights as a file.
/// `progress` is told each round's number and its error in points.
pub fn fit(rounds: u32, games: u32, threads: u32, mut progress: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut learner = Learner::new(&mut rng);
    let mut memory = VecDeque::<Vec<Lesson>>::new();
    for round in 0..rounds {
        let seeds: Vec<u64> = (0..games).map(|_| rng.random()).collect();
        let lessons = play(&learner, &seeds, threads);
        let batches = REPEATS * lessons.len() / BATCH;
        memory.push_front(lessons);
        memory.truncate(REMEMBERED_ROUNDS);
        let rate =
            RATES[0] + (RATES[1] - RATES[0]) * COOLING.min(round + 1) as f32 / COOLING as f32;
        let mut squared_error = 0.0;
        for _ in 0..batches {
            let batch = (0..BATCH).map(|_| {
                let lessons = &memory[rng.random_range(0..memory.len() as u32) as usize];
                &lessons[rng.random_range(0..lessons.len() as u32) as usize]
            });
            squared_error += learner.study(batch, rate);
        }
        progress(round + 1, (squared_error / (batches * BATCH) as f32).sqrt());
    }
    learner.settled.all_mut().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

fn play(learner: &Learner, seeds: &[u64], threads: u32) -> Vec<Lesson> {
    let play_all = |seeds: &[u64]| -> Vec<Lesson> {
        seeds.iter().flat_map(|&seed| self_play::lessons(&learner.settled, seed)).collect()
    };
    thread::scope(|scope| {
        let shares = seeds.chunks(seeds.len().div_ceil(threads.max(1) as usize).max(1));
        let players: Vec<_> = shares.map(|seeds| scope.spawn(move || play_all(seeds))).collect();
        players.into_iter().flat_map(|it| it.join().expect("a game does not panic")).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::fit;

    #[test]
    fn the_weights_depend_on_the_games_but_not_on_the_threads() {
        let fitted = |games, threads| fit(2, games, threads, |_, error| assert!(error.is_finite()));
        let alone = fitted(2, 1);
        assert!(alone == fitted(2, 2));
        assert!(alone != fitted(1, 1));
    }
}
